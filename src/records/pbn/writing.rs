use super::PASSED;
use crate::{
    bridge::{Action, Auction, Call, Deal, Position, Seat, Start, Strain, write_hands},
    game::Named,
    records::{
        Record,
        tags::{self, Tags},
    },
};

pub const HEADER: &str = "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n\n";

const ROSTER: [&str; 15] = [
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

/// One board for each hand that has been dealt.
pub fn write(record: &Record) -> Result<String, String> {
    let referee = record.replayed()?;
    let rubber = referee.rubber().ok_or("PBN cannot hold chess; write it to a .pgn file")?;
    let boards = rubber.boards().enumerate().map(|(hand, (start, actions))| {
        let position = rubber.sheet().get(hand).map_or(rubber.position(), |scored| &scored.end);
        // Tags that came with a deal say nothing of the hands after it.
        let tags =
            record.tags.iter().filter(|(name, _)| hand == 0 || ROSTER[..3].contains(&&**name));
        board(record, tags.cloned().collect(), start, actions, position)
    });
    Some(boards.collect())
        .filter(|text: &String| !text.is_empty())
        .ok_or_else(|| "no hand has been dealt yet".into())
}

fn board(
    record: &Record,
    mut tags: Tags,
    start: &Start,
    actions: &[Action],
    Position { rubber, deal }: &Position,
) -> String {
    // Notes point into sections, and tables are sections, and neither is kept.
    tags.retain(|(name, _)| {
        !matches!(&**name, "Auction" | "Play" | "Note" | PASSED) && !name.ends_with("Table")
    });
    for seat in
        Seat::ALL.into_iter().filter(|&seat| record.name(rubber.seating[seat]) != seat.name())
    {
        tags::set(&mut tags, seat.name(), record.name(rubber.seating[seat]));
    }
    for (name, value) in [("Board", (start.hand + 1).to_string()), ("Scoring", "Rubber".into())] {
        if tags::value(&tags, name).is_none() {
            tags::set(&mut tags, name, value);
        }
    }
    tags::set(&mut tags, "Dealer", start.dealer.letter());
    tags::set(&mut tags, "Vulnerable", start.vulnerable_label());
    tags::set(&mut tags, "Deal", write_hands(start.hands.unwrap_or_default(), start.dealer));
    match deal.contract() {
        Some(contract) => {
            tags::set(&mut tags, "Declarer", contract.declarer.letter());
            tags::set(
                &mut tags,
                "Contract",
                spelled(Call::Bid(contract.bid)) + &"X".repeat(contract.doubling as usize),
            );
            if deal.played.is_full() {
                tags::set(&mut tags, "Result", deal.tricks_won(contract.declarer).to_string());
            }
        }
        None if deal.auction.is_over() => tags::set(&mut tags, "Contract", "Pass"),
        None => {}
    }
    tags::name_variant(&mut tags, &record.variant, "bridge");
    let passed =
        actions.iter().filter(|action| matches!(action, Action::Give(_) | Action::Deal(_)));
    let passed: Vec<_> = passed.map(Action::to_string).collect();
    if !passed.is_empty() {
        tags::set(&mut tags, PASSED, passed.join(" "));
    }
    tags::write(&tags, &ROSTER) + &auction(&deal.auction) + &play(deal) + "\n"
}

fn spelled(call: Call) -> String {
    match call {
        Call::Pass => "Pass".into(),
        Call::Double => "X".into(),
        Call::Redouble => "XX".into(),
        Call::Bid(bid) if bid.strain == Strain::NoTrump => bid.label(),
        Call::Bid(_) => call.to_string(),
    }
}

fn auction(auction: &Auction) -> String {
    let mut calls: Vec<_> = auction.calls().map(|(_, call)| spelled(call)).collect();
    if calls.is_empty() {
        return String::new();
    }
    calls.extend((!auction.is_over()).then(|| "+".into()));
    tags::line("Auction", auction.dealer.letter())
        + &calls.chunks(4).map(|row| row.join(" ") + "\n").collect::<String>()
}

fn play(deal: &Deal) -> String {
    let Some(&(first, _)) = deal.played.first() else { return String::new() };
    let row = |trick: &[(Seat, _)]| {
        let card = |seat| {
            trick
                .iter()
                .find(|(player, _)| *player == seat)
                .map_or("-".into(), |(_, card)| format!("{card}"))
        };
        first.clockwise().map(card).join(" ") + "\n"
    };
    let rows: String = deal.played.chunks(4).map(row).collect();
    tags::line("Play", first.letter()) + &rows + if deal.played.is_full() { "" } else { "*\n" }
}
