//! Going over a hand that has been played. The solver takes a while, so a screen calls these on a
//! thread of their own.

use std::sync::{Arc, atomic::AtomicBool};

use crate::{
    engine::{
        bridge::{
            ByDirection, Card, Cards, Deal, Direction, Hands, Position, Rubber, Ruleset, Start,
            Strain, Suit, View,
        },
        computer::bridge::{
            play_board,
            postmortem::{Mistake, Play, go_over_play, hands_as_dealt, trick_table},
        },
        game::{Game, Level, Named, Seed},
        matches::Snapshot,
        storage::Record,
    },
    language::{Text, ToText},
};

/// The level whose play is shown.
const LEVEL: u8 = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(Text),
    Line(Text),
    /// The first row names the columns.
    Grid(Vec<Vec<Text>>),
    /// For each seat from North: its name, and a line for each suit.
    Diagram(Box<[[Text; 5]; 4]>),
    /// A line that can be pressed, and what it then shows.
    Link(Text, Vec<Block>),
}

#[derive(Clone)]
pub struct Review {
    rules: Arc<Ruleset>,
    /// As the room saw it at its end, with every card faced.
    hand: Arc<View>,
    /// The score as the hand began.
    before: Rubber,
    names: ByDirection<Text>,
}

/// A line for each suit.
pub fn written(cards: Cards) -> [Text; 4] {
    Suit::FROM_SPADES.map(|suit| {
        let ranks = Vec::from_iter(cards.of_suit(suit).iter().map(|card| card.rank().index()));
        let ranks = Text::join(" ", ranks.into_iter().rev());
        text!(suit.symbol(), " ", if ranks.is_empty() { "–".into() } else { ranks })
    })
}

impl Review {
    /// A hand that was passed out is put away unseen, and so has none.
    pub fn of_last_hand(game: &Snapshot<Ruleset>, record: &Record) -> Option<Self> {
        let (last, earlier) = game.log.sheet.split_last()?;
        last.hand.position.deal.contract()?;
        let accounts =
            earlier.last().map_or(game.rules.start().rubber, |it| it.rubber.clone()).accounts;
        let before = Rubber { accounts, end: None, hands_over: 0, ..last.rubber.clone() };
        let names = ByDirection::from_fn(|seat| record.name(before.seating[seat]));
        Some(Self { rules: game.rules.clone(), hand: last.hand.clone(), before, names })
    }

    pub fn is_of_same_hand(&self, other: &Self) -> bool {
        self.hand == other.hand && self.names == other.names
    }

    fn deal(&self) -> &Deal {
        &self.hand.position.deal
    }

    fn vulnerable(&self) -> ByDirection<bool> {
        ByDirection::from_fn(|seat| self.before.is_vulnerable(seat))
    }

    /// To play it again. Where cards were passed, the room does not know how they were dealt.
    pub fn start(&self) -> Option<Start> {
        let (dealer, hands) = (self.deal().dealer(), Some(hands_as_dealt(self.deal())));
        let start = Start { dealer, vulnerable: self.vulnerable(), hand: self.before.hand, hands };
        self.hand.gift_routes.is_empty().then_some(start)
    }

    /// What needs no solver.
    pub fn cards_and_auction(&self) -> Vec<Block> {
        vec![self.diagram(hands_as_dealt(self.deal())), self.auction(self.deal())]
    }

    pub fn tricks_and_par(&self, stop: &AtomicBool) -> Vec<Block> {
        let heading = Block::Heading(say!("postmortem-makeable").into());
        let Some(table) = trick_table(self.deal(), stop) else { return vec![heading, too_hard()] };
        let sign = |strain: Strain| {
            strain.trump().map_or(say!("strain-no-trump-short").into(), |it| it.symbol().to_text())
        };
        let row = |seat: Direction| {
            let tricks = Strain::all().map(|strain| table.tricks(seat, strain).to_text());
            [self.names[seat].clone()].into_iter().chain(tricks).collect()
        };
        let seats = [Direction::North, Direction::East].into_iter().flat_map(Direction::side);
        let signs = [Text::EMPTY].into_iter().chain(Strain::all().map(sign)).collect();
        let par = table.par(self.deal().dealer(), self.vulnerable());
        let side = if par.score < 0 { Direction::East } else { Direction::North };
        let players = Text::all_of(side.side().map(|seat| &self.names[seat]));
        let points = say!("points-for-players", points = par.score.abs(), players);
        let result = par.result.wording(|seat| self.names[seat].clone());
        let par = Block::Line(say!("postmortem-par", points, result));
        vec![heading, Block::Grid([signs].into_iter().chain(seats.map(row)).collect()), par]
    }

