//! Chess as a match plays it.

mod schedule;

use bevy_ecs::schedule::Schedule;

use crate::engine::{
    chess::{
        Action, Change, Choices, Effect, Log, Outcome, Position, Ruleset, Side, Standing, View,
        Zone,
    },
    dice::{Throw, Toss},
    game::{GameRng, Illegal, MatchResult, Seat},
    matches::{ActionSummary, Awaiting, Description, Family, Sight, TurnState},
    storage::{Cause, Format, Terms},
};

impl Family for Ruleset {
    type Change = Change;
    type View = View;
    type Effect = Effect;
    type Log = Log;

    const FORMAT: Format = Format::Pgn;
    const SWAPS_SEATS: bool = true;

    fn schedule(&self) -> Schedule {
        schedule::build(self)
    }

    fn begin(position: &Position, action: Action) -> Change {
        Change::new(position, action)
    }

    fn apply(&self, position: &Position, action: Action) -> Change {
        self.applied(position, action)
    }

    fn position_after(change: &Change) -> &Position {
        &change.position
    }

    fn check(&self, standing: &Standing, action: Action) -> Result<(), Illegal> {
        self.check_listed(standing, action)
    }

    fn is_chance(action: Action) -> bool {
        action.is_chance()
    }

    fn throw(
        &self,
        choices: &Choices,
        toss: Option<Toss>,
        known: Option<Action>,
        rng: &mut GameRng,
    ) -> Option<(Throw, Action)> {
        self.setup.throw(*choices.actions.first()?, toss, known, rng)
    }

    fn turn_state(&self, Standing { position, choices }: &Standing, _: &Terms) -> TurnState {
        let (setup, has_secrets) = (&self.setup, self.has_secrets(position));
        // An opponent who is asked something answers aloud, and sees nothing new.
        let is_private = has_secrets && !position.asks_opponent;
        let (awaiting, are_choices_public) = match choices.actions.first() {
            Some(Action::DrawCard(_)) if position.cards.owed != [0, 0] => (Awaiting::Deal, false),
            Some(Action::Lot(..)) => (Awaiting::Deal, true),
            Some(Action::DrawCard(_)) => (Awaiting::Card, !setup.has_hands),
            Some(Action::Roll(_) | Action::Pips(_)) => (Awaiting::Throw, true),
            _ => (Awaiting::Choice, !is_private),
        };
        TurnState {
            actor: position.actor() as Seat,
            awaiting,
            has_secrets,
            is_private,
            are_choices_public,
            allows_take_back: position.has_moved && !setup.has_chance() && !setup.is_simultaneous,
        }
    }

    fn stand_in(&self, standing: &Standing) -> Option<Action> {
        self.plans_first(standing.position).then_some(Action::DONE)
    }

    fn goes_on_planning(before: &Position, change: &Change) -> bool {
        change.is_plan(before)
    }

    /// Where one side wins every draw, there is none to offer.
    fn draw_partner(&self, seat: Seat) -> Option<Seat> {
        Some(!Side::index(seat) as Seat).filter(|_| self.setup.wins_draws.is_none())
    }

    /// When the game is over, both hands are turned up to show who was bluffing.
    fn view(&self, position: &Position, sight: &Sight) -> View {
        let open_hands =
            Side::ALL.map(|side| sight.is_game_over || sight.shows_hand_of(side as Seat));
        View::with_hands(position, sight.viewer.seat().and_then(Side::try_index), open_hands)
    }

    fn summarise(
        &self,
        log: &mut Log,
        before: &Standing,
        change: &Change,
        verdict: Option<Outcome>,
        _: &Terms,
    ) -> ActionSummary<Self> {
        let (Standing { position, choices }, action) = (before, change.action);
        let is_plan = change.is_plan(position);
        if !is_plan {
            log.note(self, before, change, verdict);
        }
        let is_optional_step = position.has_moved && choices.actions.contains(&Action::Pass);
        ActionSummary {
            effects: change.effects().iter().copied().map(in_public).collect(),
            is_plan,
            is_decision: !action.is_chance() && !is_optional_step && action != Action::Pass,
            ended_turn_of: change.ends_turn.then_some(position.turn as Seat),
        }
    }

    fn describe(position: &Position, result: Option<&MatchResult>) -> Description {
        let name = |seat: Seat| ["white", "black"][seat];
        Description {
            to_act: name(position.actor() as Seat),
            outcome: result.map(|result| result.winners.first().map_or("draw", |&seat| name(seat))),
            board: Some(position.board.to_string()),
            ..Description::default()
        }
    }

    fn winners_against(&self, position: &Position, loser: Seat, cause: Cause) -> Vec<Seat> {
        let other = !Side::index(loser);
        let wins = cause != Cause::Time || self.might_win(position, other);
        Vec::from_iter(wins.then_some(other as Seat))
    }
}

fn in_public(effect: Effect) -> Effect {
    let is_hidden = |zone: Zone| !zone.is_open_to(None);
    match effect {
        Effect::CardMoved { from, to, .. } if is_hidden(from) && is_hidden(to) => {
            Effect::HiddenCardMoved { from, to }
        }
        _ => effect,
    }
}
