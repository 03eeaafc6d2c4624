//! Turns one viewer's snapshot, and what that viewer has picked up, into all that they are to be
//! told. The window and the phones both draw a [`Presentation`], and word nothing of a game.

pub mod bridge;
mod button;
pub mod chess;
mod commentary;
pub mod dice;
mod fact;
mod situation;
mod turn;

pub use button::{Button, Intent, Question};
pub use commentary::{Commentator, Guess, Highlight, Poll, PollId, PollKind};
pub use fact::{Fact, FactKind};
pub use situation::{Colours, Medium, Situation, Stage};
use turn::Task;

use crate::{
    engine::{
        game::{Event, EventKind, Remark, Seat},
        matches::{Declined, MatchCommand, OfferKind, Snapshot},
        storage::Record,
    },
    language::Text,
};

pub struct Presentation<G: Presentable> {
    /// Whose turn it is, or what is happening.
    pub headline: Text,
    /// What to do now. It has gaps such as `<click>` for the device in use.
    pub prompt: Text,
    /// How the game stands.
    pub facts: Vec<Fact>,
    /// What has happened since the viewer last acted, the oldest first.
    pub events: Vec<Event>,
    pub buttons: Vec<Button<G>>,
    /// It must be answered before what has been picked is played.
    pub question: Option<Question<G>>,
}

/// A family's share of a presentation.
pub trait Presentable: Commentator {
    /// What a viewer has picked up, or has chosen to look at.
    type Picks: Clone + Default + PartialEq + Send + Sync;
    /// One touch or click, which may be only a part of an action.
    type Pick: Copy + Send + Sync;

    /// Whether the actor can do nothing but let the turn go.
    fn is_turn_lost(_game: &Snapshot<Self>) -> bool {
        false
    }

    fn headline(situation: &Situation<Self>) -> Text;

    /// Where the usual words for the stage will not do.
    fn prompt(situation: &Situation<Self>) -> Option<Text>;

    fn facts(situation: &Situation<Self>) -> Vec<Fact>;

    fn events(situation: &Situation<Self>) -> Vec<Event>;

    /// What the computer's character in this seat has to say now.
    fn remark(_game: &Snapshot<Self>, _seat: Seat) -> Option<Remark> {
        None
    }

    fn buttons(situation: &Situation<Self>) -> Vec<Button<Self>>;

    fn question(_situation: &Situation<Self>) -> Option<Question<Self>> {
        None
    }

    /// What the computer advises, as a sentence.
    fn hint(game: &Snapshot<Self>, actions: &[Self::Action]) -> Text;

    /// Changes `picks`, and returns the command that they now make up, or why the pick is refused.
    fn reply(
        situation: &Situation<Self>,
        picks: &mut Self::Picks,
        pick: Self::Pick,
    ) -> Result<Option<MatchCommand<Self::Action>>, Text>;

    /// A step that may be declined, and that what has been picked answers already.
    fn optional_step(_game: &Snapshot<Self>, _picks: &Self::Picks) -> Option<Self::Action> {
        None
    }

    /// The colour of the piece that an action moves, or of the card that it gives up.
    fn colour(_game: &Snapshot<Self>, _action: Self::Action) -> Option<usize> {
        None
    }

    /// The start of a new game that deals the last hand again.
    fn replay_start(_game: &Snapshot<Self>, _record: &Record) -> Option<String> {
        None
    }

    /// An action that is on offer, in a word or two.
    fn label(game: &Snapshot<Self>, action: Self::Action) -> Text;

    /// For a team-mate: the squares that an action goes from and to.
    fn arrow(_action: Self::Action) -> Option<[String; 2]> {
        None
    }

    /// What stays picked while the viewer's own card is drawn or their dice roll.
    fn kept_within_turn(_picks: &Self::Picks) -> Self::Picks {
        Self::Picks::default()
    }
}

pub fn present<G: Presentable>(situation: &Situation<G>) -> Presentation<G> {
    let (headline, prompt) = turn::wording(situation);
    let declined =
        situation.game.status.declined.map(|declined| declined_event(situation, declined));
    Presentation {
        headline,
        prompt,
        facts: G::facts(situation),
        events: G::events(situation).into_iter().chain(declined).collect(),
        buttons: buttons(situation),
        question: G::question(situation),
    }
}

fn declined_event<G: Presentable>(situation: &Situation<G>, declined: Declined) -> Event {
    let player = situation.record.title(declined.answerer);
    EventKind::Declined.saying(match declined.kind {
        OfferKind::Draw => say!("event-draw-declined", player),
        OfferKind::Action => say!("event-claim-declined", player),
        OfferKind::Undo => say!("event-undo-declined", player),
    })
}

fn buttons<G: Presentable>(situation: &Situation<G>) -> Vec<Button<G>> {
    let submit = |label, command| Button::main(label, Intent::Submit(command));
    match situation.stage {
        Stage::Held if situation.has_seat() => vec![submit(say!("play-on"), MatchCommand::Resume)],
        Stage::Reveal => vec![Button::main(say!("reveal-button"), Intent::Proceed)],
        Stage::Answer => vec![
            submit(say!("agree"), MatchCommand::Answer(true)),
            submit(say!("play-on"), MatchCommand::Answer(false)),
        ],
        _ => G::buttons(situation),
    }
}
