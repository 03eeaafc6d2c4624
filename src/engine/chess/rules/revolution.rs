//! An army of pawns, with a spy among the nobles.

use super::{optional_step::OptionalStep, prelude::*};

const PAWNS: Side = Side::Black;
const SPY: Word = Word::new("spy");

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Revolution {
    short_step: bool,
    spy: bool,
    pawn_spy: bool,
    #[serde(skip)]
    naming: OptionalStep,
    #[serde(skip)]
    has_named_spy: Cell,
    #[serde(skip)]
    features: [Feature; 5],
}

impl Default for Revolution {
    fn default() -> Self {
        let (naming, has_named_spy, features) = Default::default();
        Self { short_step: false, spy: true, pawn_spy: false, naming, has_named_spy, features }
    }
}

impl Rule for Revolution {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.movement.pawn_runs[PAWNS as usize][0] = if self.short_step { 2 } else { 3 };
        (setup.kingless, setup.wins_draws) = (Some(PAWNS), Some(!PAWNS));
        (self.naming, self.has_named_spy) = (OptionalStep::new(setup), setup.cells.one());
        self.features = setup.features.several([
            ("HiddenSpy", if self.pawn_spy { 500 } else { 850 }),
            ("SpyForQueen", 550),
            ("LooseSuspects", 30),
            ("BehindThePawns", 30),
            ("PawnsAtTheKing", 5),
        ]);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.count(Self::count_spy).force(Self::spy_threats);
        hooks.judge(Self::win_if_wiped_out);
        if self.short_step {
            hooks.forbid(Self::forbid_later_double_step);
        }
        if self.spy {
            hooks.extend_turn(Self::pause_for_spy).offer(Self::offer_spies).resolve(Self::unmask);
        }
    }

    fn adjust_eval(&self, eval_hints: &mut EvalHints) {
        eval_hints.asymmetric_side = Some(PAWNS);
    }
}

impl Combine for Revolution {
    fn decides(&self) -> &'static [Question] {
        &[Question::LosingEverything]
    }
}

impl Explain for Revolution {
    fn announce(&self, setup: &Setup, effect: Effect, _: &[Effect]) -> Option<Announcement> {
        let Effect::Became { piece, into } = effect else { return None };
        let words = say!("revolution-announce-spy", piece = setup.name_of(piece.role));
        (piece.side != into.side).then(|| Mood::Stealth.saying(words))
    }

    fn goal(&self, _: &Setup) -> Option<Goal> {
        let sentence = say!("goal-put-down-revolution");
        Some(Goal::new(&[Reason::RevolutionPutDown], Some(!PAWNS), |_| sentence.into()))
    }

    fn prompt(&self, _: &Ruleset, view: &View, _: &Choices) -> Option<Text> {
        self.naming.is_asked(&view.position).then(|| say!("revolution-prompt-spy").into())
    }

    fn token(&self, _: &Ruleset, view: &View, side: Side) -> Option<Token> {
        (side == PAWNS && self.spy).then(|| Token {
            word: SPY,
            label: say!("revolution-button-spy"),
            prompt: say!("revolution-prompt-before-spy"),
            left: Some(self.has_spy(&view.position).into()),
            covers: |action| matches!(action, Action::Name(SPY, _)),
        })
    }

    fn caption(&self, _: &Ruleset, _: &View, action: Action) -> Option<Text> {
        matches!(action, Action::Name(SPY, _)).then(|| say!("revolution-button-this-piece").into())
    }

