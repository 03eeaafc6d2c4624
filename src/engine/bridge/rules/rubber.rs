use super::prelude::*;
use crate::{engine::game::Reason, language::Message};

/// Hands are scored above and below the line, until somebody has two games.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename = "Rubber", default, deny_unknown_fields)]
pub struct RubberScoring {
    /// After so many, the rubber is called off.
    hands: Within<1, 1000>,
}

impl Default for RubberScoring {
    fn default() -> Self {
        Self { hands: Within(100) }
    }
}

impl Rule for RubberScoring {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.on(Score, Self::score_hand).on(Book, Self::count_games).on(Book, Self::call_off);
        hooks.on(Book, Self::add_up);
    }

    fn keeps_score(&self) -> bool {
        true
    }

    fn goal(&self, _: &Setup) -> Option<Message> {
        Some(say!("rubber-goal"))
    }

    fn option_specs(&self) -> Vec<OptionSpec> {
        vec![self.hands.option_spec("hands", say!("rubber-option-hands"))]
    }

    fn passages(&self, _: &Setup) -> Vec<Passage> {
        let below = Passage::new(say!("rubber-below-line-title"), say!("rubber-below-line-text"));
        let above =
            Passage::new(say!("rubber-above-line-title"), say!("rubber-above-line-bonuses"))
                .paragraph(say!("rubber-above-line-penalties"))
                .ruling(say!("rubber-ruling-unfinished", hands = self.hands.0));
        vec![below, above]
    }
}

impl RubberScoring {
    fn score_hand(&self, _: &Setup, change: &mut Change) {
        change.score_with_honours();
    }

    fn count_games(&self, _: &Setup, change: &mut Change) {
        change.count_games();
        let Position { rubber, deal } = &mut change.position;
        let Some(Contract { declarer, .. }) = deal.contract() else { return };
        let players = rubber.players_with(|account| account.games == 2);
        if !players.is_empty() {
            let (points, reason) = match rubber.is_vulnerable(declarer.left()) {
                true => (500, say!("score-slow-rubber").into()),
                false => (700, say!("score-fast-rubber").into()),
            };
            change.entries.push(Entry { players, ..Entry::new(Credit::Bonus, points, reason) });
            rubber.end = Some(Reason::SecondGame);
        }
    }

    fn call_off(&self, _: &Setup, change: &mut Change) {
        let rubber = &mut change.position.rubber;
        rubber.hands_over += 1;
        if rubber.end.is_some() || rubber.hands_over < self.hands.0 {
            return;
        }
        rubber.end = Some(Reason::HandLimit);
        let with_game = rubber.players_with(|account| account.games > 0);
        let with_part_score = rubber.players_with(|account| account.part_score > 0);
        for (players, points, reason) in [
            (with_game, 300, say!("score-unfinished-game").into()),
            (with_part_score, 100, say!("score-unfinished-part-score").into()),
        ] {
            if (1..rubber.accounts.len()).contains(&players.len()) {
                change.entries.push(Entry { players, ..Entry::new(Credit::Bonus, points, reason) });
            }
        }
    }

    fn add_up(&self, _: &Setup, change: &mut Change) {
        change.add_up();
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::bridge::testing::TestGame;

    #[test]
    fn part_scores_add_up_to_a_game_and_two_games_to_the_rubber() {
        // Each hand also has all the other tricks, and 150 for honours.
        let table = TestGame::new("bridge", "N").play_hand("2S");
        assert_eq!(
            (table.totals(), table.position.rubber.accounts[0].games),
            (vec![360, 0, 360, 0], 0)
        );
        let table = table.play_hand("pass pass pass 2S");
        assert_eq!(table.position.rubber.accounts[2].games, 1);
        let table = table.play_hand("pass pass 4S");
        assert_eq!(
            (table.totals(), table.position.rubber.end),
            (vec![1780, 0, 1780, 0], Some(crate::engine::game::Reason::SecondGame))
        );
    }

    #[test]
    fn a_game_wipes_out_the_opponents_part_score() {
        let table = TestGame::new("bridge", "N").play_hand("2S").play_hand("4H");
        assert_eq!(table.position.rubber.accounts[0].part_score, 0);
    }

    #[test]
    fn an_unfinished_rubber_pays_for_a_game_and_a_part_score() {
        let mut table = TestGame::new("bridge", "N").play_hand("4S");
        table.position.rubber.hands_over = 99;
        let table = table.play_hand("1H");
        assert_eq!(
            (table.totals(), table.position.rubber.end),
            (vec![660, 460, 660, 460], Some(crate::engine::game::Reason::HandLimit))
        );
    }
}
