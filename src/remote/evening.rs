//! The evening's share of what a phone is sent. `assets/phone/types.d.ts` gives its shape.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{command::Command, screen::for_touch};
use crate::{
    drawings::sprites::Sprite,
    evening::{Aside, Choice, Evening, Overview, Role, Row, Setting},
    language::Language,
};

/// One viewer's. It remembers the overview, which is long and seldom changes.
#[derive(Default)]
pub(super) struct EveningPage {
    revision: u64,
    overviews: HashMap<Language, String>,
}

impl EveningPage {
    /// As members to go into a JSON object after others. Nothing, if there is no evening.
    pub fn draw(&mut self, evening: Option<&Evening>, role: Role, language: Language) -> String {
        let Some(evening) = evening else { return String::new() };
        if std::mem::replace(&mut self.revision, evening.revision()) != evening.revision() {
            self.overviews.clear();
        }
        let draw = || overview(evening, role, language).to_string();
        let overview = self.overviews.entry(language).or_insert_with(draw);
        format!(r#","overview":{overview},"aside":{}"#, aside(evening, role, language))
    }
}

fn overview(evening: &Evening, role: Role, language: Language) -> Value {
    let Overview { headline, prompt, notes, standings, proposals, settings, buttons } =
        evening.overview(role);
    let row = |row: &Row| {
        json!({
            "guest": row.guest,
            "name": language.format(&row.name),
            "emblem": row.emblem,
            "points": row.points,
            "detail": language.format(&row.detail),
            "is_you": row.is_viewer,
            "settings": draw_settings(&row.settings, language),
            "buttons": draw_choices(&row.buttons, language),
        })
    };
    let you = if let Role::Guest(id) = role { Some(id) } else { None };
    json!({
        "heading": language.format(&headline),
        "prompt": language.format(&prompt),
        "notes": Vec::from_iter(notes.iter().map(|note| language.format(note))),
        "standings": Vec::from_iter(standings.iter().map(row)),
        "proposals": draw_choices(&proposals, language),
        "settings": draw_settings(&settings, language),
        "buttons": draw_choices(&buttons, language),
        "you": you.map(|id| json!({ "name": evening.name(id), "emblem": evening.emblem(id) })),
        "emblems": emblems(language),
    })
}

pub(super) fn emblems(language: Language) -> Vec<Value> {
    let draw = |(sprite, name)| json!({ "sprite": sprite, "label": language.format(&name) });
    Sprite::emblems().map(draw).collect()
}

fn aside(evening: &Evening, role: Role, language: Language) -> Value {
    let Aside { prompt, note, guesses, arrows, countdown, winning_chance, buttons } =
        evening.aside(role);
    // The watchers' page stands in for the big screen.
    let cheers = evening.cheers().filter(|_| role == Role::Watcher).map(|(cheer, _)| {
        json!({
            "id": format!("{} {}", cheer.guest, cheer.time),
            "sprite": Sprite::Reaction(cheer.reaction),
            "name": evening.name(cheer.guest),
        })
    });
    json!({
        "prompt": for_touch(&prompt, language),
        "note": language.format(&note),
        "guesses": guesses.map(|guesses| draw_choices(&guesses, language)),
        "arrows": arrows,
        "countdown": countdown,
        "winning_chance": winning_chance,
        "buttons": draw_choices(&buttons, language),
        "cheers": Vec::from_iter(cheers),
    })
}

fn draw_settings(settings: &[Setting], language: Language) -> Vec<Value> {
    let draw = |Setting { title, options, .. }: &Setting| json!({ "title": language.format(title), "options": draw_choices(options, language) });
    settings.iter().map(draw).collect()
}

/// As the page's buttons are.
fn draw_choices(choices: &[Choice], language: Language) -> Vec<Value> {
    let draw = |choice: &Choice| {
        json!({
            "label": language.format(&choice.label),
            "command": Command::Evening(choice.request.clone()),
            "sprite": choice.picture,
            "note": language.format(&choice.note),
            "question": choice.confirmation.as_ref().map(|question| language.format(question)),
            "is_main": choice.is_main,
            "is_down": choice.is_down,
        })
    };
    choices.iter().map(draw).collect()
}
