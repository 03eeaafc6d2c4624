use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// ChaCha's stream is the same on every platform and in every version.
pub type GameRng = ChaCha8Rng;

/// A game's seed. Each event gets a stream of its own, so no event depends on how much
/// randomness another used, and going back to one brings the same result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

/// Feeds the computer's own choices, and no stream of chance.
#[derive(Clone, Copy)]
pub struct PlayerSeed(Seed);

impl PlayerSeed {
    pub fn stream(self, index: u64) -> GameRng {
        self.0.stream(Purpose::Computer, index)
    }
}

/// Keeps apart the streams that one seed feeds.
#[derive(Clone, Copy)]
pub enum Purpose {
    Chance = 0,
    Player = 1,
    Game = 2,
    Computer = 3,
}

impl Seed {
    pub fn or_random(seed: Option<u64>) -> Self {
        Self(seed.unwrap_or_else(rand::random))
    }

    /// The generator for the `index`th event of this purpose.
    pub fn stream(self, purpose: Purpose, index: u64) -> GameRng {
        let mut key = [0; 32];
        for (bytes, word) in key.chunks_mut(8).zip([self.0, purpose as u64, index]) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        GameRng::from_seed(key)
    }

    pub fn for_player(self) -> PlayerSeed {
        PlayerSeed(self)
    }

    /// The seed of the `index`th game of a series.
    pub fn for_game(self, index: u64) -> Self {
        Self(self.stream(Purpose::Game, index).next_u64())
    }
}

/// A number below `bound`. `rand` does not promise that its own ranges keep their values.
pub(super) fn below(rng: &mut impl Rng, bound: u32) -> u32 {
    ((u128::from(rng.next_u64()) * u128::from(bound)) >> 64) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_the_published_chacha8_keystream() {
        let first = Seed(0).stream(Purpose::Chance, 0).next_u64();
        assert_eq!(first.to_le_bytes(), [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
    }
}
