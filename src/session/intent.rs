use bevy::prelude::*;

use crate::{
    chess::{Face, Outcome, Role, Square},
    dice::{Toss, Vector},
};

/// Something that a player wants, whichever device they said it with.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Picks up the piece on a square, or sends the picked piece there.
    Touch(Square),
    /// Picks up a piece of this kind from the rack.
    TouchRack(Role),
    PickCard(Face),
    /// Switches the player's token on or off.
    Arm,
    /// Undoes the first move of an unfinished turn.
    TakeBack,
    Promote(Role),
    /// Puts back whatever has been picked up.
    Cancel,
    /// Whatever the table is waiting for: a throw, a card, the next player.
    Proceed,
    /// Holds the dice over a point of the tray.
    Shake(Vector),
    Fling(Toss),
    /// Keeps a die out of the next throws, or gives it back.
    Hold(Entity),
    /// Shows the last throw again, slowly.
    Replay,
    /// Lets the tray fill the screen and throw by itself, until cancelled.
    Show,
    TurnBoard,
    /// Resigns, agrees to a draw, or claims one.
    Conclude(Outcome),
    Rematch,
}
