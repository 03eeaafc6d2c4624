use super::prelude::*;

const CHECK: Word = Word::new("check");
/// What FEN counts down from.
const USUAL: u8 = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ThreeCheck {
    checks: Within<1, 9>,
    #[serde(skip)]
    given: [Cell; Side::NUM],
    /// For each check given, and for needing just one more.
    #[serde(skip)]
    features: [Feature; 2],
}

impl Default for ThreeCheck {
    fn default() -> Self {
        let (given, features) = Default::default();
        Self { checks: Within(USUAL.into()), given, features }
    }
}

impl Rule for ThreeCheck {
    fn set_up(&mut self, setup: &mut Setup) {
        (self.given, setup.counts_checks) = (setup.cells.several(), true);
        self.features = setup.features.several([("ChecksGiven", 220), ("LastCheckToGive", 380)]);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.begin_turn(Self::count_check).judge(Self::find_winner);
        hooks.adjudicate(Self::find_bare_kings);
        hooks.count(Self::count_given).force(Self::checking_moves);
    }

    /// `+1+0` is how many each side has given, and `2+3` how many it has left to give.
    fn read_fen_field(&self, note: &str, start: &mut Position) -> bool {
        let counts = note.trim_start_matches('+').split('+').map(|count| count.parse::<u8>().ok());
        let Some([Some(white), Some(black)]) = counts.collect_array() else { return false };
        let (counts, goal) = ([white, black], self.goal_count());
        for (cell, count) in self.given.into_iter().zip(counts) {
            start.memory[cell] =
                if note.starts_with('+') { count } else { goal.saturating_sub(count) };
        }
        counts.iter().all(|&count| count <= goal)
    }

    fn write_fen_field(&self, position: &Position) -> Option<String> {
        let [white, black] = self.given.map(|cell| position.memory[cell]);
        Some(format!("+{white}+{black}"))
    }

    fn has_insufficient_material(&self, rules: &Ruleset, position: &Position, side: Side) -> bool {
        rules.setup.are_bare_kings_drawn()
            && position.racked.is_empty()
            && position.board.side(side).is_subset(position.board.role(Role::King))
    }
}

impl Combine for ThreeCheck {}

impl Explain for ThreeCheck {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![self.checks.option_spec("checks", say!("three-check-option-checks"))]
    }

    fn goal(&self, setup: &Setup) -> Option<Goal> {
        let sentence = |side: &str| say!("goal-count-checks", side, count = self.checks.0);
        (!setup.is_check_forbidden())
            .then(|| Goal::new(&[Reason::LastCheck], setup.kingless, sentence))
    }

    fn status(&self, view: &View, _: Option<Outcome>) -> Vec<Status> {
        let line = |(label, cell)| {
            let (given, goal) = (view.position.memory[cell], self.checks.0);
            Status::new(label, say!("three-check-status-count", given, goal))
        };
        let labels = [say!("three-check-status-white"), say!("three-check-status-black")];
        labels.into_iter().zip(self.given).map(line).collect()
    }

    fn badge(&self, _: &Ruleset, view: &View, piece: Piece) -> Option<Badge> {
        let count = view.position.memory[self.given[!piece.side as usize]];
        (piece.role == Role::King && count > 0)
            .then_some(Badge::Progress { count, goal: self.goal_count() })
    }

    fn announce(&self, _: &Setup, effect: Effect, _: &[Effect]) -> Option<Announcement> {
        let Effect::Signal { word: CHECK, number, .. } = effect else { return None };
        Some(Mood::Clash.saying(say!("three-check-announce-check", number, goal = self.checks.0)))
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let title = say!("three-check-title");
        let text = match setup.has_check {
            true if setup.forbids_check => {
                return Passage::new(title, say!("three-check-rule-check-forbidden"));
            }
            true => say!("three-check-rule", count = self.checks.0),
            false => say!("three-check-rule-attacks", count = self.checks.0),
        };
        let counts_at_end = setup.has_multi_move_turns || !setup.has_check;
        Passage::new(title, text)
            .and_if(setup.are_bare_kings_drawn(), say!("three-check-rule-draw"))
            .ruling_if(counts_at_end, say!("three-check-ruling-end-of-turn"))
    }
}

