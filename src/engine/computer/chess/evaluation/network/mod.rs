//! An efficiently updatable neural network (NNUE), which corrects the weighted sum of features.
//!
//! It has one hidden layer, and serves every game: each rule shifts the hidden biases and the output
//! weights. The `train` command makes it.

mod accumulator;
pub mod inputs;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub use accumulator::Accumulators;
pub use inputs::{COUNTS, Inputs, PER_SIDE};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::terms::FIRST_OF_RULES;
use crate::engine::chess::{Ruleset, Side};

/// The hidden units. The second half are the first half as the other side sees the position.
pub const WIDTH: usize = 256;
/// What stands for 1 in a [`Head::gain`].
pub const FULL_GAIN: i32 = 1024;
/// A hidden unit's sum is clipped to this, and then squared.
pub const FULL_ACTIVATION: i16 = 1024;
/// An output weight is in these parts of a centipawn.
pub const OUTPUT_GRAIN: i32 = 8;

pub static SHIPPED: LazyLock<Arc<Network>> = LazyLock::new(|| {
    let bytes = include_bytes!("../../../../../../assets/network.bin");
    Network::read(bytes).expect("the tests load it").into()
});

/// One weight for each hidden unit, aligned for vector loads.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

impl Row {
    const ZERO: Self = Self([0; _]);

    fn plus(self, other: &Self) -> Self {
        Self(std::array::from_fn(|unit| self.0[unit].saturating_add(other.0[unit])))
    }
}

/// The file's first line, in JSON. Rows of little-endian numbers follow: one for each input of the
/// side to move, and then two for each condition.
#[derive(Debug, Serialize, Deserialize)]
pub struct Header {
    /// It is used only in games that have no other rules.
    pub rules: Vec<String>,
    /// The rules' own features, in the order of their rows.
    pub features: Vec<String>,
    /// The name of each condition, with its share of [`Head::gain`] and [`Head::offset`].
    pub conditions: Vec<(String, i32, i32)>,
}

#[derive(Debug)]
pub struct Network {
    header: Header,
    /// For the inputs of the side to move, and then for those of the other.
    input_rows: Vec<Row>,
    /// Each condition's share of the biases and of the output weights.
    condition_rows: Vec<[Row; 2]>,
}

/// The part of the network that depends on the rules and on the side to move.
#[derive(Clone)]
struct Head {
    biases: Row,
    output_weights: Row,
    /// What the weighted sum is multiplied by.
    gain: i32,
    /// In centipawns.
    offset: i32,
}

/// The network as it applies to one game.
#[derive(Clone)]
pub struct GameNetwork {
    network: Arc<Network>,
    count_rows: [u16; COUNTS],
    heads: [Head; Side::NUM],
}

impl Network {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (header, numbers) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1);
        let header: Header = serde_json::from_slice(header).ok()?;
        let rows = numbers.as_chunks().0.as_chunks::<WIDTH>().0.iter();
        let mut input_rows = rows.map(|row| Row(row.map(i16::from_le_bytes))).collect_vec();
        if input_rows.len() != PER_SIDE + 2 * header.conditions.len() {
            return None;
        }
        let condition_rows = input_rows.split_off(PER_SIDE).as_chunks().0.into();
        input_rows.extend_from_within(..);
        input_rows[PER_SIDE..].iter_mut().for_each(|row| row.0.rotate_left(WIDTH / 2));
        Some(Self { header, input_rows, condition_rows })
    }

    /// `None` if the game has a rule that it was not trained on.
    pub fn for_game(self: &Arc<Self>, rules: &Ruleset) -> Option<GameNetwork> {
        let Header { rules: known, features, .. } = &self.header;
        if !rules.traits().iter().all(|name| name.contains('.') || known.contains(name)) {
            return None;
        }
        let count_rows = count_rows(rules, features);
        let heads = Side::ALL.map(|side| self.head(&conditions(rules, side)));
        Some(GameNetwork { network: self.clone(), count_rows, heads })
    }

    fn head(&self, conditions: &[String]) -> Head {
        let all = self.header.conditions.iter().zip(&self.condition_rows);
        let none =
            Head { biases: Row::ZERO, output_weights: Row::ZERO, gain: FULL_GAIN, offset: 0 };
        all.filter(|((name, ..), _)| conditions.contains(name)).fold(
            none,
            |head, ((_, gain, offset), [biases, output_weights])| Head {
                biases: head.biases.plus(biases),
                output_weights: head.output_weights.plus(output_weights),
                gain: head.gain + gain,
                offset: head.offset + offset,
            },
        )
    }
}

/// What the network is told of the rules when this side is to move: each rule and option, again if
/// this is the side that plays by other rules, and the side's colour.
pub fn conditions(rules: &Ruleset, side: Side) -> Vec<String> {
    let is_odd = rules.eval_hints().asymmetric_side == Some(side);
    let traits = rules.traits();
    let odd = traits.iter().filter(|_| is_odd).map(|name| format!("odd:{name}")).collect_vec();
    traits.into_iter().chain(odd).chain(["any".into(), format!("{side:?}")]).collect()
}

/// The row of each count, since each game numbers the rules' `features` in its own way.
pub fn count_rows(rules: &Ruleset, features: &[String]) -> [u16; COUNTS] {
    let mut count_rows = std::array::from_fn(|count| count as u16);
    for (row, (name, _)) in
        count_rows[FIRST_OF_RULES..].iter_mut().zip(&rules.setup.features.guesses)
    {
        // The last count is padding, and its row is zero.
        let index = features.iter().position(|feature| feature == name);
        *row = index.map_or(COUNTS - 1, |index| FIRST_OF_RULES + index) as u16;
    }
    count_rows
}
