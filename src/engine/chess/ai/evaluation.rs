//! What a position is worth at a glance.

use super::{
    features,
    features::{Attacks, Geography, Tally, distance},
    weights::{Term, WEIGHTS, Weight, Weights},
};
use crate::engine::chess::{
    Appraisal, BitBoard, Movement, Piece, Position, Role, Ruleset, Side, Square, lead,
};

/// How much of the opening each kind stands for, out of [`OPENING`].
const PRESENCE: [i32; Role::NUM] = [0, 1, 1, 2, 4, 0];
pub const OPENING: i32 = 24;
/// What capturing it is worth, when captures are put in order.
const ROYAL_WORTH: i32 = 5000;

pub struct Evaluation {
    pub appraisal: Appraisal,
    pub geography: Geography,
    weights: &'static Weights,
    material: [[Weight; Role::NUM]; Side::NUM],
    /// What a square adds to each kind.
    places: Box<[[[Weight; Square::NUM]; Role::NUM]; Side::NUM]>,
    has_royal_kings: bool,
}

impl Evaluation {
    pub fn new(rules: &Ruleset) -> Self {
        let (appraisal, geography, weights) = (rules.appraisal(), Geography::new(rules), &*WEIGHTS);
        let (has_royal_kings, orthodox) = (!rules.setup.has_common_kings, Movement::default());
        let material = |side, role: Role| {
            let stronger = (power(&rules.setup.movement, side, role)
                / power(&orthodox, side, role))
            .powf(0.65);
            let percent = if role == Role::King && has_royal_kings {
                0
            } else {
                appraisal.worth[role as usize]
            };
            weights[Term::Material as usize][role as usize]
                .map(|worth| ((worth * percent) as f32 * stronger) as i32 / 100)
        };
        let place = |side, role, square| {
            let mut sum = [0; 2];
            geography.place(side, role, square, &mut adder(weights, &mut sum));
            if appraisal.is_reversed { [0; 2] } else { sum }
        };
        Self {
            material: Side::ALL.map(|side| Role::ALL.map(|role| material(side, role))),
            places: Box::new(
                Side::ALL
                    .map(|side| Role::ALL.map(|role| Square::ALL.map(|at| place(side, role, at)))),
            ),
            appraisal,
            geography,
            weights,
            has_royal_kings,
        }
    }

    /// What losing this piece would cost.
    pub fn worth(&self, piece: Piece) -> i32 {
        match piece.role {
            Role::King if self.has_royal_kings => ROYAL_WORTH,
            role => self.material[piece.side as usize][role as usize][0] * vigour(piece) / 100,
        }
    }

    pub fn place_worth(&self, side: Side, role: Role, square: Square) -> i32 {
        self.places[side as usize][role as usize][square as usize][0]
    }

    /// For the player whose turn it is, in hundredths of a pawn.
    pub fn of(&self, rules: &Ruleset, position: &Position) -> i32 {
        let (board, movement) = (&position.board, &rules.setup.movement);
        let pawn_attacks = Side::ALL.map(|side| features::pawn_attacks(movement, board, side));
        let mut sums = Side::ALL.map(|side| self.stock(rules, position, side));
        let attacks: [Attacks; 2] = Side::ALL.map(|side| {
            let mut add = adder(self.weights, &mut sums[side as usize]);
            let is_reversed = self.appraisal.is_reversed;
            // Where pieces are a burden, only freedom of choice is worth having.
            let mut tally = |term, slot, count| {
                if !is_reversed || term == Term::Mobility {
                    add(term, slot, count);
                }
            };
            self.geography.activity(movement, position, side, pawn_attacks, &mut tally)
        });
        for side in Side::ALL.into_iter().filter(|_| !self.appraisal.is_reversed) {
            let tally = &mut adder(self.weights, &mut sums[side as usize]);
            features::threats(
                board,
                side,
                &attacks[side as usize],
                &attacks[!side as usize],
                tally,
            );
        }

        let opening = opening(position);
        let blend =
            |[early, late]: Weight| (early * opening + late * (OPENING - opening)) / OPENING;
        let mut score = lead(|side| blend(sums[side as usize])) + rules.favour(position);
        if rules.setup.has_check {
            score += self.chase(position, score);
            score = score * winnability(rules, position, score) / 16;
        }
        // A lead that makes no progress fades.
        score = score * (240 - i32::from(position.quiet_turns.min(160))) / 240;
        if position.turn == Side::White { score } else { -score }
    }