impl ThreeCheck {
    fn goal_count(&self) -> u8 {
        self.checks.0 as u8
    }

    fn count_check(&self, rules: &Ruleset, change: &mut Change) {
        let (position, us) = (&change.position, change.position.turn);
        // The start is no move, and nor is a lost turn.
        let has_acted = change.is_turn_used || matches!(change.action, Action::Place(..));
        let is_attacked = |&side: &Side| {
            let is_due = if rules.setup.is_simultaneous { us == Side::White } else { side == us };
            has_acted
                && is_due
                && rules.is_threatened(position, side)
                && !rules.is_suspended(position, Mechanic::Check)
        };
        for side in SmallVec::<[_; 2]>::from_iter(Side::ALL.into_iter().filter(is_attacked)) {
            let given = &mut change.position.memory[self.given[!side as usize]];
            *given += 1;
            let (number, king) = (*given, change.position.board.kings(side).next_square());
            king.into_iter().for_each(|at| change.show(Effect::Signal { word: CHECK, at, number }));
        }
    }

    fn find_winner(&self, _: &Ruleset, standing: &Standing) -> Option<Outcome> {
        let has_won = self.given.map(|cell| standing.position.memory[cell] >= self.goal_count());
        super::outcome_of_goal(has_won, Reason::LastCheck, Reason::LastCheckByBoth)
    }

    fn find_bare_kings(&self, rules: &Ruleset, standing: &Standing, _: &[u64]) -> Option<Draw> {
        let cannot_win = |side| self.has_insufficient_material(rules, standing.position, side);
        Side::ALL.into_iter().all(cannot_win).then_some(Draw::Forced(Reason::TooFewToCheck))
    }

    fn count_given(&self, _: &Ruleset, position: &Position, counts: &mut FeatureCounts) {
        for (side, given) in Side::ALL.into_iter().zip(self.given.map(|cell| position.memory[cell]))
        {
            counts.add(side, self.features[0], given.into());
            counts.add(side, self.features[1], (given + 1 == self.goal_count()).into());
            let left = self.goal_count().saturating_sub(given);
            counts.urgency[side as usize] += u32::from(4_u8.saturating_sub(left));
        }
    }

    fn checking_moves(&self, rules: &Ruleset, position: &Position, actions: &mut Forcing) {
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        let Some(king) = board.kings(!us).next_square() else { return };
        for role in Role::ALL {
            let attack_squares = movement.captures(us, role).onto(king, board.blockers());
            for from in board.squares_of(us, role) {
                let targets = movement.targets(board, us, role, from) & attack_squares;
                actions.extend(targets.into_iter().map(|to| Action::Move(Move::new(from, to))));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn the_third_check_wins() {
        let table =
            TestGame::from_fen("three-check", "4k3/8/8/8/8/8/8/R3K3 w").play("a1a8 e8e7 a8a7 e7e6");
        assert_eq!(table.status(), "White's checks: 2 of 3; Black's checks: 0 of 3");
        assert_eq!(table.play("a7a6").result(), "White by giving the last check");
    }

    #[test]
    fn a_fen_counts_the_checks_given_or_those_left() {
        for rest in ["- - 0 1 +2+1", "- - 1+2 0 1"] {
            let table =
                TestGame::from_fen("three-check", &format!("4k3/8/8/8/8/8/8/R3K3 w {rest}"));
            assert_eq!(table.status(), "White's checks: 2 of 3; Black's checks: 1 of 3");
        }
    }

    #[test]
    fn a_lone_knight_can_still_win() {
        assert_eq!(
            TestGame::from_fen("three-check", "4k3/8/8/8/8/8/8/N3K3 w").result(),
            "undecided"
        );
        assert!(
            TestGame::from_fen("three-check", "4k3/8/8/8/8/8/8/4K3 w").result().starts_with("draw")
        );
    }
}
