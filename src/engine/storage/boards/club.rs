//! Boards as a club scores them: each by itself, at its own vulnerability.

use crate::engine::{
    bridge::Action,
    game::Game,
    storage::{LastPosition, Record, Replayed},
    variants::{Catalogue, Rules},
};

/// The id of the variant that scores one board.
const CLUB_BOARD: &str = "club-board";

impl Replayed {
    /// North and South's score at duplicate, for a record of one hand that is over.
    pub fn duplicate_score(&self) -> Option<i32> {
        let Rules::Bridge(rules) = &self.record.rules else { return None };
        let LastPosition::Bridge(last) = &self.last else { return None };
        if last.position.rubber.hands_over > 1 {
            return None;
        }
        let actions = self.record.actions.iter().filter_map(|text| text.parse::<Action>().ok());
        let (mut position, mut score) = (rules.start(), None);
        for action in actions.chain(self.closing_claim()) {
            let change = rules.applied(&position, action);
            if score.is_some() && change.position.deal.auction.calls().len() > 0 {
                return None;
            }
            if change.ends_hand {
                let end = change.cleared.as_ref().unwrap_or(&change.position);
                // The hand itself may have made a side vulnerable.
                score = Some(end.deal.result().duplicate_score(&position.rubber));
            }
            position = change.position;
        }
        score
    }

    /// For the table. A board that its file scores as no rubber becomes a game of that one board.
    pub fn scored_as_its_file_says(self) -> Self {
        let record = &self.record;
        let is_social = |scoring: &str| {
            let scoring = scoring.to_lowercase();
            ["rubber", "chicago", "cavendish"].iter().any(|own| scoring.starts_with(own))
        };
        if record.variant.id != "bridge" || record.tag("Scoring").is_none_or(is_social) {
            return self;
        }
        let rescored = || {
            let variant = Catalogue::built_in().variant(CLUB_BOARD).ok()?;
            let rules = variant.compile(record.start.as_deref()).ok()?;
            Record { variant, rules, ..record.clone() }.replayed().ok()
        };
        rescored().unwrap_or(self)
    }
}
