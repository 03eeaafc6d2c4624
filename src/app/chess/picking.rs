//! Clicking, dragging and pointing at pieces, cards and chips.

use super::{
    prelude::*,
    scene::{Carried, Chip},
};
use crate::{
    app::{
        input::{InputStep, Pointing, Target},
        session::Perform,
    },
    engine::chess::HeldCard,
    presenter::{Intent, chess::picking::Pick},
};

pub(super) fn plugin(app: &mut App) {
    let picking = (hover, handle_board).in_set(InputStep::Picking).run_if(is_playing::<Ruleset>);
    app.init_resource::<Hovered>()
        .add_systems(Update, picking)
        .add_observer(pass_on)
        .add_observer(put_back);
}

fn pass_on(pick: On<Pick>, mut commands: Commands) {
    commands.trigger(Perform::<Ruleset>(Intent::Pick(*pick)));
}

fn put_back(control: On<Control>, mut commands: Commands) {
    if *control == Control::Cancel {
        commands.trigger(Pick::Nothing);
    }
}

/// What the pointer is on, in a game where cards and pieces point to each other.
#[derive(Resource, Default, PartialEq)]
pub struct Hovered {
    pub piece: Option<Piece>,
    pub card: Option<(Side, HeldCard)>,
}

#[derive(SystemParam)]
pub struct Things<'w, 's> {
    pub table: ChessTable<'w>,
    pub cards: Query<'w, 's, &'static HeraldicCard>,
    pub pieces: Query<'w, 's, (&'static PieceEntity, &'static PieceLocation)>,
    pub chips: Query<'w, 's, &'static Chip>,
}

impl Things<'_, '_> {
    /// The one under the pointer, or under the piece that it is on.
    pub fn square(&self, target: Target) -> Option<Square> {
        match self.pieces.get(target.entity) {
            Ok((_, &(PieceLocation::On(square) | PieceLocation::Stone(square)))) => Some(square),
            _ => layout::square_at(target.point).filter(|_| target.pointable == Pointable::Board),
        }
    }

    /// A piece that is still in the game.
    fn piece(&self, target: Target) -> Option<Piece> {
        let (&PieceEntity(piece), spot) = self.pieces.get(target.entity).ok()?;
        matches!(spot, PieceLocation::On(_) | PieceLocation::Racked).then_some(piece)
    }

    fn holding(&self, target: Target) -> Option<(Side, HeldCard)> {
        self.cards.get(target.entity).ok()?.held()
    }

    fn press(&self, target: Target, commands: &mut Commands) {
        let us = self.table.position().turn;
        let pile = self.cards.get(target.entity).map(|card| card.place);
        match (self.piece(target), self.holding(target), pile, self.chips.get(target.entity)) {
            (Some(piece), ..) => commands.trigger(Pick::Piece(piece.id)),
            (_, Some((owner, card)), ..) if owner == us => commands.trigger(Pick::Card(card)),
            (_, _, Ok(Zone::Pile), _) => commands.trigger(Control::Proceed),
            (_, _, Ok(Zone::Discards), _) => {
                commands.insert_resource(OpenDialog(Some(Dialog::Discards)))
            }
            (.., Ok(chip)) if chip.side == us => commands.trigger(Pick::Token(chip.word)),
            _ if let Some(square) = self.square(target) => commands.trigger(Pick::Square(square)),
            _ => {}
        }
    }

    /// Whether the pointer went down on the picked piece, on its square, or on its like in the rack.
    fn is_picked(&self, target: Target) -> bool {
        let held = self.table.state.picks.selection.piece;
        let Some((own, &spot)) = self.pieces.iter().find(|(own, _)| Some(own.0.id) == held) else {
            return false;
        };
        match (self.piece(target), spot) {
            (Some(piece), PieceLocation::Racked) => {
                (piece.side, piece.role) == (own.0.side, own.0.role)
            }
            (Some(piece), _) => piece.id == own.0.id,
            (None, PieceLocation::Racked) => self.square(target).is_some(),
            (None, spot) => self.square(target).map(PieceLocation::On) == Some(spot),
        }
    }
}

fn hover(pointing: Res<Pointing>, things: Things, mut hovered: ResMut<Hovered>) {
    let has_hands = things.table.rules().setup.has_hands;
    let target = pointing.target.filter(|_| has_hands);
    hovered.set_if_neq(Hovered {
        piece: target.and_then(|target| things.piece(target)),
        card: target.and_then(|target| things.holding(target)),
    });
}

fn handle_board(
    pointing: Res<Pointing>,
    things: Things,
    mut carried: ResMut<Carried>,
    mut was_picked: Local<bool>,
    mut commands: Commands,
) {
    carried.0 = None;
    let Some(press) = pointing.press else { return };
    let Some(target) = press.target else { return };
    if press.is_new {
        let held = things.table.state.picks.selection.piece;
        let home = held.and_then(|id| things.table.position().board.find(id));
        *was_picked = match things.piece(target) {
            Some(piece) => Some(piece.id) == held,
            None => home.is_some_and(|(square, _)| Some(square) == things.square(target)),
        };
        things.press(target, &mut commands);
    }
    if !things.is_picked(target) {
        return;
    }
    let point = pointing.at_height(0.0).map(|point| point.clamp_length_max(9.0));
    match (press.is_drag, press.is_released) {
        (true, false) => carried.0 = point,
        (true, true) => {
            commands.trigger(point.and_then(layout::square_at).map_or(Pick::Nothing, Pick::Square))
        }
        // A second click puts the piece down again.
        (false, true) if *was_picked => commands.trigger(Pick::Nothing),
        (false, _) => {}
    }
}
