//! What a lesson says in the banner.

use super::{BannerButton, banner::Banner, theme};
use crate::{
    app::session::{CurrentGame, Lesson, StrayedAt},
    engine::matches::Refusal,
    language::{Text, ToText},
};

pub(super) fn reword(
    banner: &mut Banner,
    lesson: &'static Lesson,
    current: &CurrentGame,
    strayed_at: Option<&StrayedAt>,
) {
    let done = current.status.script_position.unwrap_or_default();
    let Some((text, begins)) = lesson.step_at(done) else {
        let (headline, prompt) = (say!("lesson-well-done").into(), lesson.moral().into());
        let emblem = banner.emblem.take();
        return *banner =
            Banner { emblem, headline, prompt, buttons: buttons(lesson), ..Banner::default() };
    };
    let (step, steps) = lesson.progress(done);
    banner.aside = Text::join(" · ", [&say!("lesson-progress", step, steps), &banner.aside]);
    // What the others do, the table explains as in any game.
    if current.is_at_screen(current.status.actor) {
        banner.prompt = text.into();
    }
    if strayed_at.is_some_and(|at| at.0 == begins) {
        banner.notice = Some((Refusal::OffScript.to_text(), theme::ALARM));
    }
}

/// The buttons that are offered after the last step.
fn buttons(lesson: &'static Lesson) -> Vec<BannerButton> {
    let mut play = BannerButton::new(say!("lesson-play-game"), move |commands| {
        commands.queue(lesson.real_game())
    });
    play.is_main = true;
    let again =
        BannerButton::new(say!("lesson-repeat"), move |commands| commands.queue(lesson.game()));
    let next = lesson.next().map(|next| {
        BannerButton::new(say!("lesson-next"), move |commands| commands.queue(next.game()))
    });
    [play, again].into_iter().chain(next).collect()
}
