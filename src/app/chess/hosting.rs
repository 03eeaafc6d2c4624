//! What the session needs to know of chess.

use bevy::prelude::*;

use super::table::{ChessState, ChessTable, Shuffle};
use crate::engine::chess::picking::afterthought;
use crate::{
    app::{
        art::sounds::Sound,
        session::{
            Arrival, Cue, GoOn, Hosted, Notice, Session, Shown, Stage, Submit, host, is_playing,
        },
    },
    engine::{
        chess::{Action, Effect, Face, HeldCard, Ruleset, Side, View, Zone},
        game::{Named, Seat, capitalised},
        matches::{Awaiting, MatchCommand, Snapshot},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(host::<Ruleset>).add_observer(go_on.run_if(is_playing::<Ruleset>));
}

impl Hosted for Ruleset {
    type State = ChessState;

    fn state_for(snapshot: &Snapshot<Self>, arrival: Arrival) -> ChessState {
        let shuffles = arrival == Arrival::Start && snapshot.rules.setup.has_cards();
        ChessState { shuffle: shuffles.then_some(Shuffle::Gathered), ..default() }
    }

    fn interlude(table: &ChessTable) -> Option<Stage> {
        let is_revealing = !table.game.log.revealed.is_empty() && !table.state.has_reviewed;
        match table.game.status.awaiting {
            Awaiting::Nothing => None,
            _ if table.state.shuffle.is_some() => Some(Stage::Shuffling),
            Awaiting::Deal | Awaiting::Answer => None,
            _ => (is_revealing && table.throwing.is_resting()).then_some(Stage::Review),
        }
    }

    fn is_reveal(effect: &Effect) -> bool {
        matches!(effect, Effect::Revealed(_))
    }

    fn forced(table: &ChessTable) -> Option<Stage> {
        match table.choices().actions[..] {
            [Action::Pass] => Some(Stage::Lost),
            _ if !table.current.is_at_screen(table.actor()) => None,
            _ => afterthought(&table.game, &table.state.armed).map(|_| Stage::Forced),
        }
    }

    fn pause(table: &ChessTable, stage: Stage) -> Option<f32> {
        let may_decline = table.choices().actions.last().is_none_or(|&last| last == Action::Pass);
        match stage {
            // An afterthought is nothing to watch.
            Stage::Computer if table.position().has_moved && may_decline => Some(0.0),
            Stage::Review => table.review_pause(2.5),
            Stage::Dealing if table.is_drawing_lot() => Some(0.9),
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
        state.selection = default();
        if after.view.position.turn != before.view.position.turn {
            state.armed.clear();
        }
        // A hint for a whole set of orders lasts until they are sent.
        let keeps_hint = !after.draft.is_empty() && matches!(session.notice, Some(Notice::Hint(_)));
        // Drawing a card after a discard is part of the same lost turn.
        if before.status.awaiting != Awaiting::Deal && !keeps_hint {
            session.notice = lost_turn(before, command).map(Notice::LostTurn);
        }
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

    fn advice(table: &ChessTable, actions: &[Action]) -> String {
        let (rules, position) = (table.rules(), table.position());
        let card_name = |card: HeldCard| card.face.name(rules.setup.is_plain);
        match *actions {
            [] | [Action::Pass] => say!("hosting-let-this-chance-go").into(),
            [Action::Place(..), _, ..] => say!("hosting-take-the-suggested-layout").into(),
            [_, _, ..] => say!("hosting-give-orders-violet").into(),
            [Action::Discard(card)] => say!("hosting-discard-the-card-of", card = card_name(card)),
            [Action::Swap(card)] => say!("hosting-swap-the-card-of", card = card_name(card)),
            [Action::Place(recruit, to)] => {
                say!("hosting-put-piece", piece = recruit.role.name(), to)
            }
            [action]
                if let Some((step, piece)) =
                    action.course().and_then(|step| Some((step, position.mover(step)?))) =>
            {
                let kind = match action {
                    Action::Hop(_) => say!("as-a-checker"),
                    _ if step.spends_token => say!("hosting-and-spend-a-token"),
                    _ => "",
                };
                say!(
                    "hosting-move-the-from-to",
                    piece = piece.role.name(),
                    from = step.from,
                    to = step.to,
                    kind
                )
            }
            [action] => {
                let caption = rules.caption(table.view(), action);
                let place = action
                    .named_square()
                    .map(|square| say!("hosting-on-square", square))
                    .unwrap_or_default();
                say!(
                    "hosting-choose-unwrap-else",
                    unwrap_or_else = caption.unwrap_or_else(|| capitalised(&action.to_string())),
                    place
                )
            }
        }
    }
}

impl ChessTable<'_> {
    pub fn is_drawing_lot(&self) -> bool {
        matches!(self.choices().actions.first(), Some(Action::Lot(..)))
    }
}

fn newly_drawn(before: &View, after: &View) -> Option<(Option<Face>, Zone)> {
    let has_grown = |&zone: &Zone| zone != Zone::Pile && after.count(zone) > before.count(zone);
    let zone = Zone::ALL.into_iter().find(has_grown)?;
    let [old, new] = [before, after].map(|view| view.position.cards[zone]);
    Some((new.faces().find(|&face| new.count(face) > old.count(face)), zone))
}

fn lost_turn(before: &Snapshot<Ruleset>, command: &MatchCommand<Action>) -> Option<String> {
    let position = &before.view.position;
    let side = position.turn.name();
    match command {
        _ if position.has_moved => None,
        MatchCommand::Act(Action::Pass) if !before.status.is_private => {
            Some(format!("{side}: {}", before.rules.prompt(&before.view, &before.choices)))
        }
        MatchCommand::Act(Action::Pass) => Some(say!("hosting-could-not-move", side)),
        MatchCommand::Act(Action::Discard(_)) => Some(say!("hosting-had-no-card", side)),
        _ => None,
    }
}

fn go_on(
    stage: On<GoOn>,
    game: Res<Shown<Ruleset>>,
    mut state: ResMut<ChessState>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    let action = match (stage.0, state.shuffle) {
        (Stage::Shuffling, Some(Shuffle::Gathered)) => return state.shuffle = Some(Shuffle::Cut),
        (Stage::Shuffling, Some(Shuffle::Cut)) => {
            commands.write_message(Cue::from(Sound::Shuffle));
            return state.shuffle = Some(Shuffle::Riffled);
        }
        (Stage::Shuffling, _) => return (state.shuffle, state.drawn_early) = (None, None),
        (Stage::Review, _) => return (state.has_reviewed, session.notice) = (true, None),
        (Stage::Lost, _) => Some(Action::Pass),
        _ => afterthought(&game, &state.armed),
    };
    if let Some(command) = action.map(MatchCommand::Act) {
        commands.trigger(Submit::<Ruleset> { seat: game.status.actor, command });
    }
}
