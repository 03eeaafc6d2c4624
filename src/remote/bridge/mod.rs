//! Bridge on a phone. A first touch raises a card or a call, and a second plays it.

mod table;

use std::sync::Arc;

use super::{
    command::Command,
    handheld::{Drawing, Handheld, PhoneView, Picks},
    screen::Button,
};
use crate::engine::{
    bridge::{Action, Call, Cards, Direction, Ruleset, Scored, Step, ai::explain},
    game::{Recorded, listed},
    matches::{Description, Family, MatchCommand, Snapshot},
    variants::Rules,
};

const PUT_BACK: &str = "nothing";

type BridgeView<'a> = PhoneView<'a, Ruleset>;

impl Handheld for Ruleset {
    const SEAT_NAMES: &[&str] = &["north", "east", "south", "west", "fifth"];

    fn rules_of(rules: &Rules) -> Option<&Arc<Self>> {
        if let Rules::Bridge(rules) = rules { Some(rules) } else { None }
    }

    fn description(game: &Snapshot<Self>) -> Description {
        Self::describe(&game.view.position, game.status.result.as_ref())
    }

    fn hand(game: &Snapshot<Self>) -> Vec<String> {
        game.view
            .seat
            .into_iter()
            .flat_map(|seat| cards_of(game, seat).iter())
            .map(|card| card.to_string())
            .collect()
    }

    fn pick(
        view: &BridgeView,
        picks: &mut Picks,
        text: &str,
    ) -> Result<Option<MatchCommand<Action>>, String> {
        let was_raised = picks.raised.take();
        if text == PUT_BACK {
            return Ok(None);
        }
        let action = Self::parse_action(text).map_err(|illegal| illegal.0)?;
        let (game, deal) = (&view.game, &view.game.view.position.deal);
        if !view.is_choosing() {
            return Err(say!("bridge-not-turn").into());
        }
        if action
            .card()
            .is_some_and(|card| deal.step == Step::Play && !deal.hands[deal.turn].has(card))
        {
            return Err(deal.out_of_turn());
        }
        game.rules
            .check_action(&game.view.position, &game.choices, action)
            .map_err(|illegal| illegal.0)?;
        if was_raised.as_deref() == Some(text) {
            return Ok(Some(MatchCommand::Act(action)));
        }
        picks.raised = Some(text.into());
        Ok(None)
    }

    fn draw(view: &BridgeView, picks: &Picks) -> Drawing {
        let (game, names) = (&view.game, names(view));
        let (rules, position) = (&game.rules, &game.view.position);
        let (deal, raised) =
            (&position.deal, picks.raised.as_ref().and_then(|text| text.parse().ok()));
        let prompt = match raised {
            Some(Action::Call(call)) => explain(position, call),
            _ if game.view.seat != Some(deal.actor()) && deal.turn == deal.actor() => {
                say!("bridge-play-partner-declarer", prompt = rules.prompt(&names, position))
            }
            _ => rules.prompt(&names, position),
        };
        let last_hand = game
            .log
            .sheet
            .last()
            .filter(|_| deal.contract().is_none() || game.status.result.is_some());
        let remarks = last_hand.map_or_else(
            || rules.remarks(&names, position),
            |scored| vec![say!("bridge-last-hand-gains", gains = gains(scored, &names))],
        );
        let claim = game.proposal.and_then(|action| deal.claimed_by_actor(action));
        let accounts = names.iter().zip(&position.rubber.accounts).map(|(&name, account)| {
            [
                name.into(),
                say!(
                    "bridge-all-below-line",
                    total = account.total,
                    part_score = account.part_score
                ),
            ]
        });
        let entries = game.log.sheet.iter().flat_map(|scored| &scored.entries);
        let entries = entries.map(|entry| {
            [
                say!(
                    "bridge-points-for-player",
                    points = entry.points,
                    player = both(&entry.players, &names)
                ),
                entry.reason.to_string(),
            ]
        });
        Drawing {
            verb: deal.verb(),
            proposal: claim
                .map(|tricks| say!("bridge-claims-share", share = deal.share_claimed(tricks))),
            prompt,
            remark: remarks.join(" "),
            buttons: if view.is_choosing() { buttons(deal.step, raised) } else { Vec::new() },
            table: table::draw(view, raised),
            facts: accounts.collect(),
            history: entries.collect(),
        }
    }
}

fn names<'a>(view: &BridgeView<'a>) -> Vec<&'a str> {
    (0..view.record.terms.seats.len()).map(|player| view.record.name(player)).collect()
}

/// Less a last card that its player has passed ahead of their turn.
fn cards_of(game: &Snapshot<Ruleset>, seat: Direction) -> Cards {
    let is_sent = game.view.seat == Some(seat) && game.choices.is_empty();
    let passed = game.draft.last().and_then(|action| action.card()).filter(|_| is_sent);
    game.view.position.deal.hands[seat] - passed.into_iter().collect()
}

fn raise(action: Action) -> Command {
    Command::Pick(action.to_string())
}

fn act(action: Action) -> Command {
    Command::Act(action.to_string())
}

fn buttons(step: Step, raised: Option<Action>) -> Vec<Button> {
    let label = match raised {
        _ if step == Step::ChoosePile => {
            return vec![
                Button::main(say!("swap"), act(Action::Swap)),
                Button::main(say!("keep"), act(Action::Keep)),
            ];
        }
        Some(Action::Call(Call::Bid(bid))) => say!("bridge-bid-bid", bid = bid.label()),
        Some(Action::Call(call)) => say!("bridge-say-call", call = call.label()),
        Some(Action::Give(card)) => say!("bridge-pass-the-card", card = card.name()),
        Some(Action::Play(card)) => say!("bridge-play-the-card", card = card.name()),
        _ => return Vec::new(),
    };
    let confirm = raised.map(|action| Button::main(label, raise(action)));
    [Button::new(say!("put-back"), Command::Pick(PUT_BACK.into()))]
        .into_iter()
        .chain(confirm)
        .collect()
}

fn both(players: &[usize], names: &[&str]) -> String {
    listed(&Vec::from_iter(players.iter().map(|&player| names[player].to_owned())), say!("and"))
}

/// Like "120 for North and South".
fn gains(scored: &Scored, names: &[&str]) -> String {
    let sides = scored.entries.chunk_by(|a, b| a.players == b.players).map(|entries| {
        let points: u32 = entries.iter().map(|entry| entry.points).sum();
        say!("bridge-points-for-player", points, player = both(&entries[0].players, names))
    });
    Some(sides.collect::<Vec<_>>().join("; "))
        .filter(|text| !text.is_empty())
        .unwrap_or(say!("no-score").into())
}
