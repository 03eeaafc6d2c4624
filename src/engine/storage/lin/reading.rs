use std::io::Read;

use super::{FIRST_SEAT, VULNERABLE, link, pairs::Pairs};
use crate::engine::{
    bridge::{Suit, TRICKS},
    storage::{
        GameReader, Replayed, StorageError, SyntaxError,
        boards::{ALERT, Board, BoardSeries, Written, board_number},
        tags,
        tags::Tags,
    },
    text::quoted,
    variants::Catalogue,
};

pub struct Reader<'a> {
    pairs: Pairs<'a>,
    /// The one that showed that a board had ended.
    peeked: Option<(String, String)>,
    boards: BoardSeries<'a>,
    broadcast: Broadcast,
}

/// What the head of a match's file says of all its boards.
#[derive(Default)]
struct Broadcast {
    tags: Tags,
    first_board: usize,
    /// Four for the open room, and then four for the closed.
    names: Vec<String>,
    /// Like `3NSx+1`, for each board in the open room and then in the closed.
    results: Vec<String>,
}

impl<'a> Reader<'a> {
    pub fn new(source: impl Read + 'a, catalogue: &'a Catalogue) -> Self {
        let (pairs, boards) = (Pairs::new(source), BoardSeries::new(catalogue));
        Self { pairs, peeked: None, boards, broadcast: Broadcast::default() }
    }

    fn next_board(&mut self) -> Option<Board> {
        let mut board = Board { is_in_order: true, ..Board::default() };
        self.pairs.begin_board();
        while let Some(pair) = self.peeked.take().map(Ok).or_else(|| self.pairs.next()) {
            let taken = match pair {
                Ok((key, value)) if begins_next(&board, &key) => {
                    self.peeked = Some((key, value));
                    break;
                }
                Ok((key, value)) => self.take(&mut board, &key, &value),
                Err(fault) => Err(fault),
            };
            board.fault = board.fault.take().or(taken.err());
        }
        (has_begun(&board) || board.fault.is_some()).then_some(board)
    }

    /// Any other key only says how to show the board.
    fn take(&mut self, board: &mut Board, key: &str, value: &str) -> Result<(), SyntaxError> {
        let list = || value.split(',').map(|item| item.trim().to_owned()).collect();
        match key {
            "vg" => self.broadcast = Broadcast::new(list()),
            "rs" => self.broadcast.results = list(),
            "pn" => self.broadcast.names = list(),
            "qx" | "ah" => name_board(&mut board.tags, key, value),
            "md" => read_deal(&mut board.tags, value)?,
            "sv" => {
                let value = if ["-", "0"].contains(&value) { "o" } else { value };
                let known =
                    VULNERABLE.iter().find(|(letter, _)| letter.eq_ignore_ascii_case(value));
                tags::set(&mut board.tags, "Vulnerable", known.map_or(value, |(_, word)| word));
            }
            "mb" => read_calls(&mut board.calls, value),
            "an" if let Some(call) = board.calls.last_mut().filter(|_| !value.is_empty()) => {
                call.annotation.note = Some(value.into())
            }
            "pc" => read_cards(&mut board.cards, value),
            link::CONTRACT if let Some((at, _)) = value.char_indices().last() => {
                let contract = value[..at].to_uppercase().replace('R', "XX");
                tags::set(&mut board.tags, "Contract", contract);
                tags::set(&mut board.tags, "Declarer", value[at..].to_uppercase());
            }
            link::CONTRACT => {}
            "mc" if !value.is_empty() => {
                tags::set(&mut board.tags, "Result", value);
                board.cards.push(Written::new("*"));
            }
            "nt" | "at" if !value.is_empty() => {
                let last = board.cards.last_mut().or(board.calls.last_mut());
                let annotation = last.map_or(&mut board.opening, |last| &mut last.annotation);
                annotation.comments.push(value.into());
            }
            _ if key.len() != 2 => {
                return Err(SyntaxError(say!("syntax-unknown-lin-key", text = quoted(key))));
            }
            _ => {}
        }
        Ok(())
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Replayed, StorageError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut board = self.next_board()?;
        self.broadcast.complete(&mut board);
        Some(self.boards.play(board))
    }
}

impl GameReader for Reader<'_> {
    /// Nothing is kept of how the site showed the boards.
    fn has_skipped_text(&self) -> bool {
        true
    }
}

fn has_begun(board: &Board) -> bool {
    tags::value(&board.tags, "Deal").is_some() || !board.calls.is_empty()
}

fn begins_next(board: &Board, key: &str) -> bool {
    let has = |name| tags::value(&board.tags, name).is_some();
    (has_begun(board) || board.fault.is_some())
        && match key {
            "qx" | "vg" | "md" => true,
            // A few files name the players and the board after the deal.
            "pn" | "ah" | "sv" => !board.calls.is_empty() || (key == "pn" && has("Vulnerable")),
            _ => false,
        }
}

/// From `qx|o12|` for the open room's board 12, or from `ah|Board 12|`.
fn name_board(tags: &mut Tags, key: &str, value: &str) {
    let label = value.split(',').next().unwrap_or_default();
    let number = label.trim_start_matches(|symbol: char| !symbol.is_ascii_digit());
    if number.parse::<u16>().is_ok() {
        tags::set(tags, "Board", number);
    }
    match (key, value.chars().next()) {
        ("qx", Some('o' | 'O')) => tags::set(tags, "Room", "Open"),
        ("qx", Some('c' | 'C')) => tags::set(tags, "Room", "Closed"),
        ("ah", Some(_)) if number.is_empty() => tags::set(tags, "Description", value),
        _ => {}
    }
}

