use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MoveLimit {
    claim: Within<1, 1000>,
    draw: Within<1, 1000>,
}

impl Default for MoveLimit {
    fn default() -> Self {
        Self { claim: Within(50), draw: Within(75) }
    }
}

impl Rule for MoveLimit {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.after_move(Self::note_progress).end_turn(Self::count_turn);
        hooks.adjudicate(Self::draw_by_move_count);
    }
}

impl Combine for MoveLimit {}

impl Explain for MoveLimit {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![
            self.claim.option_spec("claim", say!("move-limit-option-claim")).advanced(),
            self.draw.option_spec("draw", say!("move-limit-option-draw")).advanced(),
        ]
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let (claim, draw) = (self.claim.0, self.draw.0);
        let text = match setup.movement.pawns_retreat {
            true => say!("move-limit-rule-pawns-retreat", moves = draw),
            false => say!("move-limit-rule", moves = draw),
        };
        Passage::new(say!("move-limit-title"), text)
            .and_if(claim < draw, say!("move-limit-rule-claim", moves = claim))
    }
}

impl MoveLimit {
    fn note_progress(&self, rules: &Ruleset, change: &mut Change) {
        let is_irreversible = |effect: &Effect| match *effect {
            Effect::Moved { piece, .. } => {
                piece.role == Role::Pawn && !piece.is_crowned && !rules.setup.movement.pawns_retreat
            }
            Effect::Captured { .. } | Effect::Became { .. } | Effect::Placed { .. } => true,
            _ => false,
        };
        if change.effects().iter().any(is_irreversible) {
            change.position.note_progress();
        }
    }

    /// A lost turn moves no piece, and does not count.
    fn count_turn(&self, _: &Ruleset, change: &mut Change) {
        let has_progressed = std::mem::take(&mut change.position.has_progressed);
        if change.is_turn_used && !has_progressed {
            change.position.quiet_turns = change.position.quiet_turns.saturating_add(1);
        }
    }

    fn draw_by_move_count(&self, _: &Ruleset, standing: &Standing, _: &[u64]) -> Option<Draw> {
        let moves = (standing.position.quiet_turns / 2).into();
        Draw::by_count(moves, self.claim.0.into(), self.draw.0.into(), Reason::NoProgress)
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    fn after_quiet(variant: &str, turns: u16) -> TestGame {
        TestGame::from_fen(variant, &format!("7k/8/6K1/8/8/8/P7/1R6 w - - {turns} 90"))
    }

    #[test]
    fn fifty_moves_may_be_claimed_and_seventy_five_draw() {
        assert_eq!(after_quiet("chess", 98).play("b1c1").claim(), None);
        assert_eq!(after_quiet("chess", 99).play("b1c1").claim(), Some("lack of progress"));
        assert_eq!(after_quiet("chess", 148).play("b1c1").result(), "undecided");
        assert_eq!(after_quiet("chess", 149).play("b1c1").result(), "draw by lack of progress");
    }

    #[test]
    fn a_pawn_move_starts_the_count_again() {
        assert_eq!(after_quiet("chess", 149).play("a2a3").position().quiet_turns, 0);
    }

    #[test]
    fn mate_on_the_last_move_wins() {
        assert_eq!(after_quiet("chess", 149).play("b1b8").result(), "White by checkmate");
    }

    #[test]
    fn a_lost_turn_does_not_count() {
        assert_eq!(after_quiet("dice-d20", 149).play("roll:Qd pass").position().quiet_turns, 149);
    }
}
