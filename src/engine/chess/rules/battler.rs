use cozy_chess::get_king_moves;

use super::{castling::is_castling, prelude::*};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Battler {
    /// Whether an attacked king goes only one square even in a game with no check.
    limited: bool,
}

impl Rule for Battler {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.movement.alter(Role::King, |king| {
            king.quiet.add_queens_lines();
            king.capture.add_queens_lines();
        });
        setup.castles_onto_rook = true;
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.forbid_among(Self::legality_mask, Self::forbid_long_retreat);
    }
}

impl Combine for Battler {}

impl Explain for Battler {
    fn option_specs(&self, setup: &Setup) -> Vec<OptionSpec> {
        let option_spec = OptionSpec::flag("limited", say!("battler-option-limited"), self.limited);
        (!setup.has_check).then_some(option_spec).into_iter().collect()
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let is_limited = setup.has_check || self.limited;
        let caption = match setup.has_check {
            true => say!("battler-diagram-check"),
            false => say!("battler-diagram"),
        };
        let passage = match setup.do_kings_capture() {
            true => Passage::new(say!("battler-title"), say!("battler-rule"))
                .and_if(is_limited, say!("battler-rule-attacked"))
                .diagram("1k6/8/8/8/4r3/8/8/4K3", "e1e4 e1d2", caption),
            false => Passage::new(say!("battler-title"), say!("battler-rule-no-captures"))
                .and_if(is_limited, say!("battler-rule-attacked-no-captures")),
        };
        passage.ruling_of(&[
            (true, say!("battler-ruling-attacked-squares")),
            (setup.has_castling, say!("battler-ruling-castling")),
        ])
    }
}

impl Battler {
    fn legality_mask(&self, rules: &Ruleset, position: &Position) -> Option<LegalityMask> {
        let us = position.turn;
        let is_restricted = match rules.setup.has_check {
            true => rules.in_check(position, us),
            false => self.limited && rules.is_threatened(position, us),
        };
        is_restricted.then(|| LegalityMask::moves(position.board.kings(us), BitBoard::EMPTY))
    }

    fn forbid_long_retreat(
        &self,
        rules: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let step = action.as_move()?;
        let is_long_retreat = position.mover(step)?.role == Role::King
            && !get_king_moves(step.from).has(step.to)
            && !rules.is_capture(position, action)
            && !is_castling(rules, position, step);
        is_long_retreat.then_some(say!("battler-refusal-attacked"))
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    const PRESSED: &str = "1k6/8/8/8/4r3/8/8/4K3 w";

    #[test]
    fn in_check_the_king_steps_or_captures() {
        assert_eq!(TestGame::from_fen("battler", PRESSED).actions(""), "e1d1 e1d2 e1e4 e1f1 e1f2");
    }

    #[test]
    fn with_dice_that_limit_is_an_option() {
        let far = |variant| TestGame::from_fen(variant, PRESSED).play("roll:Ke").actions("e1h");
        assert_eq!(far("battler+dice-d20"), "e1h1 e1h4");
        assert_eq!(far("battler+dice-d20: Battler(limited: true)"), "");
    }

    #[test]
    fn castling_is_written_onto_the_rook() {
        let table = || TestGame::from_fen("battler", "k7/p7/8/8/8/8/6P1/4K2R w K");
        assert_eq!(table().san("e1h1"), "O-O");
        assert_eq!(table().play("e1h1").board(), "k7/p7/8/8/8/8/6P1/5RK1");
        assert_eq!(table().play("e1g1").board(), "k7/p7/8/8/8/8/6P1/6KR");
    }
}
