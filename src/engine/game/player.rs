use serde::{Deserialize, Serialize};

use crate::language::Message;

/// Who sits in a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Player {
    #[default]
    Human,
    /// A person with a phone
    Phone,
    /// The computer, picking any legal action
    Random,
    /// Misses much that a beginner sees
    Skill1,
    /// Or level1: overlooks things, as a beginner does
    #[value(name = "skill2", alias = "level1")]
    Level1,
    Skill3,
    Skill4,
    Skill5,
    /// Or level2
    #[value(name = "skill6", alias = "level2")]
    Level2,
    Skill7,
    /// Or level3
    #[value(name = "skill8", alias = "level3")]
    Level3,
    Skill9,
    /// Or level4
    #[value(name = "skill10", alias = "level4")]
    Level4,
    Skill11,
    /// Or level5: thinks for up to two seconds, on all cores
    #[value(name = "skill12", alias = "level5")]
    Level5,
}

/// How well the computer plays: one of twelve skills, five of which are the numbered levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What the computer prefers, where several actions are nearly as good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Checks, and moves that close in on the king.
    Bold,
    /// Captures.
    Greedy,
    /// Threats to the king, the queen or a rook, by a piece whose card it does not hold.
    Bluffer,
}

impl Player {
    pub const ALL: [Self; 15] = {
        use Player::*;
        [
            Human, Phone, Random, Skill1, Level1, Skill3, Skill4, Skill5, Level2, Skill7, Level3,
            Skill9, Level4, Skill11, Level5,
        ]
    };

    pub fn is_person(self) -> bool {
        matches!(self, Self::Human | Self::Phone)
    }

    pub fn level(self) -> Option<Level> {
        (self as u8).checked_sub(Self::Random as u8).and_then(Level::of_skill)
    }

    pub fn name(self) -> Message {
        [
            say!("occupant-person"),
            say!("occupant-phone"),
            say!("occupant-random"),
            say!("occupant-skill-1"),
            say!("occupant-skill-2"),
            say!("occupant-skill-3"),
            say!("occupant-skill-4"),
            say!("occupant-skill-5"),
            say!("occupant-skill-6"),
            say!("occupant-skill-7"),
            say!("occupant-skill-8"),
            say!("occupant-skill-9"),
            say!("occupant-skill-10"),
            say!("occupant-skill-11"),
            say!("occupant-skill-12"),
        ][self as usize]
    }
}

impl Level {
    pub const SKILLS: u8 = 12;
    /// The skill of each level from 1 to 5.
    const NUMBERED: [u8; 5] = [2, 6, 8, 10, Self::SKILLS];
    /// Quick enough to ask at any time, and good enough to trust.
    pub const ADVISER: Self = Self(Self::NUMBERED[3]);
    pub const BEST: Self = Self(Self::SKILLS);

    /// By its number, from 1 to 5.
    pub fn new(number: u8) -> Option<Self> {
        Self::NUMBERED.get(usize::from(number).checked_sub(1)?).copied().map(Self)
    }

    pub fn of_skill(skill: u8) -> Option<Self> {
        (1..=Self::SKILLS).contains(&skill).then_some(Self(skill))
    }

    /// From 1 to 5: the highest level that it reaches, or else the first.
    pub fn number(self) -> u8 {
        Self::NUMBERED.partition_point(|&skill| skill <= self.0).max(1) as u8
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=Self::SKILLS).map(Self)
    }

    pub fn player(self) -> Player {
        Player::ALL[Player::Random as usize + usize::from(self.0)]
    }

    pub fn skill(self) -> u8 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    fn named(name: String) -> Player {
        Player::from_str(&name, false).unwrap()
    }

    #[test]
    fn each_skill_and_each_level_is_found_by_its_name() {
        let skills = (1..=Level::SKILLS).map(|skill| named(format!("skill{skill}")));
        assert!(skills.clone().eq(Player::ALL[3..].iter().copied()));
        let levels = skills.map(|player| player.level().unwrap());
        assert!(levels.clone().map(Level::skill).eq(1..=Level::SKILLS));
        assert!(levels.map(Level::number).eq([1, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5]));
        for number in 1..=5 {
            let player = named(format!("level{number}"));
            assert_eq!(player.level(), Level::new(number));
            // Files keep the spelling that has been released.
            assert_eq!(ron::to_string(&player).unwrap(), format!("Level{number}"));
        }
    }
}
