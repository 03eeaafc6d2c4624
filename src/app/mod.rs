//! The window. Each folder is a feature, with one plugin.

mod art;
mod audio;
mod bridge;
mod chess;
mod input;
mod menu;
mod scene;
pub mod session;
pub mod tray;
mod ui;
pub mod window;
