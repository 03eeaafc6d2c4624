//! Putting an action together from a piece, a square, a card and a promotion.

use bevy::prelude::*;

use super::{Cue, Intent, Notice, Screen, Sitting, Stage, Throwing, sitting::Act};
use crate::{
    art::sounds::Sound,
    chess::{Action, Face, Move, Named, Square, capitalised},
    play::LiveGame,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose.run_if(in_state(Screen::Game)));
}

/// What the player has picked so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grip {
    pub piece: Option<Square>,
    /// Where the piece goes once its promotion is chosen.
    pub promoting_on: Option<Square>,
    pub card: Option<Face>,
}

impl Grip {
    /// The moves that go with the picked card, or all if none is picked.
    pub fn moves(self, actions: &[Action]) -> impl Iterator<Item = (Action, Move)> {
        let fitting =
            actions.iter().filter(move |action| self.card.is_none() || action.card() == self.card);
        fitting.filter_map(|&action| Some((action, action.as_move()?)))
    }

    /// The ways to take the picked piece to `to`.
    pub fn moves_to(self, actions: &[Action], to: Square) -> impl Iterator<Item = (Action, Move)> {
        self.moves(actions).filter(move |(_, step)| Some(step.from) == self.piece && step.to == to)
    }
}

enum Reply {
    Hold(Grip),
    Act(Action),
    /// With what stays picked.
    Refuse(Grip, String),
}

fn choose(
    intent: On<Intent>,
    game: Res<LiveGame>,
    mut sitting: ResMut<Sitting>,
    throwing: Res<Throwing>,
    mut commands: Commands,
) {
    let (grip, stage) = (sitting.grip, Stage::of(&game, &sitting, &throwing));
    let reply = match (*intent, stage) {
        (Intent::Cancel, _) => Reply::Hold(default()),
        (Intent::Touch(square), Stage::Choose) => touch(&game, grip, square),
        (Intent::PickCard(face), Stage::Choose) => pick_card(&game, grip, face),
        (Intent::Promote(role), Stage::Choose) => {
            let moves = grip
                .promoting_on
                .into_iter()
                .flat_map(|to| grip.moves_to(&game.choices().actions, to));
            cheapest(moves.filter(|(_, step)| step.promotion == Some(role)))
                .map_or(Reply::Hold(grip), Reply::Act)
        }
        (Intent::Touch(square), _) if game.position().board.occupied().has(square) => {
            let Some(reason) = why_not_now(&game, stage) else { return };
            Reply::Refuse(grip, reason)
        }
        _ => return,
    };
    match reply {
        Reply::Act(action) => commands.queue(Act(action)),
        Reply::Hold(grip) => (sitting.grip, sitting.notice) = (grip, None),
        Reply::Refuse(grip, reason) => {
            (sitting.grip, sitting.notice) = (grip, Some(Notice::Refusal(reason)));
            commands.write_message(Cue::from(Sound::Refusal));
        }
    }
}

/// A piece's own card is spent before a joker.
fn cheapest(moves: impl Iterator<Item = (Action, Move)>) -> Option<Action> {
    moves.map(|(action, _)| action).min_by_key(|action| action.card())
}

fn touch(game: &LiveGame, grip: Grip, square: Square) -> Reply {
    let (position, actions) = (game.position(), &game.choices().actions);
    let empty_handed = Grip { card: grip.card, ..default() };
    if grip.moves_to(actions, square).any(|(_, step)| step.promotion.is_some()) {
        return Reply::Hold(Grip { promoting_on: Some(square), ..grip });
    }
    if let Some(action) = cheapest(grip.moves_to(actions, square)) {
        return Reply::Act(action);
    }
    match (position.board.piece_at(square), grip.piece) {
        (Some(piece), _) if piece.side == position.turn => {
            let can_move = |grip: &Grip| grip.moves(actions).any(|(_, step)| step.from == square);
            match [empty_handed, default()].into_iter().find(can_move) {
                Some(grip) => Reply::Hold(Grip { piece: Some(square), ..grip }),
                None => {
                    Reply::Refuse(empty_handed, game.rules().refusal_of_piece(position, square))
                }
            }
        }
        (_, Some(from)) => Reply::Refuse(
            empty_handed,
            game.rules().refusal_of_step(position, Move::new(from, square)),
        ),
        (Some(_), None) => {
            Reply::Refuse(empty_handed, game.rules().refusal_of_piece(position, square))
        }
        (None, None) => Reply::Hold(default()),
    }
}

fn pick_card(game: &LiveGame, grip: Grip, face: Face) -> Reply {
    let actions = &game.choices().actions;
    if actions.contains(&Action::Discard(face)) {
        return Reply::Act(Action::Discard(face));
    }
    if grip.card == Some(face) {
        return Reply::Hold(default());
    }
    let card = Grip { card: Some(face), ..default() };
    let origins: Vec<_> = card.moves(actions).map(|(_, step)| step.from).collect();
    match origins.first() {
        None => Reply::Refuse(grip, format!("{}.", capitalised(&face.excuse(game.position())))),
        Some(&only) if origins.iter().all(|&from| from == only) => {
            Reply::Hold(Grip { piece: Some(only), ..card })
        }
        Some(_) => {
            Reply::Hold(Grip { piece: grip.piece.filter(|from| origins.contains(from)), ..card })
        }
    }
}

fn why_not_now(game: &LiveGame, stage: Stage) -> Option<String> {
    let side = game.position().turn.name();
    match stage {
        Stage::Throw => Some("Throw first: the dice say which piece may move.".into()),
        Stage::TurnUp => Some("Turn up a card first: it says which piece may move.".into()),
        Stage::Curtain => Some(format!("Raise the curtain first, to see {side}'s cards.")),
        Stage::Computer => Some(format!("The computer is playing {side}.")),
        _ => None,
    }
}
