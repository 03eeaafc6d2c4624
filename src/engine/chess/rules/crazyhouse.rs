use cozy_chess::get_king_moves;

use super::{placing, prelude::*};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crazyhouse {
    /// Kinds that could be dropped with check, and holes beside the other king for each piece in hand.
    #[serde(skip)]
    features: [Feature; 2],
}

impl Rule for Crazyhouse {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.has_pockets = true;
        self.features =
            setup.features.several([("ChecksFromThePocket", 30), ("HolesToDropInto", 22)]);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_drops);
        hooks.forbid_among(Self::legality_mask, Self::forbid_pawn_on_last_rank);
        // Other rules remove pieces as a turn ends.
        hooks.resolve(Self::drop_piece).after_move(Self::fill_pockets).end_turn(Self::fill_pockets);
        hooks.count(Self::count_drop_threats).force(Self::checking_drops);
    }

    fn check_start(&self, rules: &Ruleset, start: &Position) -> Result<(), StartError> {
        let has_king =
            rules.roster.pieces_on(start.racked).any(|(_, piece)| rules.setup.is_royal(piece));
        if has_king { Err(StartError::PocketedKing) } else { Ok(()) }
    }

    fn adjust_eval(&self, eval_hints: &mut EvalHints) {
        eval_hints.scale([120, 90, 80, 62, 55, 100]);
        eval_hints.effort = eval_hints.effort.map(|effort| effort * 2);
    }
}

impl Combine for Crazyhouse {
    fn decides(&self) -> &'static [Question] {
        &[Question::Racks, Question::CapturedPieces]
    }

    fn breaks(&self) -> &'static [Assumption] {
        &[Assumption::PawnPushesStayLegal]
    }
}

impl Explain for Crazyhouse {
    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        let can_drop = choices.actions.iter().any(|action| matches!(action, Action::Place(..)));
        let prompt = match rules.in_check(&view.position, view.position.turn) {
            true => say!("crazyhouse-prompt-check"),
            false => say!("crazyhouse-prompt-move"),
        };
        can_drop.then(|| prompt.into())
    }

    fn preview_effect(
        &self,
        _: &Setup,
        _: &Change,
        effect: Effect,
        subject: &Text,
    ) -> Option<Text> {
        matches!(effect, Effect::Captured { .. })
            .then(|| say!("crazyhouse-preview-pocketed", subject))
    }

    fn announce(&self, setup: &Setup, effect: Effect, all: &[Effect]) -> Option<Announcement> {
        let Effect::Captured { piece: taken, .. } = effect else { return None };
        let new_piece = all.iter().find_map(|effect| match *effect {
            Effect::Racked(it) if it.id == taken.id && it.role != taken.role => {
                Some(setup.name_of(it.role))
            }
            _ => None,
        })?;
        let piece = setup.name_of(taken.role);
        Some(Mood::Stealth.saying(say!("crazyhouse-announce-demoted", piece, new_piece)))
    }

    fn passage(&self, setup: &Setup) -> Passage {
        Passage::new(say!("crazyhouse-title"), say!("crazyhouse-rule"))
            .and_if(setup.movement.has_promotion(), say!("crazyhouse-rule-pawns"))
            .diagram("6rk/6pp/8/8/8/8/8/4K3", "", say!("crazyhouse-diagram"))
            .ruling_if(setup.has_multi_move_turns, say!("crazyhouse-ruling-whole-turn"))
            .ruling_if(setup.has_chance(), say!("crazyhouse-ruling-cards-and-dice"))
    }
}

/// Where no pawn is dropped.
fn promotion_squares(rules: &Ruleset) -> BitBoard {
    let [white, black] = rules.setup.movement.promotion_squares;
    white | black
}

impl Crazyhouse {
    fn offer_drops(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        if !position.has_moved && !rules.rack_homes(position, position.turn).is_empty() {
            placing::offer(rules, position, choices);
        }
    }

    fn legality_mask(&self, rules: &Ruleset, position: &Position) -> Option<LegalityMask> {
        let pawns = rules.rack_homes(position, position.turn) & rules.roster.role(Role::Pawn);
        (!pawns.is_empty()).then(|| LegalityMask::moves(BitBoard::EMPTY, promotion_squares(rules)))
    }

