use super::prelude::*;

const FINISH: BitBoard = Rank::Eighth.bitboard();

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Race {
    /// The king's rank, the square of that, and a safe step on. Then how many safe steps it has in a
    /// row, and its rank again: if those reach the finish, and if it has the move and a safe step.
    #[serde(skip)]
    features: [Feature; 6],
}

impl Rule for Race {
    fn set_up(&mut self, setup: &mut Setup) {
        (setup.kings_win_alone, setup.forbids_check) = (true, true);
        self.features = setup.features.several([
            ("RaceRank", 110),
            ("RaceRankSquared", 22),
            ("RaceWayOn", 70),
            ("RaceStepsOn", 15),
            ("RaceClearRun", 20),
            ("RaceStepNow", 15),
        ]);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.forbid_among(Self::legality_mask, Self::forbid_check).judge(Self::judge_finish);
        hooks.count(Self::count_progress).force(Self::king_advances);
    }

    fn adjust_eval(&self, eval_hints: &mut EvalHints) {
        eval_hints.ignores_squares = true;
    }
}

impl Combine for Race {
    fn decides(&self) -> &'static [Question] {
        &[Question::SettingOut]
    }
}

impl Explain for Race {
    fn goal(&self, setup: &Setup) -> Option<Goal> {
        Some(Goal::new(&[Reason::RaceWon], None, |_| match setup.has_check {
            true => say!("goal-race").into(),
            false => say!("goal-race-too").into(),
        }))
    }

    fn prompt(&self, _: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        let is_last_chance = has_finished(&view.position, Side::White) && choices.has_move();
        (is_last_chance && view.position.turn == Side::Black)
            .then(|| say!("race-prompt-last-chance").into())
    }

    fn signs(&self, _: &Ruleset, _: &View, _: &Choices) -> Vec<Sign> {
        FINISH.into_iter().map(Sign::Goal).collect()
    }

    fn announce(&self, _: &Setup, effect: Effect, _: &[Effect]) -> Option<Announcement> {
        let Effect::Moved { piece, to, .. } = effect else { return None };
        (piece.role == Role::King && FINISH.has(to))
            .then(|| Mood::Wonder.saying(say!("race-announce-finished", side = piece.side.name())))
    }

    fn passage(&self, setup: &Setup) -> Passage {
        Passage::new(say!("race-title"), say!("race-rule"))
            .and_if(setup.has_check, say!("race-rule-no-check"))
            .diagram("8/6K1/1k6/8/8/8/8/8", "g7g8", say!("race-diagram"))
    }
}

fn has_finished(position: &Position, side: Side) -> bool {
    !position.board.kings(side).is_disjoint(FINISH)
}

impl Race {
    /// A move can give check only by reaching a square that attacks the king, or by discovery.
    fn legality_mask(&self, rules: &Ruleset, position: &Position) -> Option<LegalityMask> {
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        let king = board.kings(!us).next_square().filter(|_| rules.setup.has_check)?;
        if !Self::is_plain(rules, position) {
            return Some(LegalityMask::ALL);
        }
        let kinds = Role::ALL.into_iter().filter(|&role| !board.squares_of(us, role).is_empty());
        let checking = kinds.map(|role| movement.captures(us, role).onto(king, board.blockers()));
        let to = checking.fold(BitBoard::EMPTY, |all, squares| all | squares);
        Some(LegalityMask::moves(movement.pin_blockers(board, king, us), to))
    }

    /// Whether a move does nothing but take one piece to another square.
    fn is_plain(rules: &Ruleset, position: &Position) -> bool {
        rules.hooks.capture.is_empty()
            && rules.hooks.threat.len() == 1
            && (position.board.role(Role::Pawn) | position.castling | position.racked).is_empty()
    }

