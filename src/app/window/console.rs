//! Keeps a console from standing beside the window on Windows.
//!
//! The program is a console program, so that a shell waits for its commands and shows what they
//! print. Its manifest asks that a double click open no console, which Windows grants from 11 24H2.

use std::{
    env, io,
    io::IsTerminal,
    os::windows::process::CommandExt,
    process::{Command, Stdio},
};

const DETACHED_PROCESS: u32 = 0x8;

/// On an older Windows, starts a copy that has no console. Returns whether that has taken over.
pub fn leave_console() -> bool {
    let start_copy = || {
        Command::new(env::current_exe()?)
            .args(env::args_os().skip(1))
            .creation_flags(DETACHED_PROCESS)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
    };
    super::crash::is_double_click() && io::stderr().is_terminal() && start_copy().is_ok()
}
