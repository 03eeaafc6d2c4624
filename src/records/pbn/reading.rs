use std::io::Read;

use super::PASSED;
use crate::{
    bridge::{Action, Call, Choices, Position, Ruleset, Seat, Start, Step, read_hands},
    game::{Game, Named},
    records::{
        Record,
        lexer::{Lexer, Token},
        tags::{self, Tags},
    },
    text::quoted,
    variants::{Catalogue, Rules},
};

/// Who is vulnerable on each of sixteen boards, where a file does not say.
const VULNERABLE: [&str; 4] = ["None", "NS", "EW", "All"];

#[derive(Default)]
struct Board {
    tags: Tags,
    calls: Vec<String>,
    cards: Vec<String>,
    fault: Option<String>,
}

pub fn read<'a>(
    source: impl Read + 'a,
    catalogue: &'a Catalogue,
) -> impl Iterator<Item = Result<Record, String>> + 'a {
    let (mut tokens, mut earlier) = (Lexer::new(source), Tags::new());
    let boards = std::iter::from_fn(move || {
        let mut board = next_board(&mut tokens)?;
        inherit(&mut board.tags, &earlier);
        earlier = board.tags.clone();
        Some(board)
    });
    boards.zip(1..).map(|(board, place): (_, usize)| {
        let name = tags::value(&board.tags, "Board")
            .map_or(place.to_string(), |name| name.escape_debug().to_string());
        set_out(&board, catalogue).map_err(|cause| format!("board {name}: {cause}"))
    })
}

impl Board {
    /// Once a board has its deal, the next begins with a tag that comes again or opens one.
    fn takes(&self, name: &str, is_after_gap: bool) -> bool {
        let has = |name: &str| self.tags.iter().any(|(own, _)| own.eq_ignore_ascii_case(name));
        let opens = ["Event", "Site", "Date", "Board", "Dealer", "Deal", "Variant"].contains(&name);
        let is_next = if is_after_gap { opens || has(name) } else { opens && has(name) };
        self.tags.len() < tags::MOST && !(is_next && has("Deal"))
    }
}

fn next_board(tokens: &mut Lexer) -> Option<Board> {
    let (mut board, mut section, mut has_gap) = (Board::default(), String::new(), false);
    tokens.begin_game().then_some(())?;
    while let Some(token) =
        tokens.next_if(|token| !matches!(token, Token::Tag(name, _) if !board.takes(name, has_gap)))
    {
        match token {
            Token::Tag(name, value) => {
                match name.as_str() {
                    "Note" => board.tags.push((name.clone(), value)),
                    _ => tags::set(&mut board.tags, &name, value),
                }
                (section, has_gap) = (name, false);
            }
            Token::Word(word) if section.eq_ignore_ascii_case("Auction") => {
                board.calls.extend(bare(&word))
            }
            Token::Word(word) if section.eq_ignore_ascii_case("Play") => {
                board.cards.extend(bare(&word))
            }
            Token::BlankLine => has_gap = true,
            Token::Fault(fault) => board.fault = Some(fault),
            _ => {}
        }
    }
    (!board.tags.is_empty() || board.fault.is_some()).then_some(board)
}

/// Without its notes and marks. Nothing, if that is all there is to it.
fn bare(word: &str) -> Option<String> {
    let end = word.find(['=', '!', '?', '$', '^']).unwrap_or(word.len());
    Some(word[..end].to_owned()).filter(|word| !word.is_empty())
}

/// `#` stands for the value on the board before, and `##` gives one for all that follow.
fn inherit(tags: &mut Tags, earlier: &Tags) {
    for (name, value) in tags.iter_mut().filter(|(_, value)| value == "#") {
        *value = earlier
            .iter()
            .find(|(own, _)| own == name)
            .map(|(_, value)| value.clone())
            .unwrap_or_default();
    }
    let lasting = earlier
        .iter()
        .filter(|(name, value)| value.starts_with("##") && tags.iter().all(|(own, _)| own != name));
    tags.extend(lasting.cloned().collect::<Tags>());
}