    fn forbid_check(
        &self,
        rules: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        let gives_check = match action.as_move().filter(|_| Self::is_plain(rules, position)) {
            Some(step) => {
                let (king, mover) = (board.kings(!us).next_square()?, position.mover(step)?);
                let (from, to) = (step.from.bitboard(), step.to.bitboard());
                let blockers = (board.blockers() - (from - board.stones)) | to;
                Role::ALL.into_iter().any(|role| {
                    let moved = if role == mover.role { from | to } else { BitBoard::EMPTY };
                    let own = board.squares_of(us, role) ^ moved;
                    !own.is_empty()
                        && !own.is_disjoint(movement.captures(us, role).onto(king, blockers))
                })
            }
            None => rules.in_check(&rules.ended(position, action).position, !us),
        };
        gives_check.then_some(say!("race-refusal-check"))
    }

    fn judge_finish(&self, rules: &Ruleset, standing: &Standing) -> Option<Outcome> {
        let position = standing.position;
        let follows = |action: Action| {
            let step = action.endpoints().filter(|step| FINISH.has(step.to));
            step.and_then(|step| position.mover(step)).is_some_and(|piece| piece.role == Role::King)
        };
        let may_follow = || {
            position.turn == Side::Black
                && (rules.setup.has_multi_move_turns || rules.allows_any(position, follows))
        };
        match Side::ALL.map(|side| has_finished(position, side)) {
            _ if position.has_moved => None,
            [true, false] if may_follow() => None,
            finished => super::outcome_of_goal(finished, Reason::RaceWon, Reason::DeadHeat),
        }
    }

    /// The empty or hostile squares on a higher rank, to which a side's king could go.
    fn forward_squares(rules: &Ruleset, board: &Board, side: Side) -> Option<(Square, BitBoard)> {
        let from = board.kings(side).next_square()?;
        let higher = BitBoard(!0 << 8 << (8 * from.rank() as u8));
        Some((from, rules.setup.movement.targets(board, side, Role::King, from) & higher))
    }

    fn count_progress(&self, rules: &Ruleset, position: &Position, counts: &mut FeatureCounts) {
        let (board, movement) = (&position.board, &rules.setup.movement);
        for side in Side::ALL {
            let Some((king, ways)) = Self::forward_squares(rules, board, side) else { continue };
            let open = !board.side(side) - movement.covered(board, !side, board.blockers());
            let (mut reached, mut steps) = (ways & open, 0);
            for rank in &Rank::ALL[king.rank() as usize + 1..] {
                reached &= rank.bitboard();
                if reached.is_empty() {
                    break;
                }
                (reached, steps) = (around(reached) & open, steps + 1);
            }
            let (rank, is_open) = (king.rank() as u32, !ways.is_disjoint(open));
            let rank_if = |holds| rank * u32::from(holds);
            let values = [
                rank,
                rank * rank,
                is_open.into(),
                steps,
                rank_if(rank + steps == 7),
                rank_if(is_open && position.turn == side),
            ];
            for (feature, count) in self.features.into_iter().zip(values) {
                counts.add(side, feature, count);
            }
        }
    }

    fn king_advances(&self, rules: &Ruleset, position: &Position, actions: &mut Forcing) {
        if let Some((from, ways)) = Self::forward_squares(rules, &position.board, position.turn) {
            actions.extend(ways.into_iter().map(|to| Action::Move(Move::new(from, to))));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn no_move_may_give_check() {
        assert_eq!(
            TestGame::new("racing-kings").refusal("e2c3"),
            "No move may give check in this race."
        );
    }

    #[test]
    fn black_may_follow_white_home_at_once() {
        let home = |fen| TestGame::from_fen("racing-kings", fen).play("g7g8");
        assert_eq!(home("8/6K1/1k6/8/8/8/8/8 w").result(), "White by winning the race");
        assert_eq!(home("8/1k4K1/8/8/8/8/8/8 w").play("b7b8").result(), "draw by a dead heat");
        assert_eq!(
            home("8/1k4K1/8/8/8/8/8/8 w").play("b7b6").result(),
            "White by winning the race"
        );
    }
}
