use super::{placing, prelude::*};

const NO_ROOM: &str = english!("leaving the king nowhere to stand");

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Go {
    moving: bool,
    #[serde(skip)]
    king_in_hand: Feature,
    #[serde(skip)]
    open_checks: Feature,
}

impl Rule for Go {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.starts_racked = true;
        self.king_in_hand = setup.features.add("KingInHand", 0);
        self.open_checks =
            setup.features.add("ChecksFromTheRack", if self.moving { 10 } else { 100 });
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_placements).forbid(Self::keep_pawns_home);
        hooks.resolve(Self::place_piece).judge(Self::find_homeless_king).waive(Self::suspends);
        hooks.count(Self::count_dangers).force(Self::check_from_rack);
    }

    fn decides(&self) -> &'static [Question] {
        &[Question::SettingOut, Question::Racks]
    }

    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<String> {
        rules.rack(&view.position, view.position.turn).next()?;
        let can_move = choices.actions.iter().any(|action| action.as_move().is_some());
        let prompt = match (rules.in_check(&view.position, view.position.turn), can_move) {
            (true, false) => say!("go-check-put-piece"),
            (true, true) => say!("go-check-move-put"),
            (false, false) => say!("go-put-piece-rack-board"),
            (false, true) => say!("go-put-piece-rack"),
        };
        Some(prompt.into())
    }

    fn goal(&self, setup: &Setup) -> Option<Goal> {
        // A king that must be put down first always has room.
        let goal =
            || Goal::new(&[NO_ROOM], setup.kingless, |side| say!("goal-no-room-for-king", side));
        (setup.has_check && !self.moving).then(goal)
    }

    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![OptionSpec::flag("moving", say!("go-pieces-move-once"), self.moving).advanced()]
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let then = match (self.moving, setup.has_check) {
            (true, true) => say!("go-player-move-piece-instead"),
            (true, false) => say!("go-player-move-piece"),
            (false, _) => say!("go-when-all-down"),
        };
        let text = say!("go-board-starts-empty", then);
        let caption = match setup.has_check {
            true => say!("go-black-check-can"),
            false => say!("go-black-can-shield"),
        };
        Passage::new(say!("an-empty-board"), text)
            .diagram("8/8/4k3/8/8/8/4R3/K7", "e2e6", caption)
            .ruling_of(&[
                (self.moving, say!("go-player-move-only")),
                (self.moving && setup.has_en_passant, say!("go-placement-ends-right")),
                (!self.moving && setup.has_check, say!("go-check-counts-once")),
            ])
            .ruling_of(&[
                (true, say!("corner-there-is-no-castling")),
                (setup.has_check, say!("go-player-who-nothing")),
            ])
    }
}

impl Go {
    fn count_dangers(&self, rules: &Ruleset, position: &Position, counts: &mut FeatureCounts) {
        for side in Side::ALL.into_iter().filter(|_| !position.racked.is_empty()) {
            let has_king = position.racked & rules.roster.squares_of(side, Role::King);
            counts.add(side, self.king_in_hand, has_king.len());
            let checks = placing::checks(rules, position, side, placing::own_ranks(side, 4))
                .filter(|(_, posts)| !posts.is_empty());
            counts.add(side, self.open_checks, checks.count() as u32);
        }
    }

    fn check_from_rack(&self, rules: &Ruleset, position: &Position, actions: &mut Forcing) {
        for (piece, posts) in
            placing::checks(rules, position, position.turn, placing::own_ranks(position.turn, 4))
        {
            let is_guarded = |&at: &Square| {
                self.moving && rules.setup.movement.is_attacked(&position.board, at, !piece.side)
            };
            let post = posts.into_iter().min_by_key(is_guarded);
            actions.extend(post.map(|at| Action::Place(placing::recruit_of(rules, piece), at)));
        }
    }

    fn holds_king(rules: &Ruleset, position: &Position) -> bool {
        rules.rack(position, position.turn).any(|piece| piece.role == Role::King)
    }

    fn must_place(&self, rules: &Ruleset, position: &Position) -> bool {
        match self.moving {
            true => Self::holds_king(rules, position),
            false => rules.rack(position, position.turn).next().is_some(),
        }
    }

    fn suspends(&self, rules: &Ruleset, position: &Position, routine: Routine) -> bool {
        routine != Routine::Check && self.must_place(rules, position)
    }

    fn offer_placements(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        if self.must_place(rules, position) {
            choices.clear();
        }
        if !position.racked.is_empty() && !position.has_moved {
            placing::offer(rules, position, choices);
        }
    }

    fn keep_pawns_home(&self, _: &Ruleset, position: &Position, action: Action) -> Option<Refusal> {
        let Action::Place(RackPiece { role: Role::Pawn, .. }, square) = action else { return None };
        let is_abroad = square.rank().relative_to(position.turn) > Rank::Fourth;
        is_abroad.then_some(say!("go-pawn-must-put"))
    }

    fn place_piece(&self, rules: &Ruleset, change: &mut Change) {
        if let Action::Place(recruit, at) = change.action
            && let Some(piece) = rules.recruited(&change.position, recruit)
        {
            change.place(piece, at);
        }
    }

    fn find_homeless_king(&self, rules: &Ruleset, standing: &Standing) -> Option<Outcome> {
        let is_lost = standing.choices.is_empty() && Self::holds_king(rules, standing.position);
        is_lost.then(|| Outcome::win(!standing.position.turn, NO_ROOM))
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    const CHECK: &str = "K@a1 K@e6 R@e2";

    #[test]
    fn a_check_is_answered_from_the_rack() {
        let table = TestGame::new("go").play(CHECK);
        assert_eq!(
            (table.actions("N").as_str(), table.actions("P").as_str()),
            ("N@e3 N@e4 N@e5", "P@e5")
        );
        assert_eq!(table.refusal("P@e4"), "A pawn must be put on your own four ranks.");
        assert_eq!(table.refusal("e6d6"), "No piece may move just now.");
    }

    #[test]
    fn or_by_moving_where_that_is_allowed() {
        assert_eq!(TestGame::new("go-moving").play(CHECK).actions("e6d"), "e6d5 e6d6 e6d7");
        assert_eq!(TestGame::new("go-moving").play("R@e2 R@a8").actions("e2"), "");
    }
}
