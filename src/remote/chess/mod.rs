//! Chess on a phone. It is picked, marked and prompted by the same code as at the table.

mod board;
mod picks;

use std::sync::Arc;

use super::{
    handheld::{Drawing, Handheld, PhoneView, Picks},
    screen::Button,
};
use crate::{
    drawings::sprites::Sprite,
    engine::{
        chess::{
            Action, HeldCard, Outcome, Ruleset, Side, Turn, View, Zone,
            picking::{
                MoveKind, MoveOption, Options, Pick, Picker, Reply, Selection, afterthought,
            },
        },
        dice::Toss,
        game::{Named, capitalised},
        matches::{Awaiting, Description, Family, MatchCommand, Snapshot},
        variants::Rules,
    },
};

/// The move list goes back so far.
const TURNS_SENT: usize = 60;

const FIGURINES: [char; 6] = ['♙', '♘', '♗', '♖', '♕', '♔'];

type ChessView<'a> = PhoneView<'a, Ruleset>;

impl Handheld for Ruleset {
    const SEAT_NAMES: &[&str] = &["white", "black"];

    fn rules_of(rules: &Rules) -> Option<&Arc<Self>> {
        rules.chess()
    }

    fn description(game: &Snapshot<Self>) -> Description {
        Self::describe(&game.view.position, game.status.result.as_ref())
    }

    fn hand(game: &Snapshot<Self>) -> Vec<String> {
        own_cards(&game.view).iter().map(ToString::to_string).collect()
    }

    fn pick(
        view: &ChessView,
        picks: &mut Picks,
        text: &str,
    ) -> Result<Option<MatchCommand<Action>>, String> {
        let pick = picks::read(text, &view.game).ok_or(say!("chess-there-no-such"))?;
        if !view.is_choosing() {
            return Err(why_not_now(view).into());
        }
        let was_raised = picks.raised.take();
        match picker(view, picks).reply(pick) {
            // To give a card up takes two touches, as to play one does.
            Reply::Act(action)
                if matches!(pick, Pick::Card(_)) && was_raised != Some(action.to_string()) =>
            {
                picks.selection = Selection { card: action.card(), ..Selection::default() };
                picks.raised = Some(action.to_string());
            }
            Reply::Act(action) => {
                picks.selection = Selection::default();
                picks.armed.retain(|_| action != Action::DONE);
                return Ok(Some(MatchCommand::Act(action)));
            }
            Reply::Submit(command, selection) => {
                picks.selection = selection;
                return Ok(Some(command));
            }
            Reply::Hold(selection) => picks.selection = selection,
            Reply::Switch(word) if picks.armed.contains(&word) => {
                picks.armed.retain(|&other| other != word)
            }
            Reply::Switch(word) => picks.armed.push(word),
            Reply::Refuse(selection, reason) => {
                picks.selection = selection;
                return Err(reason);
            }
        }
        Ok(None)
    }

    fn afterthought(view: &ChessView, picks: &Picks) -> Option<Action> {
        afterthought(&view.game, &picks.armed).filter(|_| view.is_choosing())
    }

    fn toss(&self, flick: [f32; 2]) -> Option<Toss> {
        Some(Toss::flicked(self.setup.tray(), flick))
    }

    fn draw(view: &ChessView, picks: &Picks) -> Drawing {
        let (game, picker) = (&view.game, picker(view, picks));
        let (rules, position, turns) = (&game.rules, &game.view.position, &game.log.turns);
        let (prompt, buttons) = match question(&picker, picks) {
            _ if !view.is_choosing() => (rules.prompt(&game.view, &game.choices), Vec::new()),
            Some(question) => question,
            None => (picker.prompt(), offers(&picker)),
        };
        let told =
            |turn: &Turn| [format!("{}. {}", turn.round, turn.side.name()), told(rules, turn)];
        let last_turn =
            turns.iter().rfind(|turn| turn.is_over && (turn.is_lost || !turn.moves.is_empty()));
        Drawing {
            verb: if position.asks_opponent { say!("answer") } else { say!("play") },
            prompt,
            remark: last_turn.map(|turn| told(turn).join(": ")).unwrap_or_default(),
            buttons,
            table: board::draw(&picker),
            facts: facts(game),
            history: turns[turns.len().saturating_sub(TURNS_SENT)..].iter().map(told).collect(),
            ..Drawing::default()
        }
    }
}

fn picker<'a>(view: &'a ChessView, Picks { selection, armed, .. }: &'a Picks) -> Picker<'a> {
    let game = &view.game;
    let options = if view.is_choosing() { Options::new(game, armed) } else { Options::none(game) };
    Picker { game, options, selection: *selection, armed, warns: true }
}

