//! The auction, the trick and the hands.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::{BridgeView, act, cards_of, names, raise};
use crate::{
    drawings::sprites::Sprite,
    engine::{
        bridge::{Action, Bid, Call, Card, Direction, Step, Suit},
        game::capitalised,
    },
    remote::screen::Button,
};

pub(super) fn draw(view: &BridgeView, raised: Option<Action>) -> Value {
    let (game, names) = (&view.game, names(view));
    let (position, own) = (&game.view.position, game.view.seat);
    let (deal, near) = (&position.deal, own.unwrap_or(Direction::South));
    let name = |seat| names[position.rubber.seating[seat]];
    let last_trick = deal.played.chunks_exact(4).next_back().unwrap_or_default();
    let seats = near.clockwise().map(|seat| {
        let card_in = |trick: &[(Direction, Card)]| {
            let &(_, card) = trick.iter().find(|(player, _)| *player == seat)?;
            Some(json!({ "sprite": Sprite::PlayingCard(card), "label": card.name() }))
        };
        json!({
            "name": name(seat),
            "role": position.role(seat, name(seat)),
            "is_in_turn": deal.turn == seat && deal.step == Step::Play,
            "card": card_in(deal.trick()),
            "last_card": card_in(last_trick),
        })
    });
    let is_faced =
        |&seat: &Direction| Some(seat) != own && game.view.shown[seat] && deal.step == Step::Play;
    let faced = near.clockwise().into_iter().filter(is_faced);
    let faced = faced.map(|seat| json!({ "name": name(seat), "cards": hand(view, seat, raised) }));
    let calls = deal.auction.calls().map(|(_, call)| call.short_label());
    json!({
        "kind": "bridge",
        "seats": seats,
        "tally": deal.contract().map(|_| position.tally(&names)),
        "is_bidding": deal.step == Step::Bid,
        "bidders": deal.dealer().clockwise().map(name),
        "calls": Vec::from_iter(calls),
        "bidding_box": (view.is_choosing() && deal.step == Step::Bid).then(|| bidding_box(view, raised)),
        "faced": Vec::from_iter(faced),
        "hand": own.map(|seat| hand(view, seat, raised)).unwrap_or_default(),
        "claims": claims(view),
    })
}

fn hand(view: &BridgeView, seat: Direction, raised: Option<Action>) -> Vec<Button> {
    let (game, deal) = (&view.game, &view.game.view.position.deal);
    let (suits, mut cards) =
        (Suit::in_hand(deal.trump()), Vec::from_iter(cards_of(game, seat).iter()));
    cards.sort_by_key(|&card| (suits.iter().position(|&suit| suit == card.suit()), Reverse(card)));
    let is_asked = view.is_choosing() && matches!(deal.step, Step::Give | Step::Play);
    let button = |(index, &card): (usize, &Card)| {
        let action = if deal.step == Step::Give { Action::Give(card) } else { Action::Play(card) };
        let is_legal = deal.turn == seat && game.choices.actions.contains(&action);
        Button {
            sprite: Some(Sprite::PlayingCard(card)),
            is_down: is_legal && raised == Some(action) && !cards[..index].contains(&card),
            is_dim: is_asked && !is_legal,
            ..Button::new(capitalised(&card.name()), raise(action))
        }
    };
    cards.iter().enumerate().map(button).collect()
}

fn bidding_box(view: &BridgeView, raised: Option<Action>) -> Value {
    let button = |call: Call| {
        let action = Action::Call(call);
        Button {
            is_down: raised == Some(action),
            is_dim: !view.game.choices.actions.contains(&action),
            ..Button::new(call.label(), raise(action))
        }
    };
    let bids: Vec<_> = Bid::all().map(Call::Bid).map(button).collect();
    json!({
        "levels": Vec::from_iter(bids.chunks(5)),
        "others": ([Call::Pass, Call::Double, Call::Redouble].map(button)),
    })
}

/// In one's own turn, once dummy is down.
fn claims(view: &BridgeView) -> Vec<Button> {
    let deal = &view.game.view.position.deal;
    if !view.is_choosing() || deal.dummy().is_none() {
        return Vec::new();
    }
    let possible = deal.possible_tricks(deal.actor());
    let claim = |tricks| match tricks == *possible.start() {
        true => Button::new(say!("concede-the-rest"), act(deal.claim_of(tricks)))
            .asking(say!("claim-other-side-gets")),
        false => Button::new(
            say!("table-claim-share", share = deal.share_claimed(tricks)),
            act(deal.claim_of(tricks)),
        )
        .asking(say!("claim-cards-shown-other")),
    };
    possible.clone().rev().map(claim).collect()
}
