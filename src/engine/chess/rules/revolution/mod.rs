//! An army of pawns, with a spy among the nobles.

mod appraising;

use super::{afterthought::Afterthought, prelude::*};

const NONE_LEFT: &str = english!("putting down the revolution");
const PAWNS: Side = Side::Black;
const SPY: Word = Word::new("spy");

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Revolution {
    short_step: bool,
    spy: bool,
    pawn_spy: bool,
    #[serde(skip)]
    naming: Afterthought,
    #[serde(skip)]
    has_named_spy: Cell,
    #[serde(skip)]
    hidden_spy: Feature,
    #[serde(skip)]
    spy_for_queen: Feature,
    #[serde(skip)]
    loose_officers: Feature,
    #[serde(skip)]
    raiders: Feature,
    #[serde(skip)]
    siege: Feature,
}

impl Default for Revolution {
    fn default() -> Self {
        Self {
            short_step: false,
            spy: true,
            pawn_spy: false,
            naming: Afterthought::default(),
            has_named_spy: Cell::default(),
            hidden_spy: Feature::default(),
            spy_for_queen: Feature::default(),
            loose_officers: Feature::default(),
            raiders: Feature::default(),
            siege: Feature::default(),
        }
    }
}

impl Rule for Revolution {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.movement.pawn_runs[PAWNS as usize][0] = if self.short_step { 2 } else { 3 };
        (setup.kingless, setup.wins_draws) = (Some(PAWNS), Some(!PAWNS));
        (self.naming, self.has_named_spy) = (Afterthought::new(setup), setup.cells.one());
        self.hidden_spy = setup.features.add("HiddenSpy", if self.pawn_spy { 500 } else { 850 });
        self.spy_for_queen = setup.features.add("SpyForQueen", 550);
        self.loose_officers = setup.features.add("LooseSuspects", 30);
        self.raiders = setup.features.add("BehindThePawns", 30);
        self.siege = setup.features.add("PawnsAtTheKing", 5);
    }

    fn announce(&self, effect: Effect, _: &[Effect]) -> Option<Announcement> {
        let Effect::Became { piece, into } = effect else { return None };
        let words = say!("revolution-the-was-a-spy", piece = piece.role.name());
        (piece.side != into.side).then(|| Mood::Stealth.saying(words))
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.count(Self::count_spy).force(Self::strike);
        hooks.judge(Self::find_none_left);
        if self.short_step {
            hooks.forbid(Self::forbid_second_run);
        }
        if self.spy {
            hooks.prolong(Self::pause_for_spy).offer(Self::offer_spies).resolve(Self::unmask);
        }
    }

    fn decides(&self) -> &'static [Question] {
        &[Question::LosingEverything]
    }

    fn appraise(&self, appraisal: &mut Appraisal) {
        appraisal.odd_side = Some(PAWNS);
    }

    fn goal(&self, _: &Setup) -> Option<Goal> {
        Some(Goal::new(&[NONE_LEFT], Some(!PAWNS), |_| say!("goal-put-down-revolution").into()))
    }

    fn prompt(&self, _: &Ruleset, view: &View, _: &Choices) -> Option<String> {
        self.naming.is_asked(&view.position).then(|| say!("revolution-white-piece-been").into())
    }

    fn token(&self, _: &Ruleset, view: &View, side: Side) -> Option<Token> {
        (side == PAWNS && self.spy).then(|| Token {
            word: SPY,
            label: say!("unmask-the-spy"),
            prompt: say!("revolution-move-pawn-then"),
            left: Some(self.has_spy(&view.position).into()),
            covers: |action| matches!(action, Action::Name(SPY, _)),
        })
    }

    fn caption(&self, _: &Ruleset, _: &View, action: Action) -> Option<String> {
        matches!(action, Action::Name(SPY, _)).then(|| say!("revolution-unmask-piece-spy").into())
    }

    fn notate(&self, _: &Position, change: &Change, side: Side) -> Option<Vec<String>> {
        let Action::Name(SPY, square) = change.action else { return None };
        (side == PAWNS).then(|| vec![format!("{} {square}", english!("spy"))])
    }

    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![
            OptionSpec::flag("short_step", say!("revolution-pawn-goes-two"), self.short_step)
                .advanced(),
            OptionSpec::flag("spy", say!("revolution-pawns-spy"), self.spy).advanced(),
            OptionSpec::flag("pawn_spy", say!("revolution-spy-becomes-pawn"), self.pawn_spy)
                .advanced(),
        ]
    }

    fn advice(&self, setup: &Setup) -> Option<Passage> {
        let advice = Passage::new(
            say!("revolution-wrights-advice-on-revolution"),
            say!("revolution-nobles-want-rook"),
        );
        Some(
            advice
                .and_if(self.spy, say!("revolution-they-must-always"))
                .and_if(self.spy && setup.has_check, say!("revolution-they-give-check"))
                .diagram("8/1pp2pp1/8/3pp3/8/8/8/R3K3", "a1a8", say!("revolution-last-rank-rook")),
        )
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let steps = match self.short_step {
            true => say!("revolution-pawns-first-move"),
            false => say!("revolution-pawn-rank-advances"),
        };
        let spy = match (self.spy, self.pawn_spy) {
            (false, _) => String::new(),
            (true, is_pawn) => say!(
                "revolution-once-game-straight",
                remark = if is_pawn {
                    say!("revolution-into-a-black-pawn")
                } else {
                    say!("revolution-black")
                }
            ),
        };
        let stalemate = if setup.has_check { say!("revolution-stalemate-either-side") } else { "" };
        let text = say!("revolution-white-nobles-no", steps, spy, stalemate);
        Passage::new(say!("the-revolution"), text)
            .diagram(
                "pppppppp/pppp1ppp/8/4p3/8/8/8/RNBQKBNR",
                "e8e6",
                say!("revolution-pawn-run-back"),
            )
            .ruling(say!("revolution-promoted-pieces-spy"))
            .ruling_if(self.spy && self.pawn_spy, say!("revolution-spy-rank-stuck"))
    }
}