/// Like `3SAKHQ2D…C…,S…,S…,`: the dealer, and the hands. The last is usually left out.
fn read_deal(tags: &mut Tags, value: &str) -> Result<(), SyntaxError> {
    let written = value.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    if let Ok(dealer @ 1..=4) = value[..value.len() - written.len()].parse::<usize>() {
        tags::set(tags, "Dealer", FIRST_SEAT.after(dealer - 1).letter());
    }
    let hands = written.split(',').map(str::trim).chain(std::iter::repeat("")).take(4);
    let hands: Vec<_> = hands.map(hand_as_pbn).collect::<Result<_, _>>()?;
    tags::set(tags, "Deal", format!("{}:{}", FIRST_SEAT.letter(), hands.join(" ")));
    Ok(())
}

fn hand_as_pbn(hand: &str) -> Result<String, SyntaxError> {
    let (mut suits, mut suit) = (Suit::FROM_SPADES.map(|_| String::new()), None);
    for symbol in hand.chars().filter(|symbol| !symbol.is_whitespace()) {
        match (Suit::from_letter(symbol), suit) {
            (Some(next), _) => suit = Suit::FROM_SPADES.iter().position(|&own| own == next),
            (None, Some(suit)) => suits[suit].push(symbol.to_ascii_uppercase()),
            (None, None) => {
                return Err(SyntaxError(say!("syntax-hand-without-suit", text = quoted(hand))));
            }
        }
    }
    Ok(if suits.iter().all(String::is_empty) { "-".into() } else { suits.join(".") })
}

/// One call such as `1N!`, where `!` is an alert, or several run together such as `1Sp2Sppp`.
fn read_calls(calls: &mut Vec<Written>, value: &str) {
    let value = value.to_uppercase().replace("PASS", "P").replace("NT", "N").replace("XX", "R");
    let mut symbols = value.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != '-');
    while let Some(symbol) = symbols.next() {
        match (symbol, calls.last_mut()) {
            ('!', Some(call)) => call.annotation.note = Some(ALERT.into()),
            ('D', _) => calls.push(Written::new("X")),
            ('R', _) => calls.push(Written::new("XX")),
            ('0'..='9', _) => calls
                .push(Written::new(&String::from_iter([symbol].into_iter().chain(symbols.next())))),
            _ => calls.push(Written::new(&symbol.to_string())),
        }
    }
}

/// One card, or several run together such as `h4h7h3`.
fn read_cards(cards: &mut Vec<Written>, value: &str) {
    let is_suit = |symbol| Suit::from_letter(symbol).is_some();
    let value = value.replace(|symbol: char| symbol.is_whitespace() || symbol == ',', "");
    let mut rest = &*value;
    while let Some(first) = rest.chars().next() {
        let next = rest.char_indices().skip(1).find(|&(_, it)| is_suit(first) && is_suit(it));
        let (card, after) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
        cards.push(Written::new(card));
        rest = after;
    }
}

impl Broadcast {
    /// From the title, the session, the scoring, the first and last board, and each team with its
    /// score so far.
    fn new(fields: Vec<String>) -> Self {
        let field = |index: usize| fields.get(index).map_or("", String::as_str);
        let scorings = [("I", "IMP"), ("P", "MP"), ("B", "BAM")];
        let scoring = scorings.iter().find(|it| it.0 == field(2)).map_or("", |(_, name)| name);
        let tags = [
            ("Event", field(0)),
            ("Stage", field(1)),
            ("Scoring", scoring),
            ("HomeTeam", field(5)),
            ("VisitTeam", field(7)),
        ];
        let tags = tags.into_iter().filter(|(_, value)| !value.is_empty());
        Self {
            tags: tags.map(|(name, value)| (name.into(), value.into())).collect(),
            first_board: field(3).parse().unwrap_or(1),
            ..Self::default()
        }
    }

    fn complete(&self, board: &mut Board) {
        let room = usize::from(tags::value(&board.tags, "Room") == Some("Closed"));
        let names = self.names.get(4 * room..).filter(|names| !names.is_empty());
        let seats = FIRST_SEAT.clockwise().into_iter().zip(names.unwrap_or(&self.names));
        for (seat, name) in seats.filter(|(_, name)| !name.is_empty()) {
            tags::set(&mut board.tags, seat.as_str(), name);
        }
        board.tags.extend(self.tags.iter().cloned());
        let number = board_number(&board.tags).map(usize::from);
        let place = number.and_then(|number| number.checked_sub(self.first_board));
        let result = place.and_then(|place| self.results.get(2 * place + room));
        let is_cut = tags::value(&board.tags, "Result").is_none() && board.cards.len() < 4 * TRICKS;
        if let Some(result) = result.filter(|_| is_cut) {
            take_result(board, result);
        }
    }
}

/// A broadcast may break off before the hand ends, and still list how it came out.
fn take_result(board: &mut Board, listed: &str) {
    let Some(at) = listed.find(['=', '+', '-']) else { return };
    let (contract, tricks) = listed.split_at(at);
    let Some((bid, rest)) = contract.split_at_checked(2) else { return };
    let Some((declarer, doubling)) = rest.split_at_checked(1) else { return };
    tags::set(&mut board.tags, "Contract", format!("{bid}{doubling}"));
    tags::set(&mut board.tags, "Declarer", declarer);
    tags::set(&mut board.tags, "Result", tricks);
    board.calls.push(Written::new("*"));
    board.cards.push(Written::new("*"));
}
