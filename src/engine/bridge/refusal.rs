//! Why an action is not allowed, as a sentence for the player.

use super::{Action, Choices, NotationError, Position, Ruleset, Step};
use crate::{
    engine::game::{Illegal, MatchResult, Named, Outcome, Recorded, Seat, Standing},
    language::{Text, ToText},
};

impl Recorded for Ruleset {
    fn parse_action(text: &str) -> Result<Action, Illegal> {
        text.parse().map_err(|error: NotationError| Illegal(error.to_text()))
    }

    fn check_recorded(&self, standing: &Standing<Self>, action: Action) -> Result<(), Illegal> {
        self.check_action(standing.position, standing.choices, action)
    }

    fn result(&self, position: &Position, outcome: Outcome<Seat>) -> MatchResult {
        let winners = outcome.winner.map(|_| position.rubber.leaders()).unwrap_or_default();
        MatchResult { winners, reason: outcome.reason }
    }
}

impl Ruleset {
    /// Allows what is listed in `choices`, and any claim that the tricks so far leave possible.
    pub fn check_action(
        &self,
        position: &Position,
        choices: &Choices,
        action: Action,
    ) -> Result<(), Illegal> {
        let Position { rubber, deal } = position;
        let is_allowed = match (action, deal.contract()) {
            (Action::Claim(tricks), Some(contract)) => {
                (deal.step, rubber.end) == (Step::Play, None)
                    && deal.possible_tricks(contract.declarer).contains(&tricks)
            }
            (Action::OtherTable(_), _) => (deal.step, rubber.end) == (Step::OtherTable, None),
            _ => choices.actions.contains(&action),
        };
        match is_allowed {
            true => Ok(()),
            false => Err(Illegal(self.refusal(position, action, deal.turn.name().into()))),
        }
    }

    /// `player` is the name of the player in turn.
    pub fn refusal(&self, position: &Position, action: Action, player: Text) -> Text {
        let Position { rubber, deal } = position;
        match (deal.step, action) {
            _ if rubber.end.is_some() => say!("bridge-refusal-rubber-over").into(),
            (Step::Deal, Action::Deal(card)) => {
                say!("bridge-refusal-card-not-in-pack", card = card.name())
            }
            (Step::Bid, Action::Call(call)) => {
                deal.auction.objection(call).unwrap_or_default().into()
            }
            (Step::Play, Action::Play(card)) | (Step::Give, Action::Give(card)) => {
                match deal.trick().first() {
                    Some((_, led)) if deal.hands[deal.turn].has(card) => {
                        say!("bridge-refusal-revoke", player, suit = led.suit().name())
                    }
                    _ => say!("bridge-refusal-card-not-held", player, card = card.name()),
                }
            }
            (Step::Play, Action::Claim(_)) if let Some(contract) = deal.contract() => {
                let (least, most) = deal.possible_tricks(contract.declarer).into_inner();
                say!("bridge-refusal-impossible-claim", least, most)
            }
            (Step::OtherTable, _) => say!("bridge-refusal-other-table").into(),
            (Step::Deal, _) => say!("bridge-refusal-during-deal").into(),
            (Step::ChoosePile, _) => say!("bridge-refusal-during-pile-choice", player),
            (Step::Bid, _) => say!("bridge-refusal-during-auction", player),
            (Step::Give, _) => say!("bridge-refusal-during-pass", player),
            (Step::Play, _) => say!("bridge-refusal-during-play", player),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::bridge::testing::{ONE_SUIT_EACH, TestGame};

    fn after(actions: &str) -> TestGame {
        TestGame::new("bridge", &format!("N None {ONE_SUIT_EACH}")).play(actions)
    }

    #[test]
    fn a_claim_scores_the_hand_as_if_it_had_been_played_out() {
        let table = || after("4S pass pass pass HA DA CA S2 SA");
        assert_eq!(table().play("claim:13").totals(), table().finish_hand().totals());
        // One down, and the honours still count.
        assert_eq!(table().play("claim:9").totals(), [150, 50, 150, 50]);
    }

    #[test]
    fn a_claim_must_come_in_the_play_and_fit_the_tricks_so_far() {
        let (one_won, one_lost) =
            ("4S pass pass pass HA DA CA S2", "1N pass pass pass HA DA CA S2");
        for (actions, claim, reason) in [
            ("4S", "claim:10", "The auction comes first, and it is East's call."),
            (one_won, "claim:0", "The declarer can only end with 1 to 13 tricks."),
            (one_lost, "claim:13", "The declarer can only end with 0 to 12 tricks."),
        ] {
            assert_eq!(after(actions).check(claim), Err(reason.into()));
        }
    }
}
