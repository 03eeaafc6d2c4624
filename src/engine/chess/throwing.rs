//! The dice of a game as solids: thrown, and read for the rules once they rest.

use super::{Action, Setup};
use crate::engine::{
    dice::{Solid, Throw, Toss, Tray},
    game::GameRng,
};

impl Setup {
    pub fn tray(&self) -> Tray {
        Tray::for_dice(self.dice.len())
    }

    /// Which face of each thrown die is on top, if the action is a throw.
    pub fn faces_on_top(&self, action: Action) -> Option<Vec<usize>> {
        match action {
            Action::Pips(pips) => Some(vec![usize::from(pips) - 1]),
            Action::Roll(roll) => {
                let dice = self.dice.iter().zip(roll.faces());
                dice.map(|(die, shown)| die.iter().position(|&face| face == shown)).collect()
            }
            _ => None,
        }
    }

    /// Throws the dice that make actions such as `like`: the plain die, or the heraldic ones.
    pub fn throw(
        &self,
        like: Action,
        toss: Option<Toss>,
        known: Option<Action>,
        rng: &mut GameRng,
    ) -> Option<(Throw, Action)> {
        let solids: Option<Vec<_>> = match like {
            Action::Pips(_) => Some(vec![Solid::Cube]),
            Action::Roll(_) => self.dice.iter().map(|die| Solid::with_sides(die.len())).collect(),
            _ => None,
        };
        let toss = toss.unwrap_or_else(|| Toss::ordinary(self.tray(), rng));
        let mut throw = Throw::simulate(&solids?, self.tray(), toss.into(), rng);
        if let Some(faces) = known.and_then(|action| self.faces_on_top(action)) {
            throw = throw.landing_on(&faces);
        }
        let tops = throw.faces();
        let action = match like {
            Action::Pips(_) => Action::Pips(*tops.first()? as u8 + 1),
            _ => Action::Roll(self.dice.iter().zip(tops).map(|(die, top)| die[top]).collect()),
        };
        Some((throw, action))
    }
}
