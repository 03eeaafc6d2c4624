//! Fills the banner from the game's presentation, and adds what only the window has: dice in the
//! hand, looking back, and lessons.

use super::{
    BannerButton,
    banner::Banner,
    exercises::Progress,
    facts::{Place, place_of_event, place_of_fact},
    prelude::*,
};
use crate::{
    evening::Role,
    presenter::{Fact, Presentation},
};

pub(super) fn show<G: GamePanels>(
    mut canvas: Canvas,
    table: Table<G>,
    progress: Progress,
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
    progress.reword(&mut banner, &table.current);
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
