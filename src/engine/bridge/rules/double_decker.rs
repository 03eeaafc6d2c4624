use super::prelude::*;
use crate::language::Text;

/// Two packs make two hands for everyone, and twins tie.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DoubleDecker {}

impl Rule for DoubleDecker {
    fn set_up(&self, setup: &mut Setup) {
        setup.packs = 2;
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.on(Prompt, Self::ask_for_pile).offer(Self::offer_piles).on(Resolve, Self::take_pile);
        hooks.on(JudgeTrick, Self::tie_twins).on(NextHand, Self::take_up_spares);
    }

    fn arrange(&self, Position { deal, .. }: &mut Position) {
        deal.undecided = if deal.stock.is_empty() { 0 } else { 4 };
    }

    fn prompt(&self, _: &[Text], Position { deal, .. }: &Position) -> Option<Text> {
        (deal.step == Step::ChoosePile).then(|| say!("double-decker-prompt-pile").into())
    }

    fn remarks(&self, _: &[Text], Position { deal, .. }: &Position) -> Vec<Text> {
        match deal.tricks_lying() {
            0 => Vec::new(),
            lying => vec![say!("double-decker-remark-tie", tricks = lying + 1)],
        }
    }

    fn passages(&self, setup: &Setup) -> Vec<Passage> {
        let piles =
            Passage::new(say!("double-decker-piles-title"), say!("double-decker-piles-text"))
                .ruling(say!("double-decker-ruling-dealer"))
                .ruling(say!("double-decker-ruling-leftover-piles"))
                .ruling_if(setup.changes_partners, say!("double-decker-ruling-new-seat"))
                .ruling_if(setup.players > 4, say!("double-decker-ruling-fifth-player"));
        let twins =
            Passage::new(say!("double-decker-twins-title"), say!("double-decker-twins-text"))
                .ruling(say!("double-decker-ruling-last-trick"));
        let advice =
            Passage::new(say!("double-decker-advice-title"), say!("double-decker-advice-text"));
        vec![piles, twins, advice]
    }
}

impl DoubleDecker {
    fn ask_for_pile(&self, _: &Setup, change: &mut Change) {
        let deal = &mut change.position.deal;
        if deal.step == Step::Bid && deal.undecided > 0 {
            (deal.step, deal.turn) = (Step::ChoosePile, deal.dealer().after(4 - deal.undecided));
        }
    }

    fn offer_piles(&self, position: &Position, choices: &mut Choices) {
        if position.deal.step == Step::ChoosePile {
            choices.actions.extend([Action::Keep, Action::Swap]);
        }
    }

    fn take_pile(&self, _: &Setup, change: &mut Change) {
        let deal = &mut change.position.deal;
        if change.action == Some(Action::Swap) {
            std::mem::swap(&mut deal.hands[deal.turn], &mut deal.spares[deal.turn]);
        }
        deal.undecided -= usize::from(deal.step == Step::ChoosePile);
    }

    fn tie_twins(&self, _: &Setup, change: &mut Change) {
        let (deal, trick) = (&change.position.deal, change.position.deal.trick());
        let is_tied =
            |(seat, best)| trick.iter().any(|&(other, card)| card == best && other != seat);
        if !deal.played.is_full() && deal.best_of(trick).is_some_and(is_tied) {
            change.taker = None;
        }
    }

    fn take_up_spares(&self, _: &Setup, change: &mut Change) {
        let Some(Position { deal: first, .. }) = &change.cleared else { return };
        let deal = &mut change.position.deal;
        if first.spares == Hands::default() {
            deal.undecided = 4;
            return;
        }
        let played: Cards = first.played.iter().map(|&(_, card)| card).collect();
        (deal.hands, deal.stock) = (first.spares, Cards::NONE);
        let all = first.hands.0.into_iter().fold(played, |all, hand| all + hand);
        // After a claim all hands are laid open.
        let seen = |seat| if first.claim.is_some() { all } else { played + first.hands[seat] };
        deal.earlier = ByDirection::from_fn(seen);
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::bridge::{Direction, Step, View, testing::TestGame};

    const TWINS: &str =
        "N None 1 N:AKQJT98765432... AKQJT98765432... ..AKQJT98765432. ...AKQJT98765432";

    fn dealt(id: &str, start: &str) -> TestGame {
        TestGame::new(id, start).play_while(|position| position.deal.step == Step::Deal)
    }

    #[test]
    fn a_tied_trick_goes_to_the_winner_of_the_next() {
        let table = TestGame::new("double-decker", TWINS).play("1N pass pass pass SA D2 C2 SA");
        assert_eq!((table.position.deal.tricks_lying(), table.to_act()), (1, "East"));
        assert_eq!(table.play("S2 D3 C3 S3").position.deal.tricks_won(Direction::North), 2);
    }

    #[test]
    fn on_the_last_trick_the_first_twin_takes_all() {
        assert_eq!(
            TestGame::new("double-decker", TWINS).play("1N pass pass pass").finish_hand().totals(),
            [0, 350, 0, 350]
        );
    }

    #[test]
    fn the_other_pile_is_unseen_until_the_choice_is_made() {
        let seen = |table: &TestGame| {
            View::new(&table.position, Some(Direction::North)).position.deal.spares
                [Direction::North]
        };
        let table = dealt("double-decker", "N");
        let looked_at = table.position.deal.hands[Direction::North];
        assert!(seen(&table).is_empty());
        assert_eq!(seen(&table.play("swap")), looked_at);
    }

    #[test]
    fn the_piles_left_over_open_the_next_rubber() {
        let mut table = dealt("double-decker", "N");
        let spares = table.position.deal.spares;
        table.position.rubber.hands_over = 99;
        let table = table.finish_hand();
        let sequel = table.rules.sequel(&table.position);
        assert_eq!((sequel.dealer, sequel.hands), (Direction::East, Some(spares)));
    }

    #[test]
    fn in_kwai_a_pile_follows_its_player() {
        let table = dealt("double-decker+kwai", "N");
        let souths = table.position.deal.spares[Direction::South];
        assert_eq!(table.finish_hand().position.deal.hands[Direction::East], souths);
    }
}
