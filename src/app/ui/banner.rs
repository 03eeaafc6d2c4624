//! Above the table: whose turn it is, what to do now, and why something was refused.

use bevy::prelude::Commands;
use bevy_egui::{
    egui,
    egui::{Align, Align2, Layout, Rect, RichText, Ui, vec2},
};

use super::{
    BannerButton, Presented, banner_buttons,
    canvas::Canvas,
    device::reworded,
    theme,
    widgets::{Regions, panel},
};
use crate::{
    app::session::{CurrentGame, HistoryCommand, Notice, Stage, Table},
    engine::{game::listed, matches::MatchCommand, storage::Secrecy},
};

pub(super) fn show<G: Presented>(mut canvas: Canvas, table: Table<G>, mut commands: Commands) {
    let (context, regions) = (canvas.context(), Regions::of(canvas.screen()));
    canvas.leave_free(regions.table.shrink(4.0));
    let (heading, prompt) = wording(&table);
    let mut prompt = (prompt, theme::CREAM);
    if let Some(notice) = &table.session.notice {
        let (text, colour) = match notice {
            Notice::Refusal(reason) => (reason, theme::ALARM),
            Notice::LostTurn(reason) => (reason, theme::GILT),
            Notice::Hint(advice) => (advice, theme::CURSOR),
        };
        match G::notice_as_prompt(&table, text) {
            Some(text) => prompt = (text, colour),
            None => show_notice(&context, regions.table, text, colour),
        }
    }
    panel(&context, "banner", regions.banner, vec2(16.0, 7.0), |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            banner_buttons::show(ui, buttons(&table), &mut commands);
            G::show_chance(ui, &mut canvas, &table);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if let Some(emblem) = G::emblem(&table) {
                    // On a square of the board, where either side stands out.
                    let square =
                        egui::Frame::new().fill(theme::WALNUT).corner_radius(6).inner_margin(4);
                    square.show(ui, |ui| ui.add(canvas.image(emblem, 56.0)));
                }
                ui.vertical(|ui| words(ui, (heading, reworded(&context, &prompt.0)), prompt.1));
            });
        });
    });
}

/// A long prompt is set smaller and on two lines, since the banner keeps its height.
pub fn words(ui: &mut Ui, (heading, prompt): (String, String), colour: egui::Color32) {
    ui.spacing_mut().item_spacing.y = 0.0;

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

fn buttons<G: Presented>(table: &Table<G>) -> Vec<BannerButton> {
    let answer =
        |text, agrees| BannerButton::main(text, table.submit(MatchCommand::Answer(agrees)));
    let play_on = |text| vec![BannerButton::main(text, HistoryCommand::PlayOn)];
    match (table.stage(), table.current.may_branch) {
        (Stage::Held, _) if table.current.lesson.is_some() => Vec::new(),
        (Stage::Held, None) => play_on("Play on"),
        (Stage::Held, Some(true)) => play_on("Play on from here"),
        (Stage::Held, Some(false)) => play_on("Back to the game"),
        (Stage::Answer, _) => vec![answer("Agree", true), answer("Play on", false)],
        _ => G::buttons(table),
    }
}

/// The heading and the prompt.
fn wording<G: Presented>(table: &Table<G>) -> (String, String) {
    let (status, stage) = (&table.game.status, table.stage());
    let heading = match (stage, &status.result, status.offer_by) {
        (Stage::Held, ..) => return held(&table.current).map(String::from).into(),
        (Stage::Over, Some(result), _) => {
            return (result.verdict(&table.current.record), format!("By {}.", result.reason));
        }
        (.., Some(seat)) if table.game.proposal.is_none() => {
            format!("{} offers a draw", table.title(seat))
        }
        _ if stage == Stage::Phone && table.current.deciding.len() > 1 => {
            "All at once, in secret".into()
        }
        _ => G::heading(table),
    };
    (heading, G::prompt(table).unwrap_or_else(|| usual_prompt(table, stage)))
}

fn held(current: &CurrentGame) -> [&'static str; 2] {
    match current.may_branch {
        _ if current.lesson.is_some() => ["Well done", "That is all there is to it."],
        None => ["Paused", "The game waits for you."],
        Some(true) => [
            "Looking back",
            "Step on with Back and Next. If you play on from here, the old game is kept too.",
        ],
        Some(false) => {
            ["Looking back", "Step on with Back and Next. In this game, moves cannot be undone."]
        }
    }
}

fn usual_prompt<G: Presented>(table: &Table<G>, stage: Stage) -> String {
    let (terms, actor) = (&table.current.record.terms, table.name(table.actor()));
    match stage {
        Stage::Shuffling => "The pack is being shuffled.".into(),
        Stage::Dealing => "Cards are being dealt.".into(),
        Stage::Rolling if table.throwing.hand.is_some() => "Shake, and let go to throw.".into(),
        Stage::Rolling if table.throwing.is_going_again() => {
            "A die landed askew, and is thrown again.".into()
        }
        Stage::Rolling => "Rolling…".into(),
        Stage::HandOver if !terms.is_at_screen(table.actor()) => {
            "Your secrets are about to be hidden.".into()
        }
        Stage::HandOver if terms.secrecy == Secrecy::Curtain => {
            "The curtain is about to fall.".into()
        }
        Stage::HandOver => "The table turns.".into(),
        Stage::Curtain => format!("Let only {actor} see the screen, then raise the curtain."),
        Stage::Computer => {
            format!("The computer is thinking. {}.", terms.seats[table.actor()].player.name())
        }
        Stage::Phone => {
            let deciding = table.current.deciding.iter().filter(|&&seat| terms.has_phone(seat));
            let names: Vec<_> = deciding.map(|&seat| table.name(seat).to_owned()).collect();
            let phones = if names.len() > 1 { "phones" } else { "phone" };
            format!("Over to {}, on their {phones}.", listed(&names, "and"))
        }
        Stage::Answer => format!("{actor}, do you agree?"),
        _ => String::new(),
    }
}
