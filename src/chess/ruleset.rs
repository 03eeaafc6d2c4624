//! A variant's rules, compiled, and run by direct calls.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use super::{
    Action, Cards, Change, Choices, Face, FenError, Named, Outcome, Passage, Position, Role, Side,
    Standing, View,
    basics::Basics,
    hooks::Hooks,
    movement::Movement,
    rule::{AnyRule, Equipment},
};
use crate::game::{Draw, Game};

pub struct Ruleset {
    pub movement: Movement,
    /// The faces of each die.
    pub dice: Vec<Vec<Face>>,
    pub has_secrets: bool,
    pub hooks: Hooks,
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
        let rules: Vec<_> = [Arc::new(Basics) as _].into_iter().chain(rules.to_vec()).collect();
        let (mut equipment, mut hooks) = (Equipment::default(), Hooks::default());
        for rule in &rules {
            rule.set_up(&mut equipment);
            rule.register(&mut hooks);
        }
        let Equipment { movement, cards, has_secrets, dice } = equipment;
        let start = Position { cards, ..fen.parse()? };
        let ruleset = Self { movement, dice, has_secrets, hooks, rules, start };
        ruleset.check_start().map_err(StartError::Unplayable)?;
        Ok(ruleset)
    }

    fn check_start(&self) -> Result<(), String> {
        for side in Side::ALL {
            let pawns = self.start.board.squares_of(side, Role::Pawn);
            if let Some(square) = (pawns & self.movement.promotion_squares(side)).next_square() {
                return Err(format!("{}'s pawn on {square} would have been promoted", side.name()));
            }
        }
        self.rules.iter().try_for_each(|rule| rule.check_start(self, &self.start))
    }

    /// Every card of the game, in the pile.
    pub fn cards(&self) -> &Cards {
        &self.start.cards
    }

    /// Whether pieces are individuals, as they are wherever cards or dice name them.
    pub fn is_heraldic(&self) -> bool {
        !self.dice.is_empty() || !self.cards().is_empty()
    }

    pub fn in_check(&self, position: &Position, side: Side) -> bool {
        self.hooks.threat.iter().any(|threat| threat(self, position, side))
    }

    /// The action carried out, with the turn not yet over.
    pub fn resolved(&self, position: &Position, action: Action) -> Change {
        let mut change = Change::new(position, action);
        self.hooks.resolve.iter().for_each(|hook| hook(self, &mut change));
        change
    }

    pub fn applied(&self, position: &Position, action: Action) -> Change {
        let mut change = self.resolved(position, action);
        for hook in self.hooks.prolong.iter().chain(&self.hooks.end_turn) {
            if change.ends_turn {
                hook(self, &mut change);
            }
        }
        change
    }

    /// What the pieces could do, before any rule forbids it.
    pub fn offered(&self, position: &Position) -> Choices {
        let mut choices = Choices::default();
        self.hooks.offer.iter().for_each(|hook| hook(self, position, &mut choices));
        choices
    }

    /// Whether the player to move may move a piece.
    pub fn can_move(&self, position: &Position) -> bool {
        let mut choices = self.offered(position);
        self.hooks.forbid.iter().for_each(|hook| hook(self, position, &mut choices));
        !choices.is_empty()
    }

    pub fn goal(&self) -> &'static str {
        self.rules.iter().find_map(|rule| rule.goal()).unwrap_or_default()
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
        self.hooks.judge.iter().find_map(|hook| hook(self, standing))
    }

    fn adjudicate(&self, standing: &Standing, history: &[u64]) -> Option<Draw> {
        self.hooks.adjudicate.iter().filter_map(|hook| hook(self, standing, history)).max()
    }

    fn key(&self, &Standing { position, choices }: &Standing) -> u64 {
        let Position { board, turn, castling, en_passant, cards, roll, .. } = position;
        // A right to capture en passant sets a position apart only if it can be used.
        let en_passant = en_passant.filter(|&crossed| {
            let mut moves = choices.actions.iter().filter_map(|action| action.as_move());
            moves.any(|step| step.to == crossed && board.role(Role::Pawn).has(step.from))
        });
        let mut hasher = DefaultHasher::new();
        (board.plain(), turn, castling, en_passant).hash(&mut hasher);
        if self.is_heraldic() {
            (cards, roll).hash(&mut hasher);
            board.pieces().for_each(|(_, piece)| piece.identity.hash(&mut hasher));
        }
        hasher.finish()
    }
}
