//! The faces of a pack for bridge.

use super::fill;
use crate::engine::bridge::{Card, Rank, Suit};

pub fn colour(suit: Suit, has_four_colours: bool) -> [u8; 3] {
    match suit {
        Suit::Diamonds if has_four_colours => [0x17, 0x55, 0xb8],
        Suit::Clubs if has_four_colours => [0x16, 0x74, 0x34],
        Suit::Diamonds | Suit::Hearts => [0xbb, 0x1a, 0x24],
        Suit::Clubs | Suit::Spades => [0x1d, 0x1a, 0x22],
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Design {
    pub has_four_colours: bool,
    pub has_large_indices: bool,
}

pub fn face(card: Card, Design { has_four_colours, has_large_indices }: Design) -> String {
    let [red, green, blue] = colour(card.suit(), has_four_colours);
    let is_wide = card.rank() == Rank::TEN;
    fill(
        include_str!("../../assets/playing-card.svg"),
        &[
            ("middle", &middle(card.rank())),
            ("index-scale", if has_large_indices { "1.36" } else { "1" }),
            ("middle-scale", if has_large_indices { ".55" } else { "1" }),
            ("colour", &format!("rgb({red},{green},{blue})")),
            ("suit", card.suit().as_str()),
            ("rank", &card.rank().index()),
            ("width", if is_wide { ".86" } else { "1" }),
            ("spacing", if is_wide { "-3" } else { "0" }),
        ],
    )
}

fn middle(rank: Rank) -> String {
    let pip = |(x, y): (i32, i32), size: f32| {
        let turn = if y > 0 { 180 } else { 0 };
        let place = format!("translate({x} {y}) rotate({turn}) scale({size})");
        format!(r##"<use href="#{{suit}}" transform="{place}"/>"##)
    };
    let (sides, centre): (&[_], &[_]) = match rank.0 {
        2 => (&[], &[-78, 78]),
        3 => (&[], &[-78, 0, 78]),
        4 => (&[-78, 78], &[]),
        5 => (&[-78, 78], &[0]),
        6 => (&[-78, 0, 78], &[]),
        7 => (&[-78, 0, 78], &[-39]),
        8 => (&[-78, 0, 78], &[-39, 39]),
        9 => (&[-90, -30, 30, 90], &[0]),
        10 => (&[-90, -30, 30, 90], &[-60, 60]),
        14 => return pip((0, 0), 0.95),
        _ => return court(rank),
    };
    let pairs = sides.iter().flat_map(|&y| [(-23, y), (23, y)]);
    pairs.chain(centre.iter().map(|&y| (0, y))).map(|at| pip(at, 0.34)).collect()
}

fn court(rank: Rank) -> String {
    let letter = rank.letter();
    let [upper, lower] = [0, 180].map(|turn| {
        format!(r##"<use href="#court-{letter}" transform="rotate({turn}) scale(.88 1.12)"/>"##)
    });
    let frame = r##"<rect x="-43" y="-108" width="86" height="216" rx="4" fill="#f1e6c8" stroke="#b08a3e"/>"##;
    let style = r##"stroke="#2a1d14" stroke-width="1.3" stroke-linejoin="round""##;
    format!("<g {style}>{frame}{upper}{lower}</g>")
}
