//! What bridge tells a viewer.

mod commentary;
mod news;
mod picking;
mod review;

pub use picking::{Pick, Picks};
pub use review::{Block, Review, written};

use super::{Button, Fact, Intent, Presentable, Situation, Stage, Task};
use crate::{
    engine::{
        bridge::{Action, Call, Deal, Direction, Position, Ruleset, Step, View},
        computer::bridge::explain,
        game::Event,
        matches::{MatchCommand, Snapshot},
        storage::Record,
    },
    language::{Text, ToText},
};

pub type BridgeSituation<'a> = Situation<'a, Ruleset>;

impl Presentable for Ruleset {
    type Picks = Picks;
    type Pick = Pick;

    fn replay_start(game: &Snapshot<Self>, record: &Record) -> Option<String> {
        Some(Review::of_last_hand(game, record)?.start()?.to_string())
    }

    fn headline(situation: &BridgeSituation) -> Text {
        let deal = situation.deal();
        let claim = situation.game.proposal.and_then(|action| deal.claimed_by_actor(action));
        let player = situation.name_at(deal.turn);
        match situation.stage {
            _ if situation.picks.shows_last_trick => say!("headline-last-trick").into(),
            Stage::Dealing if deal.are_gifts_delivered => say!("headline-pool").into(),
            Stage::Dealing => say!("player-deals", player = situation.name_at(deal.dealer())),
            Stage::Interlude if deal.takers.is_empty() => say!("headline-cards-passed").into(),
            Stage::Interlude => situation.who_took_last_trick(),
            Stage::Review => say!("headline-hand-over").into(),
            _ if deal.step == Step::OtherTable => say!("headline-other-table").into(),
            _ if let Some(tricks) = claim => say!(
                "headline-claim",
                player = situation.name_at(deal.actor()),
                tricks = deal.share_claimed(tricks)
            ),
            _ if deal.dummy() == Some(deal.turn) => {
                say!("headline-dummy-in-turn", player, task = task(deal).selector())
            }
            _ => task(deal).headline(situation, player),
        }
    }

    fn prompt(situation: &BridgeSituation) -> Option<Text> {
        let (rules, position, deal) =
            (&situation.game.rules, situation.position(), situation.deal());
        let of_rules = || rules.prompt(&situation.names(), position);
        Some(match situation.stage {
            _ if situation.picks.shows_last_trick => situation.who_took_last_trick().as_sentence(),
            Stage::Dealing if deal.are_gifts_delivered => say!("prompt-pool-dealt-back").into(),
            Stage::Interlude if deal.takers.is_empty() => say!("prompt-take-up-passed").into(),
            Stage::Interlude if deal.tricks_lying() > 0 => {
                rules.remarks(&situation.names(), position).into_iter().next()?
            }
            Stage::Review => say!("prompt-score-sheet").into(),
            Stage::Computer if deal.step == Step::OtherTable => {
                position.tally(&situation.names()).as_sentence()
            }
            Stage::Forced => say!("prompt-only-card").into(),
            Stage::Choose if let Some(Action::Call(call)) = situation.picks.raised => {
                explain(&rules.setup, position, call)
            }
            Stage::Choose
                if situation.view().seat != Some(deal.actor()) && deal.turn == deal.actor() =>
            {
                Text::join(" ", [say!("prompt-play-for-partner").into(), of_rules()])
            }
            Stage::Choose => of_rules(),
            _ => return None,
        })
    }

    fn facts(situation: &BridgeSituation) -> Vec<Fact> {
        news::facts(situation)
    }

    fn events(situation: &BridgeSituation) -> Vec<Event> {
        news::events(situation)
    }

    fn buttons(situation: &BridgeSituation) -> Vec<Button<Self>> {
        let act = |label, action| Button::main(label, Intent::Submit(MatchCommand::Act(action)));
        let label = match (situation.stage, situation.picks.raised) {
            (Stage::Review, _) => {
                return vec![Button::main(say!("bridge-button-next-hand"), Intent::Proceed)];
            }
            (Stage::Choose, _) if situation.deal().step == Step::ChoosePile => {
                return vec![
                    act(say!("bridge-button-keep-pile"), Action::Keep),
                    act(say!("bridge-button-swap-pile"), Action::Swap),
                ];
            }
            (Stage::Choose, Some(Action::Call(Call::Bid(bid)))) => {
                say!("button-bid", bid = bid.label())
            }
            (Stage::Choose, Some(Action::Call(call))) => say!("button-call", call = call.label()),
            (Stage::Choose, Some(Action::Give(card))) => {
                say!("button-pass-card", card = card.name())
            }
            (Stage::Choose, Some(Action::Play(card))) => {
                say!("button-play-card", card = card.name())
            }
            _ => return Vec::new(),
        };
        let confirm = Button::main(label, Intent::Pick(Pick::Confirm));
        vec![Button::pick(say!("control-put-back"), Pick::Nothing), confirm]
    }

    fn hint(_: &Snapshot<Self>, actions: &[Action]) -> Text {
        match actions.first() {
            Some(Action::Call(Call::Bid(bid))) => say!("hint-bid", bid = bid.label()),
            Some(Action::Call(call)) => say!("hint-call", call = call.label()),
            Some(Action::Give(card)) => say!("hint-pass-card", card = card.name()),
            Some(Action::Play(card)) => say!("hint-play-card", card = card.name()),
            Some(Action::Swap) => say!("hint-swap-pile").into(),
            _ => say!("hint-keep-pile").into(),
        }
    }

    fn label(_: &Snapshot<Self>, action: Action) -> Text {
        match action {
            Action::Call(call) => call.label().to_text(),
            Action::Give(card) | Action::Play(card) => card.name().to_text(),
            Action::Swap => say!("bridge-button-swap-pile").into(),
            _ => say!("bridge-button-keep-pile").into(),
        }
    }

    fn reply(
        situation: &BridgeSituation,
        picks: &mut Picks,
        pick: Pick,
    ) -> Result<Option<MatchCommand<Action>>, Text> {
        Ok(picking::reply(situation, picks, pick)?.map(MatchCommand::Act))
    }
}

fn task(deal: &Deal) -> Task {
    match deal.step {
        Step::ChoosePile => Task::Choose,
        Step::Bid => Task::Call,
        Step::Give => Task::Pass,
        _ if deal.trick().is_empty() => Task::Lead,
        _ => Task::Play,
    }
}

impl<'a> BridgeSituation<'a> {
    pub fn view(&self) -> &'a View {
        self.picks.view(self.game)
    }

    pub fn position(&self) -> &'a Position {
        &self.view().position
    }

    pub fn deal(&self) -> &'a Deal {
        &self.position().deal
    }

    pub fn name_at(&self, seat: Direction) -> Text {
        self.record.name(self.position().rubber.seating[seat])
    }

    /// The direction that is nearest the viewer.
    pub fn facing(&self) -> Direction {
        self.position().rubber.seat_of(self.nearest).unwrap_or(Direction::South)
    }

    fn who_took_last_trick(&self) -> Text {
        match self.deal().takers.last().copied().flatten() {
            Some(taker) => say!("player-takes-trick", player = self.name_at(taker)),
            None => say!("twins-tie").into(),
        }
    }
}
