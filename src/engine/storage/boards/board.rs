//! One board as PBN or LIN gives it, and how it becomes a record.

use super::{OTHER_TABLE, PASSED, board_number, contract::calls_to_reach};
use crate::engine::{
    bridge::{
        Action, BoardError, Call, Card, Contract, Direction, NotationError, Ruleset, Start, Step,
        TRICKS, read_contract, read_hands,
    },
    game::{Game, Replay},
    storage::{
        Annotation, Commentary, LastPosition, Replayed, Section, StorageError, SyntaxError, tags,
        tags::{BlankRecords, Tags},
    },
    variants::Rules,
};

#[derive(Default)]
pub struct Board {
    /// As PBN names them.
    pub tags: Tags,
    pub sections: Vec<Section>,
    /// What is said before anything else.
    pub opening: Annotation,
    pub calls: Vec<Written>,
    pub cards: Vec<Written>,
    /// Whether the cards are in the order of play, and not in a column for each seat.
    pub is_in_order: bool,
    pub fault: Option<SyntaxError>,
}

/// A call, a card, or a mark in the place of one: `-`, `+` or `*`.
#[derive(Clone, Default)]
pub struct Written {
    pub word: String,
    pub annotation: Annotation,
}

impl Written {
    pub fn new(word: &str) -> Self {
        Self { word: word.into(), ..Self::default() }
    }

    fn is_gap(&self) -> bool {
        matches!(&*self.word, "-" | "--" | "+")
    }

    fn is_action(&self) -> bool {
        !self.is_gap() && self.word != "*"
    }
}

impl Board {
    fn tag(&self, name: &str) -> Option<&str> {
        tags::value(&self.tags, name)
    }

    fn seat(&self, name: &str) -> Result<Option<Direction>, NotationError> {
        let letter = self.tag(name).filter(|&value| value != "-");
        letter.map(|letter| letter.trim_start_matches('^').parse()).transpose()
    }

    pub(super) fn play(self, blanks: &mut BlankRecords) -> Result<Replayed, StorageError> {
        if let Some(SyntaxError(cause)) = self.fault {
            return Err(StorageError::Invalid(cause));
        }
        let mut record = blanks.make(&self.tags, Some(self.start()?.to_string()))?;
        let Rules::Bridge(rules) = &record.rules else {
            return Err(StorageError::invalid(say!("format-chess-in-bridge-file")));
        };
        let (replay, commentary) = (Replay::new(rules), Commentary::default());
        let mut hand = Hand { replay, actions: Vec::new(), commentary };
        hand.annotate(&self.opening);
        hand.bid(&self.calls)?;
        hand.complete_auction(&self)?;
        for text in self.tag(PASSED).unwrap_or_default().split_whitespace() {
            hand.act(text.parse().map_err(BoardError::from)?)
                .map_err(|cause| BoardError::Gift { word: text.into(), cause: cause.into() })?;
        }
        let contract = hand.replay.position.deal.contract();
        if !hand.is_bidding() {
            self.check_contract(contract)?;
        }
        hand.play(&self)?;
        hand.note_result(&self, contract);
        if let Some(text) = self.tag(OTHER_TABLE)
            && hand.replay.position.deal.step == Step::OtherTable
        {
            hand.act(text.parse().map_err(BoardError::from)?)?;
        }

        let seating = rules.start().rubber.seating;
        for seat in Direction::ALL {
            record.terms.seats[seating[seat]].name =
                self.tag(seat.as_str()).unwrap_or_default().into();
        }
        (record.actions, record.tags) = (hand.actions, self.tags);
        record.commentary = Commentary { sections: self.sections, ..hand.commentary };
        Ok(Replayed { record, last: LastPosition::Bridge(hand.replay.into()) })
    }

    fn start(&self) -> Result<Start, BoardError> {
        let number =
            board_number(&self.tags).map_or(0, |number| usize::from(number.saturating_sub(1)));
        let vulnerable = self.tag("Vulnerable").map(Start::read_vulnerable).transpose()?;
        Ok(Start {
            dealer: self.dealer()?.unwrap_or(Direction::North.after(number)),
            vulnerable: vulnerable.unwrap_or(Start::vulnerable_on_board(number)),
            hand: number,
            hands: Some(read_hands(self.tag("Deal").ok_or(BoardError::NoDeal)?)?),
        })
    }

