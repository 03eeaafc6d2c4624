//! Pieces, cards and dice as entities, kept up to date by effects alone.

use bevy_ecs::prelude::*;

use super::{Happened, LiveGame};
use crate::engine::chess::{Effect, Face, Piece, Side, Square, Zone};

/// Belongs to whatever is being played, and is cleared away with it.
#[derive(Component, Default)]
pub struct InGame;

/// A chess piece.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(InGame)]
pub struct PieceEntity(pub Piece);

/// Where a piece is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceLocation {
    On(Square),
    /// Beside the board, after so many of its own side.
    Captured(usize),
    /// Not yet put on the board.
    Racked,
    Stone(Square),
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(InGame)]
pub struct Card(pub Face);

/// Where a card is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardLocation {
    pub place: Zone,
    /// How many cards there came before it.
    pub order: usize,
}

#[derive(Component, Clone, Debug)]
#[require(InGame)]
pub struct Die {
    /// Its place in a written roll.
    pub index: usize,
    pub faces: Vec<Face>,
    /// What it showed in the last throw.
    pub result: Option<Face>,
}

/// A numbered die, which names no piece.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(InGame)]
pub struct PlainDie {
    pub result: Option<u8>,
}

pub(super) fn spawn(world: &mut World) {
    let game = world.resource::<LiveGame>();
    let (position, dice) = (game.position, game.rules.setup.dice.clone());
    let has_plain_die = game.rules.setup.has_plain_die;
    let racked: Vec<_> =
        Side::ALL.into_iter().flat_map(|side| game.rules.rack(&position, side)).collect();
    world.spawn_batch(racked.into_iter().map(|piece| (PieceEntity(piece), PieceLocation::Racked)));
    world.spawn_batch(
        position
            .board
            .pieces()
            .map(|(square, piece)| (PieceEntity(piece), PieceLocation::On(square))),
    );
    for place in Zone::ALL {
        let cards = position.cards[place].iter().enumerate();
        world.spawn_batch(cards.map(|(order, face)| (Card(face), CardLocation { place, order })));
    }
    world.spawn_batch(dice.into_iter().enumerate().map(|(index, faces)| Die {
        index,
        faces,
        result: None,
    }));
    if has_plain_die {
        world.spawn(PlainDie::default());
    }
}

pub(super) fn apply_effects(
    game: Res<LiveGame>,
    mut men: Query<(&mut PieceEntity, &mut PieceLocation)>,
    mut cards: Query<(&mut Card, &mut CardLocation)>,
    mut dice: Query<&mut Die>,
    mut plain_dice: Query<&mut PlainDie>,
    mut happened: MessageWriter<Happened>,
) {
    for &effect in game.change.iter().flat_map(|change| change.effects()) {
        match effect {
            Effect::Moved { piece, to, .. } => put(&mut men, piece, PieceLocation::On(to)),
            Effect::Captured { piece, .. } => {
                let is_out = |(man, spot): &(&PieceEntity, &PieceLocation)| {
                    man.0.side == piece.side && matches!(spot, PieceLocation::Captured(_))
                };
                let earlier = men.iter().filter(is_out).count();
                put(&mut men, piece, PieceLocation::Captured(earlier));
            }
            Effect::Placed { piece, at } => put(&mut men, piece, PieceLocation::On(at)),
            Effect::Racked(piece) => put(&mut men, piece, PieceLocation::Racked),
            Effect::Petrified { piece, at } => put(&mut men, piece, PieceLocation::Stone(at)),
            Effect::Became { piece, into } => {
                men.iter_mut()
                    .filter(|(man, _)| man.0.id == piece.id)
                    .for_each(|(mut man, _)| man.0 = into);
            }
            Effect::CardMoved { face, from, to } => move_card(&mut cards, face, from, to),
            Effect::Reshuffled => {
                let discards = cards.iter_mut().filter(|(_, lying)| lying.place == Zone::Discards);
                discards.for_each(|(_, mut lying)| lying.place = Zone::Pile);
            }
            Effect::Rolled(roll) => {
                dice.iter_mut().for_each(|mut die| die.result = roll.face(die.index))
            }
            Effect::Pips(pips) => plain_dice.iter_mut().for_each(|mut die| die.result = Some(pips)),
            Effect::Alighted { .. } | Effect::Revealed(_) => {}
        }
        happened.write(Happened(effect));
    }
}

fn put(men: &mut Query<(&mut PieceEntity, &mut PieceLocation)>, piece: Piece, to: PieceLocation) {
    men.iter_mut().filter(|(man, _)| man.0.id == piece.id).for_each(|(_, mut spot)| *spot = to);
}

fn move_card(cards: &mut Query<(&mut Card, &mut CardLocation)>, face: Face, from: Zone, to: Zone) {
    let order = cards.iter().filter(|(_, lying)| lying.place == to).count();
    let mut source: Vec<_> = cards.iter_mut().filter(|(_, lying)| lying.place == from).collect();
    source.sort_by_key(|(_, lying)| lying.order);
    let Some(mut taken) = source.iter().rposition(|(card, _)| card.0 == face) else { return };
    if from == Zone::Pile {
        // Chance has only now decided what the top card is, so that card takes on the face.
        let top = source.len() - 1;
        *source[taken].0 = *source[top].0;
        *source[top].0 = Card(face);
        taken = top;
    }
    *source[taken].1 = CardLocation { place: to, order };
    source[taken + 1..].iter_mut().for_each(|(_, lying)| lying.order -= 1);
}
