use super::prelude::*;

const UP: Word = Word::new("up");

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ThirdRank {
    /// Whether the players say which pawns, and it is not all of them.
    picked: bool,
    /// How many players have still to pick.
    #[serde(skip)]
    pickers: Cell,
}

impl Rule for ThirdRank {
    fn set_up(&mut self, setup: &mut Setup) {
        self.pickers = setup.cells.one();
    }

    fn arrange(&self, start: &mut Position) {
        if self.picked {
            start.memory[self.pickers] = Side::NUM as u8;
            return;
        }
        let mut change = Change::new(start, Action::Pass);
        for side in Side::ALL {
            advances(&start.board, side).for_each(|step| advance(&mut change, step.from));
        }
        *start = change.position;
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        if self.picked {
            hooks.offer(Self::offer_pawns).resolve(Self::pick).end_turn(Self::count_picker);
            hooks.suspend(Self::suspends);
        }
    }
}

impl Combine for ThirdRank {
    fn decides(&self) -> &'static [Question] {
        &[Question::SettingOut]
    }
}

impl Explain for ThirdRank {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![OptionSpec::flag("picked", say!("third-rank-option-picked"), self.picked)]
    }

    fn prompt(&self, _: &Ruleset, view: &View, _: &Choices) -> Option<Text> {
        self.is_picking(&view.position).then(|| say!("third-rank-prompt-pick").into())
    }

    fn caption(&self, _: &Ruleset, view: &View, action: Action) -> Option<Text> {
        match action {
            Action::DONE if self.is_picking(&view.position) => {
                Some(say!("chess-button-ready").into())
            }
            Action::Name(UP, _) => Some(say!("third-rank-button-advance").into()),
            _ => None,
        }
    }

    fn notate(&self, before: &Position, change: &Change, side: Side) -> Option<Vec<ListedMove>> {
        let moves =
            change.movers().filter(|_| side == before.turn).map(|(.., to)| to.to_string().into());
        self.is_picking(before).then(|| moves.collect())
    }

    fn passage(&self, _: &Setup) -> Passage {
        let text = match self.picked {
            true => say!("third-rank-rule-picked"),
            false => say!("third-rank-rule"),
        };
        Passage::new(say!("third-rank-title"), text)
    }
}

fn advances(board: &Board, side: Side) -> impl Iterator<Item = Move> {
    let pawns = board.squares_of(side, Role::Pawn) & Rank::Second.relative_to(side).bitboard();
    let steps =
        pawns.into_iter().filter_map(move |from| Some(Move::new(from, ahead(from, side, 1)?)));
    steps.filter(|step| !board.occupied().has(step.to))
}

/// It is a change of the start, and no move.
fn advance(change: &mut Change, from: Square) {
    if let Some(pawn) = change.position.board.piece_at(from)
        && let Some(to) = ahead(from, pawn.side, 1)
    {
        change.move_piece(pawn.id, to);
        change.position.has_moved = false;
    }
}

impl ThirdRank {
    fn is_picking(&self, position: &Position) -> bool {
        position.memory.is_set(self.pickers)
    }

    fn suspends(&self, _: &Ruleset, position: &Position, _: Mechanic) -> bool {
        self.is_picking(position)
    }

    fn offer_pawns(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        if self.is_picking(position) {
            let pawns = advances(&position.board, position.turn);
            choices.actions =
                pawns.map(|step| Action::Name(UP, step.from)).chain([Action::DONE]).collect();
        }
    }

    fn pick(&self, _: &Ruleset, change: &mut Change) {
        if let Action::Name(UP, from) = change.action {
            advance(change, from);
            change.ends_turn = false;
        }
    }

    fn count_picker(&self, _: &Ruleset, change: &mut Change) {
        let pickers = &mut change.position.memory[self.pickers];
        *pickers = pickers.saturating_sub(1);
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn all_pawns_start_one_rank_up() {
        let table = TestGame::new("third-rank");
        assert_eq!(table.board(), "rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBQKBNR");
        assert_eq!(table.actions("e3"), "e3e4");
    }

    #[test]
    fn or_those_that_each_player_picks_before_any_throw() {
        let table = TestGame::new("third-rank+dice-d20: ThirdRank(picked: true)")
            .play("up:e2 up:d2 done up:a7 done");
        assert_eq!(table.board(), "rnbqkbnr/1ppppppp/p7/8/8/3PP3/PPP2PPP/RNBQKBNR");
        assert_eq!(table.play("roll:Pe").actions(""), "e3e4");
    }
}
