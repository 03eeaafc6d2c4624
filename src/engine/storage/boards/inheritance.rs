//! What a board takes over from those before it in its file.

use std::collections::HashMap;

use crate::engine::storage::{tags, tags::Tags};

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

#[derive(Default)]
pub struct EarlierBoards {
    last: Tags,
    /// The shared tags of the last board with each number.
    by_number: HashMap<u16, Tags>,
}

impl EarlierBoards {
    /// Completes the tags of the next board.
    pub fn bequeath(&mut self, tags: &mut Tags) {
        self.fill_in_hashes(tags);
        if tags::value(tags, "Deal").is_none() {
            self.share_deal(tags);
        }
        self.last = tags.clone();
        if let Some(number) = number(tags).filter(|_| tags::value(tags, "Deal").is_some()) {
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
        let agrees = |source: &Tags, name| {
            tags::value(tags, name)
                .zip(tags::value(source, name))
                .is_none_or(|(own, its)| own == its)
        };
        let sources = [&self.last]
            .into_iter()
            .chain(number(tags).and_then(|number| self.by_number.get(&number)));
        let Some(source) = sources.into_iter().find(|source| {
            ["Event", "Board", "Dealer"].into_iter().all(|name| agrees(source, name))
        }) else {
            return;
        };
        for name in SHARED {
            if let (None, Some(value)) = (tags::value(tags, name), tags::value(source, name)) {
                tags::set(tags, name, value);
            }
        }
    }
}

fn number(tags: &Tags) -> Option<u16> {
    tags::value(tags, "Board")?.parse().ok()
}
