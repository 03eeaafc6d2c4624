//! The way out of a match: all that one viewer may know, and nothing from which more follows.

use std::sync::Arc;

use serde::Serialize;

use super::{Clocks, Declined, Family, Match, OfferKind};
use crate::engine::{
    dice::Throw,
    game::{Choices, MatchResult, Reason, Seat},
    storage::{Secrecy, Terms},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Viewer {
    /// Anybody who is looking on.
    Room,
    Seat(Seat),
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct Snapshot<G: Family> {
    #[serde(skip)]
    pub rules: Arc<G>,
    pub viewer: Viewer,
    pub status: MatchStatus,
    pub view: G::View,
    pub log: G::Log,
    /// Empty where they would give away a secret.
    pub choices: Choices<G::Action>,
    /// The viewer's secret plans that have not been sent.
    pub draft: Vec<G::Action>,
    /// The action that waits for consent.
    pub proposal: Option<G::Action>,
    pub effects: Vec<G::Effect>,
    /// Whether the viewer has a choice of their own that they could ask to make anew.
    #[serde(skip)]
    pub may_ask_to_undo: bool,
    /// To ask [`Match::snapshot_since`] with, next time.
    pub effects_seen: usize,
    /// The keys of the positions since the last secret, for seeing a repetition coming.
    pub keys: Vec<u64>,
    /// How the dice that are in the air move.
    #[serde(skip)]
    pub throw: Option<Arc<Throw>>,
}

/// The part of a snapshot that is alike in all games.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct MatchStatus {
    pub actor: Seat,
    pub awaiting: Awaiting,
    /// Whether anybody holds a secret.
    pub has_secrets: bool,
    /// Whether the actor needs to see theirs now.
    pub is_private: bool,
    /// The seat whose offer the actor is to answer.
    pub offer_by: Option<Seat>,
    #[serde(skip)]
    pub offer_kind: OfferKind,
    #[serde(skip)]
    pub declined: Option<Declined>,
    pub result: Option<MatchResult>,
    /// The grounds on which a draw may be claimed.
    pub draw_claim: Option<Reason>,
    pub clocks: Clocks,
    pub is_paused: bool,
    /// Whether there is an earlier choice to look back on.
    pub has_past: bool,
    pub may_undo: bool,
    pub may_redo: bool,
    pub may_take_back: bool,
    /// How many actions of a lesson are done.
    pub script_position: Option<usize>,
    /// How many turns each seat has finished.
    #[serde(skip)]
    pub turns: Vec<usize>,
    /// Whether the table takes this step for the person in turn.
    #[serde(skip)]
    pub is_automatic: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Awaiting {
    /// A card that is dealt with nobody asked.
    Deal,
    /// A card that the actor turns up.
    Card,
    Throw,
    Landing,
    Choice,
    Answer,
    /// What the computer works out for the whole table, whoever the actor is.
    Report,
    #[default]
    Nothing,
}

/// What a viewer is entitled to see.
pub struct Sight<'a> {
    pub viewer: Viewer,
    pub terms: &'a Terms,
    /// Whether the player in turn has faced their cards for a claim.
    pub is_claim_faced: bool,
    pub is_game_over: bool,
}

impl Viewer {
    pub fn seat(self) -> Option<Seat> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }
}

impl Sight<'_> {
    /// People may lay theirs open to each other, and onlookers see those of a game of computers.
    pub fn shows_hand_of(&self, owner: Seat) -> bool {
        let (terms, seat) = (self.terms, self.viewer.seat());
        let is_open = terms.secrecy == Secrecy::Open && terms.is_person(owner);
        seat == Some(owner)
            || (is_open && seat.is_none_or(|seat| terms.is_person(seat)))
            || (seat.is_none() && !terms.has_people())
    }
}

impl<G: Family> Match<G> {
    pub fn snapshot(&self, viewer: Viewer) -> Snapshot<G> {
        self.snapshot_since(viewer, usize::MAX)
    }

