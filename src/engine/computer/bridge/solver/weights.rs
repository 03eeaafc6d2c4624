//! The weights of the move ordering. They were fitted by SPSA to make the search of random endings
//! small, so they favour a card that settles the matter quickly as well as a good one. No result of
//! a full search depends on them.

/// For the lead that did well in the last ending of this length, and of this shape.
pub const HINTS: [i32; 2] = [115, 76];

pub struct LeadWeights {
    /// For the lowest card and the highest. The first four rows go by who has the top card of the
    /// suit, from the leader on, and their columns by who has the next. The last is for a suit that
    /// can be ruffed: by partner alone, by partner too, on the left, and on the right.
    pub holdings: [[i32; 2]; 20],
    /// For the features in `lead_scores`.
    pub shape: [i32; 9],
    pub middle: i32,
}

/// With no trumps left, for a side suit, and for the trump suit.
#[rustfmt::skip]
pub const LEADS: [LeadWeights; 3] = [
    LeadWeights {
        holdings: [
            [-22, 156], [-36, 156], [203, 111], [-10, 81],
            [19, 47], [-5, -18], [56, 79], [24, -2],
            [175, 100], [189, 111], [184, 103], [157, 122],
            [23, -24], [17, 14], [55, 4], [-19, 10],
            [261, 209], [-2, 58], [-143, -132], [-125, -141],
        ],
        shape: [4, 3, -20, -21, 37, -19, -25, 14, 29],
        middle: 13,
    },
    LeadWeights {
        holdings: [
            [8, 182], [-11, 171], [214, 141], [-15, 94],
            [-1, 26], [-30, 36], [89, 19], [-2, -32],
            [171, 104], [144, 81], [186, 109], [174, 105],
            [-74, -56], [9, 4], [-23, -21], [-21, -17],
            [173, 254], [-34, 19], [-201, -82], [-160, -117],
        ],
        shape: [2, 0, -19, -18, 10, -5, 0, -20, -2],
        middle: -61,
    },
    LeadWeights {
        holdings: [
            [9, 129], [1, 147], [136, 204], [-27, 114],
            [26, 55], [36, 10], [106, 27], [42, -45],
            [130, 75], [169, 115], [157, 128], [135, 107],
            [-32, -23], [-22, 29], [3, 25], [9, 17],
            [191, 168], [5, 53], [-156, -128], [-146, -70],
        ],
        shape: [-4, 11, -21, -27, -26, -7, -14, -3, -46],
        middle: 5,
    },
];

/// For the second, third and fourth hand. Each has three numbers for following suit, three for that
/// when partner can win, and the same six for a ruff. The three are for a card that the opponents
/// cannot beat, one that is the best so far, and any other.
pub const FOLLOWS: [[i32; 12]; 3] = [
    [401, 100, -57, -120, -33, -11, 409, 105, -159, -202, -140, -101],
    [302, 91, 20, -54, -98, -4, 381, 89, -157, -183, -181, -181],
    [443, -58, -18, -26, 4, 58, 418, 83, -145, -141, -113, -135],
];

/// For each step up in rank, in quarters.
pub const HEIGHTS: [[i32; 3]; 3] = [[-16, -20, -10], [-24, 22, -18], [-12, -11, -24]];

/// For the features in `discard`, from a hand without trumps and from one with.
pub const DISCARDS: [[i32; 12]; 2] = [
    [-7, 18, -7, -2, -42, 5, -3, -10, 16, 4, -10, -48],
    [-4, 7, -3, 1, -40, -8, -6, 29, -4, -3, -10, -38],
];
