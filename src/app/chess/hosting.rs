//! What the session needs to know of chess.

use super::{
    prelude::*,
    table::{ChessState, Shuffle},
};
use crate::{
    app::session::{Arrival, GoOn, host},
    presenter::{Presentable, chess::is_drawing_lot},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(host::<Ruleset>).add_observer(go_on.run_if(is_playing::<Ruleset>));
}

impl TableGame for Ruleset {
    type State = ChessState;

    fn state_for(snapshot: &Snapshot<Self>, arrival: Arrival) -> ChessState {
        let shuffles = arrival == Arrival::Start && snapshot.rules.setup.has_cards();
        ChessState { shuffle: shuffles.then_some(Shuffle::Gathered), ..default() }
    }

    fn interlude(table: &ChessTable) -> Option<Stage> {
        let is_revealing = !table.game.log.revealed.is_empty() && !table.state.has_reviewed;
        match table.game.status.awaiting {
            Awaiting::Nothing => None,
            _ if table.state.shuffle.is_some() => Some(Stage::Interlude),
            Awaiting::Deal | Awaiting::Answer => None,
            _ => (is_revealing && table.throwing.is_resting()).then_some(Stage::Review),
        }
    }

    fn is_reveal(before: &Snapshot<Self>, now: &Snapshot<Self>) -> bool {
        let has_screen = |game: &Snapshot<Self>| {
            game.rules.signs(&game.view, &game.choices).contains(&Sign::Screen)
        };
        now.effects.iter().any(|effect| matches!(effect, Effect::Revealed(_)))
            || (has_screen(before) && !has_screen(now))
    }

    fn forced(table: &ChessTable) -> Option<Stage> {
        if Self::is_turn_lost(&table.game) {
            return Some(Stage::Lost);
        }
        let is_own = table.current.is_at_screen(table.actor());
        (is_own && Self::optional_step(&table.game, table.picks()).is_some())
            .then_some(Stage::Forced)
    }

    fn pause(table: &ChessTable, stage: Stage) -> Option<f32> {
        let may_decline = table.choices().actions.last().is_none_or(|&last| last == Action::Pass);
        match stage {
            // To decline an optional step needs no pause.
            Stage::Computer if table.position().has_moved && may_decline => Some(0.0),
            Stage::Interlude => Some(0.09),
            Stage::Review => table.review_pause(2.5),
            Stage::Dealing if is_drawing_lot(&table.game) => Some(0.9),
            _ => None,
        }
    }

    fn follow(
        state: &mut ChessState,
        session: &mut Session,
        command: &MatchCommand<Action>,
        before: &Snapshot<Self>,
        after: &Snapshot<Self>,
    ) {
        // A plan that is withdrawn leaves its piece in the hand.
        if !matches!(command, MatchCommand::Redraft(_)) {
            state.picks.selection = default();
        }
        if after.view.position.turn != before.view.position.turn {
            state.picks.armed.clear();
        }
        // A hint for a whole set of orders lasts until they are sent.
        let keeps_hint = !after.draft.is_empty() && matches!(session.notice, Some(Notice::Hint(_)));
        session.notice.take_if(|_| !keeps_hint);
        for &effect in &after.effects {
            match effect {
                Effect::Revealed(_) => state.has_reviewed = false,
                Effect::Reshuffled => state.shuffle = Some(Shuffle::Gathered),
                _ => {}
            }
        }
        state.drawn_early = state.shuffle.and_then(|_| newly_drawn(&before.view, &after.view));
        let are_secrets_over = before.status.has_secrets && !after.status.has_secrets;
        if are_secrets_over && session.is_shared {
            session.nearest = Side::White as Seat;
        }
    }
}

fn newly_drawn(before: &View, after: &View) -> Option<(Option<Face>, Zone)> {
    let has_grown = |&zone: &Zone| zone != Zone::Pile && after.count(zone) > before.count(zone);
    let zone = Zone::ALL.into_iter().find(has_grown)?;
    let [old, new] = [before, after].map(|view| view.position.cards[zone]);
    Some((new.faces().find(|&face| new.count(face) > old.count(face)), zone))
}

fn go_on(
    stage: On<GoOn>,
    game: Res<Shown<Ruleset>>,
    mut state: ResMut<ChessState>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    let action = match (stage.0, state.shuffle) {
        (Stage::Interlude, Some(Shuffle::Gathered)) => return state.shuffle = Some(Shuffle::Cut),
        (Stage::Interlude, Some(Shuffle::Cut)) => {
            commands.write_message(Cue::from(Sound::Shuffle));
            return state.shuffle = Some(Shuffle::Riffled);
        }
        (Stage::Interlude, _) => return (state.shuffle, state.drawn_early) = (None, None),
        (Stage::Review, _) => return (state.has_reviewed, session.notice) = (true, None),
        (Stage::Lost, _) => Some(Action::Pass),
        _ => Ruleset::optional_step(&game, &state.picks),
    };
    if let Some(command) = action.map(MatchCommand::Act) {
        commands.trigger(Submit::<Ruleset> { seat: game.status.actor, command });
    }
}
