//! What a phone draws beside the presentation: the board, or the cards.

use serde_json::{Value, json};

use super::{
    command::{Command, Verb},
    server::Pages,
};
use crate::{
    engine::{
        dice::Toss,
        matches::{Description, MatchCommand, Snapshot},
        storage::Record,
    },
    language::{Language, Text},
    presenter::{Button, Intent, Presentable, Situation},
};

pub trait PhoneLayout: Presentable {
    /// As `trace` has them.
    const SEAT_NAMES: &[&str];

    /// Of what the viewer may know.
    fn description(game: &Snapshot<Self>) -> Description;

    /// The viewer's own cards, in our notation.
    fn hand(game: &Snapshot<Self>) -> Vec<String>;

    /// The page sends back what it was given, and never makes a pick up.
    fn write_pick(pick: Self::Pick) -> String;

    fn read_pick(text: &str, game: &Snapshot<Self>) -> Option<Self::Pick>;

    fn toss(&self, _flick: [f32; 2]) -> Option<Toss> {
        None
    }

    /// What the family's script draws. `assets/phone/types.d.ts` gives its shape.
    fn table(situation: &Situation<Self>, advice: &[Self::Action], language: Language) -> Value;

    /// For what lies too close together on a phone to be touched where it is.
    fn choosers(_situation: &Situation<Self>) -> Vec<Button<Self>> {
        Vec::new()
    }

    /// What a phone may ask to have worked out, with what tells it from the last such thing.
    fn review(_room: &Snapshot<Self>, _record: &Record) -> Option<(String, Pages)> {
        None
    }

    /// What has been played, the oldest first.
    fn history(situation: &Situation<Self>) -> Vec<[Text; 2]>;
}

pub(super) fn draw_buttons<G: PhoneLayout>(
    buttons: impl IntoIterator<Item = Button<G>>,
    language: Language,
) -> Vec<Value> {
    let draw = |button: Button<G>| {
        Some(json!({
            "label": language.format(&button.label),
            "command": command_for(button.intent)?,
            "sprite": button.picture,
            "note": language.format(&button.note),
            "question": button.confirmation.map(|question| language.format(&question)),
            "is_main": button.is_main,
            "is_down": button.is_down,
            "is_dim": button.is_dim,
        }))
    };
    buttons.into_iter().filter_map(draw).collect()
}

pub(super) fn command_for<G: PhoneLayout>(intent: Intent<G>) -> Option<Command> {
    Some(match intent {
        Intent::Pick(pick) => Command::Pick(G::write_pick(pick)),
        Intent::Submit(MatchCommand::Act(action)) => Command::Act(action.to_string()),
        Intent::Submit(command) => Verb::of::<G>(&command)?.into(),
        Intent::Hint => Verb::Hint.into(),
        Intent::Rematch => Verb::Rematch.into(),
        Intent::Replay => Verb::Replay.into(),
        // A phone makes no pause for show.
        Intent::Proceed => return None,
    })
}
