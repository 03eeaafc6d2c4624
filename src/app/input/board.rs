//! Clicking, dragging and pointing at pieces, cards and chips.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Pointing, Target};
use crate::{
    app::{
        scene::{Carried, Chip, layout},
        session::{Hovered, Intent, Scene},
    },
    engine::{
        chess::{HeldCard, Piece, Side, Zone},
        matches::{Card, CardLocation, PieceEntity, PieceLocation},
    },
};

#[derive(SystemParam)]
pub(super) struct Things<'w, 's> {
    scene: Scene<'w>,
    cards: Query<'w, 's, (&'static Card, &'static CardLocation)>,
    men: Query<'w, 's, (&'static PieceEntity, &'static PieceLocation)>,
    chips: Query<'w, 's, &'static Chip>,
}

impl Things<'_, '_> {
    /// A piece that is still in the game.
    fn piece(&self, target: Target) -> Option<Piece> {
        let (man, spot) = self.men.get(target.entity).ok()?;
        matches!(spot, PieceLocation::On(_) | PieceLocation::Racked).then_some(man.0)
    }

    /// A player's card whose face is showing.
    fn holding(&self, target: Target) -> Option<(Side, HeldCard)> {
        let (&Card(face), &CardLocation { place, .. }) = self.cards.get(target.entity).ok()?;
        let (Zone::Hand(owner) | Zone::HalfUsed(owner)) = place else { return None };
        let holding = HeldCard { face, is_half_used: place == Zone::HalfUsed(owner) };
        self.scene.sitting.shows(place).then_some((owner, holding))
    }

    fn intent(&self, target: Target) -> Option<Intent> {
        let us = self.scene.game.position().turn;
        let pile = self.cards.get(target.entity).map(|(_, lying)| lying.place);
        let chip = self.chips.get(target.entity).ok().filter(|chip| chip.side == us);
        match (self.piece(target), self.holding(target), pile) {
            (Some(piece), ..) => Some(Intent::TouchPiece(piece.id)),
            (_, Some((owner, card)), _) => (owner == us).then_some(Intent::PickCard(card)),
            (.., Ok(Zone::Pile)) => Some(Intent::Proceed),
            (.., Ok(Zone::Discards)) => Some(Intent::BrowseDiscards),
            _ => target.square.map(Intent::Touch).or(chip.map(|chip| Intent::Arm(chip.word))),
        }
    }

    /// Whether the pointer went down on the picked piece, on its square, or on its like in the rack.
    fn is_picked(&self, target: Target) -> bool {
        let held = self.scene.sitting.selection.piece;
        let Some((man, &spot)) = self.men.iter().find(|(man, _)| Some(man.0.id) == held) else {
            return false;
        };
        match (self.piece(target), spot) {
            (Some(piece), PieceLocation::Racked) => {
                (piece.side, piece.role) == (man.0.side, man.0.role)
            }
            (Some(piece), _) => piece.id == man.0.id,
            (None, PieceLocation::Racked) => target.square.is_some(),
            (None, spot) => target.square.map(PieceLocation::On) == Some(spot),
        }
    }
}

pub(super) fn hover(pointing: Res<Pointing>, things: If<Things>, mut hovered: ResMut<Hovered>) {
    let has_hands = things.scene.game.rules().setup.has_hands;
    let target = pointing.target.filter(|_| has_hands);
    hovered.set_if_neq(Hovered {
        piece: target.and_then(|target| things.piece(target)),
        card: target.and_then(|target| things.holding(target)),
        playing_card: None,
    });
}

pub(super) fn handle_board(
    pointing: Res<Pointing>,
    things: If<Things>,
    mut carried: ResMut<Carried>,
    mut was_picked: Local<bool>,
    mut commands: Commands,
) {
    carried.0 = None;
    let Some((press, target)) = pointing.press.and_then(|press| Some((press, press.target?)))
    else {
        return;
    };
    let is_picked = things.is_picked(target);
    if press.is_new {
        let held = things.scene.sitting.selection.piece;
        let home = held.and_then(|id| things.scene.game.position().board.find(id));
        *was_picked = match things.piece(target) {
            Some(piece) => Some(piece.id) == held,
            None => home.is_some_and(|(square, _)| Some(square) == target.square),
        };
        things.intent(target).into_iter().for_each(|intent| commands.trigger(intent));
    }
    if !is_picked {
        return;
    }
    let point = pointing.at_height(0.0).map(|point| point.clamp_length_max(9.0));
    match (press.is_drag, press.is_released) {
        (true, false) => carried.0 = point,
        (true, true) => commands
            .trigger(point.and_then(layout::square_at).map_or(Intent::Cancel, Intent::Touch)),
        // A second click puts the piece down again.
        (false, true) if *was_picked => commands.trigger(Intent::Cancel),
        (false, _) => {}
    }
}
