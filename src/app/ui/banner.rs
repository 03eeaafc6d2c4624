//! Above the table: whose turn it is, what to do now, and why something was refused.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align, Color32, FontId, Layout, TextFormat, Ui, text::LayoutJob, vec2,
};

use super::{
    BannerButton, Presented, banner_buttons, canvas::Canvas, device::reworded, lesson, theme,
    widgets::panel,
};
use crate::{
    app::session::{Control, CurrentGame, HistoryCommand, Notice, Stage, StrayedAt, Table},
    engine::{
        game::listed,
        matches::{Look, MatchCommand},
        storage::Secrecy,
    },
    language::translated,
};

pub(super) struct Wording {
    heading: String,
    /// How the game stands, beside the heading.
    pub situation: Option<String>,
    /// It comes before the prompt, in a colour of its own.
    pub notice: Option<(String, Color32)>,
    pub prompt: String,
}

pub(super) fn show<G: Presented>(
    mut canvas: Canvas,
    table: Table<G>,
    strayed_at: Option<Res<StrayedAt>>,
    mut commands: Commands,
) {
    let (context, regions) = (canvas.context(), canvas.regions());
    canvas.leave_free(regions.table.shrink(4.0));
    let mut wording = wording(&table);
    wording.situation = G::situation(&table, canvas.is_panel_open());
    if let Some(notice) = &table.session.notice {
        wording.add(notice, &table);
    }
    if let Some(lesson) = table.current.lesson {
        lesson::reword(&mut wording, lesson, &table.current, strayed_at.as_deref());
    }
    panel(&context, "banner", regions.banner, vec2(14.0, 6.0), |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            banner_buttons::show(ui, buttons(&table), &mut commands);
            G::show_chance(ui, &mut canvas, &table);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if let Some(emblem) = G::emblem(&table).filter(|_| table.is_actor_called()) {
                    // On a square of the board, where either side stands out.
                    let square =
                        egui::Frame::new().fill(theme::WALNUT).corner_radius(6).inner_margin(4);
                    square.show(ui, |ui| ui.add(canvas.image(emblem, 54.0)));
                }
                ui.vertical(|ui| wording.show(ui));
            });
        });
    });
}

impl Wording {
    pub fn new(heading: String, prompt: String) -> Self {
        Self { heading, situation: None, notice: None, prompt }
    }

    fn add<G: Presented>(&mut self, notice: &Notice, table: &Table<G>) {
        let (text, colour) = match notice {
            Notice::Refusal(reason) => (reason, theme::ALARM),
            Notice::LostTurn(_)
                if table.current.lesson.is_some() && table.current.is_at_screen(table.actor()) =>
            {
                return;
            }
            Notice::LostTurn(reason) => (reason, theme::GILT),
            Notice::Hint(advice) => (advice, theme::CURSOR),
        };
        self.notice = Some((G::reword_notice(table, text), colour));
    }

    /// A long prompt is set smaller and on more lines, since the banner keeps its height.
    pub fn show(self, ui: &mut Ui) {
        const ROOM: f32 = 44.0;
        ui.spacing_mut().item_spacing.y = 0.0;
        let parts = self.notice.into_iter().chain([(self.prompt, theme::CREAM)]);
        let parts: Vec<_> =
            parts.map(|(text, colour)| (reworded(ui.ctx(), &text) + " ", colour)).collect();
        let wrapped = |size: f32| {
            let mut job = LayoutJob::default();
            job.wrap.max_width = ui.available_width();
            for (text, colour) in &parts {
                job.append(text, 0.0, TextFormat::simple(FontId::proportional(size), *colour));
            }
            ui.painter().layout_job(job)
        };
        let fitting = [21.0, 18.5, 16.5, 15.0]
            .into_iter()
            .map(wrapped)
            .find(|galley| galley.size().y <= ROOM);
        let prompt = fitting.unwrap_or_else(|| wrapped(13.0));
        ui.add_space(((ROOM - prompt.size().y) / 2.0 - 2.0).max(0.0));
        let mut heading = LayoutJob::single_section(
            self.heading,
            TextFormat::simple(theme::bold(25.0), theme::GILT),
        );
        let aside = TextFormat {
            valign: Align::Center,
            ..TextFormat::simple(theme::italic(18.0), theme::MAPLE)
        };
        heading.append(&self.situation.unwrap_or_default(), 18.0, aside);
        ui.add(egui::Label::new(heading).truncate());
        ui.label(prompt);
    }
}

