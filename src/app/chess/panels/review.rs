//! The chances through a finished game, its turning points, and how much of it was luck.

use bevy_egui::egui::Mesh;

use crate::{
    app::{
        chess::{review::ReviewState, table::ChessTable},
        session::{RetryTurningPoint, ToggleReview},
        ui::prelude::*,
    },
    engine::{
        chess::Side,
        computer::chess::{Mistake, Review},
        puzzles::may_be_retried,
    },
};

/// For a record that is being read. It takes room from the moves, so it can be put away.
pub(super) fn offer(ui: &mut Ui, table: &ChessTable, commands: &mut Commands) {
    let is_reviewed = table.current.playback.as_ref().is_some_and(|it| it.is_reviewed);
    let words = if is_reviewed { say!("review-hide") } else { say!("ending-review") };
    if button_row(ui, &[((), words)]).is_some() {
        commands.trigger(ToggleReview);
    }
    if let Some(state) = &table.state.review {
        show(ui, state, commands);
    }
}

pub(super) fn show(ui: &mut Ui, state: &ReviewState, commands: &mut Commands) {
    let Some(review) = &state.review else {
        aside_label(ui, say!("review-in-progress"));
        ui.add(egui::ProgressBar::new(state.percent as f32 / 100.0).corner_radius(4));
        return;
    };
    let mut goal = plot(ui, review, state.at);
    ui.spacing_mut().item_spacing.y = 3.0;
    if let Some(luck) = review.luck {
        ui.label(RichText::new(ui.tr(luck_and_skill(luck, review.given_away))).size(15.0));
    }
    caption(ui, say!("review-turning-points"));
    if review.mistakes.is_empty() {
        aside_label(ui, say!("review-no-mistakes"));
    }
    for mistake in &review.mistakes {
        let button = egui::Button::new(RichText::new(ui.tr(wording(mistake))).size(15.0))
            .selected(mistake.at == state.at);
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            let retry = egui::Button::new(ui.rich(say!("review-retry")).size(15.0));
            if state.may_retry && may_be_retried(mistake) && ui.add(retry).clicked() {
                commands.trigger(RetryTurningPoint(mistake.at));
            }
            if ui.add_sized([ui.available_width(), 24.0], button.truncate()).clicked() {
                goal = Some(mistake.at);
            }
        });
    }
    if let Some(Mistake { side, loss, words: [_, better], .. }) = state.mistake() {
        let text = say!("review-mistake", side = side.name(), share = percent(*loss), better);
        ui.label(RichText::new(ui.tr(text)).size(16.0).color(theme::GILT));
    }
    if let Some(at) = goal {
        commands.trigger(HistoryCommand::Look(Look::At(at)));
    }
}

fn wording(Mistake { side, round, words: [played, _], loss, .. }: &Mistake) -> Text {
    let dots = if *side == Side::White { "." } else { "…" };
    text!(round, dots, " ", played, "?  −", Text::percent(100.0 * f64::from(*loss), 0))
}

fn percent(share: f32) -> Text {
    Text::percent(f64::from(100.0 * share), 0)
}

fn luck_and_skill(luck: f32, [by_white, by_black]: [f32; Side::NUM]) -> Text {
    let verdict = |factor: &str, lead: f32| {
        let side = if lead > 0.0 { Side::White } else { Side::Black };
        let (side, share) = (side.name(), percent(lead.abs()));
        match lead.abs() < 0.05 {
            true => say!("review-factor-even", factor),
            false => say!("review-factor-favoured", factor, side, share),
        }
    };
    Text::join(" ", [verdict("luck", luck), verdict("skill", by_black - by_white)])
}

/// White's share from below, and Black's from above. Returns where it was clicked.
fn plot(ui: &mut Ui, review: &Review, at: usize) -> Option<usize> {
    let (frame, response) = ui.allocate_exact_size(vec2(ui.available_width(), 92.0), Sense::CLICK);
    let last = review.chances.len().max(2) - 1;
    let point = |index: usize| {
        frame.lerp_inside(vec2(index as f32 / last as f32, 1.0 - review.chances[index].1))
    };
    let index_of =
        |at: usize| review.chances.iter().rposition(|&(actions, _)| actions <= at).unwrap_or(0);

    let (painter, mut area) = (ui.painter(), Mesh::default());
    painter.rect_filled(frame, 0.0, theme::SUNKEN);
    for index in 0..review.chances.len() {
        area.colored_vertex(point(index), theme::CREAM);
        area.colored_vertex(pos2(point(index).x, frame.bottom()), theme::CREAM);
    }
    (2..area.vertices.len() as u32)
        .for_each(|corner| area.add_triangle(corner - 2, corner - 1, corner));
    painter.add(area);
    painter.hline(frame.x_range(), frame.center().y, Stroke::new(1.0, theme::TARNISH));
    painter.rect_stroke(frame, 0.0, Stroke::new(1.0, theme::TARNISH), egui::StrokeKind::Outside);
    for (corner, text) in [
        (Align2::LEFT_TOP, say!("review-black-chances")),
        (Align2::LEFT_BOTTOM, say!("review-white-chances")),
    ] {
        let at = corner.pos_in_rect(&frame.shrink(3.0));
        painter.text(at, corner, ui.tr(text), theme::italic(14.0), theme::WALNUT);
    }
    painter.vline(point(index_of(at)).x, frame.y_range(), Stroke::new(2.0, theme::GILT));
    for mistake in &review.mistakes {
        let at = point(index_of(mistake.at));
        painter.circle(at, 4.0, theme::VULNERABLE, Stroke::new(1.0, theme::CREAM));
    }
    let clicked = response.interact_pointer_pos().filter(|_| response.clicked())?;
    let index = ((clicked.x - frame.left()) / frame.width() * last as f32).round() as usize;
    Some(review.chances.get(index)?.0)
}