    /// Holds the tags against the contract that the auction has reached. Some programs name the last
    /// bidder as declarer, which misleads nobody unless the play is from that seat's left too.
    fn check_contract(&self, reached: Option<Contract>) -> Result<(), BoardError> {
        let stated = self.tag("Contract").and_then(|text| read_contract(text).ok());
        if stated.is_some_and(|stated| stated != reached.map(|it| (it.bid, it.doubling))) {
            return Err(BoardError::WrongContract);
        }
        let stated = self.seat("Declarer").ok().flatten();
        let Some((stated, Contract { declarer, .. })) = stated.zip(reached) else { return Ok(()) };
        let is_led_against_dummy = self.seat("Play")? == Some(declarer.partner().left());
        match stated.is_with(declarer) && (stated == declarer || !is_led_against_dummy) {
            true => Ok(()),
            false => Err(BoardError::WrongDeclarer { stated, declarer }),
        }
    }

    /// An auction may be written from any seat, with a dash for each that comes before the dealer.
    fn dealer(&self) -> Result<Option<Direction>, BoardError> {
        let (dealer, dashes) =
            (self.seat("Dealer")?, self.calls.iter().take_while(|call| call.word == "-").count());
        let has_calls = self.calls.iter().any(Written::is_action);
        let caller = self.seat("Auction")?.map(|first| first.after(dashes));
        match (caller, dealer) {
            (_, Some(dealer)) if !has_calls => Ok(Some(dealer)),
            (Some(caller), Some(dealer)) if dashes > 0 && caller != dealer => {
                Err(BoardError::WrongDealer { dealer, caller })
            }
            _ => Ok(caller.or(dealer)),
        }
    }
}

/// A board as far as it has been played.
struct Hand {
    replay: Replay<Ruleset>,
    actions: Vec<String>,
    commentary: Commentary,
}

impl Hand {
    fn is_over(&self) -> bool {
        self.replay.position.rubber.hands_over > 0
    }

    fn is_bidding(&self) -> bool {
        !self.is_over() && self.replay.position.deal.step == Step::Bid
    }

    fn act(&mut self, action: Action) -> Result<(), BoardError> {
        if self.is_over() {
            return Err(BoardError::HandOver);
        }
        self.replay.rules.check_action(&self.replay.position, &self.replay.choices, action)?;
        self.replay.play(action);
        self.actions.push(action.to_string());
        Ok(())
    }

    /// It is about the last action.
    fn annotate(&mut self, annotation: &Annotation) {
        if *annotation != Annotation::default() {
            let entry = self.commentary.annotations.entry(self.actions.len());
            entry.or_default().absorb(annotation.clone());
        }
    }

    fn bid(&mut self, calls: &[Written]) -> Result<(), BoardError> {
        let end =
            calls.iter().position(|call| matches!(&*call.word, "*" | "+")).unwrap_or(calls.len());
        let last_call = calls[..end].iter().rposition(|call| !call.is_gap()).unwrap_or(0);
        for (index, call) in calls.iter().enumerate() {
            let number = self.actions.len() + 1;
            let done = match &*call.word {
                _ if index >= end => Ok(()),
                "-" if number == 1 || index > last_call => Ok(()),
                "-" => Err(BoardError::StrayDash),
                word if word.eq_ignore_ascii_case("AP") => self.pass_out(),
                word => word.parse().map_err(Into::into).and_then(|it| self.act(Action::Call(it))),
            };
            let word = call.word.clone();
            done.map_err(|cause| BoardError::Call { number, word, cause: cause.into() })?;
            self.annotate(&call.annotation);
        }
        Ok(())
    }

    fn pass_out(&mut self) -> Result<(), BoardError> {
        while self.is_bidding() {
            self.act(Action::Call(Call::Pass))?;
        }
        Ok(())
    }

    /// An auction that is left out or broken off goes on to the contract that the tags name.
    fn complete_auction(&mut self, board: &Board) -> Result<(), BoardError> {
        let (known, is_cut) = (self.actions.len(), board.calls.iter().any(|call| call.word == "*"));
        let has_cards = board.cards.iter().any(Written::is_action);
        if !self.is_bidding() || !(is_cut || known == 0 || has_cards) {
            return Ok(());
        }
        let stated = board.tag("Contract").map(read_contract).transpose()?;
        let goal = match (stated, board.seat("Declarer")?) {
            (Some(None), _) => Some(None),
            (Some(Some((bid, doubling))), Some(declarer)) => {
                Some(Some(Contract { bid, doubling, declarer }))
            }
            _ => None,
        };
        if let Some(goal) = goal {
            let calls = calls_to_reach(&self.replay.position.deal.auction, goal);
            let calls = calls.ok_or(BoardError::WrongContract)?;
            calls.into_iter().try_for_each(|call| self.act(Action::Call(call)))?;
        }
        self.commentary.made_up_calls =
            (is_cut || goal.is_some()).then_some(known..self.actions.len());
        Ok(())
    }