impl Revolution {
    fn is_suspect(piece: &Piece) -> bool {
        piece.side != PAWNS && piece.role != Role::King
    }

    fn suspects(position: &Position) -> BitBoard {
        let of_kind = |role| position.board.squares_of(!PAWNS, role);
        Role::ALL
            .into_iter()
            .filter(|&role| role != Role::King)
            .fold(BitBoard::EMPTY, |all, role| all | of_kind(role))
    }

    fn has_spy(&self, position: &Position) -> bool {
        self.spy
            && !position.memory.is_set(self.has_named_spy)
            && !Self::suspects(position).is_empty()
    }

    fn forbid_second_run(
        &self,
        _: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let step @ Move { from, to, .. } = action.as_move()?;
        let pawn =
            position.mover(step).filter(|piece| (piece.side, piece.role) == (PAWNS, Role::Pawn))?;
        (from.try_offset(0, -2) == Some(to) && pawn.id.home() != from)
            .then_some(say!("revolution-only-pawns-first"))
    }

    fn pause_for_spy(&self, _: &Ruleset, change: &mut Change) {
        self.naming.ask_if(change, |position| self.has_spy(position));
    }

    fn offer_spies(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        if self.naming.is_asked(position) {
            let spies = Self::suspects(position).into_iter().map(|at| Action::Name(SPY, at));
            choices.actions = spies.chain([Action::Pass]).collect();
        }
    }

    fn unmask(&self, _: &Ruleset, change: &mut Change) {
        self.naming.is_answered_by(change);
        let is_pawn =
            |(piece, ..): (Piece, Square, Square)| (piece.side, piece.role) == (PAWNS, Role::Pawn);
        if change.counts_as_move && change.movers().any(is_pawn) {
            self.naming.fall_due(change);
        }
        let Action::Name(SPY, at) = change.action else { return };
        let spy = change.position.board.pieces_at(at).find(Self::is_suspect);
        if let Some(spy) = spy {
            let role = if self.pawn_spy { Role::Pawn } else { spy.role };
            change.alter(spy.id, |piece| (piece.side, piece.role) = (PAWNS, role));
            change.position.memory[self.has_named_spy] = 1;
        }
    }

    fn find_none_left(
        &self,
        rules: &Ruleset,
        &Standing { position, .. }: &Standing,
    ) -> Option<Outcome> {
        let is_over =
            position.board.side(PAWNS).is_empty() && rules.rack(position, PAWNS).next().is_none();
        let has_king = !position.board.squares_of(!PAWNS, Role::King).is_empty();
        (is_over && has_king && !self.naming.is_asked(position))
            .then(|| Outcome::win(!PAWNS, NONE_LEFT))
    }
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
