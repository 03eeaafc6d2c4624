use crate::chess::{Action, Face, Role, Square};

/// What the player has picked so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grip {
    pub piece: Option<Held>,
    /// Where the piece goes once its promotion is chosen.
    pub promoting_on: Option<Square>,
    pub card: Option<Face>,
    /// Whether the player has switched their token on.
    pub is_armed: bool,
}

/// Where a picked piece comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Square(Square),
    Racked(Role),
}

/// An action that takes a piece to a square.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub action: Action,
    pub from: Held,
    pub to: Square,
}

impl Way {
    fn of(action: Action) -> Option<Self> {
        let (from, to) = match action {
            Action::Place(role, to) => (Held::Racked(role), to),
            _ => action.as_move().map(|step| (Held::Square(step.from), step.to))?,
        };
        Some(Self { action, from, to })
    }

    pub fn promotion(self) -> Option<Role> {
        self.action.as_move()?.promotion
    }

    fn spends_token(self) -> bool {
        self.action.as_move().is_some_and(|step| step.spends_token)
    }
}

impl Grip {
    /// With no piece picked.
    pub fn released(self) -> Self {
        Self { piece: None, promoting_on: None, ..self }
    }

    /// With neither piece nor card.
    pub fn emptied(self) -> Self {
        Self { card: None, ..self.released() }
    }

    /// The ways that go with the picked card and the token. A player who has no other way need
    /// not switch the token on.
    pub fn ways(self, actions: &[Action]) -> impl Iterator<Item = Way> {
        let all = || actions.iter().filter_map(|&action| Way::of(action));
        let is_armed = self.is_armed || all().all(Way::spends_token);
        let fits_token = move |way: &Way| match way.spends_token() {
            true => is_armed,
            false => {
                !is_armed
                    || !all().any(|twin| {
                        twin.spends_token() && (twin.from, twin.to) == (way.from, way.to)
                    })
            }
        };
        all()
            .filter(move |way| self.card.is_none() || way.action.card() == self.card)
            .filter(fits_token)
    }

    /// The ways to take the picked piece to `to`.
    pub fn ways_to(self, actions: &[Action], to: Square) -> impl Iterator<Item = Way> {
        self.ways(actions).filter(move |way| Some(way.from) == self.piece && way.to == to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::testing::Table;

    #[test]
    fn a_token_is_spent_only_when_it_is_on() {
        let table = Table::new("kamikaze-reprieve").play("e2e4 d7d5");
        let ways = |is_armed, to| {
            let grip = Grip { piece: Some(Held::Square(Square::E4)), is_armed, ..Grip::default() };
            grip.ways_to(&table.game().choices().actions, to)
                .map(|way| way.action.to_string())
                .collect::<String>()
        };
        assert_eq!(
            [ways(false, Square::D5), ways(true, Square::D5), ways(true, Square::E5)],
            ["e4d5", "e4d5!", "e4e5"]
        );
    }
}
