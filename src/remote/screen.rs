//! What a phone is sent: its seat's snapshot, with every word and mark that the page will draw.

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    TrayView,
    command::{Command, Verb},
    handheld::{Drawing, Handheld, PhoneView, Picks},
};
use crate::{
    drawings::sprites::Sprite,
    engine::{
        game::{DeviceWords, listed, worded},
        matches::{Awaiting, Description},
        storage::Record,
    },
    language::translated,
};

fn touch_words() -> DeviceWords<'static> {
    DeviceWords {
        click: say!("tap"),
        point_at: say!("tap"),
        proceed: say!("the-gold-button"),
        cancel: say!("screen-put-back"),
        can_drag: false,
    }
}

#[derive(Clone, Default, PartialEq, Serialize)]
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

#[derive(Clone, Default, PartialEq, Serialize)]
struct Page {
    game: String,
    players: Vec<PlayerLine>,
    /// The seat's own name for its player, which is empty until they give one.
    name: Option<String>,
    is_your_turn: bool,
    may_throw: bool,
    heading: String,
    prompt: String,
    remark: String,
    /// It stays up for as long as it is true.
    warning: Option<&'static str>,
    buttons: Vec<Button>,
    /// What is seldom wanted.
    menu: Vec<Button>,
    table: Value,
    facts: Vec<[String; 2]>,
    history: Vec<[String; 2]>,
}

#[derive(Clone, PartialEq, Serialize)]
struct PlayerLine {
    name: String,
    is_you: bool,
    is_deciding: bool,
    is_on_the_clock: bool,
}

/// Anything that can be touched, a card too.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Button {
    pub label: String,
    pub command: Command,
    pub sprite: Option<Sprite>,
    /// A few letters in its corner.
    pub note: Option<String>,
    /// To be answered before the command is sent.
    pub question: Option<String>,
    pub is_main: bool,
    pub is_down: bool,
    pub is_dim: bool,
}

impl Button {
    pub fn new(label: impl Into<String>, command: impl Into<Command>) -> Self {
        let (sprite, note, question, is_main, is_down, is_dim) = Default::default();
        Self {
            label: label.into(),
            command: command.into(),
            sprite,
            note,
            question,
            is_main,
            is_down,
            is_dim,
        }
    }

    pub fn main(label: impl Into<String>, command: impl Into<Command>) -> Self {
        Self { is_main: true, ..Self::new(label, command) }
    }

    pub fn asking(self, question: &str) -> Self {
        Self { question: Some(question.into()), ..self }
    }
}

pub fn for_touch(text: &str) -> String {
    worded(text, &touch_words())
}

impl Screen {
    pub fn between_games() -> Self {
        let heading = say!("between-games").into();
        let prompt = say!("screen-keep-page-open").into();
        Self { page: Page { heading, prompt, ..Page::default() }, ..Self::default() }
    }

    pub fn warning_if(mut self, is_unsaved: bool) -> Self {
        self.page.warning = is_unsaved.then(|| say!("phone-game-not-saved"));
        self
    }

    pub fn of_tray(tray: &TrayView, may_throw: bool) -> Self {
        let (may_throw, [result, making]) = (may_throw && !tray.is_rolling, tray.result.clone());
        let page = Page {
            game: say!("dice-tray").into(),
            may_throw,
            heading: tray.set.clone(),
            prompt: if tray.is_rolling { say!("rolling").into() } else { making },
            buttons: Vec::from_iter(may_throw.then(|| Button::main(say!("throw"), Verb::Throw))),
            table: json!({ "kind": "tray", "result": result }),
            history: tray.history.clone(),
            ..Page::default()
        };
        Self {
            actions: Vec::from_iter(may_throw.then(|| Verb::Throw.word().into())),
            page,
            ..Self::default()
        }
    }

