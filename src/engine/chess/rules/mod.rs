//! One file a rule, and the list that gives each its name in `variants.ron`.

mod all_knight;
mod atomic;
mod battler;
mod blitz;
mod called;
mod cannibal;
mod cards_or_dice;
mod castling;
mod checkmate;
mod chesseckers;
mod combat;
mod corner;
mod crazyhouse;
mod dead_material;
mod deploy;
mod diagonal_pawns;
mod dice;
mod en_passant;
mod exchange;
mod go;
mod hand;
mod handicap;
mod hill;
mod horde;
mod kamikaze;
mod king_capture;
mod light_cavalry;
mod manoeuvring_bishops;
mod manoeuvring_rooks;
mod marseillais;
mod monster;
mod move_limit;
mod moves;
mod naming;
mod obstacle;
mod optional_step;
mod orders;
mod pack;
mod placing;
mod plain;
mod plain_die;
mod rabid;
mod race;
mod release;
mod repetition;
mod revolution;
mod roaming_pawns;
mod rounds;
mod shuffle;
mod suicide;
mod third_rank;
mod three_check;
mod turn_up;
mod two_moves;

use std::sync::Arc;

pub use moves::{Moves, PieceName};
use serde::{Serialize, de::DeserializeOwned};

use super::{AnyRule, FeatureCounts, Outcome, Position, Ruleset, Side};
use crate::engine::game::{Reason, complete, read_options};

/// What every rule's file needs.
mod prelude {
    pub use itertools::Itertools;
    pub use serde::{Deserialize, Serialize};
    pub use smallvec::SmallVec;

    pub use crate::{
        engine::{
            chess::{
                hooks::{LegalityMask, Refusal, Registrar},
                memory::Cell,
                movement::{ahead, around, back_rank},
                words::letter,
                *,
            },
            game::{Draw, GameRng, Named, OptionSpec, Passage, Reason, Within},
        },
        language::{Message, Text, ToText},
    };
}

/// Every rule. Within a phase, hooks run in this order, however a variant lists its rules.
pub const KINDS: &[Kind] = &[
    Kind::of::<castling::Castling>("Castling"),
    Kind::of::<en_passant::EnPassant>("EnPassant"),
    Kind::of::<repetition::Repetition>("Repetition"),
    Kind::of::<move_limit::MoveLimit>("MoveLimit"),
    Kind::of::<dead_material::DeadMaterial>("DeadMaterial"),
    Kind::of::<checkmate::Checkmate>("Checkmate"),
    Kind::of::<king_capture::KingCapture>("KingCapture"),
    Kind::of::<moves::Moves>("Moves"),
    Kind::of::<corner::Corner>("Corner"),
    Kind::of::<all_knight::AllKnight>("AllKnight"),
    Kind::of::<diagonal_pawns::DiagonalPawns>("DiagonalPawns"),
    Kind::of::<roaming_pawns::RoamingPawns>("RoamingPawns"),
    Kind::of::<manoeuvring_bishops::ManoeuvringBishops>("ManoeuvringBishops"),
    Kind::of::<manoeuvring_rooks::ManoeuvringRooks>("ManoeuvringRooks"),
    Kind::of::<light_cavalry::LightCavalry>("LightCavalry"),
    Kind::of::<battler::Battler>("Battler"),
    Kind::of::<cannibal::Cannibal>("Cannibal"),
    Kind::of::<kamikaze::Kamikaze>("Kamikaze"),
    Kind::of::<atomic::Atomic>("Atomic"),
    Kind::of::<rabid::Rabid>("Rabid"),
    Kind::of::<obstacle::Obstacle>("Obstacle"),
    Kind::of::<crazyhouse::Crazyhouse>("Crazyhouse"),
    Kind::of::<chesseckers::Chesseckers>("Chesseckers"),
    Kind::of::<go::Go>("Go"),
    Kind::of::<deploy::Deploy>("Deploy"),
    Kind::of::<third_rank::ThirdRank>("ThirdRank"),
    Kind::of::<shuffle::Shuffle>("Shuffle"),
    Kind::of::<horde::Horde>("Horde"),
    Kind::of::<called::Called>("Called"),
    Kind::of::<blitz::Blitz>("Blitz"),
    Kind::of::<pack::Pack>("Pack"),
    Kind::of::<turn_up::TurnUp>("TurnUp"),
    Kind::of::<hand::Hand>("Hand"),
    Kind::of::<dice::Dice>("Dice"),
    Kind::of::<plain::Plain>("Plain"),
    Kind::of::<rounds::Rounds>("Rounds"),
    Kind::of::<plain_die::PlainDie>("PlainDie"),
    Kind::of::<monster::Monster>("Monster"),
    Kind::of::<marseillais::Marseillais>("Marseillais"),
    Kind::of::<revolution::Revolution>("Revolution"),
    Kind::of::<suicide::Suicide>("Suicide"),
    Kind::of::<combat::Combat>("Combat"),
    Kind::of::<release::Release>("Release"),
    Kind::of::<orders::Orders>("Orders"),
    Kind::of::<exchange::Exchange>("Exchange"),
    Kind::of::<cards_or_dice::CardsOrDice>("CardsOrDice"),
    Kind::of::<three_check::ThreeCheck>("ThreeCheck"),
    Kind::of::<hill::Hill>("Hill"),
    Kind::of::<race::Race>("Race"),
    Kind::of::<handicap::Handicap>("Handicap"),
];

/// The outcome of a goal that either side can reach, or both at once, which is a draw.
fn outcome_of_goal(has_reached: [bool; Side::NUM], win: Reason, draw: Reason) -> Option<Outcome> {
    match has_reached {
        [false, false] => None,
        [true, false] => Some(Outcome::win(Side::White, win)),
        [false, true] => Some(Outcome::win(Side::Black, win)),
        [true, true] => Some(Outcome::draw(draw)),
    }
}

/// Whether a side has no piece left, on the board or in its rack.
fn is_wiped_out(rules: &Ruleset, position: &Position, side: Side) -> bool {
    (position.board.side(side) | rules.rack_homes(position, side)).is_empty()
}

/// A `count` hook for the rules under which a king that is attacked may not get to move.
fn count_urgency<R>(_: &R, _: &Ruleset, _: &Position, counts: &mut FeatureCounts) {
    counts.urgency = counts.urgency.map(|urgency| urgency.max(1));
}

pub type Kind = crate::engine::game::Kind<dyn AnyRule>;

impl Kind {
    const fn of<R: AnyRule + Serialize + DeserializeOwned>(name: &'static str) -> Self {
        Self {
            name,
            build: |options| Ok(Arc::new(read_options::<R>(options)?)),
            complete: complete::<R>,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::KINDS;
    use crate::engine::chess::{Setup, hooks::Hooks};

    #[test]
    fn the_memory_holds_every_rule_at_once() {
        let (mut setup, mut hooks) = (Setup::default(), Hooks::default());
        for kind in KINDS {
            (kind.build)("()").unwrap().install(&mut setup, &mut hooks);
        }
        assert!(hooks.resolve.len() > 10 && setup.has_hands);
    }
}
