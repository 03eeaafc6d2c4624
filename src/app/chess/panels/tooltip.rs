//! Beside the pointer: what a click would bring about, or what it is on.

use crate::{
    app::{
        chess::{picking::Things, prelude::*},
        input::Pointing,
        ui::{pointer_tooltip, prompt_for_device},
    },
    engine::chess::Change,
    presenter::chess::picking::MoveKind,
};

/// A sentence, and the piece that it is about.
type Line = (Text, Option<Piece>);

pub(super) fn show(mut canvas: Canvas, things: Things, pointing: Res<Pointing>) {
    let (context, table) = (canvas.context(), &things.table);
    let Some((target, at)) = pointing.target.zip(context.pointer_latest_pos()) else { return };
    let (square, board) = (things.square(target), &table.position().board);
    let pointed =
        things.pieces.get(target.entity).ok().map(|(piece, &location)| (piece.0, location));
    let mut lines = square.map(|square| forecast(table, square)).unwrap_or_default();
    if let Some(square) = square.filter(|&square| board.shared().has(square) && lines.is_empty()) {
        lines.extend(board.pieces_at(square).filter_map(|piece| {
            let text = describe(table, piece, PieceLocation::On(square))?;
            let is_pointed_at = pointed.is_some_and(|it| it.0.id == piece.id);
            let text =
                if is_pointed_at { say!("tooltip-pointed-piece", piece = text) } else { text };
            Some((text, Some(piece)))
        }));
    }
    if lines.is_empty() {
        let text = match (pointed, things.cards.get(target.entity), things.chips.get(target.entity))
        {
            (Some((piece, location)), ..) => describe(table, piece, location),
            (_, Ok(card), _) => describe_card(card.place),
            (.., Ok(chip)) => {
                let tokens = table.rules().tokens(table.view(), chip.side);
                tokens.iter().find(|token| token.word == chip.word).map(|token| token.label.into())
            }
            _ => None,
        };
        lines.extend(text.map(|text| (text, None)));
    }
    if lines.is_empty() {
        return;
    }
    pointer_tooltip(&context, at, |ui| {
        for (text, figure) in lines {
            ui.horizontal(|ui| {
                figure.map(|piece| {
                    ui.add(canvas.image(Picture::Figure(piece.side, piece.role), 30.0))
                });
                ui.add(egui::Label::new(prompt_for_device(&context, &text)).extend());
            });
        }
    });
}

/// What a click on this square would do, if that is more than a plain move or capture.
fn forecast(table: &ChessTable, square: Square) -> Vec<Line> {
    let (rules, position, selection) = (table.rules(), table.position(), table.picks().selection);
    let (options, view) = (table.picker().options, table.view());
    let caption = |action| rules.caption(view, action).map(|text| (text, None));
    if selection.piece.is_none() {
        return options.naming(square).and_then(caption).into_iter().collect();
    }
    let mut ways = options.ways_to(selection, square);
    ways.dedup_by_key(|way| matches!(way.kind(), MoveKind::Promotion(_)));
    let mut lines: Vec<_> = ways.iter().filter_map(|way| caption(way.action)).collect();
    if let [only] = ways[..]
        && !matches!(only.action, Action::Hop(route) if route.end() != square)
    {
        let change = rules.resolved(position, only.action);
        let preview = |&effect: &Effect| preview_effect(rules, &change, effect);
        lines.extend(change.effects().iter().filter_map(preview));
    }
    lines
}

fn preview_effect(rules: &Ruleset, change: &Change, effect: Effect) -> Option<Line> {
    let (piece, shown) = match effect {
        Effect::Became { piece, into } => (piece, into),
        Effect::Captured { piece, .. } | Effect::Petrified { piece, .. } => (piece, piece),
        _ => return None,
    };
    let (side, name) = (piece.side.name(), rules.setup.name_of(piece.role));
    let subject = match piece.side == change.position.turn {
        true => say!("tooltip-subject-own-piece", piece = name),
        false => say!("tooltip-subject-piece", side, piece = name),
    };
    Some((rules.preview_effect(change, effect, &subject)?, Some(shown)))
}

fn describe(table: &ChessTable, piece: Piece, location: PieceLocation) -> Option<Text> {
    let Piece { side, identity, role, .. } = piece;
    let setup = &table.rules().setup;
    let is_heraldic = setup.is_heraldic();
    let kind = if is_heraldic {
        identity.name_as(setup.name_of(identity.role()))
    } else {
        setup.name_of(role)
    };
    let mut name = say!("tooltip-piece", side = side.name(), piece = kind);
    if is_heraldic && role != identity.role() {
        name = say!("tooltip-piece-changed", piece = name, role = setup.name_of(role));
    }
    let state = |has_fallen| table.rules().describe_piece(piece, has_fallen);
    Some(match location {
        PieceLocation::Stone(_) if let Some(state) = state(true) => text!(name, ": ", state),
        PieceLocation::On(_) if let Some(state) = state(false) => text!(name, ": ", state),
        PieceLocation::On(square) if table.position().board.shared().has(square) => name,
        _ if is_heraldic || !setup.piece_names[role as usize].is_empty() => name,
        _ => return None,
    })
}

fn describe_card(place: Zone) -> Option<Text> {
    match place {
        Zone::Discards => Some(say!("tooltip-discards").into()),
        Zone::HalfUsed(owner) => Some(say!("tooltip-half-used-card", side = owner.name())),
        _ => None,
    }
}
