//! Phones as private hands. [`Guests`] runs the server, tells each phone what its seat may know,
//! and hands the phones' commands to the director. The window holds both, or else [`Host`] does.

mod addresses;
mod autosave;
mod bridge;
mod chess;
mod client;
mod command;
mod door;
mod evening;
mod guests;
mod host;
mod keep_awake;
mod layout;
mod screen;
mod screen_cache;
mod seating_file;
mod server;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tray;

pub use addresses::Address;
pub use autosave::Autosave;
pub use door::{EveningOptions, OpenedEvening, game_on_table, open_evening};
pub use guests::{Guests, Invitation};
pub use host::Host;
#[cfg(feature = "gui")]
pub use keep_awake::KeepAwake;
pub use layout::PhoneLayout;
pub use seating_file::{SeatingFile, Source};
pub use server::{ListenError, Presence};
pub use tray::{AskedThrow, TrayView};
