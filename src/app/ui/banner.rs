//! Above the table: whose turn it is, what to do now, and why something was refused.

use bevy::prelude::{Commands, Res};
use bevy_egui::egui::{self, Align, Align2, Layout, Rect, RichText, Ui, vec2};

use super::{
    buttons,
    canvas::{Canvas, Picture},
    device::reworded,
    theme,
    widgets::{Regions, panel},
};
use crate::{
    app::session::{CurrentGame, HistoryCommand, Intent, MoveKind, Notice, Scene, Stage, tokens},
    engine::{
        chess::{Face, Outcome, Role, Side},
        game::Named,
        storage::Secrecy,
    },
};

pub(super) fn show(
    mut canvas: Canvas,
    scene: Scene,
    current: Res<CurrentGame>,
    mut commands: Commands,
) {
    let (context, regions) = (canvas.context(), Regions::of(canvas.screen()));
    let is_plain = scene.game.rules().setup.is_plain;
    canvas.leave_free(regions.table.shrink(4.0));
    panel(&context, "banner", regions.banner, vec2(16.0, 7.0), |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            buttons::show(ui, &scene, &current, &mut commands);
            let faces = came_up(&scene);
            let size = if faces.len() > 2 { 56.0 } else { 72.0 };
            for (face, is_spent) in faces.into_iter().rev() {
                let tint = egui::Color32::from_white_alpha(if is_spent { 60 } else { 255 });
                ui.add(
                    canvas
                        .image(Picture::Tile(face), size)
                        .tint(tint)
                        .alt_text(face.name(is_plain)),
                );
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                emblem(ui, &mut canvas, &scene);
                ui.vertical(|ui| words(ui, wording(&scene, &current), theme::CREAM));
            });
        });
    });
    if let Some(notice) = &scene.sitting.notice {
        let (text, colour) = match notice {
            Notice::Refusal(reason) => (reason, theme::ALARM),
            Notice::LostTurn(reason) => (reason, theme::GILT),
            Notice::Hint(advice, _) => (advice, theme::CREAM),
        };
        show_notice(&context, regions.table, text, colour);
    }
}

fn emblem(ui: &mut Ui, canvas: &mut Canvas, scene: &Scene) {
    let game = &scene.game;
    let actor = Some(game.position().actor()).filter(|_| scene.stage() != Stage::Review);
    let Some(side) = game.outcome().map_or(actor, |outcome| outcome.winner) else { return };
    let role = if game.rules().setup.kingless == Some(side) { Role::Pawn } else { Role::King };
    // On a square of the board, where either side stands out.
    egui::Frame::new()
        .fill(theme::WALNUT)
        .corner_radius(6)
        .inner_margin(4)
        .show(ui, |ui| ui.add(canvas.image(Picture::Figure(side, role), 56.0)));
}

/// A long prompt is set smaller and on two lines, since the banner keeps its height.
pub(super) fn words(ui: &mut Ui, (heading, prompt): (String, String), colour: egui::Color32) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let prompt = reworded(ui.ctx(), &prompt);

    let wrapped = |size: f32| {
        ui.painter().layout(
            prompt.clone(),
            egui::FontId::proportional(size),
            colour,
            ui.available_width(),
        )
    };
    let fitting = [(20.0, 1), (18.0, 2), (16.0, 2)].map(|(size, rows)| (wrapped(size), rows));
    let fitting = fitting.into_iter().find(|(galley, rows)| galley.rows.len() <= *rows);
    let prompt = fitting.map_or_else(|| wrapped(14.0), |(galley, _)| galley);
    ui.add_space(((48.0 - prompt.size().y) / 2.0).max(0.0));
    ui.add(
        egui::Label::new(RichText::new(heading).font(theme::bold(26.0)).color(theme::GILT))
            .truncate(),
    );
    ui.label(prompt);
}

fn show_notice(context: &egui::Context, table: Rect, text: &str, colour: egui::Color32) {
    let painter = context.layer_painter(egui::LayerId::new(egui::Order::Tooltip, "notice".into()));
    let words =
        painter.layout(reworded(context, text), theme::italic(19.0), colour, table.width() - 80.0);
    let rect = Align2::CENTER_TOP.anchor_size(table.center_top() + vec2(0.0, 10.0), words.size());
    let edge = egui::Stroke::new(1.0, colour);
    painter.rect(rect.expand2(vec2(14.0, 5.0)), 6.0, theme::SUNKEN, edge, egui::StrokeKind::Inside);
    painter.galley(rect.min, words, colour);
}

