//! The computer's characters, one for each skill.

use super::{Level, Style};
use crate::language::Message;

#[derive(Debug, PartialEq)]
pub struct Opponent {
    pub name: Message,
    /// Which of the sixteen heraldic pieces it is.
    pub emblem: usize,
    pub style: Option<Style>,
    lines: [Message; 4],
}

/// When an opponent has something to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Greeting,
    Capture,
    Win,
    Loss,
}

impl Opponent {
    pub fn of(level: Level) -> &'static Self {
        &CAST[usize::from(level.skill() - 1)]
    }

    pub fn line(&self, remark: Remark) -> Message {
        self.lines[remark as usize]
    }

    /// Its way of playing in a word, and in a sentence.
    pub fn manner(&self) -> [Message; 2] {
        match self.style {
            None => [say!("style-steady"), say!("style-steady-detail")],
            Some(Style::Bold) => [say!("style-bold"), say!("style-bold-detail")],
            Some(Style::Greedy) => [say!("style-greedy"), say!("style-greedy-detail")],
            Some(Style::Bluffer) => [say!("style-bluffer"), say!("style-bluffer-detail")],
        }
    }
}

static CAST: [Opponent; Level::SKILLS as usize] = [
    Opponent {
        name: say!("opponent-pip"),
        emblem: 8,
        style: Some(Style::Greedy),
        lines: [
            say!("opponent-pip-greeting"),
            say!("opponent-pip-capture"),
            say!("opponent-pip-win"),
            say!("opponent-pip-loss"),
        ],
    },
    Opponent {
        name: say!("opponent-tansy"),
        emblem: 10,
        style: Some(Style::Bold),
        lines: [
            say!("opponent-tansy-greeting"),
            say!("opponent-tansy-capture"),
            say!("opponent-tansy-win"),
            say!("opponent-tansy-loss"),
        ],
    },
    Opponent {
        name: say!("opponent-odo"),
        emblem: 13,
        style: None,
        lines: [
            say!("opponent-odo-greeting"),
            say!("opponent-odo-capture"),
            say!("opponent-odo-win"),
            say!("opponent-odo-loss"),
        ],
    },
    Opponent {
        name: say!("opponent-wren"),
        emblem: 11,
        style: Some(Style::Bluffer),
        lines: [
            say!("opponent-wren-greeting"),
            say!("opponent-wren-capture"),
            say!("opponent-wren-win"),
            say!("opponent-wren-loss"),
        ],
    },
    Opponent {
        name: say!("opponent-hugo"),
        emblem: 1,
        style: Some(Style::Bold),
        lines: [
            say!("opponent-hugo-greeting"),
            say!("opponent-hugo-capture"),
            say!("opponent-hugo-win"),
            say!("opponent-hugo-loss"),
        ],
    },
    Opponent {
        name: say!("opponent-anselm"),
        emblem: 2,
        style: Some(Style::Greedy),
        lines: [
            say!("opponent-anselm-greeting"),
            say!("opponent-anselm-capture"),
            say!("opponent-anselm-win"),
            say!("opponent-anselm-loss"),
        ],
    },
    Opponent {
        name: say!("opponent-isolde"),
        emblem: 6,
        style: Some(Style::Bluffer),
        lines: [
            say!("opponent-isolde-greeting"),
            say!("opponent-isolde-capture"),
            say!("opponent-isolde-win"),
            say!("opponent-isolde-loss"),
        ],
    },
    Opponent {
        name: say!("opponent-bastion"),
        emblem: 0,
        style: None,
        lines: [
            say!("opponent-bastion-greeting"),
            say!("opponent-bastion-capture"),
            say!("opponent-bastion-win"),
            say!("opponent-bastion-loss"),
        ],
    },
    Opponent {
        name: say!("opponent-clare"),
        emblem: 5,
        style: Some(Style::Bold),
        lines: [
            say!("opponent-clare-greeting"),
            say!("opponent-clare-capture"),
            say!("opponent-clare-win"),
            say!("opponent-clare-loss"),
        ],
    },
    Opponent {
        name: say!("opponent-greta"),
        emblem: 7,
        style: Some(Style::Greedy),
        lines: [
            say!("opponent-greta-greeting"),
            say!("opponent-greta-capture"),
            say!("opponent-greta-win"),
            say!("opponent-greta-loss"),
        ],
    },
    Opponent {
        name: say!("opponent-aldous"),
        emblem: 4,
        style: Some(Style::Bluffer),
        lines: [
            say!("opponent-aldous-greeting"),
            say!("opponent-aldous-capture"),
            say!("opponent-aldous-win"),
            say!("opponent-aldous-loss"),
        ],
    },
    Opponent {
        name: say!("opponent-maud"),
        emblem: 3,
        style: None,
        lines: [
            say!("opponent-maud-greeting"),
            say!("opponent-maud-capture"),
            say!("opponent-maud-win"),
            say!("opponent-maud-loss"),
        ],
    },
];
