use super::prelude::*;
use crate::language::translated;

const MATE: &str = english!("checkmate");

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkmate {}

impl Rule for Checkmate {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.has_check = true;
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.forbid_among(Self::risky_moves, Self::guard_king).judge(Self::find_mate);
    }

    fn check_start(&self, rules: &Ruleset, start: &Position) -> Result<(), StartError> {
        start.board.check_one_king_each(rules.setup.royal_sides())?;
        if !rules.setup.starts_racked && rules.in_check(start, !start.turn) {
            return Err(StartError::CheckOutOfTurn(!start.turn));
        }
        Ok(())
    }

    fn decides(&self) -> &'static [Question] {
        &[Question::Victory]
    }

    fn goal(&self, setup: &Setup) -> Option<Goal> {
        let goal = || Goal::new(&[MATE], setup.kingless, |side| say!("goal-checkmate", side));
        (!setup.is_check_forbidden()).then(goal)
    }

    fn prompt(&self, rules: &Ruleset, view: &View, _: &Choices) -> Option<String> {
        let in_check = rules.in_check(&view.position, view.position.turn);
        in_check.then(|| say!("checkmate-check-move-king").into())
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let stalemate = if setup.wins_draws.is_some() {
            translated(english!("stalemate"))
        } else {
            say!("checkmate-stalemate-and-a-draw")
        };
        let text = say!("checkmate-no-move-leave", stalemate);
        Passage::new(say!("check-and-mate"), text)
    }
}

impl Checkmate {
    /// Out of check, only the king's own moves and those that open a line to it can be unsafe.
    fn risky_moves(&self, rules: &Ruleset, position: &Position) -> Option<Suspects> {
        let (board, us) = (&position.board, position.turn);
        let is_setting_out =
            [Routine::Play, Routine::Check].map(|part| rules.is_waived(position, part));
        if is_setting_out == [true; 2] || position.asks_opponent || rules.setup.kingless == Some(us)
        {
            return None;
        }
        if rules
            .hooks
            .needs_full_check
            .iter()
            .any(|needs_full_check| needs_full_check(rules, position))
            || rules.is_threatened(position, us)
        {
            return Some(Suspects::ALL);
        }
        let (kings, movement) = (board.squares_of(us, Role::King), &rules.setup.movement);
        let Some(king) = kings.next_square().filter(|_| kings.len() == 1) else {
            return Some(if kings.is_empty() {
                Suspects::moves(kings, kings)
            } else {
                Suspects::ALL
            });
        };
        let shields = movement.shields(board, king, !us);
        // A sick shield may die, whatever moves.
        if !shields.is_disjoint(board.sick()) {
            return Some(Suspects::ALL);
        }
        let steps = movement.gait(us, Role::King).quiet.leaps(king) - board.occupied();
        let is_haven =
            |&to: &Square| board.sick().is_empty() && !movement.is_attacked(board, to, !us);
        let prey = if rules.holds(Assumption::CapturesStayPut) {
            shields
        } else {
            shields | board.side(!us)
        };
        let suspects = Suspects::moves(kings | shields, prey | position.en_passant);
        Some(Suspects {
            cleared: [kings, steps.into_iter().filter(is_haven).collect()],
            ..suspects
        })
    }

    fn guard_king(&self, rules: &Ruleset, position: &Position, action: Action) -> Option<Refusal> {
        let change = rules.ended(position, action);
        // In a turn of several actions the king need only be safe after the last.
        let is_judged =
            change.ends_turn || (rules.setup.guards_every_move && change.mover().is_some());
        let is_safe = match is_judged {
            true => !rules.in_check(&change.position, position.turn),
            false => rules.allows_any(&change.position, |_| true),
        };
        if is_safe {
            None
        } else if !change.ends_turn && !rules.in_check(&change.position, position.turn) {
            Some(say!("checkmate-would-leave-no"))
        } else if rules.in_check(position, position.turn) {
            Some(say!("checkmate-king-check-would"))
        } else {
            Some(say!("checkmate-would-put-own"))
        }
    }

    fn find_mate(&self, rules: &Ruleset, standing: &Standing) -> Option<Outcome> {
        let us = standing.position.turn;
        standing.choices.is_empty().then(|| match rules.in_check(standing.position, us) {
            true => Outcome::win(!us, MATE),
            false => Outcome::draw(english!("stalemate")),
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn the_fool_is_mated() {
        let table = TestGame::new("chess").play("f2f3 e7e5 g2g4 d8h4");
        assert_eq!(table.result(), "Black by checkmate");
        assert_eq!(table.refusal("a2a3"), "The game is over.");
    }

    #[test]
    fn no_move_without_check_is_stalemate() {
        assert_eq!(
            TestGame::from_fen("chess", "7k/5Q2/8/8/8/8/8/K7 b").result(),
            "draw by stalemate"
        );
    }

    #[test]
    fn a_pinned_piece_is_told_why_it_must_stay() {
        let table = TestGame::new("chess").play("d2d4 e7e6 b1c3 f8b4");
        assert_eq!(table.refusal("c3e4"), "That would put your own king in check.");
    }

    #[test]
    fn a_check_must_be_answered() {
        let table = TestGame::new("chess").play("d2d4 e7e6 h2h3 f8b4");
        assert!(table.prompt().starts_with("Check!"));
        assert_eq!(table.refusal("a2a3"), "Your king is in check, and that would not save it.");
    }
}
