use cozy_chess::get_pawn_attacks;

use super::prelude::*;
use crate::chess::movement::ahead;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnPassant {}

impl Rule for EnPassant {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_capture).resolve(Self::take_passed_pawn);
    }

    fn passage(&self) -> Passage {
        Passage::new(
            "En passant",
            "A pawn that has just stepped two squares may be captured by a pawn as if it had \
             stepped one, on the very next move only.",
        )
    }
}

impl EnPassant {
    fn offer_capture(&self, _: &Ruleset, position: &Position, choices: &mut Choices) {
        let us = position.turn;
        if let Some(crossed) = position.en_passant.filter(|&crossed| was_crossed_by(!us, crossed)) {
            let pawns = get_pawn_attacks(crossed, !us) & position.board.squares_of(us, Role::Pawn);
            choices
                .actions
                .extend(pawns.into_iter().map(|from| Action::Move(Move::new(from, crossed))));
        }
    }

    fn take_passed_pawn(&self, _: &Ruleset, change: &mut Change) {
        if !change.counts_as_move {
            return;
        }
        let crossed = change.position.en_passant.take();
        let Some((Piece { role: Role::Pawn, side, .. }, from, to)) = change.mover() else { return };
        if crossed == Some(to)
            && was_crossed_by(!side, to)
            && get_pawn_attacks(from, side).has(to)
            && let Some(victim) = ahead(to, !side, 1)
        {
            change.capture(victim);
        } else if ahead(from, side, 2) == Some(to) {
            change.position.en_passant = ahead(from, side, 1);
        }
    }
}

/// A player who moves twice running must not take their own pawn.
fn was_crossed_by(side: Side, crossed: Square) -> bool {
    crossed.rank().relative_to(side) <= Rank::Fourth
}

#[cfg(test)]
mod tests {
    use crate::chess::testing::Table;

    const PASSING: &str = "4k3/3p4/8/4P3/8/8/8/4K3 b";

    #[test]
    fn the_passed_pawn_is_captured() {
        let table = Table::from_fen("chess", PASSING).play("d7d5 e5d6");
        assert_eq!(table.board(), "4k3/8/3P4/8/8/8/8/4K3");
    }

    #[test]
    fn the_right_outlasts_a_throw_but_not_a_lost_turn() {
        let passed = || Table::from_fen("dice-d20", PASSING).play("roll:Pd d7d5");
        assert_eq!(passed().play("roll:Pe").actions(""), "e5d6 e5e6");
        assert_eq!(passed().play("roll:Ra pass roll:Ra pass roll:Pe").actions(""), "e5e6");
    }
}
