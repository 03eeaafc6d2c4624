//! A variant's rules, compiled, and run by direct calls.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use super::{
    Action, BitBoard, Board, Change, Choices, FenError, Named, Outcome, Passage, Piece, Position,
    Role, Side, Sign, Standing, Token, View, basics::Basics, hooks::Hooks, rule::AnyRule,
    setup::Setup,
};
use crate::game::{Draw, Game};

pub struct Ruleset {
    pub setup: Setup,
    pub hooks: Hooks,
    /// Every piece of the game, as the start position was written.
    pub roster: Board,
    rules: Vec<Arc<dyn AnyRule>>,
    start: Position,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Unreadable(#[from] FenError),
    #[error("{0}")]
    Unplayable(String),
}

impl Ruleset {
    /// Compiles `rules`, whose hooks run in the order given, for a game that starts from `fen`.
    pub fn new(rules: &[Arc<dyn AnyRule>], fen: &str) -> Result<Self, StartError> {
        let (mut setup, mut hooks) = (Setup::default(), Hooks::default());
        let all = [&Basics as &dyn AnyRule].into_iter().chain(rules.iter().map(|rule| &**rule));
        let rules = all.map(|rule| rule.install(&mut setup, &mut hooks)).collect();
        let start = Position { cards: setup.cards, ..fen.parse()? };
        let mut ruleset = Self { setup, hooks, roster: start.board, rules, start };
        ruleset.check_start().map_err(StartError::Unplayable)?;
        if ruleset.setup.starts_racked {
            let (board, racked) = (Board::EMPTY, start.board.occupied());
            ruleset.start =
                Position { board, racked, castling: BitBoard::EMPTY, en_passant: None, ..start };
        }
        Ok(ruleset)
    }

    fn check_start(&self) -> Result<(), String> {
        for (side, far) in Side::ALL.into_iter().zip(self.setup.movement.promotion_squares) {
            if let Some(square) = (self.roster.squares_of(side, Role::Pawn) & far).next_square() {
                return Err(format!("{}'s pawn on {square} would have been promoted", side.name()));
            }
        }
        self.rules.iter().try_for_each(|rule| rule.check_start(self, &self.start))
    }

    /// Whether pieces are individuals, as they are wherever cards or dice name them.
    pub fn is_heraldic(&self) -> bool {
        !self.setup.dice.is_empty() || !self.setup.cards.is_empty()
    }

    /// The pieces that a side has yet to put on the board.
    pub fn rack(&self, position: &Position, side: Side) -> impl Iterator<Item = Piece> {
        (position.racked & self.roster.side(side))
            .into_iter()
            .filter_map(|home| self.roster.piece_at(home))
    }

    pub fn in_check(&self, position: &Position, side: Side) -> bool {
        self.setup.has_check && self.hooks.threat.iter().any(|threat| threat(self, position, side))
    }

    /// The action carried out, with the turn not yet over.
    pub fn resolved(&self, position: &Position, action: Action) -> Change {
        let mut change = Change::new(position, action);
        self.hooks.resolve.iter().for_each(|hook| hook(self, &mut change));
        change
    }

    /// The action carried out, and whether it ends the turn decided.
    pub fn prolonged(&self, position: &Position, action: Action) -> Change {
        let mut change = self.resolved(position, action);
        for hook in &self.hooks.prolong {
            if change.ends_turn {
                hook(self, &mut change);
            }
        }
        change
    }

    pub fn applied(&self, position: &Position, action: Action) -> Change {
        let mut change = self.prolonged(position, action);
        if change.ends_turn {
            self.hooks.end_turn.iter().for_each(|hook| hook(self, &mut change));
        }
        change
    }

    /// What the pieces could do, before any rule forbids it.
    pub fn offered(&self, position: &Position) -> Choices {
        let mut choices = Choices::default();
        self.hooks.offer.iter().for_each(|hook| hook(self, position, &mut choices));
        choices
    }

    /// What is offered and not forbidden.
    pub fn allowed(&self, position: &Position) -> Choices {
        let mut choices = self.offered(position);
        self.hooks.forbid.iter().for_each(|hook| hook(self, position, &mut choices));
        choices
    }

    pub fn goal(&self) -> &'static str {
        self.rules.iter().rev().find_map(|rule| rule.goal()).unwrap_or_default()
    }

    pub fn signs(&self, view: &View, choices: &Choices) -> Vec<Sign> {
        self.rules.iter().flat_map(|rule| rule.signs(self, view, choices)).collect()
    }

    pub fn token(&self, view: &View) -> Option<Token> {
        self.rules.iter().find_map(|rule| rule.token(view))
    }

    pub fn prompt(&self, view: &View, choices: &Choices) -> String {
        let prompt = self.rules.iter().rev().find_map(|rule| rule.prompt(self, view, choices));
        prompt.unwrap_or_else(|| "Move a piece: click it and then its square, or drag it.".into())
    }

    /// The rule book, with what is special about the variant first.
    pub fn passages(&self) -> impl Iterator<Item = Passage> {
        self.rules.iter().rev().map(|rule| rule.passage())
    }
}

impl Game for Ruleset {
    type Seat = Side;
    type Position = Position;
    type Action = Action;

    fn seats(&self) -> &[Side] {
        &Side::ALL
    }

    fn start(&self) -> Position {
        self.start
    }

    fn list(&self, position: &Position, choices: &mut Choices) {
        choices.clear();
        let Hooks { chance, offer, forbid, stuck, .. } = &self.hooks;
        for hook in chance {
            hook(self, position, choices);
            if choices.is_chance() {
                return;
            }
        }
        offer.iter().chain(forbid).for_each(|hook| hook(self, position, choices));
        for hook in stuck {
            if choices.is_empty() {
                hook(self, position, choices);
            }
        }
    }

    fn after(&self, position: &Position, action: Action) -> Position {
        self.applied(position, action).position
    }

    fn judge(&self, standing: &Standing) -> Option<Outcome> {
        self.hooks.judge.iter().rev().find_map(|hook| hook(self, standing))
    }

    fn settle(&self, outcome: Outcome) -> Outcome {
        Outcome { winner: outcome.winner.or(self.setup.wins_draws), ..outcome }
    }

    fn adjudicate(&self, standing: &Standing, history: &[u64]) -> Option<Draw> {
        self.hooks.adjudicate.iter().filter_map(|hook| hook(self, standing, history)).max()
    }

    fn key(&self, &Standing { position, choices }: &Standing) -> u64 {
        let Position { board, turn, castling, en_passant, cards, roll, racked, memory, .. } =
            position;
        // A right to capture en passant sets a position apart only if it can be used.
        let en_passant = en_passant.filter(|&crossed| {
            let mut onto = choices
                .actions
                .iter()
                .filter(|action| action.as_move().is_some_and(|step| step.to == crossed));
            onto.any(|&action| self.resolved(position, action).victim().is_some())
        });
        let mut hasher = DefaultHasher::new();
        (board.plain(), turn, castling, en_passant, racked, memory).hash(&mut hasher);
        if self.is_heraldic() {
            (cards, roll).hash(&mut hasher);
            board.pieces().for_each(|(_, piece)| piece.identity.hash(&mut hasher));
        }
        hasher.finish()
    }
}
