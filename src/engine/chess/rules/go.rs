use super::{placing, prelude::*};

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
        hooks.offer(Self::offer_placements).forbid(Self::forbid_pawn_in_far_half);
        hooks.resolve(Self::place_piece).judge(Self::lose_if_king_unplaceable);
        hooks.suspend(Self::suspends);
        hooks.count(Self::count_drop_threats).force(Self::checking_placements);
    }
}

impl Combine for Go {
    fn decides(&self) -> &'static [Question] {
        &[Question::SettingOut, Question::Racks]
    }
}

impl Explain for Go {
    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        rules.rack(&view.position, view.position.turn).next()?;
        let in_check = rules.in_check(&view.position, view.position.turn);
        let prompt = match (in_check, choices.has_move()) {
            (true, false) => say!("go-prompt-check-place"),
            (true, true) => say!("go-prompt-check-place-or-move"),
            (false, false) => say!("go-prompt-place"),
            (false, true) => say!("go-prompt-place-or-move"),
        };
        Some(prompt.into())
    }

    fn goal(&self, setup: &Setup) -> Option<Goal> {
        // A king that must be put down first always has room.
        let sentence = |side: &str| say!("goal-no-room-for-king", side);
        let goal = Goal::new(&[Reason::NoRoomForKing], setup.kingless, sentence);
        (setup.has_check && !self.moving).then_some(goal)
    }

    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![OptionSpec::flag("moving", say!("go-option-moving"), self.moving).advanced()]
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let then = match (self.moving, setup.has_check) {
            (true, true) => say!("go-rule-may-move-in-check"),
            (true, false) => say!("go-rule-may-move"),
            (false, _) => say!("go-rule-then-chess"),
        };

        let caption = match setup.has_check {
            true => say!("go-diagram-check"),
            false => say!("go-diagram"),
        };
        Passage::new(say!("go-title"), say!("go-rule"))
            .and(then)
            .diagram("8/8/4k3/8/8/8/4R3/K7", "e2e6", caption)
            .ruling_of(&[
                (self.moving, say!("go-ruling-king-first")),
                (self.moving && setup.has_en_passant, say!("go-ruling-en-passant")),
                (!self.moving && setup.has_check, say!("go-ruling-check")),
            ])
            .ruling_of(&[
                (true, say!("chess-ruling-no-castling")),
                (setup.has_check, say!("go-ruling-no-room")),
            ])
    }
}

impl Go {
    fn count_drop_threats(&self, rules: &Ruleset, position: &Position, counts: &mut FeatureCounts) {
        for side in Side::ALL.into_iter().filter(|_| !position.racked.is_empty()) {
            let has_king = position.racked & rules.roster.kings(side);
            counts.add(side, self.king_in_hand, has_king.len());
            let checks = placing::checks(rules, position, side, placing::own_ranks(side, 4));
            counts.add(side, self.open_checks, checks.count() as u32);
        }
    }

    fn checking_placements(&self, rules: &Ruleset, position: &Position, actions: &mut Forcing) {
        let (board, us) = (&position.board, position.turn);
        let is_guarded =
            |&at: &Square| self.moving && rules.setup.movement.is_attacked(board, at, !us);
        for (piece, squares) in placing::checks(rules, position, us, placing::own_ranks(us, 4)) {
            let square = squares.into_iter().min_by_key(is_guarded);
            actions.extend(square.map(|at| Action::Place(piece, at)));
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

    fn suspends(&self, rules: &Ruleset, position: &Position, mechanic: Mechanic) -> bool {
        mechanic != Mechanic::Check && self.must_place(rules, position)
    }

    fn offer_placements(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        if self.must_place(rules, position) {
            choices.clear();
        }
        if !position.racked.is_empty() && !position.has_moved {
            placing::offer(rules, position, choices);
        }
    }

    fn forbid_pawn_in_far_half(
        &self,
        _: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let Action::Place(RackPiece { role: Role::Pawn, .. }, square) = action else { return None };
        let is_outside = square.rank().relative_to(position.turn) > Rank::Fourth;
        is_outside.then_some(say!("go-refusal-pawn"))
    }

    fn place_piece(&self, rules: &Ruleset, change: &mut Change) {
        if let Action::Place(rack_piece, at) = change.action
            && let Some(piece) = rules.next_from_rack(&change.position, rack_piece)
        {
            change.place(piece, at);
        }
    }

    fn lose_if_king_unplaceable(&self, rules: &Ruleset, standing: &Standing) -> Option<Outcome> {
        let is_lost = standing.choices.is_empty() && Self::holds_king(rules, standing.position);
        is_lost.then(|| Outcome::win(!standing.position.turn, Reason::NoRoomForKing))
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
