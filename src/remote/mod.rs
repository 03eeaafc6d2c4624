//! Phones as private hands. [`Guests`] is the door: it runs the server, tells each phone what its
//! seat may know, and hands the phones' commands to whoever holds the match. That is the window,
//! or [`Host`] where there is none.

mod addresses;
mod autosave;
mod bridge;
mod chess;
mod command;
mod guest;
mod guests;
mod handheld;
mod host;
mod keep_awake;
mod screen;
mod seating_file;
mod server;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tray;

pub use addresses::Address;
pub use autosave::Autosave;
pub use guests::{Guests, Invitation, Venue};
pub use handheld::Handheld;
pub use host::Host;
#[cfg(feature = "gui")]
pub use keep_awake::KeepAwake;
pub use seating_file::{SeatingFile, Source};
pub use server::{ListenError, Presence};
pub use tray::{AskedThrow, TrayView};