    fn notate(&self, _: &Position, change: &Change, side: Side) -> Option<Vec<ListedMove>> {
        let Action::Name(SPY, square) = change.action else { return None };
        (side == PAWNS).then(|| vec![say!("move-list-spy", square).into()])
    }

    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        let flags = [
            OptionSpec::flag("short_step", say!("revolution-option-short-step"), self.short_step),
            OptionSpec::flag("spy", say!("revolution-option-spy"), self.spy),
            OptionSpec::flag("pawn_spy", say!("revolution-option-pawn-spy"), self.pawn_spy),
        ];
        flags.map(OptionSpec::advanced).into()
    }

    fn advice(&self, setup: &Setup) -> Option<Passage> {
        let advice = Passage::new(say!("revolution-advice-title"), say!("revolution-advice"))
            .and_if(self.spy, say!("revolution-advice-spy"))
            .and_if(self.spy && setup.has_check, say!("revolution-advice-spy-check"))
            .diagram("8/1pp2pp1/8/3pp3/8/8/8/R3K3", "a1a8", say!("revolution-advice-diagram"));
        Some(advice)
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let steps = match self.short_step {
            true => say!("revolution-rule-short-step"),
            false => say!("revolution-rule-long-step"),
        };
        Passage::new(say!("revolution-title"), say!("revolution-rule"))
            .and(steps)
            .and_if(self.spy && self.pawn_spy, say!("revolution-rule-pawn-spy"))
            .and_if(self.spy && !self.pawn_spy, say!("revolution-rule-spy"))
            .and_if(setup.has_check, say!("revolution-rule-win-or-stalemate"))
            .and_if(!setup.has_check, say!("revolution-rule-win"))
            .diagram("pppppppp/pppp1ppp/8/4p3/8/8/8/RNBQKBNR", "e8e6", say!("revolution-diagram"))
            .ruling(say!("revolution-ruling-endings"))
            .ruling_if(self.spy && self.pawn_spy, say!("revolution-ruling-pawn-spy"))
    }
}

impl Revolution {
    fn can_be_spy(piece: &Piece) -> bool {
        piece.side != PAWNS && piece.role != Role::King
    }

    fn spy_candidates(position: &Position) -> BitBoard {
        let of_kind = |role| position.board.squares_of(!PAWNS, role);
        Role::ALL
            .into_iter()
            .filter(|&role| role != Role::King)
            .fold(BitBoard::EMPTY, |all, role| all | of_kind(role))
    }

    fn has_spy(&self, position: &Position) -> bool {
        self.spy
            && !position.memory.is_set(self.has_named_spy)
            && !Self::spy_candidates(position).is_empty()
    }

    fn forbid_later_double_step(
        &self,
        _: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let step @ Move { from, to, .. } = action.as_move()?;
        let pawn =
            position.mover(step).filter(|piece| (piece.side, piece.role) == (PAWNS, Role::Pawn))?;
        (from.try_offset(0, -2) == Some(to) && pawn.id.home() != from)
            .then_some(say!("revolution-refusal-double-step"))
    }

    fn pause_for_spy(&self, _: &Ruleset, change: &mut Change) {
        self.naming.ask_if(change, |position| self.has_spy(position));
    }

    fn offer_spies(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        if self.naming.is_asked(position) {
            let spies = Self::spy_candidates(position).into_iter().map(|at| Action::Name(SPY, at));
            choices.actions = spies.chain([Action::Pass]).collect();
        }
    }

    fn unmask(&self, _: &Ruleset, change: &mut Change) {
        self.naming.is_answered_by(change);
        let is_pawn =
            |(piece, ..): (Piece, Square, Square)| (piece.side, piece.role) == (PAWNS, Role::Pawn);
        if change.counts_as_move && change.movers().any(is_pawn) {
            self.naming.make_due(change);
        }
        let Action::Name(SPY, at) = change.action else { return };
        let spy = change.position.board.pieces_at(at).find(Self::can_be_spy);
        if let Some(spy) = spy {
            let role = if self.pawn_spy { Role::Pawn } else { spy.role };
            change.alter(spy.id, |piece| (piece.side, piece.role) = (PAWNS, role));
            change.position.memory[self.has_named_spy] = 1;
        }
    }

    fn win_if_wiped_out(&self, rules: &Ruleset, standing: &Standing) -> Option<Outcome> {
        let position = standing.position;
        let is_over =
            super::is_wiped_out(rules, position, PAWNS) && !self.naming.is_asked(position);
        (is_over && !position.board.kings(!PAWNS).is_empty())
            .then(|| Outcome::win(!PAWNS, Reason::RevolutionPutDown))
    }
}

