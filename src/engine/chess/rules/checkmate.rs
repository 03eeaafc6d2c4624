use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkmate {}

impl Rule for Checkmate {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.has_check = true;
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.forbid_among(Self::legality_mask, Self::forbid_self_check).judge(Self::find_mate);
    }

    fn check_start(&self, rules: &Ruleset, start: &Position) -> Result<(), StartError> {
        rules.check_one_king_each(&start.board)?;
        if !rules.setup.starts_racked && rules.in_check(start, !start.turn) {
            return Err(StartError::CheckOutOfTurn(!start.turn));
        }
        Ok(())
    }
}

impl Combine for Checkmate {
    fn decides(&self) -> &'static [Question] {
        &[Question::Victory]
    }
}

impl Explain for Checkmate {
    fn goal(&self, setup: &Setup) -> Option<Goal> {
        let goal =
            || Goal::new(&[Reason::Checkmate], setup.kingless, |side| say!("goal-checkmate", side));
        (!setup.is_check_forbidden()).then(goal)
    }

    fn prompt(&self, rules: &Ruleset, view: &View, _: &Choices) -> Option<Text> {
        let in_check = rules.in_check(&view.position, view.position.turn);
        in_check.then(|| say!("checkmate-prompt-check").into())
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let stalemate = match setup.wins_draws {
            Some(_) => say!("checkmate-rule-stalemate"),
            None => say!("checkmate-rule-stalemate-draws"),
        };
        Passage::new(say!("checkmate-title"), say!("checkmate-rule")).and(stalemate)
    }
}

impl Checkmate {
    /// Out of check, only the king's own moves and those that open a line to it can be unsafe.
    fn legality_mask(&self, rules: &Ruleset, position: &Position) -> Option<LegalityMask> {
        let (board, us) = (&position.board, position.turn);
        let is_setting_out =
            [Mechanic::Play, Mechanic::Check].map(|part| rules.is_suspended(position, part));
        if is_setting_out == [true; 2] || position.asks_opponent || rules.setup.kingless == Some(us)
        {
            return None;
        }
        if rules.hooks.needs_full_check.iter().any(|hook| hook(rules, position))
            || rules.is_threatened(position, us)
        {
            return Some(LegalityMask::ALL);
        }
        let (kings, movement) = (board.kings(us), &rules.setup.movement);
        let king = match kings.next_square() {
            Some(king) if kings.len() == 1 => king,
            Some(_) => return Some(LegalityMask::ALL),
            None => return Some(LegalityMask::moves(BitBoard::EMPTY, BitBoard::EMPTY)),
        };
        let pin_blockers = movement.pin_blockers(board, king, !us);
        // A sick blocker may die at the end of any move, opening the line.
        if !pin_blockers.is_disjoint(board.sick()) {
            return Some(LegalityMask::ALL);
        }
        let steps = movement.move_pattern(us, Role::King).quiet.leaps(king) - board.occupied();
        let is_unattacked =
            |&to: &Square| board.sick().is_empty() && !movement.is_attacked(board, to, !us);
        let mut to = pin_blockers | position.en_passant;
        if !rules.holds(Assumption::CapturesAreLocal) {
            to |= board.side(!us);
        }
        let known_legal = [kings, steps.into_iter().filter(is_unattacked).collect()];
        Some(LegalityMask { from: kings | pin_blockers, to, known_legal })
    }

    fn forbid_self_check(
        &self,
        rules: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let change = rules.ended(position, action);
        // In a turn of several actions the king need only be safe after the last.
        let is_judged =
            change.ends_turn || (rules.setup.tests_check_each_move && change.mover().is_some());
        let is_safe = match is_judged {
            true => !rules.in_check(&change.position, position.turn),
            false => rules.allows_any(&change.position, |_| true),
        };
        if is_safe {
            None
        } else if !change.ends_turn && !rules.in_check(&change.position, position.turn) {
            Some(say!("checkmate-refusal-unfinished-turn"))
        } else if rules.in_check(position, position.turn) {
            Some(say!("checkmate-refusal-still-in-check"))
        } else {
            Some(say!("checkmate-refusal-into-check"))
        }
    }

    fn find_mate(&self, rules: &Ruleset, standing: &Standing) -> Option<Outcome> {
        let us = standing.position.turn;
        standing.choices.is_empty().then(|| match rules.in_check(standing.position, us) {
            true => Outcome::win(!us, Reason::Checkmate),
            false => Outcome::draw(Reason::Stalemate),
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
