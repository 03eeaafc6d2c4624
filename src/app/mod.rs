//! The window. Each folder is a feature, with one plugin.

mod art;
mod input;
mod scene;
pub mod session;
mod ui;
pub mod window;
