//! The people at a game, and how one begins and ends.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Cue, DiceTray, Flow, Intent, Screen, Selection, Settings, Thinking, Throwing, Viewpoint, tokens,
};
use crate::{
    app::art::sounds::Sound,
    engine::{
        chess::{Action, Ruleset, Side, Word, Zone},
        computer::Player,
        dice::Tray,
        game::Seed,
        matches::{self, LiveGame},
        storage::Secrecy,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(manage_game)
        .add_systems(Update, face_the_player.in_set(Flow::Session).run_if(in_state(Screen::Game)));
}

/// Sets out a game of chess, in the place of whatever is on the table.
#[derive(Clone)]
pub struct NewGame {
    pub rules: Arc<Ruleset>,
    pub players: [Player; Side::NUM],
    pub secrecy: Secrecy,
    pub seed: Seed,
}

/// How far the shuffling of the pile has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shuffle {
    Gathered,
    Cut,
    Riffled,
}

impl Shuffle {
    pub(super) fn next(self) -> Option<Self> {
        match self {
            Self::Gathered => Some(Self::Cut),
            Self::Cut => Some(Self::Riffled),
            Self::Riffled => None,
        }
    }
}

#[derive(Resource)]
pub struct Sitting {
    pub game: NewGame,
    /// The seat whose secrets are on show.
    pub viewer: Option<Side>,
    /// The side of the table that the camera is on.
    pub facing: Side,
    pub is_curtain_down: bool,
    /// Paused, or looking back.
    pub is_held: bool,
    pub shuffle: Option<Shuffle>,
    /// Whether the players have looked at what the last action revealed.
    pub has_reviewed: bool,
    pub selection: Selection,
    /// The tokens that the player to move has switched on.
    pub armed: Vec<Word>,
    pub notice: Option<Notice>,
}

/// Stays up until the next thing that a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refusal(String),
    LostTurn(String),
    /// With the actions that it advises.
    Hint(String, Vec<Action>),
}

impl Command for NewGame {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.remove_resource::<DiceTray>();
        world.remove_resource::<Thinking>();
        world.insert_resource(Throwing::new(Tray::for_dice(self.rules.setup.dice.len())));
        matches::start(world, self.rules.clone(), self.seed);
        let humans: Vec<_> = Side::ALL
            .into_iter()
            .filter(|&side| self.players[side as usize] == Player::Human)
            .collect();
        // One person alone has nobody to hide from.
        let viewer = if let [only] = humans[..] { Some(only) } else { None };
        let facing = viewer.unwrap_or(Side::White);
        world.insert_resource(Sitting {
            shuffle: self.rules.setup.has_cards().then_some(Shuffle::Gathered),
            has_reviewed: false,
            armed: Vec::new(),
            game: self,
            viewer,
            facing,
            is_curtain_down: false,
            is_held: false,
            selection: default(),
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
            && !self.is_held
            && self.is_human(position.turn)
            && game.outcome().is_none()
            && !game.rules().setup.has_chance()
            && !game.rules().setup.is_simultaneous
    }

    /// Whether the cards in a place lie with their faces showing.
    pub fn shows(&self, place: Zone) -> bool {
        let are_hands_open =
            self.game.secrecy == Secrecy::Open && self.game.players == [Player::Human; 2];
        place.is_open_to(self.viewer) || (are_hands_open && place != Zone::Pile)
    }

    /// Lets the player to move see their secrets, from their own side of the table.
    pub fn hand_over_to(&mut self, side: Side) {
        (self.viewer, self.facing, self.is_curtain_down) = (Some(side), side, false);
    }
}

fn face_the_player(game: Res<LiveGame>, settings: Res<Settings>, mut sitting: ResMut<Sitting>) {
    let turn = game.position().turn;
    let follows = settings.viewpoint == Viewpoint::FollowsPlayer
        && !game.rules().has_secrets(game.position());
    let is_new = game.is_changed() || settings.is_changed();
    if follows && is_new && sitting.is_human(turn) && !sitting.is_held && sitting.facing != turn {
        sitting.facing = turn;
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
            (sitting.selection, sitting.notice) = default();
            commands.queue(matches::take_back);
        }
        Intent::Arm(word) if sitting.armed.contains(&word) => {
            sitting.armed.retain(|&other| other != word)
        }
        Intent::Arm(word) if sitting.is_human(game.position().turn) => {
            sitting
                .armed
                .extend(tokens(&game).iter().map(|token| token.word).find(|&own| own == word));
        }

        Intent::Conclude(outcome) => {
            game.end_by(outcome);
            (sitting.selection, sitting.notice, sitting.is_curtain_down, sitting.shuffle) =
                default();
            commands.write_message(Cue::from(Sound::End));
        }
        _ => {}
    }
}
