//! A robot plays the whole program by pointer, keys and gamepads. Most scenes need no display.

mod basics;
mod bridge;
mod camera;
mod computer;
mod couch;
mod evening;
mod flow;
mod guards;
mod headless;
mod languages;
mod lessons;
mod menu;
#[cfg(target_os = "linux")]
mod on_screen;
mod pad;
mod phones;
mod player;
mod puzzles;
mod robot;
mod secrets;
mod solans;
mod study;
mod tray;
mod wright;

#[cfg(target_os = "linux")]
use pad::Hand;
use robot::{Driver, Question, Robot};

#[cfg(target_os = "linux")]
use crate::app::session::testing::force;
use crate::app::session::testing::{truth, written_actions};
