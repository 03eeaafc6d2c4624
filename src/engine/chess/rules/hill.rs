use super::prelude::*;

/// The four squares in the middle.
const HILL: BitBoard = BitBoard(0x0000_0018_1800_0000);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hill {
    /// For each side, whether its king has been put down, and has not moved since.
    #[serde(skip)]
    is_set_down: [Cell; Side::NUM],
    /// For a king that is one step from the hill, two or three.
    #[serde(skip)]
    nearness: [Feature; 3],
    /// The same for a way there on which no square is attacked or taken by one's own piece.
    #[serde(skip)]
    clear_way: [Feature; 3],
}

impl Rule for Hill {
    fn set_up(&mut self, setup: &mut Setup) {
        (self.is_set_down, setup.kings_win_alone) = (setup.cells.several(), true);
        self.nearness =
            setup.features.several([("HillInOne", 320), ("HillInTwo", 130), ("HillInThree", 40)]);
        let guesses = [("HillClearInOne", 200), ("HillClearInTwo", 90), ("HillClearInThree", 25)];
        self.clear_way = setup.features.several(guesses);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.after_move(Self::record_placed_kings).judge(Self::win_on_hill);
        hooks.count(Self::count_distance).force(Self::moves_to_hill);
    }
}

impl Combine for Hill {}

impl Explain for Hill {
    fn goal(&self, setup: &Setup) -> Option<Goal> {
        let sentence = |side: &str| say!("goal-hill", side);
        Some(Goal::new(&[Reason::HillReached], setup.kingless.map(|side| !side), sentence))
    }

    fn signs(&self, _: &Ruleset, _: &View, _: &Choices) -> Vec<Sign> {
        HILL.into_iter().map(Sign::Goal).collect()
    }

    fn announce(&self, _: &Setup, effect: Effect, _: &[Effect]) -> Option<Announcement> {
        let Effect::Moved { piece, to, .. } = effect else { return None };
        (piece.role == Role::King && HILL.has(to))
            .then(|| Mood::Wonder.saying(say!("hill-announce-reached")))
    }

    fn passage(&self, setup: &Setup) -> Passage {
        Passage::new(say!("hill-title"), say!("hill-rule"))
            .and_if(setup.has_check, say!("hill-rule-check"))
            .diagram("4k3/8/8/8/8/4K3/8/8", "e3e4 e3d4", say!("hill-diagram"))
            .ruling_if(setup.starts_racked, say!("hill-ruling-placed"))
            .ruling_if(setup.has_multi_move_turns, say!("hill-ruling-end-of-turn"))
            .ruling_if(setup.is_simultaneous, say!("hill-ruling-both"))
    }
}

impl Hill {
    fn record_placed_kings(&self, rules: &Ruleset, change: &mut Change) {
        for index in (0..change.effects().len()).filter(|_| rules.setup.starts_racked) {
            let effect = change.effects()[index];
            if let Effect::Placed { piece, .. } | Effect::Moved { piece, .. } = effect
                && piece.role == Role::King
            {
                change.position.memory[self.is_set_down[piece.side as usize]] =
                    matches!(effect, Effect::Placed { .. }).into();
            }
        }
    }

    fn win_on_hill(&self, _: &Ruleset, &Standing { position, .. }: &Standing) -> Option<Outcome> {
        let is_on_hill = |side: Side| {
            !position.board.kings(side).is_disjoint(HILL)
                && !position.memory.is_set(self.is_set_down[side as usize])
        };
        let has_reached = Side::ALL.map(|side| is_on_hill(side) && !position.has_moved);
        super::outcome_of_goal(has_reached, Reason::HillReached, Reason::HillReachedByBoth)
    }

    fn count_distance(&self, rules: &Ruleset, position: &Position, counts: &mut FeatureCounts) {
        let board = &position.board;
        for (king, piece) in board.pieces_on(board.role(Role::King)) {
            let steps = HILL.into_iter().map(|top| distance(king, top)).min().unwrap_or_default();
            counts.add(piece.side, self.nearness[(steps.max(1) - 1) as usize], 1);
            let attacked = rules.setup.movement.covered(board, !piece.side, board.blockers());
            let (open, mut reached) = (!board.side(piece.side) - attacked, king.bitboard());
            for feature in self.clear_way {
                reached = around(reached) & open;
                if !reached.is_disjoint(HILL) {
                    counts.add(piece.side, feature, 1);
                    break;
                }
            }
        }
    }

    fn moves_to_hill(&self, rules: &Ruleset, position: &Position, actions: &mut Forcing) {
        let (board, us) = (&position.board, position.turn);
        for from in board.kings(us) {
            let targets = rules.setup.movement.targets(board, us, Role::King, from) & HILL;
            actions.extend(targets.into_iter().map(|to| Action::Move(Move::new(from, to))));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn a_king_in_the_middle_wins_but_cannot_get_there_through_check() {
        let table = TestGame::from_fen("hill", "k2r4/8/8/8/8/4K3/8/8 w");
        assert_eq!(table.refusal("e3d4"), "That would put your own king in check.");
        assert_eq!(table.play("e3e4").result(), "White by reaching the hill");
    }

    #[test]
    fn a_king_that_is_put_down_there_has_not_reached_it() {
        let table = TestGame::new("hill+go-moving").play("K@e4 K@a8");
        assert_eq!(table.result(), "undecided");
        assert_eq!(table.play("e4d4").result(), "White by reaching the hill");
    }
}
