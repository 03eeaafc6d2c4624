use super::prelude::*;
use crate::{engine::game::Reason, language::Message};

/// Four deals, each with a vulnerability of its own. A game is paid for at once.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chicago {}

impl Rule for Chicago {
    fn set_up(&self, setup: &mut Setup) {
        setup.scoring = Scoring::Chicago;
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.on(Score, Self::score_hand).on(Book, Self::pay_bonuses);
        hooks.on(NextHand, Self::set_vulnerability);
    }

    fn keeps_score(&self) -> bool {
        true
    }

    fn goal(&self, _: &Setup) -> Option<Message> {
        Some(say!("chicago-goal"))
    }

    fn passages(&self, setup: &Setup) -> Vec<Passage> {
        let deals = Passage::new(say!("chicago-title"), say!("chicago-text"))
            .paragraph(say!("score-rules-tricks"))
            .paragraph(say!("chicago-bonuses"))
            .ruling(say!("chicago-ruling-passed-out"))
            .ruling_if(setup.changes_partners, say!("chicago-ruling-own-game"))
            .ruling_if(setup.players > 4, say!("chicago-ruling-five"));
        let above =
            Passage::new(say!("rubber-above-line-title"), say!("rubber-above-line-bonuses"))
                .paragraph(say!("rubber-above-line-penalties"));
        vec![deals, above]
    }
}

impl Chicago {
    fn score_hand(&self, _: &Setup, change: &mut Change) {
        change.score_with_honours();
    }

    /// There is a deal for each player.
    fn pay_bonuses(&self, setup: &Setup, change: &mut Change) {
        let winners = change.count_games();
        let Position { rubber, deal } = &mut change.position;
        rubber.hands_over += 1;
        let is_last = usize::from(rubber.hands_over) >= setup.players;
        let made = change.entries.iter().find(|entry| entry.credit == Credit::Contract);
        if let Some((made, contract)) = made.zip(deal.contract()) {
            let others = made.players.iter().copied().filter(|it| is_last && !winners.contains(it));
            let part_score = Entry::new(Credit::Bonus, 100, say!("score-last-part-score").into());
            let bonuses = [
                Entry { players: others.collect(), ..part_score },
                Entry {
                    players: winners,
                    ..Entry::game_bonus(rubber.is_vulnerable(contract.declarer))
                },
            ];
            change.entries.extend(bonuses.into_iter().filter(|bonus| !bonus.players.is_empty()));
        }
        rubber.end = is_last.then_some(Reason::LastHand);
        change.add_up();
    }

    fn set_vulnerability(&self, setup: &Setup, change: &mut Change) {
        let Position { rubber, deal } = &mut change.position;
        let nth = usize::from(rubber.hands_over) % setup.players;
        rubber.vulnerable = Some(ByDirection::from_fn(|seat| {
            nth == setup.players - 1 || (nth > 0 && seat.is_with(deal.dealer()))
        }));
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::{bridge::testing::TestGame, game::Reason};

    #[test]
    fn four_deals_bring_their_own_vulnerability_and_bonuses() {
        // Each hand also has all the other tricks, and 150 for honours.
        let mut table = TestGame::new("chicago", "N");
        for (calls, vulnerable, totals) in [
            ("2S", [false, false], [360, 0]),
            ("pass pass pass 2S", [false, true], [1020, 0]),
            ("pass pass 4S", [true, false], [1880, 0]),
            ("pass pass 1H", [true, true], [1880, 460]),
        ] {
            assert_eq!(table.position.rubber.vulnerable.unwrap().0[..2], vulnerable, "{calls}");
            table = table.play_hand(calls);
            assert_eq!(table.totals()[..2], totals, "{calls}");
        }
        assert_eq!(table.position.rubber.end, Some(Reason::LastHand));
        assert_eq!(table.rules.sequel(&table.position).to_string(), "N None 5");
    }

    #[test]
    fn in_kwai_the_bonus_goes_to_whoever_completes_a_game() {
        let table =
            TestGame::new("chicago+kwai", "N").play_hand("2S").play_hand("pass pass pass 2S");
        assert_eq!(table.totals(), [1020, 0, 210, 210]);
    }
}
