use super::{FIRST_SEAT, VULNERABLE};
use crate::engine::{
    bridge::{Call, Cards, Suit},
    storage::{
        Annotation, Record, StorageError,
        boards::{ALERT, Hand, hands},
        tags,
    },
};

/// One line for each hand that has been dealt.
pub fn write(record: &Record) -> Result<String, StorageError> {
    hands(record, "LIN")?.iter().map(write_board).collect()
}

/// Whether it is written, or follows from what is.
pub fn holds_tag(name: &str) -> bool {
    let of_players = ["North", "East", "South", "West"];
    let of_deal = ["Board", "Dealer", "Vulnerable", "Deal", "Variant"];
    let of_play = ["Auction", "Play", "Note", "Declarer", "Contract", "Result"];
    [&of_players[..], &of_deal, &of_play].iter().any(|names| tags::is_among(name, names))
}

fn write_board(hand: &Hand) -> Result<String, StorageError> {
    let tags = hand.tags();
    let is_variant = tags::value(&tags, "Variant").is_some_and(|id| id != "bridge");
    if is_variant || tags::value(&tags, tags::RULES).is_some() {
        return Err(StorageError::unsupported(say!("format-variant-to-lin")));
    }
    let (start, seats) = (&hand.start, FIRST_SEAT.clockwise());
    let names =
        seats.map(|seat| tags::value(&tags, seat.as_str()).unwrap_or_default().replace(',', ""));
    let cards = seats.map(|seat| spell_hand(start.hands.unwrap_or_default()[seat]));
    let vulnerable = VULNERABLE.iter().find(|(_, word)| *word == start.vulnerable_label());
    let Some((vulnerable, _)) = vulnerable else {
        return Err(StorageError::unsupported(say!("format-vulnerable-alone")));
    };
    let mut line = [
        pair("pn", &names.join(",")),
        pair("st", ""),
        pair("md", &format!("{}{}", start.dealer.places_from(FIRST_SEAT) + 1, cards.join(","))),
        pair("rh", ""),
        pair("ah", &format!("Board {}", start.hand + 1)),
        pair("sv", vulnerable),
    ]
    .concat();
    let opening = hand.commentary.into_iter().flat_map(|all| all.opening_comments());
    line.extend(opening.map(|text| pair("nt", text)));
    for (call, annotation) in hand.calls() {
        let note = annotation.and_then(|annotation| annotation.note.as_deref());
        line += &pair("mb", &(spell_call(call) + if note.is_some() { "!" } else { "" }));
        line.extend(note.filter(|&note| note != ALERT).map(|note| pair("an", note)));
        line.extend(comments(annotation).map(|text| pair("nt", text)));
    }
    for (index, (_, card, annotation)) in hand.cards().enumerate() {
        line.extend((index % 4 == 0).then(|| pair("pg", "")));
        line += &pair("pc", &card.to_string());
        let note = annotation.and_then(|annotation| annotation.note.as_ref());
        line.extend(note.into_iter().chain(comments(annotation)).map(|text| pair("nt", text)));
    }
    let claim = hand.result().filter(|_| !hand.end.deal.played.is_full());
    line.extend(claim.map(|tricks| pair("mc", &tricks.to_string())));
    Ok(line + &pair("pg", "") + "\n")
}

fn comments(annotation: Option<&Annotation>) -> impl Iterator<Item = &String> {
    annotation.into_iter().flat_map(|annotation| &annotation.comments)
}

/// LIN has no way to escape its own mark, so a broken bar stands in.
fn pair(key: &str, value: &str) -> String {
    format!("{key}|{}|", value.replace('|', "¦").replace(char::is_control, " "))
}

fn spell_hand(cards: Cards) -> String {
    let spell_suit = |suit: Suit| {
        let ranks: String = cards.of_suit(suit).iter().map(|card| card.rank().letter()).collect();
        format!("{}{ranks}", suit.letter())
    };
    Suit::FROM_SPADES.map(spell_suit).concat()
}

fn spell_call(call: Call) -> String {
    match call {
        Call::Pass => "p".into(),
        Call::Double => "d".into(),
        Call::Redouble => "r".into(),
        Call::Bid(_) => call.to_string(),
    }
}