    /// With the effects that have come since an earlier snapshot. A phone that may plan before its
    /// turn sees the game as if that had come.
    pub fn snapshot_since(&self, viewer: Viewer, effects_seen: usize) -> Snapshot<G> {
        let (history, turn_state) = (self.history(), self.turn_state());
        let is_actor = viewer == Viewer::Seat(turn_state.actor);
        let (sent, draft) = history.actions.split_at(history.actions.len() - history.drafted);
        let draft = if is_actor { draft } else { &[] };
        let status = self.status_after(sent.len() + draft.len());
        let is_asked = matches!(status.awaiting, Awaiting::Choice | Awaiting::Card)
            || matches!(status.awaiting, Awaiting::Throw | Awaiting::Landing);
        let is_own = is_actor && !self.state.choices.is_chance();
        let shows_choices = is_asked && (turn_state.are_choices_public || is_own);
        let proposal = self.offer.and_then(|offer| offer.action);
        let (terms, is_game_over) = (&self.record.terms, status.result.is_some());
        let sight = Sight { viewer, terms, is_claim_faced: proposal.is_some(), is_game_over };
        let keys =
            if turn_state.has_secrets { &[] } else { &self.state.keys()[history.open_since..] };
        let mut snapshot = Snapshot {
            rules: self.rules().clone(),
            viewer,
            status,
            view: self.rules().view(&self.state.position, &sight),
            log: history.log.clone(),
            choices: if shows_choices { self.state.choices.clone() } else { Choices::default() },
            draft: draft.into(),
            proposal,
            effects: history.effects.get(effects_seen..).unwrap_or_default().into(),
            may_ask_to_undo: self.check_undo().is_ok()
                && viewer
                    .seat()
                    .is_some_and(|it| terms.helps(it) && self.last_choice_of(it).is_some()),
            effects_seen: history.effects.len(),
            keys: keys.into(),
            throw: self.throw.as_ref().map(|throw| throw.motion.clone()),
        };
        if let Some(seat) = viewer.seat()
            && let Some(ahead) = self.ahead(seat)
        {
            snapshot.view = self.rules().view(&ahead.position, &sight);
            snapshot.draft = self.held_for(seat).into();
            if !ahead.choices.is_empty() {
                snapshot.status.actor = seat;
            }
            snapshot.choices = ahead.choices;
        }
        snapshot
    }

    /// As the room sees it.
    pub fn status(&self) -> MatchStatus {
        let history = self.history();
        self.status_after(history.actions.len() - history.drafted)
    }

    /// For a viewer who knows of so many actions.
    fn status_after(&self, known: usize) -> MatchStatus {
        let (history, turn_state, result) = (self.history(), self.turn_state(), self.result());
        let allows_undo = self.check_undo().is_ok();
        let has_choice_to_undo = self.personal_stops(history).any(|stop| stop < known);
        MatchStatus {
            actor: self.actor(),
            awaiting: self.awaiting(),
            has_secrets: turn_state.has_secrets,
            // Only a claim is answered with the cards in view.
            is_private: turn_state.is_private && self.offer.is_none_or(|it| it.action.is_some()),
            offer_by: self.offer.map(|offer| offer.by),
            offer_kind: self.offer.map(|offer| offer.kind).unwrap_or_default(),
            declined: self.declined,
            draw_claim: self.draw_claim(),
            clocks: self.clocks(),
            is_paused: self.is_paused,
            has_past: history.stops.first().is_some_and(|stop| stop.actions < known),
            may_undo: allows_undo && (has_choice_to_undo || self.record.ending().is_some()),
            may_redo: allows_undo && !self.record.undone.is_empty(),
            may_take_back: turn_state.allows_take_back && result.is_none(),
            script_position: self.script.as_ref().map(|_| history.actions.len()),
            turns: history.turns_of.clone(),
            is_automatic: self.automatic_command().is_some(),
            result,
        }
    }
}
