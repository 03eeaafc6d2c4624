//! Going over the last hand on a phone. It is worked out when somebody first asks.

use std::sync::{Arc, OnceLock, atomic::AtomicBool};

use serde_json::{Value, json};

use crate::{
    language::{Language, Text},
    presenter::bridge::{Block, Review},
    remote::server::Pages,
};

/// The pages `hand` and `computer`.
pub(super) fn pages(review: Review) -> Pages {
    let (hand, computer, stop) = (OnceLock::new(), OnceLock::new(), AtomicBool::new(false));
    Arc::new(move |page, language| {
        let blocks = match page {
            "hand" => hand.get_or_init(|| {
                [review.cards_and_auction(), review.tricks_and_par(&stop), review.play(&stop)]
                    .concat()
            }),
            "computer" => computer.get_or_init(|| review.computers_play(&stop)),
            _ => return None,
        };
        Some(json!({ "blocks": draw(blocks, language), "has_computer": review.start().is_some() }))
    })
}

fn draw(blocks: &[Block], language: Language) -> Vec<Value> {
    let say = |text: &Text| language.format(text);
    let row = |row: &[Text]| Vec::from_iter(row.iter().map(say));
    let block = |block: &Block| match block {
        Block::Heading(text) => json!({ "kind": "heading", "text": say(text) }),
        Block::Line(text) => json!({ "kind": "line", "text": say(text) }),
        Block::Grid(rows) => {
            json!({ "kind": "grid", "rows": Vec::from_iter(rows.iter().map(|it| row(it))) })
        }
        Block::Diagram(hands) => {
            json!({ "kind": "diagram", "rows": hands.each_ref().map(|it| row(it)) })
        }
        Block::Link(text, blocks) => {
            json!({ "kind": "link", "text": say(text), "blocks": draw(blocks, language) })
        }
    };
    blocks.iter().map(block).collect()
}