fn set_out(board: &Board, catalogue: &Catalogue) -> Result<Record, String> {
    board.fault.clone().map_or(Ok(()), Err)?;
    let mut tags = board.tags.clone();
    tags.iter_mut()
        .for_each(|(_, value)| *value = value.strip_prefix("##").unwrap_or(value).into());
    let tag = |name| tags::value(&tags, name);
    let number = tag("Board")
        .and_then(|number| number.parse::<u16>().ok()?.checked_sub(1))
        .map_or(0, usize::from);
    let seat = |name| {
        tag(name)
            .filter(|&value| value != "-")
            .map(|value| value.trim_start_matches('^').parse::<Seat>())
            .transpose()
    };
    let start = Start {
        dealer: seat("Auction")?.or(seat("Dealer")?).unwrap_or(Seat::North.after(number)),
        vulnerable: Start::read_vulnerable(
            tag("Vulnerable").unwrap_or(VULNERABLE[(number + number / 4) % 4]),
        )?,
        hand: number,
        hands: Some(read_hands(tag("Deal").ok_or("it has no Deal")?)?),
    };
    let mut record =
        Record::new(tags::variant(&tags, "bridge", catalogue)?, Some(start.to_string()))?;
    let Rules::Bridge(rules) = record.rules.clone() else {
        return Err("PBN cannot hold chess".into());
    };

    let mut replay = Replay { position: rules.start(), rules: &rules, actions: Vec::new() };
    replay.bid(&board.calls)?;
    if replay.actions.is_empty()
        && let Some(contract) = tag("Contract")
    {
        replay.reach(contract, seat("Declarer")?)?;
    }
    for text in tag(PASSED).unwrap_or_default().split_whitespace() {
        replay
            .act(text.parse()?)
            .map_err(|reason| format!("{} is refused: {reason}", quoted(text)))?;
    }
    replay.play(&board.cards, seat("Play")?)?;

    let seating = rules.start().rubber.seating;
    for seat in Seat::ALL {
        record.terms.seats[seating[seat]].name = tag(seat.name()).unwrap_or_default().into();
    }
    (record.actions, record.tags) = (replay.actions, tags);
    Ok(record)
}

struct Replay<'a> {
    rules: &'a Ruleset,
    position: Position,
    actions: Vec<String>,
}

impl Replay<'_> {
    fn is_at(&self, step: Step) -> bool {
        self.position.rubber.hands_over == 0 && self.position.deal.step == step
    }

    fn act(&mut self, action: Action) -> Result<(), String> {
        let mut choices = Choices::default();
        self.rules.list(&self.position, &mut choices);
        if self.position.rubber.hands_over > 0 {
            return Err("the hand is already over".into());
        } else if !choices.actions.contains(&action) {
            return Err(self.rules.refusal(&self.position, action));
        }
        self.position = self.rules.after(&self.position, action);
        self.actions.push(action.to_string());
        Ok(())
    }

    fn pass_out(&mut self) -> Result<(), String> {
        while self.is_at(Step::Bid) {
            self.act(Action::Call(Call::Pass))?;
        }
        Ok(())
    }

    fn bid(&mut self, calls: &[String]) -> Result<(), String> {
        let calls = calls
            .iter()
            .map(String::as_str)
            .filter(|&word| word != "-")
            .take_while(|&word| !matches!(word, "*" | "+"));
        for (word, number) in calls.zip(1..) {
            let done = match word.eq_ignore_ascii_case("AP") {
                true => self.pass_out(),
                false => word.parse().and_then(|call| self.act(Action::Call(call))),
            };
            done.map_err(|reason| {
                format!("call {number}, {}, is refused: {reason}", quoted(word))
            })?;
        }
        Ok(())
    }

    /// Makes up the shortest auction for a contract that came without one.
    fn reach(&mut self, contract: &str, declarer: Option<Seat>) -> Result<(), String> {
        let bid = contract.trim_end_matches(['X', 'x']);
        let call: Call = bid.parse().map_err(|_| format!("{} is no contract", quoted(contract)))?;
        let Some(declarer) = declarer.filter(|_| call != Call::Pass) else {
            return if call == Call::Pass { self.pass_out() } else { Ok(()) };
        };
        let passes =
            std::iter::repeat_n(Call::Pass, declarer.places_from(self.position.deal.dealer()));
        let doubles = [Call::Double, Call::Redouble].into_iter().take(contract.len() - bid.len());
        passes.chain([call]).chain(doubles).try_for_each(|call| self.act(Action::Call(call)))?;
        self.pass_out()
    }

    /// Each row has a trick, always in the order of the seats from `first`.
    fn play(&mut self, cards: &[String], first: Option<Seat>) -> Result<(), String> {
        let first = first.unwrap_or(self.position.deal.turn);
        let end = cards.iter().position(|word| word == "*").unwrap_or(cards.len());
        for (row, trick) in cards[..end].chunks(4).zip(1..) {
            for _ in 0..4 {
                let Some(word) = row
                    .get(self.position.deal.turn.places_from(first))
                    .filter(|word| !matches!(word.as_str(), "-" | "--" | "+"))
                else {
                    return Ok(());
                };
                let done = word.parse().and_then(|card| self.act(Action::Play(card)));
                done.map_err(|reason| {
                    format!("in trick {trick}, {} is refused: {reason}", quoted(word))
                })?;
            }
        }
        Ok(())
    }
}