    fn forbid_pawn_on_last_rank(
        &self,
        rules: &Ruleset,
        _: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let Action::Place(RackPiece { role: Role::Pawn, .. }, square) = action else { return None };
        promotion_squares(rules).has(square).then_some(say!("crazyhouse-refusal-pawn"))
    }

    fn drop_piece(&self, rules: &Ruleset, change: &mut Change) {
        if let Action::Place(rack_piece, at) = change.action
            && let Some(piece) = rules.next_from_rack(&change.position, rack_piece)
        {
            change.place(piece, at);
            change.is_turn_used = true;
        }
    }

    /// Each comes back as what it began as.
    fn fill_pockets(&self, rules: &Ruleset, change: &mut Change) {
        for index in 0..change.effects().len() {
            if let Effect::Captured { piece, .. } = change.effects()[index]
                && !rules.setup.is_royal(piece)
                && !change.position.racked.has(piece.id.home())
                && let Some((_, first)) = rules.roster.find(piece.id)
            {
                change.pocket(first, !piece.side);
            }
        }
    }

    fn count_drop_threats(&self, rules: &Ruleset, position: &Position, counts: &mut FeatureCounts) {
        let board = &position.board;
        for side in Side::ALL {
            let checks = placing::checks(rules, position, side, !promotion_squares(rules));
            counts.add(side, self.features[0], checks.count() as u32);
            let rack = rules.rack_homes(position, side);
            if rack.is_empty() {
                continue;
            }
            let near = board.kings(!side).into_iter().flat_map(get_king_moves);
            let is_hole = |&at: &Square| {
                !board.occupied().has(at) && rules.setup.movement.is_attacked(board, at, side)
            };
            let holes = near.filter(is_hole).count() as u32;
            counts.add(side, self.features[1], holes * rack.len().min(4));
            let pieces = (rack - rules.roster.role(Role::Pawn)).len();
            counts.urgency[side as usize] += (1 + pieces).min(4);
        }
    }

    fn checking_drops(&self, rules: &Ruleset, position: &Position, actions: &mut Forcing) {
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        let is_sound = |&at: &Square| {
            movement.is_attacked(board, at, us) || !movement.is_attacked(board, at, !us)
        };
        for (piece, squares) in placing::checks(rules, position, us, !promotion_squares(rules)) {
            let sound = squares.into_iter().filter(is_sound).take(2);
            actions.extend(sound.map(|at| Action::Place(piece, at)));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn a_captured_piece_comes_back_for_the_other_side() {
        let table = TestGame::new("crazyhouse").play("e2e4 d7d5 e4d5 d8d5");
        assert!(table.refusal("P@d8").starts_with("A pawn cannot be dropped"));
        assert_eq!(table.refusal("P@d5"), "A piece can be dropped only on an empty square.");
        assert_eq!(
            table.play("P@e4 P@h3").board(),
            "rnb1kbnr/ppp1pppp/8/3q4/4P3/7p/PPPP1PPP/RNBQKBNR"
        );
    }

    #[test]
    fn a_promoted_piece_comes_back_as_a_pawn() {
        let table = TestGame::from_fen("crazyhouse", "kQ~6/8/8/8/8/8/8/K7[] b").play("a8b8 a1a2");
        assert_eq!([table.actions("Q@e4"), table.actions("P@e4")], ["", "P@e4"]);
        assert_eq!(
            table.rules().fen(table.position()).to_string(),
            "1k6/8/8/8/8/8/K7/8[p] b - - 1 2"
        );
    }

    #[test]
    fn a_drop_may_mate_or_stop_a_mate() {
        assert_eq!(
            TestGame::from_fen("crazyhouse", "6rk/6pp/8/8/8/8/8/4K3[N] w").play("N@f7").result(),
            "White by checkmate"
        );
        assert_eq!(
            TestGame::from_fen("crazyhouse", "4R2k/6pp/8/8/8/8/8/4K3[n] b").actions(""),
            "N@f8 N@g8"
        );
    }

    #[test]
    fn a_cannibal_comes_back_as_what_it_began_as() {
        let table = TestGame::from_fen("crazyhouse+cannibal", "3rk3/3q4/8/4N3/8/8/8/4K3 w")
            .play("e5d7 d8d7 e1e2");
        assert_eq!([table.actions("Q@a3"), table.actions("N@a3")], ["", "N@a3"]);
    }
}
