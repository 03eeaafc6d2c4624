use super::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KingCapture {}

impl Rule for KingCapture {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.stuck(Self::lose_turn).judge(Self::find_deadlock).judge(Self::find_missing_king);
    }

    fn check_start(&self, rules: &Ruleset, start: &Position) -> Result<(), StartError> {
        rules.check_one_king_each(&start.board)
    }
}

impl Combine for KingCapture {
    fn decides(&self) -> &'static [Question] {
        &[Question::Victory]
    }
}

impl Explain for KingCapture {
    fn goal(&self, setup: &Setup) -> Option<Goal> {
        let sentence = |side: &str| match setup.is_simultaneous {
            true => say!("goal-capture-king-at-once", side),
            false => say!("goal-capture-king", side),
        };
        Some(Goal::new(&[Reason::KingCaptured], setup.kingless, sentence))
    }

    fn prompt(&self, _: &Ruleset, _: &View, choices: &Choices) -> Option<Text> {
        (choices.actions == [Action::Pass]).then(|| say!("king-capture-prompt-lost-turn").into())
    }

    fn peril(&self, rules: &Ruleset, position: &Position, side: Side) -> Option<Message> {
        let is_exposed = !rules.setup.is_simultaneous
            && !rules.is_suspended(position, Mechanic::Play)
            && rules.is_threatened(position, side);
        is_exposed.then_some(say!("king-capture-warning-attacked"))
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let has_castling = setup.has_chance() && setup.has_castling;
        let lost_turn = match setup.has_en_passant {
            true => say!("king-capture-ruling-lost-turn-en-passant"),
            false => say!("king-capture-ruling-lost-turn"),
        };
        let text = match setup.kingless {
            None if setup.do_kings_capture() => say!("king-capture-rule-kings-capture"),
            None => say!("king-capture-rule"),
            Some(_) => say!("king-capture-rule-one-king"),
        };

        Passage::new(say!("king-capture-title"), text)
            .and_if(has_castling, say!("king-capture-rule-castling"))
            .ruling_if(has_castling, say!("king-capture-ruling-castling"))
            .ruling_if(setup.has_chance(), lost_turn)
            .ruling(say!("king-capture-ruling-deadlock"))
    }
}

impl KingCapture {
    fn lose_turn(&self, _: &Ruleset, _: &Position, choices: &mut Choices) {
        choices.actions.push(Action::Pass);
    }

    fn find_missing_king(&self, rules: &Ruleset, standing: &Standing) -> Option<Outcome> {
        let has_lost = |side| {
            standing.position.board.kings(side).is_empty()
                && rules.setup.kingless != Some(side)
                && rules.rack(standing.position, side).all(|piece| piece.role != Role::King)
        };
        let has_won = Side::ALL.map(|side| has_lost(!side));
        super::outcome_of_goal(has_won, Reason::KingCaptured, Reason::BothKingsCaptured)
    }

    fn find_deadlock(&self, rules: &Ruleset, standing: &Standing) -> Option<Outcome> {
        let Position { board, turn, racked, en_passant, .. } = standing.position;
        let movement = &rules.setup.movement;
        let is_walled_in = |(from, piece): (Square, Piece)| {
            movement.targets(board, piece.side, piece.role, from).is_empty()
        };
        let can_take_on = |square| !movement.attackers(board, square, *turn, Role::Pawn).is_empty();
        let is_locked = racked.is_empty()
            && board.pieces().all(is_walled_in)
            && !en_passant.iter().any(can_take_on);
        is_locked.then(|| Outcome::draw(Reason::Deadlock))
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn a_king_may_walk_up_to_the_other_and_be_taken_by_it() {
        let table = TestGame::from_fen("dice-d20", "8/8/8/8/8/k7/8/K7 w").play("roll:Ke a1a2");
        assert_eq!(table.result(), "undecided");
        assert_eq!(table.play("roll:J a3a2").result(), "Black by capturing the king");
    }

    #[test]
    fn a_board_on_which_nothing_can_move_is_a_draw() {
        let locked = "
            B B B B B B B K
            P P P P P P P P
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            p p p p p p p p
            b b b b b b b k";
        assert!(TestGame::drawn("dice-d20", locked, "w").result().starts_with("draw by deadlock"));
        let one_can_move = locked.replacen(". .", "p .", 1);
        assert_eq!(TestGame::drawn("dice-d20", &one_can_move, "w").result(), "undecided");
    }
}
