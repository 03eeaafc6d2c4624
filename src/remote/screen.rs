//! What a phone is sent: its seat's snapshot, with every word and mark that the page will draw.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};

use super::{PhoneLayout, TrayView, command::Verb, evening::emblems, layout::draw_buttons};
use crate::{
    drawings::sprites::Sprite,
    engine::{
        game::{DeviceWords, fill_placeholders},
        matches::{Description, MatchCommand},
        storage::Record,
    },
    evening::Evening,
    language::{Language, Text, ToText},
    presenter::{Button, Intent, Presentation, Situation, Stage, present},
};

#[derive(Default, Serialize)]
pub struct Screen {
    // These are public, and `docs/phones.md` lists them.
    actions: Vec<String>,
    hand: Vec<String>,
    outcome: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Vec<u32>>,
    /// This is for our own page alone.
    page: Page,
}

#[derive(Default, Serialize)]
struct Page {
    game: String,
    /// A question that the page has open ends when this changes.
    game_number: u32,
    players: Vec<Value>,
    /// The seat's own name for its player, which is empty until they give one.
    name: Option<String>,
    is_your_turn: bool,
    may_throw: bool,
    heading: String,
    prompt: String,
    /// It stays up for as long as it is true.
    warning: Option<&'static str>,
    /// For those who only look on.
    commentary: String,
    events: Vec<String>,
    facts: Vec<[String; 2]>,
    buttons: Vec<Value>,
    /// What is seldom wanted.
    menu: Vec<Value>,
    /// Under the review of a hand.
    replay: Option<Value>,
    table: Value,
    history: Vec<[String; 2]>,
}

/// What is true of the table, whichever seat looks.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct TableState {
    pub game_number: u32,
    pub is_saving_failing: bool,
    /// It then decides what comes after a game.
    pub is_evening: bool,
}

pub fn for_touch(text: &impl ToText, language: Language) -> String {
    let words = DeviceWords {
        click: language.message(say!("gap-click-phone")),
        point_at: language.message(say!("gap-click-phone")),
        proceed: language.message(say!("gap-proceed-phone")),
        cancel: language.message(say!("gap-cancel-phone")),
        can_drag: false,
    };
    fill_placeholders(&language.format(text), &words)
}

fn pairs(lines: impl IntoIterator<Item = [Text; 2]>, language: Language) -> Vec<[String; 2]> {
    lines.into_iter().map(|line| line.map(|text| language.format(&text))).collect()
}

impl Screen {
    pub fn to_json(&self) -> Arc<str> {
        serde_json::to_string(self).expect("all its keys are text").into()
    }

    pub fn of_door(evening: &Evening, language: Language) -> Self {
        let is_open = evening.is_door_open();
        let prompt =
            if is_open { say!("evening-say-who-you-are") } else { say!("evening-door-is-closed") };
        let (emblems, emblem) = (emblems(language), evening.free_emblem());
        let page = Page {
            heading: language.format(&say!("evening-title")),
            prompt: language.format(&prompt),
            table: json!({ "kind": "door", "is_open": is_open, "emblems": emblems, "emblem": emblem }),
            ..Page::default()
        };
        Self { page, ..Self::default() }
    }

    pub fn between_games(language: Language) -> Self {
        let heading = language.format(&say!("phone-between-games"));
        let prompt = language.format(&say!("phone-keep-page-open"));
        Self { page: Page { heading, prompt, ..Page::default() }, ..Self::default() }
    }

    pub fn of_tray(tray: &TrayView, is_watcher: bool, language: Language) -> Self {
        let may_throw = !is_watcher && !tray.is_rolling;
        let prompt = match &tray.set {
            _ if tray.is_rolling => say!("banner-rolling").into(),
            Some(set) => say!("tray-phone-in-the-tray", set = set.to_string()),
            None => say!("tray-type-a-roll").into(),
        };
        let game = language.format(&say!("menu-dice-tray"));
        let (prompt, table) = (language.format(&prompt), tray.draw(is_watcher, language));
        let page =
            Page { heading: game.clone(), game, may_throw, prompt, table, ..Page::default() };
        let actions = Vec::from_iter(may_throw.then(|| Verb::Throw.word().into()));
        Self { actions, page, ..Self::default() }
    }

    /// `advice` is what a hint has given, if anything.
    pub fn of<G: PhoneLayout>(
        situation: &Situation<G>,
        advice: Option<&[G::Action]>,
        table: TableState,
        language: Language,
    ) -> Self {
        let Situation { game, record, stage, .. } = *situation;
        let Presentation { headline, prompt, facts, events, buttons, question } =
            present(situation);
        let actions = actions(situation, &buttons);
        let (prompt, mut buttons) = match question {
            Some(question) => {
                (question.text, [question.cancel].into_iter().chain(question.answers).collect())
            }
            None => {
                let prompt = advice.map_or(prompt, |advice| G::hint(game, advice));
                (prompt, Vec::from_iter(buttons.into_iter().chain(G::choosers(situation))))
            }
        };
        if stage == Stage::Over && situation.has_seat() && !table.is_evening {
            let rematch = Button::main(say!("rematch"), Intent::Rematch);
            buttons.push(rematch.confirmed_by(say!("phone-confirm-next-game")));
        }
        let replay = replay_on_offer(situation, table.is_evening).map(|_| {
            let button = Button::<G>::new(say!("postmortem-button-again"), Intent::Replay);
            button.confirmed_by(say!("phone-confirm-replay"))
        });
        let warning = table.is_saving_failing.then_some(say!("phone-game-not-saved"));
        let commentary = (!situation.has_seat()).then(|| G::commentary(game, record));
        let events = events.into_iter().map(|event| event.text).chain(quotes(situation));
        let page = Page {
            commentary: language.format(&commentary),
            game: language.format(&record.variant.title()),
            game_number: table.game_number,
            players: players(situation, language),
            name: game.viewer.seat().map(|seat| record.terms.seats[seat].name.clone()),
            is_your_turn: stage.is_asking(),
            may_throw: stage == Stage::Throw,
            heading: language.format(&headline),
            prompt: for_touch(&prompt, language),
            warning: warning.map(|warning| language.message(warning)),
            events: events.map(|text| for_touch(&text, language)).collect(),
            facts: pairs(facts.into_iter().map(|fact| [fact.label, fact.value]), language),
            buttons: draw_buttons(buttons, language),
            menu: draw_buttons(menu(situation), language),
            replay: draw_buttons(replay, language).pop(),
            table: G::table(situation, advice.unwrap_or_default(), language),
            history: pairs(G::history(situation), language),
        };
        let Description { outcome, board, scores, .. } = G::description(game);
        Self { actions, hand: G::hand(game), outcome, board, scores, page }
    }
}