/// Evaluation features and forcing moves.
impl Revolution {
    fn count_spy(&self, rules: &Ruleset, position: &Position, counts: &mut FeatureCounts) {
        let [hidden_spy, spy_for_queen, loose_suspects, behind_pawns, at_king] = self.features;
        let (board, pawns) = (&position.board, position.board.squares_of(PAWNS, Role::Pawn));
        if self.has_spy(position) {
            counts.add(PAWNS, hidden_spy, 1);
            counts.add(PAWNS, spy_for_queen, board.squares_of(!PAWNS, Role::Queen).len().min(1));
            counts.add(PAWNS, loose_suspects, unguarded(rules, board, heavy_pieces(board)).len());
        }
        for heavy_piece in heavy_pieces(board) {
            let passed = pawns.into_iter().filter(|pawn| pawn.rank() <= heavy_piece.rank());
            counts.add(!PAWNS, behind_pawns, (2 * passed.count() as u32 > pawns.len()).into());
        }
        for king in board.kings(!PAWNS) {
            let near = pawns.into_iter().filter(|&pawn| distance(pawn, king) <= 3);
            counts.add(PAWNS, at_king, near.count() as u32);
        }
    }

    /// Any pawn move lets the spy be named. That matters if the spy cannot be recaptured, because
    /// it is undefended or the move gave check.
    fn spy_threats(&self, rules: &Ruleset, position: &Position, actions: &mut Forcing) {
        let (board, movement) = (&position.board, &rules.setup.movement);
        if position.turn != PAWNS || !self.has_spy(position) {
            return;
        }
        let queens = board.squares_of(!PAWNS, Role::Queen);
        let best = if queens.is_empty() { heavy_pieces(board) } else { queens };
        let loose = unguarded(rules, board, best);
        if self.naming.is_asked(position) {
            let spies = if rules.is_threatened(position, !PAWNS) { best } else { loose };
            return actions.extend(spies.into_iter().map(|at| Action::Name(SPY, at)));
        }
        let reach = movement.captures(PAWNS, Role::Pawn);
        let mut needs_any = !loose.is_empty();
        // Rear pawns first, since moving them weakens the position least.
        for from in board.squares_of(PAWNS, Role::Pawn).flip_ranks().iter().map(Square::flip_rank) {
            let Some(to) = ahead(from, PAWNS, 1).filter(|&to| !board.occupied().has(to)) else {
                continue;
            };
            let attacks_king = !reach.leaps(to).is_disjoint(board.role(Role::King));
            if std::mem::take(&mut needs_any) || attacks_king {
                actions.push(Action::Move(Move::new(from, to)));
            }
        }
    }
}

fn heavy_pieces(board: &Board) -> BitBoard {
    board.squares_of(!PAWNS, Role::Rook) | board.squares_of(!PAWNS, Role::Queen)
}

fn unguarded(rules: &Ruleset, board: &Board, squares: BitBoard) -> BitBoard {
    squares.into_iter().filter(|&at| !rules.setup.movement.is_attacked(board, at, !PAWNS)).collect()
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn the_spy_changes_sides_once() {
        let table = TestGame::new("revolution").play("b1c3 e7e5 spy:d1");
        assert_eq!(table.board(), "pppppppp/pppp1ppp/8/4p3/8/2N5/8/R1BqKBNR");
        assert_eq!(table.play("e1d1 e8e6").actions("spy"), "");
    }

    #[test]
    fn the_variations_combine() {
        let table = TestGame::new("revolution-short-step+revolution-pawn-spy")
            .play("b1c3 e7e5 pass a1a2 e8e7 spy:a2 c3b1");
        assert_eq!(
            (table.actions("e7").as_str(), table.actions("a2a1q").as_str()),
            ("e7e6", "a2a1q")
        );
    }

    #[test]
    fn white_wins_what_would_be_a_draw() {
        assert_eq!(
            TestGame::from_fen("revolution", "8/8/8/8/8/1q6/8/K7 w").result(),
            "White by stalemate"
        );
        let last_pawn = TestGame::from_fen("revolution", "8/8/8/8/8/8/p7/K7 w").play("a1a2");
        assert_eq!(last_pawn.result(), "White by putting down the revolution");
    }
}
