//! A variant's rules, compiled, and run by direct calls.

use std::sync::Arc;

use super::{
    Action, AnyRule, Assumption, BitBoard, Board, Change, Choices, EvalHints, Fen, FenError,
    Forcing, Mechanic, Move, Outcome, Piece, Position, RackPiece, Role, Setup, Side, Square,
    Standing,
    basics::Basics,
    hooks::{Apply, Hooks},
};
use crate::{
    engine::game::{Draw, Game, Hook, Named},
    language::{Text, ToText},
};

pub struct Ruleset {
    pub setup: Setup,
    pub hooks: Hooks,
    /// Every piece of the game, as the start position was written.
    pub roster: Board,
    /// The side that moves first, as the start position was written.
    pub opener: Side,
    /// [`Basics`], and then the variant's own.
    pub(super) rules: Vec<Arc<dyn AnyRule>>,
    broken: Vec<Assumption>,
    /// For each kind with a non-standard move, the index of the last rule that altered it.
    pub(super) altered_by: [Option<usize>; Role::NUM],
    start: Position,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub enum StartError {
    Unreadable(#[from] FenError),

    Unpromoted(Side, Square),
    NoKing(Side),
    SeveralKings(Side, u32),
    CheckOutOfTurn(Side),
    TooManyPieces(Side, u16),
    Pockets,
    PocketedKing,
    Note(String),
}

impl ToText for StartError {
    fn to_text(&self) -> Text {
        match self {
            Self::Unreadable(cause) => cause.to_text(),
            Self::Unpromoted(side, square) => {
                say!("start-error-unpromoted", side = side.name(), square)
            }
            Self::NoKing(side) => say!("start-error-no-king", side = side.name()),
            Self::SeveralKings(side, count) => {
                say!("start-error-several-kings", side = side.name(), count)
            }
            Self::CheckOutOfTurn(side) => {
                let (side, side_to_move) = (side.name(), (!*side).name());
                say!("start-error-check-out-of-turn", side, side_to_move)
            }
            Self::TooManyPieces(side, ranks) => {
                say!("start-error-too-many-pieces", side = side.name(), ranks)
            }
            Self::Pockets => say!("start-error-pockets").into(),
            Self::PocketedKing => say!("start-error-pocketed-king").into(),
            Self::Note(field) => say!("start-error-unknown-field", field),
        }
    }
}

impl Ruleset {
    /// Compiles `rules`, whose hooks run in the order given, for a game from the `given` position or
    /// else from the variant's `own`.
    pub fn new(
        rules: &[Arc<dyn AnyRule>],
        own: &str,
        given: Option<&str>,
    ) -> Result<Self, StartError> {
        let mut setup = Setup { has_given_start: given.is_some(), ..Setup::default() };
        let (mut hooks, mut altered_by) = (Hooks::default(), [None; Role::NUM]);
        let all = [&Basics as &dyn AnyRule].into_iter().chain(rules.iter().map(|rule| &**rule));
        let install = |(index, rule): (usize, &dyn AnyRule)| {
            let rule = rule.install(&mut setup, &mut hooks);
            let altered = std::mem::take(&mut setup.movement.altered);
            for role in Role::ALL.into_iter().filter(|&role| altered[role as usize]) {
                altered_by[role as usize] =
                    Some(index).filter(|_| !setup.movement.is_orthodox(role));
            }
            rule
        };
        let rules: Vec<_> = all.enumerate().map(install).collect();
        let broken = rules.iter().flat_map(|rule| rule.breaks()).copied().collect();
        // No rook that comes from the rack may castle.
        setup.has_castling &= !setup.starts_racked;
        let Fen { position, roster, note, .. } = given.unwrap_or(own).parse()?;
        let mut start = Position { cards: setup.cards, ..position };
        if !setup.castles_from_anywhere {
            start.castling = position.orthodox_castling();
        }
        let mut ruleset =
            Self { setup, hooks, roster, opener: start.turn, rules, broken, altered_by, start };
        ruleset.check_start()?;

        if ruleset.setup.starts_racked {
            let (board, racked, none) = (Board::EMPTY, roster.occupied(), BitBoard::EMPTY);
            start = Position { board, racked, castling: none, en_passant: none, ..start };
        }
        ruleset.rules.iter().for_each(|rule| rule.arrange(&mut start));
        if let Some(note) = note
            .filter(|note| !ruleset.rules.iter().any(|rule| rule.read_fen_field(note, &mut start)))
        {
            return Err(StartError::Note(note));
        }
        let mut opening = Change::new(&start, Action::Pass);
        ruleset.run(&ruleset.hooks.begin_turn, &mut opening);
        ruleset.start = opening.position;
        Ok(ruleset)
    }

    fn check_start(&self) -> Result<(), StartError> {
        if !self.start.racked.is_empty() && !self.setup.has_pockets {
            return Err(StartError::Pockets);
        }
        for (side, far) in Side::ALL.into_iter().zip(self.setup.movement.promotion_squares) {
            let pawns = self.start.board.squares_of(side, Role::Pawn);
            if let Some(square) = (pawns & far).next_square() {
                return Err(StartError::Unpromoted(side, square));
            }
        }
        self.rules.iter().try_for_each(|rule| rule.check_start(self, &self.start))
    }

    /// For rules that need exactly one king on each side that has any.
    pub(super) fn check_one_king_each(&self, board: &Board) -> Result<(), StartError> {
        self.setup.royal_sides().try_for_each(|side| match board.kings(side).len() {
            1 => Ok(()),
            0 => Err(StartError::NoKing(side)),
            kings => Err(StartError::SeveralKings(side, kings)),
        })
    }

    pub fn holds(&self, assumption: Assumption) -> bool {
        !self.broken.contains(&assumption)
    }

    /// The pieces that a side has yet to put on the board.
    pub fn rack(&self, position: &Position, side: Side) -> impl Iterator<Item = Piece> {
        let pieces = self.rack_homes(position, side).into_iter();
        pieces.filter_map(move |home| Some(Piece { side, ..self.roster.piece_at(home)? }))
    }

    pub fn was_a_pawn(&self, piece: Piece) -> bool {
        piece.role != Role::Pawn && self.roster.role(Role::Pawn).has(piece.id.home())
    }

    /// The roster squares of the pieces in a side's rack.
    pub fn rack_homes(&self, position: &Position, side: Side) -> BitBoard {
        position.racked & (self.roster.side(side) ^ position.changed_sides)
    }

    /// Whether an army is still on its way to the board, as pieces in pockets are not.
    pub fn is_setting_out(&self, position: &Position) -> bool {
        self.setup.starts_racked && !position.racked.is_empty()
    }

    /// Whether a lot has to be drawn before the game can begin.
    pub fn awaits_lot(&self) -> bool {
        self.is_lot_due(&self.start)
    }

    pub fn is_lot_due(&self, position: &Position) -> bool {
        let mut choices = Choices::default();
        self.hooks.chance.iter().take(1).for_each(|hook| hook(self, position, &mut choices));
        matches!(choices.actions.first(), Some(Action::Lot(..)))
    }

    /// Whether a kind moves otherwise than in chess.
    pub fn has_altered_move(&self, role: Role) -> bool {
        self.altered_by[role as usize].is_some()
    }

    /// As other programs write a position of this game.
    pub fn fen(&self, position: &Position) -> Fen {
        let has_pockets = self.setup.has_pockets;
        let roster = if has_pockets { self.roster } else { Board::EMPTY };
        let note = self.rules.iter().find_map(|rule| rule.write_fen_field(position));
        Fen { position: *position, roster, note, has_pockets }
    }

    /// The next unplanned piece in the player's rack that matches.
    pub fn next_from_rack(&self, position: &Position, rack_piece: RackPiece) -> Option<Piece> {
        self.rack(position, position.turn)
            .find(|&piece| rack_piece.fits(piece) && position.plans.of(piece.id).is_none())
    }

    pub fn is_suspended(&self, position: &Position, mechanic: Mechanic) -> bool {
        self.hooks.suspend.iter().any(|hook| hook(self, position, mechanic))
    }

    /// Whether a move can do without the cards, or the dice, even in a ruled turn.
    pub fn is_exempt(&self, position: &Position, step: Move, from: Mechanic) -> bool {
        self.hooks.exempt.iter().any(|hook| hook(self, position, step, from))
    }

    /// Whether cards and dice both have a say in this one turn.
    pub fn uses_cards_and_dice(&self, position: &Position) -> bool {
        self.setup.has_cards()
            && !self.setup.dice.is_empty()
            && !self.is_suspended(position, Mechanic::Cards)
            && !self.is_suspended(position, Mechanic::Dice)
    }

    /// Whether a side's king could be taken, be that check or not.
    pub fn is_threatened(&self, position: &Position, side: Side) -> bool {
        self.hooks.threat.iter().any(|threat| threat(self, position, side))
    }

    #[inline]
    pub fn in_check(&self, position: &Position, side: Side) -> bool {
        self.setup.has_check
            && self.is_threatened(position, side)
            && !self.is_suspended(position, Mechanic::Check)
    }

    pub fn eval_hints(&self) -> EvalHints {
        let mut eval_hints = EvalHints::default();
        self.rules.iter().for_each(|rule| rule.adjust_eval(&mut eval_hints));
        eval_hints
    }

    pub fn forcing(&self, position: &Position) -> Forcing {
        let mut actions = Forcing::new();
        self.hooks.force.iter().for_each(|hook| hook(self, position, &mut actions));
        actions
    }

    /// The name of each rule, and each of its options, like `Hand` and `Hand.size=8`.
    pub fn traits(&self) -> Vec<String> {
        self.rules[1..].iter().flat_map(|rule| rule.traits()).collect()
    }

    /// Whether an action is aimed at an enemy, whatever then becomes of it.
    #[inline]
    pub fn is_capture(&self, position: &Position, action: Action) -> bool {
        match action {
            Action::Hop(route) => route.is_jump(),
            _ => action.as_move().is_some_and(|step| {
                position.board.side(!position.turn).has(step.to)
                    || self.setup.movement.passed_pawn(position, step).is_some()
            }),
        }
    }

    /// The action carried out, with the turn not yet over.
    pub fn resolved(&self, position: &Position, action: Action) -> Change {
        let mut change = Change::new(position, action);
        self.resolve(&mut change);
        change
    }

    /// The action carried out, and the turn ended if it ends. The king's safety is tested on this.
    pub fn ended(&self, position: &Position, action: Action) -> Change {
        let mut change = Change::new(position, action);
        self.end(&mut change);
        change
    }

    /// As [`Self::ended`], and the next turn begun.
    pub fn applied(&self, position: &Position, action: Action) -> Change {
        let mut change = Change::new(position, action);
        self.end(&mut change);
        if change.ends_turn {
            self.run(&self.hooks.begin_turn, &mut change);
        }
        change
    }

    fn resolve(&self, change: &mut Change) {
        self.run(&self.hooks.resolve, change);
        if !change.captures.is_empty() {
            self.run(&self.hooks.capture, change);
        }
        self.run(&self.hooks.after_move, change);
    }

    fn end(&self, change: &mut Change) {
        self.resolve(change);
        for hook in self.hooks.extend_turn.iter().chain(&self.hooks.end_turn) {
            if change.ends_turn {
                hook(self, change);
            }
        }
    }

    fn run(&self, hooks: &[Hook<Apply>], change: &mut Change) {
        hooks.iter().for_each(|hook| hook(self, change));
    }

    /// The pseudo-legal actions: those offered, before any rule forbids them.
    pub fn offered(&self, position: &Position) -> Choices {
        let mut choices = Choices::default();
        choices.actions.reserve(64);
        self.hooks.offer.iter().for_each(|hook| hook(self, position, &mut choices));
        choices
    }

    /// Replaces `choices` with the legal moves that one kind of piece has to one square, which is
    /// far quicker than listing all. Returns false in a game whose rules weigh one action against
    /// another, or have more to offer than moves.
    pub fn list_moves_to(
        &self,
        position: &Position,
        role: Role,
        to: Square,
        choices: &mut Choices,
    ) -> bool {
        choices.clear();
        if !self.has_independent_legality() || !self.hooks.extend_turn.is_empty() {
            return false;
        }
        self.hooks.chance.iter().for_each(|hook| hook(self, position, choices));
        if choices.is_chance() {
            return false;
        }
        self.offer_part(position, &[role], to.bitboard(), choices);
        choices.actions.retain(|&action| {
            matches!(action, Action::Move(step) if step.to == to && position.mover(step).is_some_and(|piece| piece.role == role))
        });
        self.forbid(position, choices);
        true
    }

    /// Whether each action's legality is independent of the others, so that moves can be generated
    /// in stages.
    pub fn has_independent_legality(&self) -> bool {
        let Hooks { stuck, side_actions, explain_restriction, .. } = &self.hooks;
        stuck.len() + side_actions.len() + explain_restriction.len() == 0
            && !self.setup.has_chance()
    }

    /// Offers the moves of these kinds to these squares, and whatever the rules add.
    #[inline]
    pub fn offer_part(
        &self,
        position: &Position,
        roles: &[Role],
        destinations: BitBoard,
        choices: &mut Choices,
    ) {
        Basics::offer_moves_of(self, position, roles, destinations, choices);
        // The first hook is that of `Basics`, which has just run for this subset.
        self.hooks.offer[1..].iter().for_each(|hook| hook(self, position, choices));
    }

    /// Offers the captures, the promotions and the moves to `others`, and whatever the rules add.
    #[inline]
    pub fn offer_noisy(&self, position: &Position, others: BitBoard, choices: &mut Choices) {
        let (pawn, pieces) = Role::ALL.split_at(1);
        let goals = position.board.side(!position.turn) | others;
        let promotions = self.setup.movement.promotion_squares[position.turn as usize];
        let for_pawns = goals | promotions | position.en_passant;
        Basics::offer_moves_of(self, position, pawn, for_pawns, choices);
        self.offer_part(position, pieces, goals, choices);
    }

    pub fn forbid(&self, position: &Position, choices: &mut Choices) {
        if !choices.is_empty() {
            self.hooks.forbid.iter().for_each(|hook| hook(self, position, choices));
        }
    }

    /// Whether any such action is allowed, which is quicker to find than all of them.
    pub fn allows_any(&self, position: &Position, is_such: impl Fn(Action) -> bool) -> bool {
        let is_allowed =
            |action| self.hooks.explain.iter().all(|hook| hook(self, position, action).is_none());
        let offered = self.offered(position).actions;
        offered.into_iter().any(|action| is_such(action) && is_allowed(action))
    }

    /// Whether no rule forbids any of these actions, which are on offer.
    pub fn allows_all(&self, position: &Position, actions: &[Action]) -> bool {
        let mut choices = Choices::default();
        choices.actions.extend(actions);
        self.forbid(position, &mut choices);
        choices.actions.len() == actions.len()
    }

    /// The legal actions, without fallbacks and side actions.
    pub fn allowed(&self, position: &Position) -> Choices {
        let mut choices = self.offered(position);
        self.forbid(position, &mut choices);
        choices
    }
}

impl Game for Ruleset {
    type Seat = Side;
    type Position = Position;
    type Action = Action;

    fn start(&self) -> Position {
        self.start
    }

    fn list(&self, position: &Position, choices: &mut Choices) {
        choices.clear();
        let Hooks { chance, offer, forbid, stuck, side_actions, .. } = &self.hooks;
        for hook in chance {
            hook(self, position, choices);
            if choices.is_chance() {
                return;
            }
        }
        if !position.asks_opponent {
            offer.iter().chain(forbid).for_each(|hook| hook(self, position, choices));
            for hook in stuck.iter().rev() {
                if choices.is_empty() {
                    hook(self, position, choices);
                }
            }
        }
        side_actions.iter().for_each(|hook| hook(self, position, choices));
    }

    fn after(&self, position: &Position, action: Action) -> Position {
        self.applied(position, action).position
    }

    fn judge(&self, standing: &Standing) -> Option<Outcome> {
        self.hooks.judge.iter().rev().find_map(|hook| hook(self, standing))
    }

    fn settle(&self, position: &Position, outcome: Outcome) -> Outcome {
        let outcome = self.rules.iter().fold(outcome, |so_far, rule| rule.settle(position, so_far));
        Outcome { winner: outcome.winner.or(self.setup.wins_draws), ..outcome }
    }

    fn adjudicate(&self, standing: &Standing, history: &[u64]) -> Option<Draw> {
        self.hooks.adjudicate.iter().filter_map(|hook| hook(self, standing, history)).max()
    }

    fn key(&self, &Standing { position, choices }: &Standing) -> u64 {
        // A right to capture en passant sets a position apart only if it can be used.
        let is_used = |&crossed: &Square| {
            let mut steps = choices.moves().filter(|step| step.to == crossed);
            steps.any(|step| self.setup.movement.passed_pawn(position, step).is_some())
        };
        self.hash(position, position.en_passant.into_iter().filter(is_used).collect())
    }
}
