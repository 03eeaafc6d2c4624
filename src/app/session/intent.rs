use bevy::prelude::*;

use super::HistoryCommand;
use crate::engine::{
    bridge,
    chess::{Action, HeldCard, Outcome, PieceId, Square, Word},
    dice::{Toss, Vector},
};

/// Something that a player wants, whichever device they said it with.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Picks up the piece on a square, or sends the picked piece there.
    Touch(Square),
    /// The same for one piece, which may share its square or be in the rack.
    TouchPiece(PieceId),
    PickCard(HeldCard),
    /// An action that was offered by name, on a button.
    Choose(Action),
    /// Switches one of the player's tokens on or off.
    Arm(Word),
    /// Takes back all secret plans that have not been sent.
    ClearDraft,
    /// Puts the rules' suggestion in their place.
    Suggest,
    BrowseDiscards,
    /// Asks the computer what it would do.
    Hint,
    /// Undoes the first move of an unfinished turn.
    TakeBack,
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
    /// With colours swapped, or the next rubber.
    Rematch,
    HistoryCommand(HistoryCommand),
    /// Plays or passes on a card of a seat's hand.
    PickPlayingCard(bridge::Direction, bridge::Card),
    /// A call, or the choice of a pile.
    Bridge(bridge::Action),
    /// That the player's side ends with so many tricks.
    Claim(u8),
    /// With whether it is agreed to.
    AnswerClaim(bool),
    /// Turns the last trick up, or down again.
    LastTrick,
    /// Opens the list of what else can be done with this game.
    More,
    /// Puts away the bulletins.
    Dismiss,
}
