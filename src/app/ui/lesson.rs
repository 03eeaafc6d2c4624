//! What a lesson says in the banner.

use super::{BannerButton, banner::Wording, theme};
use crate::{
    app::session::{CurrentGame, Lesson, StrayedAt},
    engine::matches::Refusal,
};

pub(super) fn reword(
    wording: &mut Wording,
    lesson: &Lesson,
    current: &CurrentGame,
    strayed_at: Option<&StrayedAt>,
) {
    let done = current.status.script_position.unwrap_or_default();
    let Some((text, begins)) = lesson.step_at(done) else {
        return *wording = Wording::new(say!("well-done").into(), lesson.moral().into());
    };
    let (step, steps) = lesson.progress(done);
    let situation = wording.situation.take().map(|it| format!(" · {it}")).unwrap_or_default();
    wording.situation = Some(say!("lesson-step-step-steps", step, steps, situation));
    // What the others do, the table explains as in any game.
    if current.is_at_screen(current.status.actor) {
        wording.prompt = text.into();
    }
    if strayed_at.is_some_and(|at| at.0 == begins) {
        wording.notice = Some((Refusal::OffScript.to_string(), theme::ALARM));
    }
}

/// Once it is over.
pub(super) fn buttons(lesson: &'static Lesson) -> Vec<BannerButton> {
    let mut play = BannerButton::new(say!("play-this-game"), move |commands| {
        commands.queue(lesson.real_game())
    });
    play.is_main = true;
    let again = BannerButton::new(say!("once-more"), move |commands| commands.queue(lesson.game()));
    let next = lesson.next().map(|next| {
        BannerButton::new(say!("next-lesson"), move |commands| commands.queue(next.game()))
    });
    [play, again].into_iter().chain(next).collect()
}
