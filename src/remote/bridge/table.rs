//! The auction, the trick and the hands.

use std::cmp::Reverse;

use serde_json::{Value, json};

use crate::{
    drawings::sprites::Sprite,
    engine::{
        bridge::{Action, Bid, Call, Card, Direction, Ruleset, Step, Suit},
        computer::bridge::explain_all,
        matches::MatchCommand,
    },
    language::{Language, ToText},
    presenter::{
        Button, Intent, Stage,
        bridge::{BridgeSituation, Pick, Review},
    },
    remote::layout::draw_buttons,
};

pub(super) fn draw(situation: &BridgeSituation, language: Language) -> Value {
    let (view, deal, near) = (situation.view(), situation.deal(), situation.facing());
    let is_faced =
        |&seat: &Direction| Some(seat) != view.seat && view.shown[seat] && deal.step == Step::Play;
    let faced = near.clockwise().into_iter().filter(is_faced).map(|seat| {
        let name = match situation.name_at(seat) {
            player if deal.dummy() == Some(seat) => say!("phone-dummy-hand", player),
            player => say!("phone-hand-of-player", player),
        };
        json!({ "name": language.format(&name), "cards": draw_buttons(hand(situation, seat), language) })
    });
    let is_calling = situation.stage == Stage::Choose && deal.step == Step::Bid;
    json!({
        "kind": "bridge",
        "seats": near.clockwise().map(|seat| draw_seat(situation, seat, language)),
        "is_bidding": deal.step == Step::Bid,
        "auction": auction(situation, language),
        "bidding_box": is_calling.then(|| bidding_box(situation, language)),
        "closing_trick": closing_trick(situation, language),
        "faced": Vec::from_iter(faced),
        "hand": view.seat.map(|seat| draw_buttons(hand(situation, seat), language)),
        "has_review": Review::of_last_hand(situation.game, situation.record).is_some(),
        "claims": draw_buttons(claims(situation), language),
    })
}

fn played(player: impl ToText, card: Card, language: Language) -> Value {
    let label = say!("phone-player-played-card", player, card = card.name());
    json!({ "sprite": Sprite::PlayingCard(card), "label": language.format(&label) })
}

fn draw_seat(situation: &BridgeSituation, seat: Direction, language: Language) -> Value {
    let (position, deal, name) = (situation.position(), situation.deal(), situation.name_at(seat));
    let card_in = |trick: &[(Direction, Card)]| {
        let &(_, card) = trick.iter().find(|(player, _)| *player == seat)?;
        Some(played(&name, card, language))
    };
    json!({
        "name": language.format(&name),
        "role": language.format(&position.role(seat, &name)),
        "is_in_turn": deal.turn == seat && deal.step == Step::Play,
        "card": card_in(deal.trick()),
        "last_card": card_in(deal.played.chunks_exact(4).next_back().unwrap_or_default()),
    })
}

/// Of the hand that has just been scored, which the next deal would otherwise sweep away unseen.
fn closing_trick(situation: &BridgeSituation, language: Language) -> Vec<Value> {
    let scored = situation.just_scored().filter(|_| situation.deal().played.is_empty());
    let Some(position) = scored.map(|scored| &scored.hand.position) else { return Vec::new() };
    let trick = position.deal.played.chunks_exact(4).next_back().unwrap_or_default();
    let name = |seat| situation.record.name(position.rubber.seating[seat]);
    trick.iter().map(|&(seat, card)| played(name(seat), card, language)).collect()
}

fn auction(situation: &BridgeSituation, language: Language) -> Value {
    let (position, deal) = (situation.position(), situation.deal());
    let bidders = deal.dealer().clockwise().map(|seat| {
        json!({
            "name": language.format(&situation.name_at(seat)),
            "is_vulnerable": position.rubber.is_player_vulnerable(position.rubber.seating[seat]),
        })
    });
    let calls = deal.auction.calls().zip(explain_all(&situation.game.rules.setup, position)).map(|((seat, call), meaning)| {
        let player = situation.name_at(seat);
        let meaning =
            if meaning.is_empty() { say!("phone-call-means-nothing").into() } else { meaning };
        json!({
            "label": language.format(&call.short_label()),
            "title": language.format(&say!("phone-call-by-player", player, call = call.label())),
            "meaning": language.format(&meaning),
        })
    });
    json!({ "bidders": bidders, "calls": Vec::from_iter(calls) })
}

fn hand(situation: &BridgeSituation, seat: Direction) -> Vec<Button<Ruleset>> {
    let (game, deal) = (situation.game, situation.deal());
    let (suits, mut cards) = (Suit::in_hand(deal.trump()), Vec::from_iter(deal.hands[seat].iter()));
    cards.sort_by_key(|&card| (suits.iter().position(|&suit| suit == card.suit()), Reverse(card)));
    let is_asked = situation.stage == Stage::Choose && matches!(deal.step, Step::Give | Step::Play);
    let button = |(index, &card): (usize, &Card)| {
        let action = if deal.step == Step::Give { Action::Give(card) } else { Action::Play(card) };
        let is_legal = deal.turn == seat && game.choices.actions.contains(&action);
        let is_raised = situation.picks.raised == Some(action) && !cards[..index].contains(&card);
        Button {
            picture: Some(Sprite::PlayingCard(card)),
            is_down: is_legal && is_raised,
            is_dim: is_asked && !is_legal,
            ..Button::pick(card.name().capitalised(), Pick::Card(seat, card))
        }
    };
    cards.iter().enumerate().map(button).collect()
}

fn bidding_box(situation: &BridgeSituation, language: Language) -> Value {
    let button = |call: Call| Button::<Ruleset> {
        is_down: situation.picks.raised == Some(Action::Call(call)),
        is_dim: !situation.game.choices.actions.contains(&Action::Call(call)),
        ..Button::pick(call.label(), Pick::Call(call))
    };
    let bids = draw_buttons(Bid::all().map(Call::Bid).map(button), language);
    json!({
        "levels": Vec::from_iter(bids.chunks(5)),
        "others": draw_buttons([Call::Pass, Call::Double, Call::Redouble].map(button), language),
    })
}

/// In one's own turn, once dummy is down.
fn claims(situation: &BridgeSituation) -> Vec<Button<Ruleset>> {
    let deal = situation.deal();
    if situation.stage != Stage::Choose || deal.dummy().is_none() {
        return Vec::new();
    }
    let possible = deal.possible_tricks(deal.actor());
    let claim = |tricks| {
        let intent = Intent::Submit(MatchCommand::Act(deal.claim_of(tricks)));
        match tricks == *possible.start() {
            true => {
                Button::new(say!("phone-concede"), intent).confirmed_by(say!("claim-concede-note"))
            }
            false => Button::new(say!("phone-claim", share = deal.share_claimed(tricks)), intent)
                .confirmed_by(say!("claim-note")),
        }
    };
    possible.clone().rev().map(claim).collect()
}
