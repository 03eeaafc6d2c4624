//! What the session needs to know of bridge.

use super::{prelude::*, table::BridgeState};
use crate::{
    app::session::{Arrival, GoOn, PlayOnlyChoice, host},
    presenter::bridge::Picks,
};

const CARDS_DEALT_A_SECOND: f32 = 36.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(host::<Ruleset>)
        .add_observer(go_on.run_if(is_playing::<Ruleset>))
        .add_observer(turn_last_trick.run_if(is_playing::<Ruleset>));
}

impl TableGame for Ruleset {
    type State = BridgeState;

    fn state_for(snapshot: &Snapshot<Self>, arrival: Arrival) -> BridgeState {
        let deal = &snapshot.log.last_hand.as_ref().unwrap_or(&snapshot.view).position.deal;
        // A reader sees the fourth card on its trick.
        let is_lying = arrival == Arrival::Step && deal.trick().is_empty() && deal.claim.is_none();
        BridgeState {
            gathered: deal.takers.len().saturating_sub(is_lying.into()),
            has_seen_gifts: deal.are_gifts_delivered,
            picks: Picks { shows_last_hand: true, ..default() },
        }
    }

    fn interlude(table: &BridgeTable) -> Option<Stage> {
        let (deal, state) = (table.deal(), &table.state);
        match table.game.status.awaiting {
            _ if table.is_gathering() => Some(Stage::Interlude),
            Awaiting::Nothing => None,
            _ if table.just_scored().is_some() => Some(Stage::Review),
            Awaiting::Deal => None,
            _ if deal.are_gifts_delivered && !state.has_seen_gifts => Some(Stage::Interlude),
            // The computer waits, but a person's clock runs on.
            _ if state.picks.shows_last_trick && !table.current.is_person(table.actor()) => {
                Some(Stage::Review)
            }
            _ => None,
        }
    }

    /// The last card needs no curtain raised for it.
    fn forced(table: &BridgeTable) -> Option<Stage> {
        let is_last = table.deal().step == Step::Play && table.view().sizes[table.deal().turn] == 1;
        let is_only = is_last || matches!(table.game.choices.actions[..], [Action::Play(_)]);
        let plays_itself = table.settings.plays_forced_cards
            && table.current.lesson.is_none()
            && table.current.is_person(table.actor())
            && !table.state.picks.shows_last_trick;
        (is_only && plays_itself).then_some(Stage::Forced)
    }

    fn pause(table: &BridgeTable, stage: Stage) -> Option<f32> {
        let speed = table.settings.card_speed;
        Some(match stage {
            // Passed cards are seen to meet in the middle before they are dealt back.
            Stage::Dealing if table.deal().are_gifts_delivered => 0.3,
            Stage::Dealing => 1.0 / CARDS_DEALT_A_SECOND,
            // For the claimer's cards to be seen.
            Stage::Computer if table.game.proposal.is_some() => 1.2,
            Stage::Computer if table.deal().step == Step::Bid => speed.stretch(0.7),
            Stage::Computer | Stage::Forced => speed.stretch(0.25),
            Stage::Interlude if table.is_gathering() => speed.stretch(0.9),
            Stage::Interlude => 1.8,
            Stage::HandOver => 0.4,
            Stage::Review if !table.state.picks.shows_last_trick => table.review_pause(4.0)?,
            _ => return None,
        })
    }

    fn follow(
        state: &mut BridgeState,
        session: &mut Session,
        command: &MatchCommand<Action>,
        before: &Snapshot<Self>,
        after: &Snapshot<Self>,
    ) {
        (session.notice, state.picks.shows_last_trick) = (None, false);
        // A phone does not wait for the table, which then catches up.
        if matches!(command, MatchCommand::Act(_)) {
            let deal = &before.view.position.deal;
            (state.gathered, state.has_seen_gifts) = (deal.takers.len(), deal.are_gifts_delivered);
        }
        state.picks.shows_last_hand |= after.log.sheet.len() != before.log.sheet.len();
    }
}

fn go_on(
    stage: On<GoOn>,
    mut all: ParamSet<(BridgeTable, ResMut<BridgeState>, ResMut<Session>)>,
    current: Res<CurrentGame>,
    mut commands: Commands,
) {
    let tricks = all.p0().deal().takers.len();
    match stage.0 {
        Stage::Interlude if all.p0().is_gathering() => all.p1().gathered = tricks,
        Stage::Interlude => all.p1().has_seen_gifts = true,
        Stage::Forced => commands.trigger(PlayOnlyChoice),
        Stage::Review if all.p1().picks.shows_last_trick => all.p1().picks.shows_last_trick = false,
        Stage::Review => {
            *all.p1() = BridgeState::default();
            // The next hand is nobody's to see until they are asked for.
            all.p2().hide_secrets(&current.record.terms);
            commands.write_message(Cue::from(Sound::Shuffle));
        }
        _ => {}
    }
}

fn turn_last_trick(control: On<Control>, mut both: ParamSet<(BridgeTable, ResMut<BridgeState>)>) {
    match *control {
        Control::LastTrick if both.p0().has_last_trick() => {
            both.p1().picks.shows_last_trick ^= true
        }
        Control::Cancel => both.p1().picks.shows_last_trick = false,
        _ => {}
    }
}
