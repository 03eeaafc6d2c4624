//! The people at a game, and how one begins and ends.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Cue, DiceTray, Grip, Intent, Throwing};
use crate::{
    art::sounds::Sound,
    chess::{Action, Named, Ruleset, Side},
    dice::Tray,
    game::{Luck, Player},
    play::{self, LiveGame},
    variants::Variant,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(manage_game);
}

/// Sets out a game, in the place of whatever is on the table.
#[derive(Clone)]
pub struct NewGame {
    pub variant: Variant,
    pub rules: Arc<Ruleset>,
    pub players: [Player; Side::NUM],
    pub luck: Luck,
}

#[derive(Resource)]
pub struct Sitting {
    pub game: NewGame,
    /// The seat whose secrets are on show.
    pub viewer: Option<Side>,
    /// The side of the table that the camera is on.
    pub facing: Side,
    pub is_curtain_down: bool,
    pub grip: Grip,
    pub notice: Option<Notice>,
}

/// Stays up until the next thing that a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refusal(String),
    LostTurn(String),
}

impl Command for NewGame {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.remove_resource::<DiceTray>();
        world.insert_resource(Throwing::new(Tray::for_dice(self.rules.setup.dice.len())));
        play::start(world, self.rules.clone(), self.luck);
        let humans: Vec<_> = Side::ALL
            .into_iter()
            .filter(|&side| self.players[side as usize] == Player::Human)
            .collect();
        // One person alone has nobody to hide from.
        let viewer = if let [only] = humans[..] { Some(only) } else { None };
        let facing = viewer.unwrap_or(Side::White);
        world.insert_resource(Sitting {
            game: self,
            viewer,
            facing,
            is_curtain_down: false,
            grip: default(),
            notice: None,
        });
    }
}

impl Sitting {
    pub fn is_human(&self, side: Side) -> bool {
        self.game.players[side as usize] == Player::Human
    }

    /// The person who resigns or offers a draw: the one to move, or else the only one.
    pub fn speaker(&self, game: &LiveGame) -> Option<Side> {
        let turn = game.position().turn;
        [turn, !turn].into_iter().find(|&side| self.is_human(side))
    }

    /// A move in an unfinished turn may be, unless cards or dice have had their say.
    pub fn may_take_back(&self, game: &LiveGame) -> bool {
        let position = game.position();
        position.has_moved
            && self.is_human(position.turn)
            && game.outcome().is_none()
            && !game.rules().is_heraldic()
    }

    /// Lets the player to move see their secrets, from their own side of the table.
    pub fn hand_over_to(&mut self, side: Side) {
        (self.viewer, self.facing, self.is_curtain_down) = (Some(side), side, false);
    }
}

/// Plays an action, and tells the players if it was refused or cost a turn.
pub(super) struct Act(pub Action);

impl Command for Act {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(game) = world.get_resource::<LiveGame>() else { return };
        let (Self(action), side) = (self, game.position().turn);
        let loss = match action {
            Action::Pass if !game.position().has_moved => Some(format!(
                "{}: {}",
                side.name(),
                game.rules().prompt(&game.view(None), game.choices())
            )),
            Action::Discard(_) => {
                Some(format!("{} had no card to play, and lost the turn.", side.name()))
            }
            _ => None,
        };
        let notice = play::act(world, action)
            .map_or_else(|reason| Some(Notice::Refusal(reason)), |()| loss.map(Notice::LostTurn));
        if world.resource::<LiveGame>().outcome().is_some() {
            world.write_message(Cue::from(Sound::End));
        }
        let game = world.resource::<LiveGame>();
        let (goes_on, mover) = (game.position().has_moved, game.position().turn);
        let actions = game.choices().actions.clone();
        let mut sitting = world.resource_mut::<Sitting>();
        sitting.grip = Grip { is_armed: sitting.grip.is_armed && goes_on, ..default() };
        // Drawing a card after a discard is part of the same lost turn.
        if notice.is_some() || !(action.is_chance() && sitting.game.rules.setup.has_secrets) {
            sitting.notice = notice;
        }
        if let Some(next) = afterthought(&actions, sitting.grip.is_armed)
            .filter(|_| goes_on && sitting.is_human(mover))
        {
            Self(next).apply(world);
        }
    }
}

/// A step that may be declined would interrupt every move, so the token answers for the player.
/// Only one who has switched it on, and has a real choice, is asked.
fn afterthought(actions: &[Action], is_armed: bool) -> Option<Action> {
    let others: Vec<_> = actions.iter().copied().filter(|&action| action != Action::Pass).collect();
    match others[..] {
        _ if others.is_empty() || others.len() == actions.len() => None,
        _ if !is_armed => Some(Action::Pass),
        [only] => Some(only),
        _ => None,
    }
}

fn manage_game(
    intent: On<Intent>,
    mut sitting: If<ResMut<Sitting>>,
    mut game: If<ResMut<LiveGame>>,
    mut commands: Commands,
) {
    match *intent {
        Intent::TurnBoard => sitting.facing = !sitting.facing,
        Intent::TakeBack if sitting.may_take_back(&game) => {
            (sitting.grip, sitting.notice) = default();
            commands.queue(play::take_back);
        }
        Intent::Rematch => {
            commands.queue(NewGame { luck: Luck::from_seed(None), ..sitting.game.clone() })
        }
        Intent::Conclude(outcome) => {
            game.conclude(outcome);
            (sitting.grip, sitting.notice, sitting.is_curtain_down) = default();
            commands.write_message(Cue::from(Sound::End));
        }
        _ => {}
    }
}
