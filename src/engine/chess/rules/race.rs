use super::prelude::*;

const FIRST_HOME: &str = english!("winning the race");
const FINISH: BitBoard = Rank::Eighth.bitboard();

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Race {
    /// The king's rank, its square, and the safe squares one rank further on.
    #[serde(skip)]
    features: [Feature; 3],
}

impl Rule for Race {
    fn set_up(&mut self, setup: &mut Setup) {
        (setup.has_heroic_kings, setup.forbids_check) = (true, true);
        self.features = [("RaceRank", 110), ("RaceRankSquared", 22), ("RaceWayOn", 70)]
            .map(|(name, guess)| setup.features.add(name, guess));
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.forbid_among(Self::near_misses, Self::forbid_check).judge(Self::watch_the_line);
        hooks.count(Self::count_ground).force(Self::run);
    }

    fn decides(&self) -> &'static [Question] {
        &[Question::SettingOut]
    }

    fn appraise(&self, appraisal: &mut Appraisal) {
        appraisal.ignores_squares = true;
    }

    fn goal(&self, setup: &Setup) -> Option<Goal> {
        Some(Goal::new(&[FIRST_HOME], None, |_| match setup.has_check {
            true => say!("goal-race").into(),
            false => say!("goal-race-too").into(),
        }))
    }

    fn prompt(&self, _: &Ruleset, view: &View, choices: &Choices) -> Option<String> {
        let is_last_chance = has_finished(&view.position, Side::White)
            && choices.actions.iter().any(|action| action.as_move().is_some());
        (is_last_chance && view.position.turn == Side::Black)
            .then(|| say!("race-white-home-follow").into())
    }

    fn signs(&self, _: &Ruleset, _: &View, _: &Choices) -> Vec<Sign> {
        FINISH.into_iter().map(Sign::Goal).collect()
    }

    fn announce(&self, effect: Effect, _: &[Effect]) -> Option<Announcement> {
        let Effect::Moved { piece, to, .. } = effect else { return None };
        (piece.role == Role::King && FINISH.has(to))
            .then(|| Mood::Wonder.saying(say!("race-side-is-home", side = piece.side.name())))
    }

    fn passage(&self, setup: &Setup) -> Passage {
        Passage::new(say!("the-race"), say!("race-both-kings-race"))
            .and_if(setup.has_check, say!("race-no-move-give-check"))
            .diagram("8/6K1/1k6/8/8/8/8/8", "g7g8", say!("race-white-wins-since"))
    }
}

fn has_finished(position: &Position, side: Side) -> bool {
    !position.board.squares_of(side, Role::King).is_disjoint(FINISH)
}

impl Race {
    /// Only a move to a square from which some piece would attack the king, or one that opens a line.
    fn near_misses(&self, rules: &Ruleset, position: &Position) -> Option<Suspects> {
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        let king =
            board.squares_of(!us, Role::King).next_square().filter(|_| rules.setup.has_check)?;
        if !Self::is_plain(rules, position) {
            return Some(Suspects::ALL);
        }
        let kinds = Role::ALL.into_iter().filter(|&role| !board.squares_of(us, role).is_empty());
        let posts = kinds.map(|role| movement.gait(us, role).capture.onto(king, board.blockers()));
        Some(Suspects::moves(
            movement.shields(board, king, us),
            posts.fold(BitBoard::EMPTY, |all, posts| all | posts),
        ))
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
        let (board, us) = (&position.board, position.turn);
        let gives_check = match action.as_move().filter(|_| Self::is_plain(rules, position)) {
            Some(step) => {
                let (king, mover) =
                    (board.squares_of(!us, Role::King).next_square()?, position.mover(step)?);
                let blockers =
                    (board.blockers() - (step.from.bitboard() - board.stones)) | step.to.bitboard();
                Role::ALL.into_iter().any(|role| {
                    let moved = if role == mover.role {
                        step.from.bitboard() | step.to.bitboard()
                    } else {
                        BitBoard::EMPTY
                    };
                    let own = board.squares_of(us, role) ^ moved;
                    !own.is_empty()
                        && !own.is_disjoint(
                            rules.setup.movement.gait(us, role).capture.onto(king, blockers),
                        )
                })
            }
            None => rules.in_check(&rules.ended(position, action).position, !us),
        };
        gives_check.then_some(say!("race-no-move-give"))
    }

    fn watch_the_line(
        &self,
        rules: &Ruleset,
        &Standing { position, .. }: &Standing,
    ) -> Option<Outcome> {
        let follows = |action: Action| {
            let step = action.course().filter(|step| FINISH.has(step.to));
            step.and_then(|step| position.mover(step)).is_some_and(|piece| piece.role == Role::King)
        };
        let may_follow = || {
            position.turn == Side::Black
                && (rules.setup.has_long_turns || rules.allows_any(position, follows))
        };
        match Side::ALL.map(|side| has_finished(position, side)) {
            [false, false] => None,
            _ if position.has_moved => None,
            [true, true] => Some(Outcome::draw(english!("a dead heat"))),
            [true, false] if may_follow() => None,
            [white, _] => {
                Some(Outcome::win(if white { Side::White } else { Side::Black }, FIRST_HOME))
            }
        }
    }

    /// The empty or hostile squares on a higher rank, to which a side's king could go.
    fn ways_on(rules: &Ruleset, board: &Board, side: Side) -> Option<(Square, BitBoard)> {
        let from = board.squares_of(side, Role::King).next_square()?;
        let higher = BitBoard(!0 << 8 << (8 * from.rank() as u8));
        Some((from, rules.setup.movement.targets(board, side, Role::King, from) & higher))
    }

    fn count_ground(&self, rules: &Ruleset, position: &Position, counts: &mut FeatureCounts) {
        for side in Side::ALL {
            let Some((king, ways)) = Self::ways_on(rules, &position.board, side) else { continue };
            let is_open = ways
                .into_iter()
                .any(|to| !rules.setup.movement.is_attacked(&position.board, to, !side));
            let rank = king.rank() as u32;
            self.features
                .into_iter()
                .zip([rank, rank * rank, is_open.into()])
                .for_each(|(feature, count)| counts.add(side, feature, count));
        }
    }

    fn run(&self, rules: &Ruleset, position: &Position, actions: &mut Forcing) {
        if let Some((from, ways)) = Self::ways_on(rules, &position.board, position.turn) {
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
