//! Tells the room the story of a rubber, and says what its audience may guess.

use crate::{
    engine::{
        bridge::{Deal, Direction, Position, Ruleset, Step, Suit, TRICKS},
        game::Seat,
        matches::Snapshot,
        storage::Record,
    },
    language::{Text, ToText},
    presenter::{Commentator, Guess, Highlight, Poll, PollId, PollKind},
};

type Room = Snapshot<Ruleset>;

const MADE: &str = "made";
/// The contract may be guessed until so many tricks are over.
const EARLY_TRICKS: usize = 3;

impl Commentator for Ruleset {
    fn commentary(room: &Room, record: &Record) -> Text {
        let position = &room.view.position;
        let (deal, name) = (&position.deal, |seat| name_at(position, record, seat));
        let Some(contract) = deal.contract() else {
            let names = Vec::from_iter((0..record.terms.seats.len()).map(|it| record.name(it)));
            return match (deal.auction.calls().last(), room.log.sheet.last()) {
                (Some((seat, call)), _) => {
                    say!("commentary-calls", player = name(seat), call = call.label())
                }
                (None, Some(scored)) => scored.hand.position.tally(&names).as_sentence(),
                (None, None) => Text::EMPTY,
            };
        };
        let (player, label) = (name(contract.declarer), contract.label());
        let needed = contract.bid.tricks().saturating_sub(deal.tricks_won(contract.declarer));
        let left = (TRICKS - deal.takers.len()) as u8;
        let standing = match needed {
            0 => say!("commentary-contract-made", player, contract = label),
            _ if needed > left => say!("commentary-contract-lost", player, contract = label),
            _ => say!("commentary-contract-needs", player, contract = label, needed, left),
        };
        let taker = deal.takers.last().copied().flatten();
        let trick = taker.map(|seat| say!("player-takes-trick", player = name(seat)).as_sentence());
        Text::join(" ", [trick.unwrap_or_default(), standing])
    }

    fn polls(room: &Room, record: &Record) -> Vec<Poll> {
        let (position, hand) = (&room.view.position, room.log.sheet.len());
        let deal = &position.deal;
        let Some(contract) = deal.contract().filter(|_| deal.step == Step::Play) else {
            return Vec::new();
        };
        let player = name_at(position, record, contract.declarer);
        let question = say!("poll-will-make", player, contract = contract.label());
        let guesses = [Guess::new(MADE, say!("poll-made")), Guess::new("down", say!("poll-down"))];
        let outcome = Poll::new(PollKind::Contract, hand, question, guesses.into());
        let trick = deal.played.len().div_ceil(4);
        let suits =
            Suit::FROM_SPADES.map(|suit| Guess::new(suit as usize, suit.symbol().to_text()));
        let lead =
            Poll::new(PollKind::Move, hand * TRICKS + trick, say!("poll-which-suit"), suits.into());
        let polls = [(deal.takers.len() < EARLY_TRICKS, outcome), (trick < TRICKS, lead)];
        polls.into_iter().filter_map(|(is_open, poll)| is_open.then_some(poll)).collect()
    }

    fn points(room: &Room, PollId { kind, number }: PollId, guess: &str) -> Option<u32> {
        let finished = |hand: usize| Some(&room.log.sheet.get(hand)?.hand.position.deal);
        if kind == PollKind::Contract {
            return finished(number).map(|deal| 2 * u32::from(is_made(deal) == (guess == MADE)));
        }
        let earlier = finished(number / TRICKS);
        match earlier.unwrap_or(&room.view.position.deal).played.get(4 * (number % TRICKS)) {
            Some((_, card)) => Some((guess == (card.suit() as usize).to_string()).into()),
            None => earlier.map(|_| 0),
        }
    }

    fn highlights(room: &Room) -> Vec<(Seat, Highlight)> {
        let hands = room.log.sheet.iter().filter_map(|scored| {
            let Position { deal, rubber, .. } = &scored.hand.position;
            let declarer = rubber.seating[deal.contract().filter(|_| is_made(deal))?.declarer];
            let own = scored.entries.iter().filter(|entry| entry.players.contains(&declarer));
            Some((declarer, Highlight::BigHand { points: own.map(|entry| entry.points).sum() }))
        });
        Vec::from_iter(hands.max_by_key(|&(_, highlight)| highlight))
    }
}

fn name_at(position: &Position, record: &Record, seat: Direction) -> Text {
    record.name(position.rubber.seating[seat])
}

fn is_made(deal: &Deal) -> bool {
    deal.contract().is_some_and(|it| deal.tricks_won(it.declarer) >= it.bid.tricks())
}
