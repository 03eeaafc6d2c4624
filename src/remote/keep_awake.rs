//! Keeps the machine from sleeping while people play without touching its keys or its mouse.

use std::{sync::mpsc, thread};

/// It holds until it is dropped. Where the system offers no such service, it does nothing.
pub struct KeepAwake {
    _requests: Vec<mpsc::Sender<()>>,
}

impl KeepAwake {
    pub fn machine() -> Self {
        Self { _requests: vec![request(false)] }
    }

    #[cfg(feature = "gui")]
    pub fn screen_and_machine() -> Self {
        // Apart, since Linux has a service for each, and either may be missing.
        Self { _requests: vec![request(false), request(true)] }
    }
}

/// On a thread of its own: Windows ties the request to a thread, and D-Bus may be slow to answer.
fn request(is_for_screen: bool) -> mpsc::Sender<()> {
    let (release, released) = mpsc::channel();
    thread::spawn(move || {
        let _request = keepawake::Builder::default()
            .display(is_for_screen)
            .idle(!is_for_screen)
            .reason("A game is being played")
            .app_name("Diversions")
            .app_reverse_domain("diversions")
            .create();
        // Nothing is ever sent: it ends when the sender is dropped.
        let _ = released.recv();
    });
    release
}
