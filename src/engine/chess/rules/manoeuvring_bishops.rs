use super::prelude::*;
use crate::engine::chess::movement::straight_steps;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ManoeuvringBishops {}

impl Rule for ManoeuvringBishops {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.movement.alter(Role::Bishop, |bishop| bishop.quiet.add_leaps(straight_steps));
    }
}

impl Combine for ManoeuvringBishops {}

impl Explain for ManoeuvringBishops {
    fn passage(&self, _: &Setup) -> Passage {
        let (title, rule) = (say!("manoeuvring-bishops-title"), say!("manoeuvring-bishops-rule"));
        let caption = say!("manoeuvring-bishops-diagram");
        Passage::new(title, rule).diagram("4k3/8/8/8/3B4/8/8/4K3", "d4d5 d4e4 d4c4 d4d3", caption)
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn a_bishop_steps_straight_but_captures_nothing_so() {
        let table = TestGame::from_fen("manoeuvring-bishops", "7k/8/8/8/8/8/pP6/B6K w");
        assert_eq!(table.actions("a1"), "a1b1");
    }
}