/// For a program that holds the seat.
fn actions<G: PhoneLayout>(situation: &Situation<G>, buttons: &[Button<G>]) -> Vec<String> {
    if matches!(situation.stage, Stage::Choose | Stage::Lost) {
        let own = |&&action: &&G::Action| situation.colours.allow(situation.game, action);
        return situation
            .game
            .choices
            .actions
            .iter()
            .filter(own)
            .map(ToString::to_string)
            .collect();
    }
    // Last to first, so that a program that takes the first declines an offer.
    let verbs = buttons.iter().rev().filter_map(|button| match &button.intent {
        Intent::Submit(command) => Verb::of::<G>(command),
        _ => None,
    });
    verbs.map(|verb| verb.word().into()).collect()
}

fn players<G: PhoneLayout>(situation: &Situation<G>, language: Language) -> Vec<Value> {
    let player = |(seat, name): (usize, Text)| {
        let is_deciding = situation.deciding.contains(&seat);
        json!({
            "name": language.format(&name),
            "portrait": situation.record.terms.opponents_level(seat).map(Sprite::Portrait),
        "is_you": situation.is_own(seat),
            "is_deciding": is_deciding,
            "is_on_the_clock": is_deciding && situation.game.status.clocks.running.is_some(),
        })
    };
    situation.names().into_iter().enumerate().map(player).collect()
}

/// What the computer's characters say.
fn quotes<G: PhoneLayout>(situation: &Situation<G>) -> impl Iterator<Item = Text> {
    let terms = &situation.record.terms;
    (0..terms.seats.len()).filter_map(|seat| {
        let opponent = terms.opponent(seat)?;
        let line = opponent.line(G::remark(situation.game, seat)?);
        Some(say!("opponents-quote", name = opponent.name, line))
    })
}

/// Nobody else sees a phone's hint, so it comes only in a game that also allows undo.
pub fn may_ask_for_hint<G: PhoneLayout>(situation: &Situation<G>) -> bool {
    let terms = &situation.record.terms;
    situation.stage == Stage::Choose
        && terms.allows_undo
        && terms.helps(situation.game.status.actor)
}

/// The start that deals the last hand again. One guest cannot break off a game that others are in.
pub fn replay_on_offer<G: PhoneLayout>(
    situation: &Situation<G>,
    is_evening: bool,
) -> Option<String> {
    let Situation { game, record, stage, .. } = *situation;
    let is_free = stage == Stage::Over || record.terms.people().count() == 1;
    (is_free && situation.has_seat() && !is_evening).then(|| G::replay_start(game, record))?
}

fn menu<G: PhoneLayout>(situation: &Situation<G>) -> Vec<Button<G>> {
    let (game, status) = (situation.game, &situation.game.status);
    let Some(seat) = game.viewer.seat().filter(|_| status.result.is_none()) else {
        return Vec::new();
    };
    let submit = |label: Text, command| Button::new(label, Intent::Submit(command));
    let hint = may_ask_for_hint(situation).then(|| Button::new(say!("hint"), Intent::Hint));
    let undo = game.may_ask_to_undo.then(|| say!("phone-ask-to-undo").into());
    let draw = match status.draw_claim {
        Some(reason) => Some(submit(say!("phone-claim-draw", reason), MatchCommand::ClaimDraw)),
        None => (game.rules.draw_partner(seat))
            .map(|_| submit(say!("rail-offer-draw").into(), MatchCommand::OfferDraw)),
    };
    let resign = submit(say!("rail-resign").into(), MatchCommand::Resign);
    let resign = resign.confirmed_by(say!("phone-confirm-resign"));
    let undo = undo.map(|label| submit(label, MatchCommand::AskToUndo));
    [hint, undo, draw, Some(resign)].into_iter().flatten().collect()
}

pub fn rule_book(Record { variant, rules, .. }: &Record, language: Language) -> Value {
    let passages = rules.passages().into_iter().map(|passage| {
        let ruling = |ruling| language.format(&say!("rule-book-ruling", ruling));
        json!({
            "heading": language.format(&passage.heading),
            "text": language.format(&passage.text),
            "rulings": Vec::from_iter(passage.rulings.iter().map(ruling)),
        })
    });
    json!({
        "name": language.format(&variant.title()),
        "summary": language.format(&variant.description()),
        "credit": language.format(&variant.credit()),
        "goal": language.format(&rules.goal()),
        "passages": Vec::from_iter(passages),
    })
}
