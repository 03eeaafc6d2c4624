//! Phones as private hands. [`Guests`] runs the server, tells each phone what its seat may know,
//! and hands the phones' commands to the director. The window holds both, or else [`Host`] does.

mod addresses;
mod autosave;
mod bridge;
mod chess;
mod command;
mod guest;
mod guests;
mod host;
mod keep_awake;
mod layout;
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
pub use guests::{Guests, Invitation};
pub use host::Host;
#[cfg(feature = "gui")]
pub use keep_awake::KeepAwake;
pub use layout::PhoneLayout;
pub use seating_file::{SeatingFile, Source};
pub use server::{ListenError, Presence};
pub use tray::{AskedThrow, TrayView};
