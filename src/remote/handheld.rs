//! All that differs between chess and bridge, for a phone.

use std::sync::Arc;

use serde_json::Value;

use super::screen::Button;
use crate::engine::{
    chess::{Word, picking::Selection},
    computer::Bot,
    dice::Toss,
    game::Seat,
    matches::{Awaiting, Description, MatchCommand, Snapshot},
    storage::Record,
    variants::Rules,
};

pub trait Handheld: Bot {
    /// As `trace` has them.
    const SEAT_NAMES: &[&str];

    fn rules_of(rules: &Rules) -> Option<&Arc<Self>>;

    /// Of what the viewer may know.
    fn description(game: &Snapshot<Self>) -> Description;

    /// The viewer's own cards, in our notation.
    fn hand(game: &Snapshot<Self>) -> Vec<String>;

    /// What a touch leads to, or why it is refused.
    fn pick(
        view: &PhoneView<Self>,
        picks: &mut Picks,
        pick: &str,
    ) -> Result<Option<MatchCommand<Self::Action>>, String>;

    /// A step that what has been picked answers already.
    fn afterthought(_view: &PhoneView<Self>, _picks: &Picks) -> Option<Self::Action> {
        None
    }

    fn toss(&self, _flick: [f32; 2]) -> Option<Toss> {
        None
    }

    fn draw(view: &PhoneView<Self>, picks: &Picks) -> Drawing;
}

/// All that a phone's screen is made from.
pub struct PhoneView<'a, G: Handheld> {
    pub game: Snapshot<G>,
    /// The variant and the players. It has no seed and no actions.
    pub record: &'a Record,
    pub deciding: Vec<Seat>,
}

/// What a player has picked up. It is kept here, so that a phone that reloads has lost nothing.
#[derive(Clone, Default)]
pub struct Picks {
    pub selection: Selection,
    /// The tokens that are switched on.
    pub armed: Vec<Word>,
    /// An action that waits for a second touch, in our notation.
    pub raised: Option<String>,
}

/// A family's share of the screen.
#[derive(Default)]
pub struct Drawing {
    /// Completes "White to …".
    pub verb: &'static str,
    /// What is being offered, if that is no draw.
    pub proposal: Option<String>,
    /// What to do now, for a seat in turn.
    pub prompt: String,
    /// What has just happened.
    pub remark: String,
    pub buttons: Vec<Button>,
    /// What the family's script draws. `assets/phone/types.d.ts` gives its shape.
    pub table: Value,
    /// How the game stands, and what has been played.
    pub facts: Vec<[String; 2]>,
    pub history: Vec<[String; 2]>,
}

impl<G: Handheld> PhoneView<'_, G> {
    pub fn seat(&self) -> Option<Seat> {
        self.game.viewer.seat()
    }

    /// What the game is waiting for from this phone, if anything.
    pub fn asked_for(&self) -> Option<Awaiting> {
        let status = &self.game.status;
        let is_own = self.seat() == Some(status.actor) && !status.is_paused;
        let is_idle =
            matches!(status.awaiting, Awaiting::Deal | Awaiting::Landing | Awaiting::Nothing);
        (is_own && !is_idle).then_some(status.awaiting)
    }

    pub fn is_choosing(&self) -> bool {
        self.asked_for() == Some(Awaiting::Choice)
    }
}
