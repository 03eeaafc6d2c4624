//! What lies below the board: the racks, and the viewer's cards.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::board::{crowd_letter, name, note};
use crate::{
    drawings::sprites::Sprite,
    engine::{
        chess::{Face, HeldCard, Piece, Ruleset, Side, View, Zone},
        game::Named,
    },
    language::{Language, Text, ToText},
    presenter::{
        Button,
        chess::picking::{Pick, Picker},
    },
    remote::layout::draw_buttons,
};

/// A row that the game never needs is null, and any other keeps its room while it is empty.
pub(super) fn draw(picker: &Picker, language: Language) -> Value {
    let (setup, seat) = (&picker.game.rules.setup, picker.game.view.seat);
    let near = seat.unwrap_or(Side::White);
    let rack = |side: Side| {
        json!({
            "name": language.format(&say!("phone-rack-of-side", side = side.name())),
            "pieces": draw_buttons(rack(picker, side), language),
        })
    };
    let sides: &[Side] = match () {
        _ if setup.has_pockets => &[near, !near],
        _ if setup.starts_racked && seat.is_some() => &[near],
        _ => &[],
    };
    json!({
        "racks": (!sides.is_empty()).then(|| Vec::from_iter(sides.iter().copied().map(rack))),
        "cards": (setup.has_hands && seat.is_some()).then(|| draw_buttons(cards(picker), language)),
    })
}

fn piece_button(picker: &Picker, piece: Piece) -> Button<Ruleset> {
    let picture = match picker.game.rules.setup.is_heraldic() {
        true => Sprite::Tile(Face::Piece(piece.identity)),
        false => Sprite::Figure(piece.side, piece.role),
    };
    Button {
        picture: Some(picture),
        is_down: picker.selection.piece == Some(piece.id),
        ..Button::pick(name(picker.game, piece), Pick::Piece(piece.id))
    }
}

/// The pieces that are still to be put down. Those that are alike share a button.
fn rack(picker: &Picker, side: Side) -> Vec<Button<Ruleset>> {
    let (rules, position) = (&picker.game.rules, &picker.game.view.position);
    let is_unplanned = |piece: &Piece| position.plans.of(piece.id).is_none();
    let mut pieces = Vec::from_iter(rules.rack(position, side).filter(is_unplanned));
    pieces.sort_by_key(|piece| Reverse(piece.role));
    let button = |alike: &[Piece]| Button {
        note: (alike.len() > 1).then_some(alike.len()).to_text(),
        is_down: alike.iter().any(|piece| Some(piece.id) == picker.selection.piece),
        is_dim: picker.game.view.seat != Some(side),
        ..piece_button(picker, alike[0])
    };
    pieces.chunk_by(|a, b| a.role == b.role && !rules.setup.is_heraldic()).map(button).collect()
}

/// The viewer's pieces on the square of the one that they hold, each with the letter that it has there.
pub(super) fn crowd(picker: &Picker) -> Vec<Button<Ruleset>> {
    let (game, board) = (picker.game, &picker.game.view.position.board);
    let Some((square, held)) = picker.selection.piece.and_then(|id| board.find(id)) else {
        return Vec::new();
    };
    let own = board.pieces_at(square).zip(1..).filter(|(piece, _)| piece.side == held.side);
    let button = |(piece, place): (Piece, u8)| {
        let state = game.rules.describe_piece(piece, false);
        Button {
            label: Text::join(
                ", ",
                [text!(name(game, piece), " ", crowd_letter(place)), state.to_text()],
            ),
            note: note(game, piece, Some(place)),
            ..piece_button(picker, piece)
        }
    };
    Some(Vec::from_iter(own.map(button))).filter(|all| all.len() > 1).unwrap_or_default()
}

pub(super) fn own_cards(view: &View) -> Vec<HeldCard> {
    let Some(side) = view.seat else { return Vec::new() };
    let of = |zone, is_half_used| {
        view.position.cards[zone].iter().map(move |face| HeldCard { face, is_half_used })
    };
    of(Zone::Hand(side), false).chain(of(Zone::HalfUsed(side), true)).collect()
}

fn cards(picker: &Picker) -> Vec<Button<Ruleset>> {
    let (game, actions) = (picker.game, &picker.options.actions);
    let cards = own_cards(&game.view);
    let button = |(index, &card): (usize, &HeldCard)| {
        let name = card.face.name(game.rules.setup.is_plain).capitalised();
        let label =
            if card.is_half_used { say!("phone-half-used-card", card = name) } else { name };
        let is_playable = actions.iter().any(|action| action.card() == Some(card));
        Button {
            picture: Some(Sprite::Card(card.face)),
            note: card.is_half_used.then_some("½").to_text(),
            is_down: picker.selection.card == Some(card) && !cards[..index].contains(&card),
            is_dim: !actions.is_empty() && !is_playable,
            ..Button::pick(label, Pick::Card(card))
        }
    };
    cards.iter().enumerate().map(button).collect()
}