    /// A side's pieces and their squares.
    fn stock(&self, rules: &Ruleset, position: &Position, side: Side) -> Weight {
        let (board, mut sum) = (&position.board, [0; 2]);
        let mut add = |weight: Weight, percent: i32| {
            sum = [sum[0] + weight[0] * percent, sum[1] + weight[1] * percent];
        };
        let (material, odd) = (&self.material[side as usize], board.shared() | board.sick());
        for role in Role::ALL {
            let squares = board.squares_of(side, role);
            add(material[role as usize], 100 * (squares - odd).len() as i32);
            for square in squares - board.sick() {
                add(self.places[side as usize][role as usize][square as usize], 100);
            }
        }
        if !(odd | position.racked).is_empty() {
            let crowded =
                board.pieces_on(odd).map(|(_, piece)| piece).filter(|piece| piece.side == side);
            for piece in crowded.chain(rules.rack(position, side)) {
                add(material[piece.role as usize], vigour(piece));
            }
        }
        sum.map(|sum| sum / 100)
    }

    /// A side that is far ahead should drive the other king to the edge, and close in on it.
    fn chase(&self, position: &Position, score: i32) -> i32 {
        let (board, hunter) = (&position.board, if score > 0 { Side::White } else { Side::Black });
        let officers = board.side(!hunter) - board.role(Role::Pawn);
        let prey = board.squares_of(!hunter, Role::King).next_square();
        let Some(prey) = prey.filter(|_| score.abs() > 350 && officers.len() <= 2) else {
            return 0;
        };
        let off_centre = (2 * prey.file() as i32 - 7).abs() + (2 * prey.rank() as i32 - 7).abs();
        let nearness = board
            .squares_of(hunter, Role::King)
            .next_square()
            .map_or(0, |king| 7 - distance(king, prey));
        score.signum() * (6 * off_centre + 12 * nearness)
    }
}

fn adder<'a>(weights: &'a Weights, sum: &'a mut Weight) -> impl Tally + 'a {
    |term: Term, slot: usize, count: i32| {
        let [early, late] = weights[term as usize][slot];
        *sum = [sum[0] + early * count, sum[1] + late * count];
    }
}

/// In percent of a healthy piece. One that can still be cured is worth more.
fn vigour(piece: Piece) -> i32 {
    [100, 8, 18, 45, 45][usize::from(piece.sickness.min(4))]
}

/// How much of the opening a side's officers stand for.
fn presence(position: &Position, side: Side) -> i32 {
    let of_kind =
        |role: Role| PRESENCE[role as usize] * position.board.squares_of(side, role).len() as i32;
    Role::ALL.map(of_kind).iter().sum()
}

/// From [`OPENING`] with every officer in the game, to 0 with none.
pub fn opening(position: &Position) -> i32 {
    let total = presence(position, Side::White) + presence(position, Side::Black);
    if position.racked.is_empty() { total.min(OPENING) } else { OPENING }
}

/// In sixteenths. Without pawns, a small lead seldom gives mate.
fn winnability(rules: &Ruleset, position: &Position, score: i32) -> i32 {
    let (board, leader) = (&position.board, if score > 0 { Side::White } else { Side::Black });
    let is_barren = rules.hooks.favour.is_empty()
        && position.racked.is_empty()
        && board.squares_of(leader, Role::Pawn).is_empty()
        && presence(position, leader) - presence(position, !leader) <= 1;
    if is_barren { 3 } else { 16 }
}

/// How many squares a kind reaches on a board that is a quarter full, with captures counted twice.
fn power(movement: &Movement, side: Side, role: Role) -> f32 {
    const SCATTERED: BitBoard = BitBoard(0x2481_1842_2481_1842);
    let gait = movement.gait(side, role);
    let reach = |from| {
        2 * gait.capture.from(from, SCATTERED).len() + gait.quiet.from(from, SCATTERED).len()
    };
    Square::ALL.map(reach).iter().sum::<u32>() as f32
}
