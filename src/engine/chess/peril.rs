//! A king left legally under attack: when to warn, and the odds that it is captured.

use super::{Action, Choices, Position, Ruleset, Side, View};
use crate::{
    engine::game::{Game, GameRng, Purpose, Seed},
    language::Message,
};

/// Enough samples for an error of about three percentage points. With dice, each sample averages
/// over every roll, so fewer do.
const DEALS: u32 = 1200;
const DEALS_WITH_DICE: u32 = 200;
/// How many moves may prepare the capture, in a turn that has several.
const PREPARING_MOVES: u8 = 1;

impl Ruleset {
    /// What to tell a player whose `action` leaves their king in danger, if another would not.
    pub fn warning(
        &self,
        position: &Position,
        choices: &Choices,
        action: Action,
    ) -> Option<Message> {
        let us = position.turn;
        let peril_after = |action: Action| {
            action.endpoints()?;
            let change = self.applied(position, action);
            let after = &change.position;
            let has_won = self.setup.royal_sides().any(|side| after.board.kings(side).is_empty())
                && !self.is_setting_out(after);
            let moves_again =
                !change.ends_turn && self.allows_any(after, |next| next.endpoints().is_some());
            self.peril(after, us).filter(|_| !has_won && !moves_again)
        };
        let is_safe = |&other: &Action| other.endpoints().is_some() && peril_after(other).is_none();
        peril_after(action).filter(|_| choices.actions.iter().any(is_safe))
    }
}

/// How likely it is that the opponent can take the viewer's king in the turn after `action`.
///
/// It is exact for dice and for the top card. A hidden hand is dealt anew many times from the
/// cards that the viewer has not seen.
pub fn odds_of_losing_king(rules: &Ruleset, view: &View, action: Action) -> f64 {
    let deals = match (view.hides_a_hand(), rules.setup.dice_count()) {
        (false, _) => 1,
        (true, 0) => DEALS,
        (true, _) => DEALS_WITH_DICE,
    };
    let rng = Seed(0).stream(Purpose::Player, 0);
    let mut search = CaptureSearch { rules, defender: view.position.turn, rng };
    let mut try_deal = |_| {
        let position = rules.after(&view.redeal(&mut search.rng), action);
        search.odds(&position, false, PREPARING_MOVES)
    };
    (0..deals).map(&mut try_deal).sum::<f64>() / f64::from(deals)
}

struct CaptureSearch<'a> {
    rules: &'a Ruleset,
    defender: Side,
    rng: GameRng,
}

impl CaptureSearch<'_> {
    fn odds(&mut self, position: &Position, has_begun: bool, spare_moves: u8) -> f64 {
        let (rules, is_attackers_turn) = (self.rules, position.turn != self.defender);
        if has_begun && !is_attackers_turn {
            return 0.0;
        }
        let mut choices = Choices::default();
        rules.list(position, &mut choices);
        let kings = position.board.kings(self.defender);
        // Which card fills a hand matters too little to try them all.
        let dealt =
            (position.cards.owed != [0, 0]).then(|| choices.sample(&mut self.rng)).flatten();
        let mut after = |action, spare_moves| {
            self.odds(&rules.after(position, action), is_attackers_turn, spare_moves)
        };

        if let Some(card) = dealt {
            after(card, spare_moves)
        } else if choices.is_chance() {
            choices.odds().map(|(action, odds)| odds * after(action, spare_moves)).sum()
        } else if !is_attackers_turn {
            // The viewer declines any optional step.
            choices.actions.last().map_or(0.0, |&action| after(action, spare_moves))
        } else if choices.moves().any(|step| kings.has(step.to)) {
            1.0
        } else {
            let has_multi_move_turns = !rules.hooks.extend_turn.is_empty();
            let mut odds_after = |action: Action| match action {
                Action::Say(_) => after(action, spare_moves),
                _ if action.as_move().is_some() && has_multi_move_turns && spare_moves > 0 => {
                    after(action, spare_moves - 1)
                }
                _ => 0.0,
            };
            choices.actions.iter().map(|&action| odds_after(action)).fold(0.0, f64::max)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::chess::testing::TestGame;

    /// The rook on a8 attacks the white king, whatever the pawn does.
    const EXPOSED: &str = "r6k/8/8/8/8/8/7P/K7 w";

    fn odds(table: &TestGame, action: &str) -> f64 {
        odds_of_losing_king(table.rules(), &table.view(), action.parse().unwrap())
    }

    #[test]
    fn a_player_is_warned_only_of_a_danger_that_could_be_avoided() {
        let warns = |roll, action: &str| {
            let table = TestGame::from_fen("dice-d20", EXPOSED).play(roll);
            table
                .rules()
                .warning(table.position(), &table.choices(), action.parse().unwrap())
                .is_some()
        };
        assert_eq!(
            [warns("roll:J", "h2h3"), warns("roll:J", "a1b1"), warns("roll:Ph", "h2h3")],
            [true, false, false]
        );
    }

    #[test]
    fn dice_and_the_top_card_are_counted_exactly() {
        for (variant, chance, wanted) in [
            ("dice-d20", "roll:Ph", 5.0 / 20.0),
            ("dice-2d8", "roll:Qd,Ph", 1.0 / 8.0),
            ("cards-draw", "card:J", 11.0 / 71.0),
        ] {
            let odds = odds(&TestGame::from_fen(variant, EXPOSED).play(chance), "h2h3");
            assert!((odds - wanted).abs() < 1e-9, "{variant}: {odds}");
        }
    }

    #[test]
    fn a_hidden_hand_is_judged_by_the_cards_unseen_and_not_by_what_it_holds() {
        let against = |black| {
            let table =
                TestGame::from_fen("cards-hand", EXPOSED).deal("Ph Ra Ra J J J J Nb", black);
            odds(&table, "Ph:h2h3")
        };
        // Two rooks and four jokers are among the 64 unseen cards.
        let none: f64 = (0..8).map(|drawn| f64::from(58 - drawn) / f64::from(64 - drawn)).product();
        assert!((against("Ra J J J J Pa Pa Pa") - (1.0 - none)).abs() < 0.04);
        assert_eq!(against("Ra J J J J Pa Pa Pa"), against("Pb Pb Pb Pb Pc Pc Pc Pc"));
    }
}