fn buttons<G: Presented>(table: &Table<G>) -> Vec<BannerButton> {
    let answer =
        |text, agrees| BannerButton::main(text, table.submit(MatchCommand::Answer(agrees)));
    let back =
        || BannerButton::main(say!("banner-back-to-the-game"), HistoryCommand::Look(Look::Last));
    match (table.stage(), table.current.may_branch) {
        (Stage::Held, _) if let Some(lesson) = table.current.lesson => lesson::buttons(lesson),
        (Stage::Held, None) => vec![BannerButton::main(say!("play-on"), HistoryCommand::PlayOn)],
        (Stage::Held, Some(true)) => {
            vec![
                back(),
                BannerButton::plain(say!("banner-play-on-from-here"), HistoryCommand::PlayOn),
            ]
        }
        (Stage::Held, Some(false)) => vec![back()],
        (Stage::Reveal, _) => vec![BannerButton::main(say!("reveal-button"), Control::Proceed)],
        (Stage::Answer, _) => vec![answer(say!("agree"), true), answer(say!("play-on"), false)],
        _ => G::buttons(table),
    }
}

fn wording<G: Presented>(table: &Table<G>) -> Wording {
    let (status, stage) = (&table.game.status, table.stage());
    let heading = match (stage, &status.result, status.offer_by) {
        (Stage::Held, ..) => return held(&table.current),
        (Stage::Over, Some(result), _) => {
            return Wording::new(
                result.verdict(&table.current.record),
                say!("banner-by-reason", reason = translated(result.reason)),
            );
        }
        (Stage::Reveal, ..) => {
            return Wording::new(say!("reveal-heading").into(), say!("reveal-prompt").into());
        }
        (Stage::Gathering | Stage::Passing | Stage::Review, ..) => G::heading(table),
        _ if let Some(viewer) = table.outgoing_viewer() => {
            let heading = say!("hand-over-heading", player = table.name(viewer));
            return Wording::new(heading, say!("banner-secrets-about-hidden").into());
        }
        (.., Some(seat)) if table.game.proposal.is_none() => {
            say!("banner-player-offers-a-draw", player = table.title(seat))
        }
        _ if stage == Stage::Phone && table.current.deciding.len() > 1 => {
            say!("banner-all-once-secret").into()
        }
        _ => G::heading(table),
    };
    Wording::new(heading, G::prompt(table).unwrap_or_else(|| usual_prompt(table, stage)))
}

fn held(current: &CurrentGame) -> Wording {
    let (heading, prompt) = match current.may_branch {
        None => (say!("paused"), say!("banner-game-waits")),
        Some(true) => (say!("looking-back"), say!("banner-step-arrows-under-moves")),
        Some(false) => (say!("looking-back"), say!("banner-step-arrows-under")),
    };
    Wording::new(heading.into(), prompt.into())
}

fn usual_prompt<G: Presented>(table: &Table<G>, stage: Stage) -> String {
    let (terms, actor) = (&table.current.record.terms, table.name(table.actor()));
    match stage {
        Stage::Shuffling => say!("banner-pack-being-shuffled").into(),
        Stage::Dealing => say!("banner-cards-are-being-dealt").into(),
        Stage::Rolling if table.throwing.hand.is_some() => say!("banner-shake-let-go").into(),
        Stage::Rolling if table.throwing.is_going_again() => say!("banner-die-landed-askew").into(),
        Stage::Rolling => say!("rolling").into(),
        Stage::HandOver if terms.secrecy == Secrecy::Curtain => {
            say!("banner-curtain-about-fall").into()
        }
        Stage::HandOver => say!("the-table-turns").into(),
        Stage::Curtain => say!("banner-let-only-see", actor),
        Stage::Computer => say!("banner-the-computer-is-thinking").into(),
        Stage::Phone => {
            let deciding = table.current.deciding.iter().filter(|&&seat| terms.has_phone(seat));
            let names: Vec<_> = deciding.map(|&seat| table.name(seat).to_owned()).collect();
            let phones = if names.len() > 1 { say!("phones") } else { say!("phone") };
            say!("banner-over-to-on-their", list = listed(&names, say!("and")), phones)
        }
        Stage::Answer => say!("banner-actor-do-you-agree", actor),
        _ => String::new(),
    }
}
