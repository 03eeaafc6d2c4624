use super::prelude::*;
use crate::engine::chess::movement::diagonal_steps;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ManoeuvringRooks {}

impl Rule for ManoeuvringRooks {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.movement.alter(Role::Rook, |rook| rook.quiet.add_leaps(diagonal_steps));
    }
}

impl Combine for ManoeuvringRooks {}

impl Explain for ManoeuvringRooks {
    fn passage(&self, _: &Setup) -> Passage {
        let passage = Passage::new(say!("manoeuvring-rooks-title"), say!("manoeuvring-rooks-rule"));
        passage.diagram("4k3/8/8/8/8/8/P7/RN2K3", "a1b2", say!("manoeuvring-rooks-diagram"))
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn a_rook_steps_diagonally_but_captures_nothing_so() {
        let table = TestGame::from_fen("manoeuvring-rooks", "7k/8/8/8/8/8/pP6/BRN4K w");
        assert_eq!(table.actions("b1"), "b1c2");
    }
}
