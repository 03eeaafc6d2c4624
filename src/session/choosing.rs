//! Putting an action together from a piece, a square, a card and a promotion.

use bevy::prelude::*;

use super::{
    Cue, Grip, Held, Intent, Notice, Screen, Sitting, Stage, Throwing, grip::Way, sitting::Act,
};
use crate::{
    art::sounds::Sound,
    chess::{Action, Face, Move, Named, Role, Square, capitalised},
    play::LiveGame,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose.run_if(in_state(Screen::Game)));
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
        (Intent::Cancel, _) => Reply::Hold(grip.emptied()),
        (Intent::Arm, Stage::Choose) if game.choices().actions.contains(&Action::Pass) => {
            Reply::Act(Action::Pass)
        }
        (Intent::Arm, Stage::Choose) => Reply::Hold(Grip { is_armed: !grip.is_armed, ..grip }),
        (Intent::Touch(square), Stage::Choose) => touch(&game, grip, square),
        (Intent::TouchRack(role), Stage::Choose) => touch_rack(&game, grip, role),
        (Intent::PickCard(face), Stage::Choose) => pick_card(&game, grip, face),
        (Intent::Promote(role), Stage::Choose) => {
            let ways = grip
                .promoting_on
                .into_iter()
                .flat_map(|to| grip.ways_to(&game.choices().actions, to));
            cheapest(ways.filter(|way| way.promotion() == Some(role)))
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
fn cheapest(ways: impl Iterator<Item = Way>) -> Option<Action> {
    ways.map(|way| way.action).min_by_key(|action| action.card())
}

fn touch(game: &LiveGame, grip: Grip, square: Square) -> Reply {
    let (rules, position, actions) = (game.rules(), game.position(), &game.choices().actions);
    if grip.ways_to(actions, square).any(|way| way.promotion().is_some()) {
        return Reply::Hold(Grip { promoting_on: Some(square), ..grip });
    }
    let naming = actions.iter().copied().find(|action| action.named_square() == Some(square));
    if let Some(action) = cheapest(grip.ways_to(actions, square)).or(naming) {
        return Reply::Act(action);
    }
    let (held, refuse) = (Held::Square(square), |reason| Reply::Refuse(grip.released(), reason));
    match (position.board.piece_at(square), grip.piece) {
        (Some(_), _) if actions.iter().any(|action| action.named_square().is_some()) => {
            refuse("Name one of the lit pieces.".into())
        }
        (Some(piece), _) if piece.side == position.turn => {
            let can_move = |grip: &Grip| grip.ways(actions).any(|way| way.from == held);
            match [grip.released(), grip.emptied()].into_iter().find(can_move) {
                Some(grip) => Reply::Hold(Grip { piece: Some(held), ..grip }),
                None => refuse(rules.refusal_of_piece(position, square)),
            }
        }
        (_, Some(Held::Square(from))) => {
            refuse(rules.refusal_of_step(position, Move::new(from, square)))
        }
        (_, Some(Held::Racked(role))) => {
            refuse(rules.refusal(position, game.choices(), Action::Place(role, square)))
        }
        (Some(_), None) => refuse(rules.refusal_of_piece(position, square)),
        (None, None) => Reply::Hold(grip.emptied()),
    }
}

fn touch_rack(game: &LiveGame, grip: Grip, role: Role) -> Reply {
    let (grip, held) = (grip.emptied(), Held::Racked(role));
    match grip.ways(&game.choices().actions).any(|way| way.from == held) {
        true => Reply::Hold(Grip { piece: Some(held), ..grip }),
        false => Reply::Refuse(grip, format!("There is nowhere to put a {} now.", role.name())),
    }
}

fn pick_card(game: &LiveGame, grip: Grip, face: Face) -> Reply {
    let actions = &game.choices().actions;
    if actions.contains(&Action::Discard(face)) {
        return Reply::Act(Action::Discard(face));
    }
    if grip.card == Some(face) {
        return Reply::Hold(grip.emptied());
    }
    let card = Grip { card: Some(face), ..grip.released() };
    let origins: Vec<_> = card.ways(actions).map(|way| way.from).collect();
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
