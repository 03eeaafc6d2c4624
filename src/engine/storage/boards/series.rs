//! The boards of one file in turn, each with what it inherits from those before it.

use std::collections::HashMap;

use super::Board;
use crate::engine::{
    storage::{
        Replayed, StorageError, tags,
        tags::{BlankRecords, Tags},
    },
    variants::Catalogue,
};

/// What all tables have in common that play one board.
const SHARED: [&str; 12] = [
    "Event",
    "Site",
    "Date",
    "Board",
    "Dealer",
    "Vulnerable",
    "Deal",
    "Scoring",
    "HomeTeam",
    "VisitTeam",
    "Variant",
    tags::RULES,
];

pub struct BoardSeries<'a> {
    blanks: BlankRecords<'a>,
    count: usize,
    last: Tags,
    /// The shared tags of the last board with each number.
    by_number: HashMap<u16, Tags>,
}

impl<'a> BoardSeries<'a> {
    pub fn new(catalogue: &'a Catalogue) -> Self {
        let blanks = BlankRecords::new(catalogue, "bridge");
        Self { blanks, count: 0, last: Tags::new(), by_number: HashMap::new() }
    }

    /// Plays the next board through. A fault names it, or gives its place in the file.
    pub fn play(&mut self, mut board: Board) -> Result<Replayed, StorageError> {
        self.inherit(&mut board.tags);
        self.count += 1;
        let name = tags::value(&board.tags, "Board");
        let name = name.map_or(self.count.to_string(), |name| name.escape_debug().to_string());
        let in_board = |cause| say!("record-fault-in-board", board = name, cause);
        board.play(&mut self.blanks).map_err(in_board).map_err(StorageError::Invalid)
    }

    fn inherit(&mut self, tags: &mut Tags) {
        self.fill_in_hashes(tags);
        if tags::value(tags, "Deal").is_none() {
            self.share_deal(tags);
        }
        self.last = tags.clone();
        if let Some(number) = board_number(tags).filter(|_| tags::value(tags, "Deal").is_some()) {
            let shared =
                tags.iter().filter(|(name, value)| SHARED.contains(&&**name) && value.len() < 256);
            self.by_number.insert(number, shared.cloned().collect());
        }
        for (_, value) in tags.iter_mut().filter(|(_, value)| value.starts_with("##")) {
            value.drain(..2);
        }
    }

    /// `#` stands for the value on the board before, and `##` gives one for all that follow.
    fn fill_in_hashes(&self, tags: &mut Tags) {
        for (name, value) in tags.iter_mut().filter(|(_, value)| value == "#") {
            let earlier = self.last.iter().find(|(own, _)| own == name);
            *value = earlier.map(|(_, value)| value.clone()).unwrap_or_default();
        }
        let lasting = self.last.iter().filter(|(name, value)| {
            value.starts_with("##") && tags.iter().all(|(own, _)| own != name)
        });
        tags.extend(lasting.cloned().collect::<Tags>());
    }

    /// A match gives each deal once: its other table follows at once, or names the board.
    fn share_deal(&self, tags: &mut Tags) {
        let agrees = |source: &&Tags| {
            ["Event", "Board", "Dealer"].into_iter().all(|name| {
                let values = tags::value(tags, name).zip(tags::value(source, name));
                values.is_none_or(|(own, its)| own == its)
            })
        };
        let same_number = board_number(tags).and_then(|number| self.by_number.get(&number));
        let Some(source) = [&self.last].into_iter().chain(same_number).find(agrees) else { return };
        for name in SHARED {
            if let (None, Some(value)) = (tags::value(tags, name), tags::value(source, name)) {
                tags::set(tags, name, value);
            }
        }
    }
}

pub fn board_number(tags: &Tags) -> Option<u16> {
    tags::value(tags, "Board")?.parse().ok()
}
