//! Pieces and cards as entities, which follow the viewer's snapshot.

use std::{cmp::Reverse, iter::repeat_n};

use crate::{
    app::{
        chess::prelude::*,
        scene::{TableCard, TableCards},
    },
    engine::chess::{Fallen, HeldCard},
};

pub(super) fn plugin(app: &mut App) {
    let follow = (follow_pieces, follow_cards).in_set(Flow::Table).before(Placing);
    app.add_systems(Update, follow.run_if(resource_exists::<Shown<Ruleset>>));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(InGame)]
pub struct PieceEntity(pub Piece);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceLocation {
    On(Square),
    /// Beside the board, after so many greater ones of its own side.
    Captured(usize),
    /// Not yet put on the board.
    Racked,
    Stone(Square),
}

impl PieceLocation {
    pub fn is_on_board(self) -> bool {
        matches!(self, Self::On(_))
    }
}

pub type HeraldicCard = TableCard<Face, Zone>;

impl HeraldicCard {
    /// As a player's card whose face is showing, with its owner.
    pub fn held(&self) -> Option<(Side, HeldCard)> {
        let (Zone::Hand(owner) | Zone::HalfUsed(owner)) = self.place else { return None };
        let is_half_used = self.place == Zone::HalfUsed(owner);
        Some((owner, HeldCard { face: self.face?, is_half_used }))
    }
}

fn follow_pieces(
    game: Res<Shown<Ruleset>>,
    mut pieces: Query<(Entity, &mut PieceEntity, &mut PieceLocation)>,
    mut commands: Commands,
) {
    if !game.is_changed() {
        return;
    }
    let mut wanted = locate_pieces(&game);
    for (entity, mut piece, mut location) in &mut pieces {
        match wanted.iter().position(|(own, _)| own.0.id == piece.0.id) {
            Some(index) => (*piece, *location) = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    commands.spawn_batch(wanted);
}

fn locate_pieces(game: &Snapshot<Ruleset>) -> Vec<(PieceEntity, PieceLocation)> {
    let position = &game.view.position;
    let standing =
        position.board.pieces().map(|(square, piece)| (piece, PieceLocation::On(square)));
    let racked = Side::ALL.into_iter().flat_map(|side| game.rules.rack(position, side));
    let mut all: Vec<_> =
        standing.chain(racked.map(|piece| (piece, PieceLocation::Racked))).collect();
    let mut fallen: Vec<_> = game.log.fallen.iter().collect();
    fallen.sort_by_key(|fallen| Reverse(fallen.piece.role));
    for &Fallen { piece, stone } in fallen {
        let is_captive = |(other, location): &&(Piece, _)| {
            other.side == piece.side && matches!(location, PieceLocation::Captured(_))
        };
        let beside = PieceLocation::Captured(all.iter().filter(is_captive).count());
        if all.iter().all(|(other, _)| other.id != piece.id) {
            all.push((piece, stone.map_or(beside, PieceLocation::Stone)));
        }
    }
    all.into_iter().map(|(piece, location)| (PieceEntity(piece), location)).collect()
}

fn follow_cards(table: ChessTable, mut cards: TableCards<Face, Zone>) {
    if !table.game.is_changed() && !table.state.is_changed() {
        return;
    }
    let (view, mut wanted) = (table.view(), Vec::new());
    for zone in Zone::ALL {
        let face_up = |face| (Some(face), zone);
        match zone {
            Zone::Discards => wanted.extend(table.game.log.discards.iter().copied().map(face_up)),
            _ if view.shows(zone) => wanted.extend(view.position.cards[zone].iter().map(face_up)),
            _ => wanted.extend(repeat_n((None, zone), view.count(zone))),
        }
    }
    if let Some(early) = wanted.iter_mut().rfind(|card| Some(**card) == table.state.drawn_early) {
        *early = (None, Zone::Pile);
    }
    cards.follow(&wanted);
}
