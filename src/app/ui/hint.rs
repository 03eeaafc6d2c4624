//! Beside the pointer: what a click would bring about, or what it is on.

use bevy::prelude::{AnyOf, Query, Res};
use bevy_egui::egui;

use super::{
    canvas::{Canvas, Picture},
    device::reworded,
};
use crate::{
    app::{
        input::Pointing,
        scene::Chip,
        session::{MoveKind, Scene},
    },
    engine::{
        chess::{Action, Change, Effect, Piece, Square, Zone},
        game::Named,
        matches::{CardLocation, PieceEntity, PieceLocation},
    },
};

/// A sentence, and the piece that it is about.
type Line = (String, Option<Piece>);

type Thing<'a> = AnyOf<((&'a PieceEntity, &'a PieceLocation), &'a CardLocation, &'a Chip)>;

pub(super) fn show(
    mut canvas: Canvas,
    scene: Scene,
    pointing: Res<Pointing>,
    things: Query<Thing>,
) {
    let context = canvas.context();
    let Some((target, at)) = pointing.target.zip(context.pointer_latest_pos()) else { return };
    let mut lines = target.square.map(|square| forecast(&scene, square)).unwrap_or_default();
    let crowded = target.square.filter(|&square| scene.game.position().board.shared().has(square));
    if let Some(square) = crowded.filter(|_| lines.is_empty()) {
        let pointed = things.get(target.entity).ok().and_then(|(man, ..)| Some(man?.0.0.id));
        lines.extend(scene.game.position().board.pieces_at(square).filter_map(|piece| {
            let pointer = if Some(piece.id) == pointed { "  ‹ this one" } else { "" };
            Some((describe(&scene, piece, PieceLocation::On(square))? + pointer, Some(piece)))
        }));
    }
    if lines.is_empty() {
        let text = match things.get(target.entity) {
            Ok((Some((man, &spot)), ..)) => describe(&scene, man.0, spot),
            Ok((_, Some(lying), _)) => describe_card(lying.place),
            Ok((.., Some(chip))) => {
                let tokens = scene.game.rules().tokens(&scene.view(), chip.side);
                tokens.iter().find(|token| token.word == chip.word).map(|token| token.label.into())
            }
            _ => None,
        };
        lines.extend(text.map(|text| (text, None)));
    }
    if lines.is_empty() {
        return;
    }
    let area = egui::Area::new("hint".into())
        .order(egui::Order::Tooltip)
        .interactable(false)
        .fade_in(false);
    area.fixed_pos(at + egui::vec2(22.0, 24.0)).show(&context, |ui| {
        egui::Frame::popup(ui.style()).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (text, figure) in lines {
                ui.horizontal(|ui| {
                    figure.map(|piece| {
                        ui.add(canvas.image(Picture::Figure(piece.side, piece.role), 30.0))
                    });
                    ui.add(egui::Label::new(reworded(&context, &text)).extend());
                });
            }
        });
    });
}

/// What a click on this square would do, if that is more than a plain move or capture.
fn forecast(scene: &Scene, square: Square) -> Vec<Line> {
    let (rules, position, selection) =
        (scene.game.rules(), scene.game.position(), scene.sitting.selection);
    let (options, view) = (scene.options(), scene.view());
    let caption = |action| rules.caption(&view, action).map(|text| (text, None));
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
        lines.extend(change.effects().iter().filter_map(|&effect| foretell(&change, effect)));
    }
    lines
}

fn foretell(change: &Change, effect: Effect) -> Option<Line> {
    let us = change.position.turn;
    let whose = |piece: Piece| match piece.side == us {
        true => format!("Your {}", piece.role.name()),
        false => format!("{}'s {}", piece.side.name(), piece.role.name()),
    };
    let promotes = change.action.as_move().is_some_and(|step| step.promotion.is_some());
    let (piece, fate, shown) = match effect {
        Effect::Became { piece, into } if piece.role != into.role && !promotes => {
            (piece, format!("becomes a {}", into.role.name()), into)
        }
        Effect::Became { piece, into } if piece.is_sick() != into.is_sick() => {
            (piece, if into.is_sick() { "falls sick" } else { "is cured" }.into(), into)
        }
        Effect::Became { piece, into } if into.is_crowned && !piece.is_crowned => {
            (piece, "is crowned".into(), into)
        }
        Effect::Captured { piece, .. } if piece.is_sick() => (piece, "dies at once".into(), piece),
        Effect::Captured { piece, .. } if piece.side == us => {
            (piece, "leaves the board too".into(), piece)
        }
        Effect::Petrified { piece, .. } => (piece, "turns to stone".into(), piece),
        _ => return None,
    };
    Some((format!("{} {fate}", whose(piece)), Some(shown)))
}

fn describe(scene: &Scene, piece: Piece, spot: PieceLocation) -> Option<String> {
    let (Piece { side, identity, role, sickness, is_crowned, .. }, game) = (piece, &scene.game);
    let is_heraldic = game.rules().setup.is_heraldic();
    let mut name = format!(
        "{}'s {}",
        side.name(),
        if is_heraldic { identity.name() } else { role.name().into() }
    );
    if is_heraldic && role != identity.role() {
        name += &format!(", now a {}", role.name());
    }
    Some(match spot {
        PieceLocation::Stone(_) => {
            "A stone: a piece may stop here, but no line passes through".into()
        }
        PieceLocation::On(_) if sickness == 1 => {
            format!("{name}: sick, and gone after its next turn")
        }
        PieceLocation::On(_) if sickness > 1 => format!("{name}: sick, with {sickness} turns left"),
        PieceLocation::On(_) if is_crowned => format!("{name}: a crowned checker"),
        PieceLocation::On(square) if game.position().board.shared().has(square) => name,
        _ if is_heraldic => name,
        _ => return None,
    })
}

fn describe_card(place: Zone) -> Option<String> {
    match place {
        Zone::Discards => Some("Click to look through the discards".into()),
        Zone::HalfUsed(owner) => Some(format!("{}'s card, good for one more move", owner.name())),
        _ => None,
    }
}
