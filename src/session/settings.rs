use bevy::prelude::*;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub speed: Speed,
    pub finish: Finish,
    pub is_muted: bool,
    pub is_full_screen: bool,
    /// Whether a move that leaves the king in danger must be confirmed.
    pub warns_of_peril: bool,
    /// Whether that warning gives the odds.
    pub hints_at_odds: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: default(),
            finish: default(),
            is_muted: false,
            is_full_screen: false,
            warns_of_peril: true,
            hints_at_odds: false,
        }
    }
}

/// How fast a throw is shown. It is simulated beforehand, so its result is the same at any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    #[default]
    Full,
    Quick,
    Instant,
}

/// What the dice are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Finish {
    #[default]
    Ivory,
    Ebony,
    Marble,
    Brass,
}

impl Speed {
    pub const ALL: [(Self, &str); 3] =
        [(Self::Full, "Full"), (Self::Quick, "Quick"), (Self::Instant, "Instant")];
}

impl Finish {
    pub const ALL: [(Self, &str); 4] = [
        (Self::Ivory, "Ivory"),
        (Self::Ebony, "Ebony"),
        (Self::Marble, "Marble"),
        (Self::Brass, "Brass"),
    ];
}