    pub fn play(&self, stop: &AtomicBool) -> Vec<Block> {
        let mut blocks = vec![Block::Heading(say!("postmortem-play").into())];
        let play = go_over_play(&self.rules, &self.hand.position, stop);
        let Some((Play { possible, mistakes }, (contract, taken))) =
            play.zip(self.deal().result().0)
        else {
            blocks.push(too_hard());
            return blocks;
        };
        let (player, possible) =
            (&self.names[contract.declarer], say!("tricks-counted", count = possible));
        let contract = contract.label();
        blocks.push(Block::Line(say!("postmortem-best-play", contract, possible, player, taken)));
        blocks.extend(
            mistakes.is_empty().then(|| Block::Line(say!("postmortem-no-mistakes").into())),
        );
        blocks.extend(mistakes.iter().map(|mistake| self.mistake(mistake)));
        blocks
    }

    fn mistake(&self, Mistake { moment, card, better, cost, options }: &Mistake) -> Block {
        let (player, trick) = (&self.names[moment.turn], moment.takers.len() + 1);
        let (card, better, tricks) =
            (card.label(), better.label(), say!("tricks-counted", count = *cost));
        let played =
            moment.trick().iter().map(|&(seat, card)| text!(self.names[seat], " ", card.label()));
        let so_far = match Text::join(", ", played) {
            cards if cards.is_empty() => say!("postmortem-to-lead", trick, player),
            cards => say!("postmortem-to-follow", trick, cards, player),
        };
        let mut blocks = vec![self.diagram(moment.hands), Block::Line(so_far)];
        let mut totals = Vec::from_iter(options.iter().map(|&(_, tricks)| tricks));
        totals.sort();
        totals.dedup();
        blocks.extend(totals.into_iter().rev().map(|count| {
            let cards = options.iter().rev().filter(|&&(_, tricks)| tricks == count);
            let cards = Text::join(" ", cards.map(|(card, _)| card.label()));
            Block::Line(say!("postmortem-option", cards, tricks = say!("tricks-counted", count)))
        }));
        Block::Link(say!("postmortem-mistake", trick, player, card, tricks, better), blocks)
    }

    /// How four computers bid and play the same cards. Nothing, unless [`Self::start`] has them.
    pub fn computers_play(&self, stop: &AtomicBool) -> Vec<Block> {
        let like = Position { rubber: self.before.clone(), deal: self.deal().clone() };
        let play = |(hands, level)| {
            play_board(&self.rules, &like, hands, level, Seed(0).for_player(), stop)
        };
        let hands = self.start().and_then(|start| start.hands);
        let Some(end) = hands.zip(Level::new(LEVEL)).and_then(play) else { return Vec::new() };
        let result = end.result().wording(|seat| seat.name().into());
        let mut blocks =
            vec![Block::Line(say!("postmortem-computers-result", result)), self.auction(&end)];
        let row = |trick: &[(Direction, Card)]| {
            let cell = |seat| {
                let card = trick.iter().find(|(player, _)| *player == seat);
                let card = card.map(|(_, card)| card.label());
                text!(if trick[0].0 == seat { "» " } else { "" }, card)
            };
            Direction::West.clockwise().map(cell).into()
        };
        if !end.played.is_empty() {
            blocks.push(Block::Grid(
                [self.columns()].into_iter().chain(end.played.chunks(4).map(row)).collect(),
            ));
        }
        blocks
    }

    fn diagram(&self, hands: Hands) -> Block {
        Block::Diagram(Box::new(Direction::ALL.map(|seat| {
            let [spades, hearts, diamonds, clubs] = written(hands[seat]);
            [self.names[seat].clone(), spades, hearts, diamonds, clubs]
        })))
    }

    /// West first, as bridge books print it.
    fn columns(&self) -> Vec<Text> {
        Direction::West.clockwise().map(|seat| self.names[seat].clone()).into()
    }

    fn auction(&self, deal: &Deal) -> Block {
        let mut calls = vec![Text::EMPTY; deal.dealer().places_from(Direction::West)];
        calls.extend(deal.auction.calls().map(|(_, call)| call.short_label()));
        Block::Grid([self.columns()].into_iter().chain(calls.chunks(4).map(Vec::from)).collect())
    }
}

fn too_hard() -> Block {
    Block::Line(say!("postmortem-too-hard").into())
}