    pub fn of<G: Handheld>(view: &PhoneView<G>, picks: &Picks) -> Self {
        let (game, record, mut drawing) = (&view.game, view.record, G::draw(view, picks));
        let Description { outcome, board, scores, .. } = G::description(game);
        let (verbs, (heading, prompt)) = (verbs(view), wording(view, &drawing));
        let mut actions: Vec<_> = verbs.iter().map(|(verb, _)| verb.word().to_owned()).collect();
        if view.is_choosing() {
            actions.extend(game.choices.actions.iter().map(ToString::to_string));
        }
        drawing.buttons.extend(verbs.iter().map(|&(verb, label)| Button::main(label, verb)));
        if outcome.is_some() && view.seat().is_some() {
            drawing.buttons.push(
                Button::main(say!("rematch"), Verb::Rematch).asking(say!("screen-begin-next-game")),
            );
        }
        let player = |seat| {
            let is_deciding = view.deciding.contains(&seat);
            PlayerLine {
                name: record.name(seat).into(),
                is_you: view.seat() == Some(seat),
                is_deciding,
                is_on_the_clock: is_deciding && game.status.clocks.running.is_some(),
            }
        };
        let page = Page {
            game: record.variant.shown_name(),
            players: (0..record.terms.seats.len()).map(player).collect(),
            name: view.seat().map(|seat| record.terms.seats[seat].name.clone()),
            is_your_turn: view.asked_for().is_some(),
            may_throw: view.asked_for() == Some(Awaiting::Throw),
            heading,
            prompt: for_touch(&prompt),
            remark: drawing.remark,
            warning: None,
            buttons: drawing.buttons,
            menu: menu(view),
            table: drawing.table,
            facts: drawing.facts,
            history: drawing.history,
        };
        Self { actions, hand: G::hand(game), outcome, board, scores, page }
    }
}

/// With the labels of their buttons.
fn verbs<G: Handheld>(view: &PhoneView<G>) -> Vec<(Verb, &'static str)> {
    match view.asked_for() {
        None if view.game.status.is_paused && view.seat().is_some() => {
            vec![(Verb::Resume, say!("play-on"))]
        }
        Some(Awaiting::Throw) => vec![(Verb::Throw, say!("throw"))],
        Some(Awaiting::Card) => vec![(Verb::TurnUp, say!("buttons-turn-up-a-card"))],
        Some(Awaiting::Answer) => {
            vec![(Verb::Decline, say!("play-on")), (Verb::Accept, say!("agree"))]
        }
        _ => Vec::new(),
    }
}

fn menu<G: Handheld>(view: &PhoneView<G>) -> Vec<Button> {
    let status = &view.game.status;
    let Some(seat) = view.seat().filter(|_| status.result.is_none()) else { return Vec::new() };
    let draw = match status.draw_claim {
        Some(grounds) => Some(Button::new(
            say!("screen-claim-a-draw-by", grounds = translated(grounds)),
            Verb::ClaimDraw,
        )),
        None => view
            .game
            .rules
            .draw_partner(seat)
            .map(|_| Button::new(say!("offer-a-draw"), Verb::OfferDraw)),
    };
    let resign = Button::new(say!("rail-resign"), Verb::Resign).asking(say!("screen-give-up-lose"));
    draw.into_iter().chain([resign]).collect()
}

/// The heading and the prompt.
fn wording<G: Handheld>(view: &PhoneView<G>, drawing: &Drawing) -> (String, String) {
    let (status, record, verb) = (&view.game.status, view.record, drawing.verb);
    let deciding: Vec<_> = view.deciding.iter().map(|&seat| record.name(seat).to_owned()).collect();
    let deciding = listed(&deciding, say!("and"));
    match (&status.result, status.offer_by, status.awaiting) {
        (Some(result), ..) => {
            (result.verdict(record), say!("banner-by-reason", reason = translated(result.reason)))
        }
        _ if status.is_paused => (say!("paused").into(), say!("banner-game-waits").into()),
        (_, Some(by), _) => {
            let offer = drawing.proposal.as_deref().unwrap_or(say!("offers-a-draw"));
            let prompt = match view.asked_for() {
                Some(_) => say!("do-you-agree").into(),
                None => say!("screen-deciding-is-to-answer", deciding),
            };
            (format!("{} {offer}", record.name(by)), prompt)
        }
        (.., Awaiting::Deal)
            if !record.rules.equipment().has_hands && record.rules.equipment().has_board =>
        {
            (say!("the-start").into(), drawing.prompt.clone())
        }
        (.., Awaiting::Deal) => {
            (say!("the-deal").into(), say!("banner-cards-are-being-dealt").into())
        }
        (.., Awaiting::Landing) => (say!("rolling").into(), say!("watch-the-table").into()),
        _ if view.asked_for().is_some() => {
            (say!("screen-your-turn-to-verb", verb), drawing.prompt.clone())
        }
        _ if view.seat().is_none() => {
            (say!("screen-deciding-to-verb", deciding, verb), say!("you-are-watching").into())
        }
        _ => (say!("screen-deciding-to-verb", deciding, verb), String::new()),
    }
}

pub fn rule_book(Record { variant, rules, .. }: &Record) -> Value {
    let passages = rules.passages().into_iter().map(|passage| {
        json!({ "heading": passage.heading, "text": passage.text, "rulings": passage.rulings })
    });
    json!({
        "name": variant.shown_name(),
        "summary": variant.shown_summary(),
        "credit": variant.credit(),
        "goal": rules.goal(),
        "passages": Vec::from_iter(passages),
    })
}
