//! Links to Bridge Base's hand viewer, by which its players share a hand. One holds either a whole
//! LIN record, as `lin=…`, or a parameter for each part of it, as `s=…&w=…`.

use std::collections::HashMap;

/// A key that only a link gives: a contract and its declarer, like `4sxe`, with no auction.
pub const CONTRACT: &str = "contract";

/// As LIN lists the seats.
const SEATS: [&str; 4] = ["s", "w", "n", "e"];

pub fn is_link(line: &str) -> bool {
    query(line).is_some()
}

/// What follows the `?`. The link may stand in a sentence, or in a shortcut that a browser saved.
fn query(line: &str) -> Option<&str> {
    let (address, query) = line.split_once('?')?;
    let page = address.rsplit('/').next()?.to_lowercase();
    let is_within_lin = address.contains('|');
    (page.starts_with("handviewer") && !is_within_lin).then(|| query.split(['"', '<']).next())?
}

/// The LIN record that a link stands for. It begins a new file, as it were, so that it takes over
/// no names from the link before.
pub fn to_lin(line: &str) -> Option<String> {
    let query = query(line)?.trim().replace("&amp;", "&");
    let lin = match format!("&{query}").split_once("&lin=") {
        // With bare bars nothing need be escaped, so an `&` may be part of a comment.
        Some((_, record)) if record.contains('|') => {
            let end = record.rfind('|').map_or(0, |last| last + 1);
            let last_value = record[end..].split('&').next().unwrap_or_default();
            unescaped(&format!("{}{last_value}", &record[..end]))
        }
        Some((_, record)) => {
            let record = record.split('&').next().unwrap_or_default();
            // An encoder that writes a space as `+` never writes it as `%20`.
            let space = if record.contains("%20") { "+" } else { " " };
            let once = unescaped(&record.replace('+', space));
            // A link that was passed on within another is encoded twice.
            if once.contains('|') { once } else { unescaped(&once) }
        }
        None => from_parameters(&query),
    };
    let is_closed = lin.ends_with('|');
    Some(format!("vg||{lin}{}", if is_closed { "" } else { "|" }))
}

/// Of `%` escapes only, since `5+ hearts` means what it says.
fn unescaped(text: &str) -> String {
    let text = text.replace('+', "%2B").replace('&', "%26").replace('=', "%3D");
    form_urlencoded::parse(text.as_bytes()).map(|(text, _)| text).collect()
}

fn from_parameters(query: &str) -> String {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let read = |(name, value): (&str, _)| (name.to_lowercase(), unescaped(value).replace('|', "¦"));
    let parameters: HashMap<_, _> = pairs.map(read).collect();
    let get = |name: &str| parameters.get(name).map_or("", |value| value.trim());
    let names = SEATS.map(|seat| get(&format!("{seat}n")).replace(',', "").replace('+', " "));
    let dealer = SEATS.iter().position(|seat| seat.eq_ignore_ascii_case(get("d")));
    let dealer = dealer.map(|seat| (seat + 1).to_string()).unwrap_or_default();
    let mut lin = format!("pn|{}|ah|{}|", names.join(","), get("b"));
    lin += &format!("md|{dealer}{}|", SEATS.map(get).join(","));
    if !get("v").is_empty() {
        lin += &format!("sv|{}|", get("v"));
    }
    lin += &match get("a").strip_prefix('-').filter(|rest| rest.starts_with(char::is_numeric)) {
        Some(contract) => annotated(CONTRACT, contract),
        None => annotated("mb", get("a")),
    };
    lin + &annotated("pc", get("p")) + &format!("mc|{}|", get("c"))
}

/// Calls or cards, among which `(…)` explains the last and `{…}` is a comment.
fn annotated(key: &str, mut text: &str) -> String {
    let mut lin = String::new();
    while !text.is_empty() {
        let (plain, rest) = text.split_at(text.find(['(', '{']).unwrap_or(text.len()));
        // A `?` marks the call that a problem asks for.
        lin += &format!("{key}|{}|", plain.replace([',', '?'], ""));
        let (note_key, end) = if rest.starts_with('(') { ("an", ')') } else { ("nt", '}') };
        let rest = rest.get(1..).unwrap_or_default();
        let (note, after) = rest.split_once(end).unwrap_or((rest, ""));
        lin += &format!("{note_key}|{note}|");
        text = after;
    }
    lin
}
