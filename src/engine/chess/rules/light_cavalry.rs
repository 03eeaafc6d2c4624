use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LightCavalry {}

impl Rule for LightCavalry {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.movement.alter(Role::Knight, |knight| knight.quiet.add_queens_lines());
    }
}

impl Combine for LightCavalry {}

impl Explain for LightCavalry {
    fn passage(&self, _: &Setup) -> Passage {
        let passage = Passage::new(say!("light-cavalry-title"), say!("light-cavalry-rule"));
        passage.diagram("4k3/8/8/5r2/8/8/8/1N2K3", "b1b7 b1e4 b1c3", say!("light-cavalry-diagram"))
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn a_knight_slides_up_to_an_enemy_and_no_further() {
        let table = TestGame::from_fen("light-cavalry", "7k/8/8/8/p7/8/1P6/NK6 w");
        assert_eq!(table.actions("a1"), "a1a2 a1a3 a1b3 a1c2");
    }
}