    fn play(&mut self, board: &Board) -> Result<(), BoardError> {
        let first = board.seat("Play")?.unwrap_or(self.replay.position.deal.turn);
        let end = board.cards.iter().position(|card| card.word == "*").unwrap_or(board.cards.len());
        let mut unplayed: Vec<_> = board.cards.iter().map(Some).collect();
        'tricks: for (row, trick) in unplayed[..end].chunks_mut(4).zip(1..) {
            for nth in 0..4 {
                let column = match board.is_in_order {
                    true => nth,
                    false => self.column_of_next_card(row, first),
                };
                let card = row.get_mut(column).and_then(|cell| cell.take_if(|card| !card.is_gap()));
                let Some(card) = card else { break 'tricks };
                let word = card.word.clone();
                let action = word.parse().map(Action::Play).map_err(BoardError::Notation);
                let done = action.and_then(|action| self.act(action));
                done.map_err(|cause| BoardError::Card { trick, word, cause: cause.into() })?;
                self.annotate(&card.annotation);
            }
        }
        self.commentary.is_play_closed = end < board.cards.len();
        self.keep_as_comment(unplayed.into_iter().flatten());
        Ok(())
    }

    /// A trick's row should begin with the seat `first`, but some archives have it in another
    /// order. Who holds a card says whose it is.
    fn column_of_next_card(&self, row: &[Option<&Written>], first: Direction) -> usize {
        let deal = &self.replay.position.deal;
        let is_held = |&column: &usize| {
            let card =
                row.get(column).copied().flatten().and_then(|card| card.word.parse::<Card>().ok());
            card.is_some_and(|card| deal.hands[deal.turn].has(card))
        };
        let own = deal.turn.places_from(first);
        [own].into_iter().chain(0..row.len()).find(is_held).unwrap_or(own)
    }

    /// Play cannot go on past a card that is not known.
    fn keep_as_comment<'a>(&mut self, unplayed: impl Iterator<Item = &'a Written>) {
        let mut cards = Vec::new();
        for card in unplayed {
            cards.extend(card.is_action().then_some(&*card.word));
            let comments = card.annotation.comments.clone();
            self.annotate(&Annotation { comments, ..Annotation::default() });
        }
        if !cards.is_empty() {
            let comments = vec![format!("Also played: {}.", cards.join(" "))];
            self.annotate(&Annotation { comments, ..Annotation::default() });
        }
    }

    /// Where play is to be continued, `Result` counts only the tricks so far.
    fn note_result(&mut self, board: &Board, contract: Option<Contract>) {
        let Some((result, contract)) = board.tag("Result").zip(contract) else { return };
        let so_far = self.replay.position.deal.tricks_won(contract.declarer);
        let is_closed = self.is_over() || self.commentary.is_play_closed || board.cards.is_empty();
        let goes_on = board.cards.iter().any(|card| card.word == "+");
        self.commentary.tricks = read_result(result, contract)
            .filter(|&tricks| is_closed || (!goes_on && tricks > so_far));
    }
}

/// The declarer's tricks, from `9`, `NS 9`, `EW 4 NS 9`, or `=`, `+1` and `-2` as some write them.
pub fn read_result(text: &str, contract: Contract) -> Option<u8> {
    let words: Vec<_> = text.trim_start_matches('^').split_whitespace().collect();
    let tricks = match words[..] {
        ["="] => contract.bid.tricks(),
        [more] if more.starts_with(['+', '-']) => {
            contract.bid.tricks().checked_add_signed(more.parse().ok()?)?
        }
        [tricks] => tricks.parse().ok()?,
        [side, tricks, ..] => {
            match side.get(..1)?.parse::<Direction>().ok()?.is_with(contract.declarer) {
                true => tricks.parse().ok()?,
                false => (TRICKS as u8).checked_sub(tricks.parse().ok()?)?,
            }
        }
        [] => return None,
    };
    Some(tricks).filter(|&tricks| usize::from(tricks) <= TRICKS)
}
