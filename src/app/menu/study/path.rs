//! The path: every stage at a glance, and the steps of one.

use std::sync::LazyLock;

use bevy_egui::egui::{Rect, StrokeKind, Vec2};

use super::{paint_tick, ticked_button};
use crate::{
    app::{
        session::{Chapter, FollowPath, PATH, Step, next_chapter},
        ui::prelude::*,
    },
    engine::{
        chess::{Role, Side},
        players::Profile,
    },
};

const TILE: Vec2 = vec2(60.0, 66.0);
const PICTURE: f32 = 48.0;
const STEPS_WIDTH: f32 = 340.0;

/// What is shown of a chapter, whoever looks at it.
struct Cover {
    picture: Picture,
    title: Text,
    summary: Text,
    goal: Text,
}

static COVERS: LazyLock<Vec<Cover>> = LazyLock::new(|| PATH.iter().map(Cover::of).collect());

impl Cover {
    fn of(chapter: &Chapter) -> Self {
        let game = chapter.game();
        let [title, summary] = chapter.words(&game.variant);
        let picture = match (game.start.is_some(), game.variant.is_bridge()) {
            (true, false) => Picture::Figure(Side::White, Role::Pawn),
            _ => Picture::of_game(&game.variant),
        };
        let goal = match (0..2).find_map(|seat| game.terms.opponent(seat)) {
            Some(opponent) => say!("path-win-against", opponent = opponent.name),
            None => say!("path-win").into(),
        };
        Self { picture, title, summary, goal }
    }
}

pub(super) fn show(
    ui: &mut Ui,
    canvas: &mut Canvas,
    profile: &Profile,
    chosen: &mut Option<usize>,
    commands: &mut Commands,
) {
    let shown = chosen.or_else(|| next_chapter(profile, 0)).unwrap_or_default();
    let done = PATH.iter().filter(|chapter| chapter.next_step(profile).is_none()).count();
    aside_label(ui, say!("path-introduction", done, stages = PATH.len()));
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - STEPS_WIDTH - 16.0);
            ui.spacing_mut().item_spacing = vec2(6.0, 5.0);
            let mut indices = 0..;
            for part in PATH.chunk_by(|_, next| next.part.is_none()) {
                caption(ui, part[0].part);
                ui.horizontal_wrapped(|ui| {
                    for index in indices.by_ref().take(part.len()) {
                        if tile(ui, canvas, index, profile, index == shown) {
                            *chosen = Some(index);
                        }
                    }
                });
            }
        });
        theme::sunken_frame().inner_margin(12).show(ui, |ui| {
            ui.vertical(|ui| show_steps(ui, canvas, shown, profile, commands));
        });
    });
}

/// Its picture over a dot for each step. Returns whether it was clicked.
fn tile(ui: &mut Ui, canvas: &mut Canvas, index: usize, profile: &Profile, is_shown: bool) -> bool {
    let (chapter, cover) = (&PATH[index], &COVERS[index]);
    let response = ui.add(egui::Button::new("").min_size(TILE).selected(is_shown));
    let name = say!("path-stage-title", number = index + 1, title = cover.title);
    response.read_out_as(egui::WidgetType::Button, &name);
    let (rect, painter) = (response.rect, ui.painter());
    let centre = rect.center_top() + vec2(0.0, 4.0 + PICTURE / 2.0);
    let picture = Rect::from_center_size(centre, Vec2::splat(PICTURE));
    canvas.image(cover.picture.clone(), PICTURE).paint_at(ui, picture);
    let steps = Vec::from_iter(chapter.steps().map(|step| chapter.is_done(step, profile)));
    for (place, &is_done) in steps.iter().enumerate() {
        let offset = vec2(10.0 * (place as f32 - (steps.len() - 1) as f32 / 2.0), -8.0);
        let fill = if is_done { theme::GILT } else { theme::SUNKEN };
        painter.circle(rect.center_bottom() + offset, 3.2, fill, Stroke::new(1.0, theme::WALNUT));
    }
    if is_shown {
        painter.rect_stroke(rect, 4.0, Stroke::new(2.0, theme::GILT), StrokeKind::Inside);
    }
    if !steps.contains(&false) {
        paint_tick(painter, rect.right_top() + vec2(-7.0, 7.0));
    }
    response.on_hover_text(ui.tr(name)).clicked()
}

fn show_steps(
    ui: &mut Ui,
    canvas: &mut Canvas,
    index: usize,
    profile: &Profile,
    commands: &mut Commands,
) {
    let (chapter, cover) = (&PATH[index], &COVERS[index]);
    ui.horizontal(|ui| {
        ui.add(canvas.image(cover.picture.clone(), 72.0));
        ui.vertical(|ui| {
            caption(ui, say!("path-stage", number = index + 1));
            ui.label(ui.bold(&cover.title, 24.0));
        });
    });
    ui.label(ui.tr(&cover.summary));
    ui.add_space(4.0);
    ui.vertical_centered_justified(|ui| {
        for step in chapter.steps() {
            let [done, count] = chapter.puzzles(profile);
            let words = match step {
                Step::Lesson(lesson) => say!("path-lesson", title = lesson.title()),
                Step::Puzzles => say!("path-puzzles", done, count),
                Step::Game => cover.goal.clone(),
            };
            if ticked_button(ui, words, chapter.is_done(step, profile), vec2(0.0, 34.0)).clicked() {
                commands.queue(FollowPath(index, Some(step)));
            }
        }
        ui.add_space(6.0);
        let is_begun = chapter.steps().any(|step| chapter.is_done(step, profile));
        let words = if is_begun { say!("path-continue") } else { say!("path-begin") };
        if chapter.next_step(profile).is_some() && main_button(ui, words).clicked() {
            commands.queue(FollowPath(index, None));
        }
    });
}
