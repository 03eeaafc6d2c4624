//! What each feature is worth in one game: the first guesses, with what has been learnt since.

use std::ops::Range;

use super::terms::{
    BEING_THIS_SIDE, FEATURES, FIRST_OF_RULES, FIRST_OF_TABLES, GUESSES, SLOTS, TABLES, Term,
    Weight, is_material,
};
use crate::engine::{
    chess::{BitBoard, EvalHints, Movement, Role, Ruleset, Side, Square},
    computer::chess::learning::{Changes, Experience},
};

#[derive(Clone)]
pub struct Weights(pub Box<[[Weight; FEATURES]; Side::NUM]>);

impl Weights {
    pub fn new(rules: &Ruleset, hints: &EvalHints, experience: &Experience) -> Self {
        let mut weights = Self(Box::new(Side::ALL.map(|side| guess(rules, hints, side))));
        let groups = groups(rules);
        for together in experience.about(rules) {
            for side in Side::ALL {
                let is_odd = hints.asymmetric_side == Some(side);
                let changes = together
                    .iter()
                    .filter_map(|it| if is_odd { it.changes.last() } else { it.changes.first() });
                weights.adjust(side, &groups, &Vec::from_iter(changes));
            }
        }
        weights
    }

    /// Applies the mean of the changes that mention a group. Their sum overshoots, and plays far
    /// worse.
    fn adjust(&mut self, side: Side, groups: &[(String, Range<usize>)], changes: &[&Changes]) {
        for (name, features) in groups {
            let lists: Vec<_> = changes.iter().filter_map(|changes| changes.get(name)).collect();
            for (slot, feature) in features.clone().enumerate().filter(|_| !lists.is_empty()) {
                for (phase, weight) in self.0[side as usize][feature].iter_mut().enumerate() {
                    let pairs = lists.iter().filter_map(|list| list.get(slot));
                    let sum: i32 =
                        pairs.map(|&(early, late)| i32::from([early, late][phase])).sum();
                    let unit = if is_material(feature) { *weight } else { 100 };
                    *weight =
                        (*weight + unit * sum / (100 * lists.len() as i32)).clamp(-9999, 9999);
                }
            }
        }
    }

    /// What would turn a side's weights into those of `other`. Material changes by percents, so that
    /// the change suits a piece that a mix has made stronger.
    pub fn changes_to(&self, other: &Self, rules: &Ruleset, side: Side) -> Changes {
        let change = |feature: usize| {
            let [from, to] = [self, other].map(|weights| weights.0[side as usize][feature]);
            let [early, late] = [0, 1].map(|phase| {
                let unit = if is_material(feature) { from[phase] } else { 100 };
                (100 * (to[phase] - from[phase])).checked_div(unit).unwrap_or(0).clamp(-9999, 9999)
                    as i16
            });
            (early, late)
        };
        let of_group = |(name, features): (String, Range<usize>)| {
            let mut changes: Vec<_> = features.map(change).collect();
            changes.truncate(changes.iter().rposition(|&change| change != (0, 0))? + 1);
            Some((name, changes))
        };
        groups(rules).into_iter().filter_map(of_group).collect()
    }
}

/// The names under which features are stored.
fn groups(rules: &Ruleset) -> Vec<(String, Range<usize>)> {
    let terms = GUESSES.keys().map(|term| (format!("{term:?}"), term.at(0)..term.at(SLOTS)));
    let own = rules.setup.features.guesses.iter().zip(FIRST_OF_RULES..);
    let own = own.map(|(&(name, _), feature)| (name.into(), feature..feature + 1));
    let tables = TABLES.into_iter().zip((FIRST_OF_TABLES..).step_by(Square::NUM));
    let tables = tables.map(|(name, first)| (name.into(), first..first + Square::NUM));
    terms.chain(tables).chain(own).collect()
}

fn guess(rules: &Ruleset, hints: &EvalHints, side: Side) -> [Weight; FEATURES] {
    let (mut weights, orthodox) = ([[0; 2]; FEATURES], Movement::default());
    let scales = Role::ALL.map(|role| {
        let stronger = power(&rules.setup.movement, side, role) / power(&orthodox, side, role);
        let is_royal = role == Role::King && !rules.setup.has_non_royal_kings;
        if is_royal { 0.0 } else { stronger.powf(0.65) * hints.worth[role as usize] as f32 / 100.0 }
    });
    for (&term, slots) in GUESSES.iter() {
        for (slot, &pair) in slots.iter().enumerate() {
            let scale = match term {
                Term::Material | Term::Sick | Term::Curable => scales[slot],
                // Where the aim is to lose pieces, mobility is the only positional term that still
                // helps.
                Term::Mobility => 1.0,
                _ => f32::from(!hints.is_reversed && !hints.ignores_squares),
            };
            weights[term.at(slot)] =
                Weight::from(pair).map(|weight| (weight as f32 * scale) as i32);
        }
    }
    if hints.asymmetric_side == Some(side) {
        weights[BEING_THIS_SIDE] = [hints.head_start; 2];
    }
    for (feature, &(_, guess)) in (FIRST_OF_RULES..).zip(&rules.setup.features.guesses) {
        weights[feature] = [guess; 2];
    }
    weights
}

/// How many squares a kind reaches on a board that is a quarter full, with captures counted twice.
fn power(movement: &Movement, side: Side, role: Role) -> f32 {
    const SCATTERED: BitBoard = BitBoard(0x2481_1842_2481_1842);
    let move_pattern = movement.move_pattern(side, role);
    let reach = |from| {
        2 * move_pattern.capture.from(from, SCATTERED).len()
            + move_pattern.quiet.from(from, SCATTERED).len()
    };
    Square::ALL.map(reach).iter().sum::<u32>() as f32
}
