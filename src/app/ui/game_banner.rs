//! Fills the banner from the game's presentation, and adds what only the window has: dice in the
//! hand, looking back, and lessons.

use super::{
    BannerButton,
    banner::Banner,
    facts::{Place, place_of_event, place_of_fact},
    prelude::*,
};
use crate::{
    app::session::{Lesson, StrayedAt},
    engine::matches::Refusal,
    evening::Role,
    presenter::{Fact, Presentation},
};

pub(super) fn show<G: GamePanels>(
    mut canvas: Canvas,
    table: Table<G>,
    strayed_at: Option<Res<StrayedAt>>,
    phones: Res<Phones>,
    mut commands: Commands,
) {
    let mut banner = of_game(&table, canvas.is_panel_open());
    match (table.stage(), table.current.may_branch) {
        _ if table.current.is_replaying() => {
            let (headline, prompt) =
                (say!("ending-turning-point").into(), say!("ending-skip").into());
            banner = Banner { headline, prompt, ..default() }
        }
        (Stage::Held, Some(may_branch)) => banner = looking_back(banner, may_branch),
        (Stage::Rolling, _) if table.throwing.hand.is_some() => {
            banner.prompt = say!("banner-shake-dice").into()
        }
        (Stage::Rolling, _) if table.throwing.is_going_again() => {
            banner.prompt = say!("tray-prompt-cocked-die").into()
        }
        _ => {}
    }
    if let Some(evening) = phones.evening().filter(|_| table.current.is_of_evening) {
        let call = evening.aside(Role::Screen).prompt;
        match table.stage() {
            Stage::Elsewhere if !call.is_empty() => banner.prompt = call,
            Stage::Choose | Stage::Throw | Stage::TurnUp | Stage::Curtain => {
                banner.prompt = Text::join(" ", [call, banner.prompt])
            }
            _ => {}
        }
    }
    if let Some(lesson) = table.current.lesson {
        reword_for_lesson(&mut banner, lesson, &table.current, strayed_at.as_deref());
    }
    banner.show(&mut canvas, &mut commands, |ui, canvas| G::show_chance(ui, canvas, &table));
}

fn of_game<G: GamePanels>(table: &Table<G>, is_panel_open: bool) -> Banner {
    let Presentation { headline, prompt, facts, events, buttons, .. } = table.presentation();
    let is_here = |fact: &&Fact| match place_of_fact(fact.kind) {
        Place::Banner => true,
        Place::SidePanel => !is_panel_open && !fact.label.is_empty(),
        Place::Table => false,
    };
    // A lesson's own words explain what happens to the learner.
    let is_taught = table.current.lesson.is_some() && table.current.is_at_screen(table.actor());
    let news =
        events.into_iter().rfind(|it| place_of_event(it.kind) == Place::Banner && !is_taught);
    let notice = match table.session.notice.clone() {
        Some(Notice::Refusal(reason)) => Some((reason, theme::ALARM)),
        Some(Notice::Hint(advice)) => Some((advice, theme::CURSOR)),
        None => news.filter(|_| table.current.is_running()).map(|event| (event.text, theme::GILT)),
    };
    Banner {
        emblem: G::emblem(table).filter(|_| table.is_actor_called()),
        headline,
        aside: Text::join(" · ", facts.iter().filter(is_here)),
        notice,
        prompt,
        buttons: buttons.into_iter().map(BannerButton::of).chain(G::own_buttons(table)).collect(),
    }
}

fn looking_back(banner: Banner, may_branch: bool) -> Banner {
    let back = BannerButton::main(say!("history-return"), HistoryCommand::Look(Look::Last));
    let branch = BannerButton::plain(say!("history-play-on"), HistoryCommand::PlayOn);
    let (prompt, buttons) = match may_branch {
        true => (say!("history-help"), vec![back, branch]),
        false => (say!("history-help-without-undo"), vec![back]),
    };
    Banner { headline: say!("history-heading").into(), prompt: prompt.into(), buttons, ..banner }
}

fn reword_for_lesson(
    banner: &mut Banner,
    lesson: &'static Lesson,
    current: &CurrentGame,
    strayed_at: Option<&StrayedAt>,
) {
    let done = current.status.script_position.unwrap_or_default();
    let Some((text, begins)) = lesson.step_at(done) else {
        let (headline, prompt) = (say!("lesson-well-done").into(), lesson.moral().into());
        let (emblem, buttons) = (banner.emblem.take(), after_lesson(lesson));
        *banner = Banner { emblem, headline, prompt, buttons, ..default() };
        return;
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
fn after_lesson(lesson: &'static Lesson) -> Vec<BannerButton> {
    let start = |text: Message, lesson, game: fn(&'static Lesson) -> NewGame| {
        BannerButton::new(text, move |commands| commands.queue(game(lesson)))
    };
    let mut play = start(say!("lesson-play-game"), lesson, Lesson::real_game);
    play.is_main = true;
    let again = start(say!("lesson-repeat"), lesson, Lesson::game);
    let next = lesson.next().map(|next| start(say!("lesson-next"), next, Lesson::game));
    [play, again].into_iter().chain(next).collect()
}