/// The heading, the prompt and the button of a game that stands still.
pub(super) fn held(current: &CurrentGame) -> (String, String, Option<(&'static str, Intent)>) {
    let (heading, prompt, button) = match current.is_looking_back {
        _ if current.lesson.is_some() => {
            return ("Well done".into(), "That is all there is to it.".into(), None);
        }
        false => ("Paused", "The game waits for you.", "Play on"),
        true if current.may_branch() => (
            "Looking back",
            "Step on with Back and Next. If you play on from here, the old game is kept too.",
            "Play on from here",
        ),
        true => (
            "Looking back",
            "Step on with Back and Next. In this game, moves cannot be undone.",
            "Back to the game",
        ),
    };
    (heading.into(), prompt.into(), Some((button, Intent::HistoryCommand(HistoryCommand::PlayOn))))
}

fn wording(scene: &Scene, current: &CurrentGame) -> (String, String) {
    let (game, sitting) = (&scene.game, &scene.sitting);
    let name = |side: Side| match current.record.name(side as usize) {
        own if own == side.name() => own.to_owned(),
        own => format!("{own} ({})", side.name()),
    };
    let side = name(game.position().actor());
    if sitting.is_held {
        let (heading, prompt, _) = held(current);
        return (heading, prompt);
    }
    match game.outcome() {
        Some(Outcome { winner: Some(winner), reason }) => {
            return (format!("{} wins", name(winner)), format!("By {reason}."));
        }
        Some(Outcome { winner: None, reason }) => {
            return ("A draw".into(), format!("By {reason}."));
        }
        None => {}
    }
    let armed = || tokens(game).into_iter().find(|token| sitting.armed.contains(&token.word));
    let has_both_games = || {
        let options = scene.options();
        let mut ways = options
            .ways(sitting.selection)
            .filter(|way| Some(way.piece) == sitting.selection.piece);
        ways.any(|way| way.kind() == MoveKind::Hop)
    };
    let prompt = match scene.stage() {
        Stage::Review => {
            let key = "Blue arrows were White's orders, and red ones Black's. Each contest shows its sums.";
            return ("The orders are carried out".into(), key.into());
        }
        Stage::Shuffling => "The pack is being shuffled.".into(),
        Stage::Dealing => "Cards are being dealt.".into(),
        Stage::Rolling if scene.throwing.hand.is_some() => "Shake, and let go to throw.".into(),
        Stage::Rolling if scene.throwing.is_going_again() => {
            "A die landed askew, and is thrown again.".into()
        }
        Stage::Rolling => "Rolling…".into(),
        Stage::HandOver if sitting.game.secrecy == Secrecy::Curtain => {
            "The curtain is about to fall.".into()
        }
        Stage::HandOver => "The table turns.".into(),
        Stage::Answering => String::new(),
        Stage::Curtain => format!("Let only {side} see the screen, then raise the curtain."),
        Stage::Computer => format!(
            "The computer is thinking. {}.",
            sitting.game.players[game.position().actor() as usize].name()
        ),
        Stage::Choose if sitting.selection.daring.is_some() => {
            "That move puts your king at risk. Is it a bluff?".into()
        }
        Stage::Choose if sitting.selection.route.is_some() => {
            "The jump goes on: click the next ring.".into()
        }
        Stage::Choose if has_both_games() => {
            "An amber ring is a checker move, and a green dot a chess move.".into()
        }
        Stage::Choose if let Some(token) = armed().filter(|_| !game.position().has_moved) => {
            token.prompt.into()
        }
        _ => game.rules().prompt(&scene.view(), game.choices()),
    };
    let verb = if game.position().asks_opponent { "answer" } else { "play" };
    (format!("{side} to {verb}"), prompt)
}

/// What this turn's dice or card show, and whether each has been used.
fn came_up(scene: &Scene) -> Vec<(Face, bool)> {
    let is_told = !matches!(scene.stage(), Stage::Over | Stage::Shuffling);
    let Some(turn) = scene.game.turns().last().filter(|turn| !turn.is_over && is_told) else {
        return Vec::new();
    };
    let is_spent = |die| scene.game.position().roll.is_some_and(|roll| roll.face(die).is_none());
    turn.faces.iter().enumerate().map(|(die, &face)| (face, is_spent(die))).collect()
}
