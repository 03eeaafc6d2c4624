//! Numeric annotation glyphs, and the signs that are printed for them.

/// By PGN's numbers. The first sign is the one that is shown.
const SIGNS: [(u8, &[&str]); 22] = [
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!", "‼"]),
    (4, &["??", "⁇"]),
    (5, &["!?", "⁉"]),
    (6, &["?!", "⁈"]),
    (7, &["□"]),
    (10, &["="]),
    (13, &["∞"]),
    (14, &["+=", "+/=", "⩲"]),
    (15, &["=+", "=/+", "⩱"]),
    (16, &["±", "+/-", "+/−"]),
    (17, &["∓", "-/+", "−/+"]),
    (18, &["+−", "+-", "+–"]),
    (19, &["−+", "-+", "–+"]),
    (22, &["⨀"]),
    (32, &["⟳"]),
    (36, &["↑"]),
    (40, &["→"]),
    (44, &["=/∞"]),
    (132, &["⇆"]),
    (146, &["N", "TN"]),
];

/// PBN numbers the six marks of `!` and `?` once for calls, and so much higher for cards.
pub const CARD_OFFSET: u8 = 6;

/// From `$14`, or from its sign.
pub fn read_glyph(word: &str) -> Option<u8> {
    match word.strip_prefix('$') {
        Some(number) => number.parse().ok(),
        None => SIGNS.iter().find(|(_, signs)| signs.contains(&word)).map(|&(glyph, _)| glyph),
    }
}

/// As a book prints it, if it has a sign.
pub fn glyph_sign(glyph: u8) -> Option<&'static str> {
    SIGNS.iter().find(|&&(own, _)| own == glyph).map(|(_, signs)| signs[0])
}
