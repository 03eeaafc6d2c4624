//! What chess tells a viewer.

mod commentary;
mod dice;
mod hint;
mod news;
pub mod picking;
mod polls;
mod remarks;
mod reply;

pub use dice::is_useless_die;
pub use news::turn_in_words;
pub use reply::Picks;

use super::{Button, Fact, Intent, Presentable, Question, Situation, Stage, Task};
use crate::{
    engine::{
        chess::{Action, Face, Ruleset},
        game::{Event, Remark, Seat},
        matches::{MatchCommand, Snapshot},
    },
    language::{Text, ToText},
    presenter::chess::picking::{Pick, Selection, optional_step},
};

pub type ChessSituation<'a> = Situation<'a, Ruleset>;

impl Presentable for Ruleset {
    type Picks = Picks;
    type Pick = Pick;

    fn is_turn_lost(game: &Snapshot<Self>) -> bool {
        game.choices.actions == [Action::Pass]
    }

    fn headline(situation: &ChessSituation) -> Text {
        let game = situation.game;
        if let (Stage::Review, Some([headline, _])) = (situation.stage, game.rules.review()) {
            return headline.into();
        }
        let task = if game.view.position.asks_opponent { Task::Answer } else { Task::Play };
        task.headline(situation, situation.record.title(game.status.actor))
    }

    fn prompt(situation: &ChessSituation) -> Option<Text> {
        let game = situation.game;
        let of_rules = || game.rules.prompt(&game.view, &game.choices);
        Some(match situation.stage {
            Stage::Interlude => say!("prompt-shuffling").into(),
            Stage::Review => game.rules.review()?[1].into(),
            Stage::Choose => situation.picker().prompt(),
            Stage::Dealing if is_drawing_lot(game) => of_rules(),
            Stage::Throw | Stage::TurnUp | Stage::Lost => of_rules(),
            _ => return None,
        })
    }

    fn facts(situation: &ChessSituation) -> Vec<Fact> {
        news::facts(situation.game)
    }

    fn events(situation: &ChessSituation) -> Vec<Event> {
        news::events(situation.game)
    }

    fn remark(game: &Snapshot<Self>, seat: Seat) -> Option<Remark> {
        remarks::remark(game, seat)
    }

    fn buttons(situation: &ChessSituation) -> Vec<Button<Self>> {
        let game = situation.game;
        let is_one_die = game.rules.setup.dice.len() == 1
            || matches!(game.choices.actions.first(), Some(Action::Pips(_)));
        let throw = Intent::Submit(MatchCommand::Throw(None));
        let (label, intent) = match situation.stage {
            Stage::Throw if is_one_die => (say!("chess-button-throw-die"), throw),
            Stage::Throw => (say!("chess-button-throw-dice"), throw),
            Stage::TurnUp => (say!("button-turn-up-card"), Intent::Submit(MatchCommand::DrawCard)),
            Stage::Lost => (say!("control-proceed"), Intent::Pick(Pick::Action(Action::Pass))),
            Stage::Review => (say!("chess-button-next-round"), Intent::Proceed),
            Stage::Choose => return offers(situation),
            _ => return Vec::new(),
        };
        vec![Button::main(label, intent)]
    }

    fn question(situation: &ChessSituation) -> Option<Question<Self>> {
        reply::question(situation).filter(|_| situation.stage == Stage::Choose)
    }

    fn hint(game: &Snapshot<Self>, actions: &[Action]) -> Text {
        hint::wording(game, actions)
    }

    fn reply(
        situation: &ChessSituation,
        picks: &mut Picks,
        pick: Pick,
    ) -> Result<Option<MatchCommand<Action>>, Text> {
        reply::reply(situation, picks, pick)
    }

    fn optional_step(game: &Snapshot<Self>, picks: &Picks) -> Option<Action> {
        optional_step(game, &picks.armed)
    }

    fn colour(game: &Snapshot<Self>, action: Action) -> Option<usize> {
        let file = match (action, action.endpoints(), action.card()) {
            (Action::Place(piece, _), ..) => piece.file?,
            (_, Some(step), _) => game.view.position.mover(step)?.identity.file(),
            (.., Some(card)) if let Face::Piece(identity) = card.face => identity.file(),
            _ => return None,
        };
        Some(file as usize)
    }

    fn label(game: &Snapshot<Self>, action: Action) -> Text {
        let rules = &game.rules;
        match (action.endpoints(), action.card()) {
            (Some(step), _) => text!(step.from, "–", step.to),
            (None, Some(card)) => card.face.name(rules.setup.is_plain),
            _ if action == Action::Pass => say!("chess-button-decline").into(),
            _ => rules.caption(&game.view, action).unwrap_or_else(|| action.to_text()),
        }
    }

    fn arrow(action: Action) -> Option<[String; 2]> {
        let squares = match action {
            Action::Place(_, square) | Action::Name(_, square) => [square; 2],
            _ => action.endpoints().map(|step| [step.from, step.to])?,
        };
        Some(squares.map(|square| square.to_string()))
    }

    fn kept_within_turn(picks: &Picks) -> Picks {
        Picks { armed: picks.armed.clone(), ..Picks::default() }
    }
}

pub fn is_drawing_lot(game: &Snapshot<Ruleset>) -> bool {
    matches!(game.choices.actions.first(), Some(Action::Lot(..)))
}

fn offers(situation: &ChessSituation) -> Vec<Button<Ruleset>> {
    // A phone has no key to cancel with.
    let may_put_back = situation.is_on_phone() && situation.picks.selection != Selection::default();
    let put_back = may_put_back.then(|| Button::pick(say!("control-put-back"), Pick::Nothing));
    let offers = situation.picker().offers().into_iter().map(|offer| Button {
        is_main: offer.is_main,
        is_down: offer.is_down,
        ..Button::pick(offer.text, offer.pick)
    });
    put_back.into_iter().chain(offers).collect()
}
