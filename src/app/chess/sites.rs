//! The squares, pieces and cards that the cursor can rest on.

use super::{prelude::*, scene::BoardTops};
use crate::app::input::{FocusId, InputStep, Site, Sites};

pub(super) fn plugin(app: &mut App) {
    let sites = (list_squares, list_loose_pieces, list_open_cards).chain();
    app.add_systems(Update, sites.in_set(InputStep::Sites).run_if(is_playing::<Ruleset>));
}

fn list_squares(
    table: ChessTable,
    board: Single<Entity, With<BoardTops>>,
    mut sites: ResMut<Sites>,
) {
    let origins: Vec<_> =
        table.picker().options.actions.iter().filter_map(|action| action.origin()).collect();
    sites.extend(Square::ALL.map(|square| Site {
        thing: FocusId::Cell(square as usize),
        is_likely: origins.contains(&square),
        ..Site::new(Pointable::Board, *board, layout::centre_of(square), 46.0)
    }));
}

/// Those that have no square to themselves: in a crowd, or in the rack.
fn list_loose_pieces(
    table: ChessTable,
    pieces: Query<(Entity, &GlobalTransform, &PieceLocation, &Visibility)>,
    mut sites: ResMut<Sites>,
) {
    let shown = pieces.iter().filter(|(.., visibility)| **visibility != Visibility::Hidden);
    sites.extend(shown.filter_map(|(piece, at, spot, _)| match *spot {
        PieceLocation::On(square) if table.position().board.shared().has(square) => {
            Some(Site::new(Pointable::Piece, piece, at.translation() + Vec3::Y * 0.45, 24.0))
        }
        PieceLocation::Racked if layout::square_at(at.translation()).is_none() => Some(Site {
            is_likely: true,
            ..Site::new(Pointable::Piece, piece, at.translation(), 30.0)
        }),
        _ => None,
    }));
}

fn list_open_cards(
    cards: Query<(Entity, &GlobalTransform, &HeraldicCard)>,
    mut sites: ResMut<Sites>,
) {
    sites.extend(cards.iter().filter_map(|(entity, at, card)| match card.place {
        Zone::Hand(_) | Zone::HalfUsed(_) if card.face.is_some() => Some(Site::of_card(entity, at)),
        Zone::Discards if card.order == 0 => {
            Some(Site::new(Pointable::Card, entity, at.translation(), 60.0))
        }
        _ => None,
    }));
}
