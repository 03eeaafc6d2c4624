//! A rubber cut into its hands, each of which a file holds as a board.

use itertools::Itertools;

use super::{OTHER_TABLE, PASSED};
use crate::{
    engine::{
        bridge::{
            Action, BoardError, ByDirection, Call, Card, Direction, Position, Start, Step, Strain,
            write_hands,
        },
        game::Game,
        storage::{Annotation, Commentary, Record, StorageError, tags, tags::Tags},
        variants::Rules,
    },
    language::ToText,
};

/// The tags that came with a first hand and hold for those after it.
const LASTING_TAGS: [&str; 3] = ["Event", "Site", "Date"];

/// A hand from its first call on.
pub struct Hand<'a> {
    record: &'a Record,
    pub start: Start,
    /// Each with its number in the rubber, from 1.
    actions: Vec<(usize, Action)>,
    pub end: Position,
    /// Only the first hand can have come from a file.
    pub commentary: Option<&'a Commentary>,
}

/// Those that have been dealt, of a record that has been checked.
pub fn hands<'a>(record: &'a Record, format: &'static str) -> Result<Vec<Hand<'a>>, StorageError> {
    let Rules::Bridge(rules) = &record.rules else {
        return Err(StorageError::Unsupported(say!("format-chess-to-bridge-file", format)));
    };
    let (mut position, mut hands) = (rules.start(), Vec::<Hand>::new());
    let mut actions = record.actions.iter().zip(1..);
    loop {
        let Position { rubber, deal } = &position;
        let is_new_hand = rubber.end.is_none() && hands.len() == usize::from(rubber.hands_over);
        if is_new_hand && deal.step == Step::Bid {
            let vulnerable = ByDirection::from_fn(|seat| rubber.is_vulnerable(seat));
            let (dealer, hand) = (deal.dealer(), rubber.hand);
            let start = Start { dealer, vulnerable, hand, hands: Some(deal.hands) };
            let (end, commentary) =
                (position.clone(), hands.is_empty().then_some(&record.commentary));
            hands.push(Hand { record, start, actions: Vec::new(), end, commentary });
        }
        let Some((text, number)) = actions.next() else { break };
        let action = text.parse().map_err(BoardError::Notation)?;
        let change = rules.applied(&position, action);
        if let Some(hand) = hands.get_mut(usize::from(rubber.hands_over)) {
            hand.actions.push((number, action));
            hand.end = change.cleared.unwrap_or_else(|| change.position.clone());
        }
        position = change.position;
    }
    if hands.is_empty() {
        return Err(StorageError::unsupported(say!("format-nothing-dealt")));
    }
    Ok(hands)
}

/// As PBN writes it.
pub fn spell_call(call: Call) -> String {
    match call {
        Call::Pass => "Pass".into(),
        Call::Double => "X".into(),
        Call::Redouble => "XX".into(),
        Call::Bid(bid) if bid.strain == Strain::NoTrump => format!("{}NT", bid.level),
        Call::Bid(_) => call.to_string(),
    }
}

impl Hand<'_> {
    pub fn annotation(&self, number: usize) -> Option<&Annotation> {
        self.commentary?.annotations.get(&number)
    }

    pub fn calls(&self) -> impl Iterator<Item = (Call, Option<&Annotation>)> {
        self.actions.iter().filter_map(|&(number, action)| match action {
            Action::Call(call) => Some((call, self.annotation(number))),
            _ => None,
        })
    }

    /// In the order of play.
    pub fn cards(&self) -> impl Iterator<Item = (Direction, Card, Option<&Annotation>)> {
        let numbers = self.actions.iter().filter(|(_, action)| matches!(action, Action::Play(_)));
        let played = self.end.deal.played.iter().zip(numbers);
        played.map(|(&(seat, card), &(number, _))| (seat, card, self.annotation(number)))
    }

    /// The declarer's tricks, once the hand is over or its file has said.
    pub fn result(&self) -> Option<u8> {
        let deal = &self.end.deal;
        let is_over = deal.played.is_full() || deal.claim.is_some();
        let counted =
            deal.contract().filter(|_| is_over).map(|contract| deal.tricks_won(contract.declarer));
        self.commentary.and_then(|commentary| commentary.tricks).or(counted)
    }

    /// Those of its file, brought up to date.
    pub fn tags(&self) -> Tags {
        let Self { record, start, end: Position { rubber, .. }, .. } = self;
        let mut tags = record.tags.clone();
        tags.retain(|(name, _)| self.commentary.is_some() || LASTING_TAGS.contains(&&**name));
        tags.retain(|(name, _)| name != PASSED && name != OTHER_TABLE);
        for seat in Direction::ALL {
            let name = record.name(rubber.seating[seat]).english();
            if name != seat.as_str() {
                tags::set(&mut tags, seat.as_str(), name);
            }
        }
        if tags::value(&tags, "Board").is_none() {
            tags::set(&mut tags, "Board", (start.hand + 1).to_string());
        }
        // A board from elsewhere was scored in a way of its own.
        if let Rules::Bridge(rules) = &record.rules
            && (record.tag("Deal").is_none() || self.commentary.is_none())
        {
            tags::set(&mut tags, "Scoring", rules.setup.scoring.as_str());
        }
        tags::set(&mut tags, "Dealer", start.dealer.letter());
        tags::set(&mut tags, "Vulnerable", start.vulnerable_label());
        tags::set(&mut tags, "Deal", write_hands(start.hands.unwrap_or_default(), start.dealer));
        self.note_contract(&mut tags);
        tags::name_variant(&mut tags, &record.variant, "bridge");
        let actions = self.actions.iter().map(|(_, action)| action);
        let passed = actions.filter(|it| matches!(it, Action::Give(_) | Action::Deal(_))).join(" ");
        if !passed.is_empty() {
            tags::set(&mut tags, PASSED, passed);
        }
        if self.end.deal.other_table.is_some() {
            let (_, last) = self.actions[self.actions.len() - 1];
            tags::set(&mut tags, OTHER_TABLE, last.to_string());
        }
        tags
    }

    fn note_contract(&self, tags: &mut Tags) {
        let deal = &self.end.deal;
        let (declarer, contract, result) = match deal.contract() {
            Some(contract) => {
                let text =
                    spell_call(Call::Bid(contract.bid)) + &"X".repeat(contract.doubling as usize);
                (contract.declarer.letter(), text, self.result().map(|tricks| tricks.to_string()))
            }
            None if deal.auction.is_over() => ("", "Pass".into(), Some(String::new())),
            None => return,
        };
        tags::set(tags, "Declarer", declarer);
        tags::set(tags, "Contract", contract);
        // A caret says that the players agreed on a wrong count.
        let is_marked = tags::value(tags, "Result").is_some_and(|result| result.starts_with('^'));
        if let Some(result) = result.filter(|_| !is_marked) {
            tags::set(tags, "Result", result);
        }
    }
}