fn own_cards(view: &View) -> Vec<HeldCard> {
    let Some(side) = view.seat else { return Vec::new() };
    let of = |zone, is_half_used| {
        view.position.cards[zone].iter().map(move |face| HeldCard { face, is_half_used })
    };
    of(Zone::Hand(side), false).chain(of(Zone::HalfUsed(side), true)).collect()
}

fn why_not_now(view: &ChessView) -> &'static str {
    match view.asked_for() {
        Some(Awaiting::Throw) => say!("choosing-throw-first-dice"),
        Some(Awaiting::Card) => say!("choosing-turn-up-card"),
        Some(_) => say!("chess-answer-the-offer-first"),
        None if view.game.status.result.is_some() => say!("refusal-the-game-is-over"),
        None => say!("bridge-not-turn"),
    }
}

/// What must be answered before the action that has been picked is played.
fn question(picker: &Picker, picks: &Picks) -> Option<(String, Vec<Button>)> {
    let (game, selection) = (picker.game, picker.selection);
    let (rules, position) = (&game.rules, &game.view.position);
    let confirm = |label: &str, action| vec![Button::main(label, Pick::Action(action))];
    let (prompt, mut buttons) = if let Some(action) = selection.daring {
        let warning = picker.warning(action)?;
        (warning.text(), confirm(warning.consent(), action))
    } else if let Some(square) = selection.choosing_on {
        let ways = picker.options.ways_to(selection, square).into_iter().rev();
        let button = |way: MoveOption| match way.kind() {
            MoveKind::Promotion(role) => Button {
                sprite: Some(Sprite::Figure(position.turn, role)),
                ..Button::new(capitalised(role.name()), Pick::Action(way.action))
            },
            _ => Button::new(
                rules.caption(&game.view, way.action).unwrap_or_default(),
                Pick::Action(way.action),
            ),
        };
        (say!("chess-say-how-goes", square), ways.map(button).collect())
    } else {
        let action: Action = picks.raised.as_ref()?.parse().ok()?;
        let verb = if matches!(action, Action::Swap(_)) { say!("swap") } else { say!("discard") };
        let name = action.card()?.face.name(rules.setup.is_plain);
        (say!("chess-verb-card-name", verb, name), confirm(&say!("chess-verb-it", verb), action))
    };
    buttons.insert(0, Button::new(say!("put-back"), Pick::Nothing));
    Some((prompt, buttons))
}

fn offers(picker: &Picker) -> Vec<Button> {
    if picker.options.actions == [Action::Pass] {
        return vec![Button::main(say!("go-on"), Pick::Action(Action::Pass))];
    }
    let put_back = (picker.selection != Selection::default())
        .then(|| Button::new(say!("put-back"), Pick::Nothing));
    let offers = picker.offers().into_iter().map(|offer| Button {
        is_main: offer.is_main,
        is_down: offer.is_down,
        ..Button::new(offer.text, offer.pick)
    });
    put_back.into_iter().chain(offers).collect()
}

/// Like "Nf3 (the blue knight)".
fn told(rules: &Ruleset, turn: &Turn) -> String {
    let moves =
        if turn.is_lost { say!("lost-the-turn").into() } else { turn.shown_moves().join(", ") };
    let faces: Vec<_> = turn.faces.iter().map(|face| face.name(rules.setup.is_plain)).collect();
    if faces.is_empty() { moves } else { format!("{moves} ({})", faces.join(", ")) }
}

fn facts(game: &Snapshot<Ruleset>) -> Vec<[String; 2]> {
    let (rules, view) = (&game.rules, &game.view);
    let status = rules.status(view, game.status.result.as_ref().map(Outcome::from)).into_iter();
    let mut facts: Vec<_> = status.map(|status| [status.label.into(), status.value]).collect();
    for side in Side::ALL.into_iter().filter(|_| rules.setup.has_pockets) {
        let pocket = String::from_iter(
            rules.rack(&view.position, side).map(|piece| FIGURINES[piece.role as usize]),
        );
        facts.push([
            say!("chess-side-pocket", side = side.name()),
            if pocket.is_empty() { say!("empty").into() } else { pocket },
        ]);
    }
    if rules.setup.has_cards() {
        let piles = [(say!("pile"), Zone::Pile), (say!("discards"), Zone::Discards)];
        facts.extend(piles.map(|(name, zone)| [name.into(), view.count(zone).to_string()]));
    }
    facts
}
