//! Bridge as a match plays it.

mod schedule;

use std::sync::Arc;

use bevy_ecs::schedule::Schedule;
use serde::Serialize;

use crate::engine::{
    bridge::{
        Action, ByDirection, Change, Direction, Entry, Position, Rubber, Ruleset, Step, View,
        write_hands,
    },
    game::{Illegal, MatchResult, Outcome, Seat, Standing},
    matches::{ActionSummary, Awaiting, Description, Family, Sight, TurnState, Viewer},
    storage::{Cause, Format, Terms},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Log {
    pub sheet: Vec<Scored>,
    /// The hand that the last action ended.
    pub last_hand: Option<View>,
}

/// A hand that is over.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Scored {
    pub rubber: Rubber,
    pub entries: Vec<Entry>,
    /// As the room saw it at its end.
    #[serde(skip)]
    pub hand: Arc<View>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Effect {
    Dealt,
    Spoken,
    CardLaid,
}

impl Ruleset {
    /// The player who chooses for a direction. A person who is dummy to the computer plays the hand
    /// in its place, unless each plays for a score of their own.
    fn controller(&self, position: &Position, direction: Direction, terms: &Terms) -> Seat {
        let [own, partner] = direction.side().map(|it| position.rubber.seating[it]);
        let stands_in = !terms.is_person(own)
            && terms.is_person(partner)
            && position.deal.dummy() == Some(direction.partner())
            && !self.setup.changes_partners;
        if stands_in { partner } else { own }
    }

    fn view_with(&self, position: &Position, sight: &Sight, faced: ByDirection<bool>) -> View {
        let own = sight.viewer.seat().and_then(|player| position.rubber.seat_of(player));
        let is_known = |it| sight.shows_hand_of(self.controller(position, it, sight.terms));
        View::with_hands(position, own, ByDirection::from_fn(is_known), faced)
    }
}

impl Family for Ruleset {
    type Change = Change;
    type View = View;
    type Effect = Effect;
    type Log = Log;

    const FORMAT: Format = Format::Pbn;
    const SWAPS_SEATS: bool = false;

    fn schedule(&self) -> Schedule {
        schedule::build(self)
    }

    fn begin(position: &Position, action: Action) -> Change {
        Change::new(position, Some(action))
    }

    fn apply(&self, position: &Position, action: Action) -> Change {
        self.applied(position, action)
    }

    fn position_after(change: &Change) -> &Position {
        &change.position
    }

    fn check(&self, standing: &Standing<Self>, action: Action) -> Result<(), Illegal> {
        self.check_action(standing.position, standing.choices, action)
    }

    fn is_chance(action: Action) -> bool {
        action.is_chance()
    }

    fn turn_state(&self, &Standing { position, .. }: &Standing<Self>, terms: &Terms) -> TurnState {
        let awaiting = match position.deal.step {
            Step::Deal => Awaiting::Deal,
            Step::OtherTable => Awaiting::Report,
            _ => Awaiting::Choice,
        };
        TurnState {
            actor: self.controller(position, position.deal.actor(), terms),
            awaiting,
            has_secrets: true,
            is_private: awaiting != Awaiting::Report,
            are_choices_public: false,
            allows_take_back: false,
        }
    }

    /// A claim of anything more than has been won. A person answers it, if the other side has one.
    fn needs_consent(&self, position: &Position, action: Action, terms: &Terms) -> Option<Seat> {
        let deal = &position.deal;
        deal.claimed_by_actor(action).filter(|&tricks| tricks > deal.tricks_won(deal.actor()))?;
        let opponents =
            deal.actor().left().side().into_iter().filter(|&it| deal.dummy() != Some(it));
        let players = opponents.map(|direction| self.controller(position, direction, terms));
        players.max_by_key(|&player| terms.is_person(player))
    }

    fn stand_in(&self, Standing { position, choices }: &Standing<Self>) -> Option<Action> {
        let deal = &position.deal;
        let is_at_once = matches!(deal.step, Step::ChoosePile | Step::Give);
        choices.actions.first().copied().filter(|_| is_at_once && deal.turn.left() != deal.dealer())
    }

    fn goes_on_planning(before: &Position, change: &Change) -> bool {
        let (before, after) = (&before.deal, &change.position.deal);
        (before.step, before.turn) == (after.step, after.turn)
    }

    fn show_own_choice(Position { deal, .. }: &mut Position, action: Action) {
        match action {
            Action::Give(card) => deal.hands[deal.turn].remove_card(card),
            Action::Swap => std::mem::swap(&mut deal.hands[deal.turn], &mut deal.spares[deal.turn]),
            _ => {}
        }
        deal.undecided -= usize::from(deal.step == Step::ChoosePile);
    }

    fn view(&self, position: &Position, sight: &Sight) -> View {
        let is_faced = |direction| sight.is_claim_faced && direction == position.deal.actor();
        self.view_with(position, sight, ByDirection::from_fn(is_faced))
    }

    fn summarise(
        &self,
        log: &mut Log,
        &Standing { position, choices }: &Standing<Self>,
        change: &Change,
        _: Option<Outcome<Seat>>,
        terms: &Terms,
    ) -> ActionSummary<Self> {
        let end = change.ends_hand.then(|| change.cleared.as_ref().unwrap_or(&change.position));
        // A first hand that was passed out is put away unseen, since it tells of the second.
        let room =
            Sight { viewer: Viewer::Room, terms, is_claim_faced: false, is_game_over: false };
        log.last_hand = end
            .map(|end| self.view_with(end, &room, ByDirection([end.deal.contract().is_some(); 4])));
        log.sheet.extend(log.last_hand.clone().map(|hand| Scored {
            rubber: hand.position.rubber.clone(),
            entries: change.entries.clone(),
            hand: hand.into(),
        }));
        let effect = match change.action {
            Some(Action::Deal(_)) => Effect::Dealt,
            Some(Action::Call(_) | Action::Claim(_) | Action::OtherTable(_)) => Effect::Spoken,
            _ => Effect::CardLaid,
        };
        let player = self.controller(position, position.deal.actor(), terms);
        ActionSummary {
            effects: vec![effect],
            is_plan: false,
            is_decision: !choices.is_chance() && choices.actions.len() > 1,
            ended_turn_of: (!choices.is_chance() && position.deal.step != Step::OtherTable)
                .then_some(player),
        }
    }

    fn describe(Position { rubber, deal }: &Position, result: Option<&MatchResult>) -> Description {
        Description {
            to_act: ["north", "east", "south", "west"][deal.actor() as usize],
            outcome: result.map(|_| "over"),
            scores: Some(rubber.accounts.iter().map(|account| account.total).collect()),
            hands: Some(write_hands(deal.hands, Direction::North)),
            ..Description::default()
        }
    }

    /// The other side, or where each plays for their own score, the best of the others.
    fn winners_against(
        &self,
        Position { rubber, .. }: &Position,
        loser: Seat,
        _: Cause,
    ) -> Vec<Seat> {
        let is_other = |&player: &Seat| match self.setup.changes_partners {
            true => player != loser,
            false => player % 2 != loser % 2,
        };
        let others = (0..rubber.accounts.len()).filter(is_other);
        let best = others.clone().map(|player| rubber.accounts[player].total).max();
        others.filter(|&player| Some(rubber.accounts[player].total) == best).collect()
    }

    fn next_start(&self, end: &Position) -> Option<String> {
        Some(self.sequel(end).to_string())
    }
}
