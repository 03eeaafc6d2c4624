use super::heads_table;
use crate::engine::{
    bridge::{Card, Direction},
    storage::{
        Annotation, Record, Section, StorageError, TextLines,
        boards::{Hand, hands, spell_call},
        tags,
    },
};

pub const HEADER: &str = "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n\n";

pub(super) const ROSTER: [&str; 15] = [
    "Event",
    "Site",
    "Date",
    "Board",
    "West",
    "North",
    "East",
    "South",
    "Dealer",
    "Vulnerable",
    "Deal",
    "Scoring",
    "Declarer",
    "Contract",
    "Result",
];
/// The standard's limit.
const WIDTH: usize = 255;

/// One board for each hand that has been dealt.
pub fn write(record: &Record) -> Result<String, StorageError> {
    let write_board = |hand| {
        let mut board =
            BoardWriter { hand, text: TextLines::new(WIDTH), notes: Vec::new(), notes_written: 0 };
        board.write();
        board.text.finish() + "\n"
    };
    Ok(hands(record, "PBN")?.iter().map(write_board).collect())
}

struct BoardWriter<'a> {
    hand: &'a Hand<'a>,
    text: TextLines,
    /// Those of the play are numbered on from those of the auction, since some readers pool them.
    notes: Vec<&'a str>,
    notes_written: usize,
}

impl<'a> BoardWriter<'a> {
    fn write(&mut self) {
        self.comment_lines(self.hand.annotation(0).map_or(&[], |opening| &opening.comments));
        let mut all = self.hand.tags();
        all.retain(|(name, _)| !tags::is_among(name, &["Auction", "Play", "Note"]));
        let all = tags::in_export_order(&all, &ROSTER).into_iter();
        let (tables, others): (Vec<_>, Vec<_>) = all.partition(|(name, _)| heads_table(name));
        others.into_iter().for_each(|(name, value)| self.tag(name, value));
        self.auction();
        self.play();
        for (name, value) in tables {
            if self.section(name).is_some() {
                self.tag(name, value);
            }
        }
    }

    fn section(&self, tag: &str) -> Option<&'a Section> {
        self.hand.commentary?.sections.iter().find(|section| section.tag.eq_ignore_ascii_case(tag))
    }

    fn line(&mut self, line: &str) {
        self.text.end_line();
        self.text.word(line.trim_end());
        self.text.end_line();
    }

    fn comment_lines(&mut self, comments: &[String]) {
        for comment in comments {
            self.text.comment(comment);
            self.text.end_line();
        }
    }

    /// With what follows it.
    fn tag(&mut self, name: &str, value: &str) {
        self.line(&tags::line(name, &escape_backslashes(value)));
        if let Some(section) = self.section(name) {
            section.rows.iter().for_each(|row| self.line(row));
            self.comment_lines(&section.comments);
        }
    }

    fn word(&mut self, word: &str, annotation: Option<&'a Annotation>) {
        self.text.word(word);
        let Some(Annotation { glyphs, note, comments, .. }) = annotation else { return };
        if let Some(note) = note {
            let known = self.notes.iter().skip(self.notes_written).position(|other| other == note);
            let index = known.map_or(self.notes.len(), |index| self.notes_written + index);
            self.notes.extend(known.is_none().then_some(&**note));
            self.text.word(&format!("={}=", index + 1));
        }
        glyphs.iter().for_each(|glyph| self.text.word(&format!("${glyph}")));
        comments.iter().for_each(|comment| self.text.comment(comment));
    }

    fn end_section(&mut self) {
        self.text.end_line();
        for index in self.notes_written..self.notes.len() {
            self.tag("Note", &format!("{}:{}", index + 1, self.notes[index]));
        }
        self.notes_written = self.notes.len();
    }

    fn auction(&mut self) {
        let auction = &self.hand.end.deal.auction;
        let made_up = self.hand.commentary.and_then(|commentary| commentary.made_up_calls.as_ref());
        let known = made_up.map_or(auction.calls().len(), |calls| calls.start);
        if known == 0 && self.section("Auction").is_none() {
            return;
        }
        self.tag("Auction", auction.dealer.letter());
        for (index, (call, annotation)) in self.hand.calls().take(known).enumerate() {
            if index % 4 == 0 {
                self.text.end_line();
            }
            self.word(&spell_call(call), annotation);
        }
        if made_up.is_some() {
            self.line("*");
        } else if !auction.is_over() {
            if known.is_multiple_of(4) {
                self.text.end_line();
            }
            self.text.word("+");
        }
        self.end_section();
    }

    /// `*` says that no more cards will be given, and `+` stands for the next of a hand that goes on.
    fn play(&mut self) {
        let (deal, cards) = (&self.hand.end.deal, Vec::from_iter(self.hand.cards()));
        if cards.is_empty() && deal.claim.is_none() && self.section("Play").is_none() {
            return;
        }
        let first = deal.contract().map_or(deal.turn, |contract| contract.declarer.left());
        self.tag("Play", first.letter());
        let is_closed = self.hand.result().is_some()
            || self.hand.commentary.is_some_and(|commentary| commentary.is_play_closed);
        let next = Some(deal.turn).filter(|_| !is_closed);
        let (whole, last) = cards.split_at(cards.len() / 4 * 4);
        whole.chunks(4).for_each(|trick| self.trick(first, trick, None));
        if !last.is_empty() || next.is_some() {
            self.trick(first, last, next);
        }
        if is_closed && !deal.played.is_full() {
            self.line("*");
        }
        self.end_section();
    }

    fn trick(
        &mut self,
        first: Direction,
        cards: &[(Direction, Card, Option<&'a Annotation>)],
        next: Option<Direction>,
    ) {
        for seat in first.clockwise() {
            match cards.iter().find(|(player, ..)| *player == seat) {
                Some(&(_, card, annotation)) => self.word(&card.to_string(), annotation),
                None => self.text.word(if next == Some(seat) { "+" } else { "-" }),
            }
        }
        self.text.end_line();
    }
}

/// Only where it must be, since `\S` is a spade and `Score\4R` the head of a column.
fn escape_backslashes(value: &str) -> String {
    let mut escaped = String::new();
    for (at, symbol) in value.char_indices() {
        let is_doubled = symbol == '\\'
            && value[at + 1..].chars().next().is_none_or(|next| matches!(next, '"' | '\\'));
        escaped.extend(std::iter::repeat_n(symbol, 1 + usize::from(is_doubled)));
    }
    escaped
}
