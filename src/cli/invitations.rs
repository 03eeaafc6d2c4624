//! Starts the server for phones, and says how to reach it.

use std::{
    io::{self, Write},
    net::SocketAddr,
};

use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};
use serde_json::{Map, json};

use super::prelude::*;
use crate::{
    language::Message,
    remote::{Guests, Invitation, PhoneLayout},
};

pub fn seat_guests(record: &Record, address: Option<SocketAddr>) -> Result<Guests, Failure> {
    let mut guests = Guests::listen(address)?;
    guests.begin(record, false);
    Ok(guests)
}

/// The links go to `out` as JSON, and their codes to standard error.
pub fn print_invitations(
    record: &Record,
    guests: &Guests,
    language: Language,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let names = for_family!(Rules, &record.rules, rules => seat_names(&**rules));
    let seats: Vec<_> = record
        .terms
        .phones()
        .filter_map(|seat| Some((seat, guests.invitation(Some(seat))?)))
        .collect();
    let links: Map<_, _> =
        seats.iter().map(|(seat, it)| (names[*seat].into(), json!(it.link))).collect();
    let watch = guests.invitation(None).map(|it| it.link);
    write_json(&json!({ "seats": links, "watch": watch }), out)?;
    out.flush()?;
    for (seat, invitation) in &seats {
        // The links have been given, so the game can do without these.
        let _ = io::stderr()
            .write_all(poster(record.rules.seats()[*seat], invitation, language).as_bytes());
    }
    Ok(())
}

pub fn print_invitation_to_evening(
    guests: &Guests,
    language: Language,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Some(door) = guests.invitation_to_evening() else { return Ok(()) };
    print_way_in(&door, say!("evening-title"), guests, language, out)
}

/// The one link that every guest opens.
pub fn print_way_in(
    door: &Invitation,
    title: Message,
    guests: &Guests,
    language: Language,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let watch = guests.invitation(None).map(|it| it.link);
    write_json(&json!({ "join": door.link, "watch": watch }), out)?;
    out.flush()?;
    let _ = io::stderr().write_all(poster(title, door, language).as_bytes());
    Ok(())
}

fn seat_names<G: PhoneLayout>(_: &G) -> &'static [&'static str] {
    G::SEAT_NAMES
}

/// Light on dark, as most terminals are.
fn poster(
    seat: Message,
    Invitation { link, short_address, .. }: &Invitation,
    language: Language,
) -> String {
    let draw = |code: QrCode| {
        code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
    };
    let code = QrCode::with_error_correction_level(link, EcLevel::L).map(draw).unwrap_or_default();
    let heading = say!("cli-scan-or-type", seat, address = short_address.as_ref().unwrap_or(link));
    format!("\n{}\n{code}\n", language.format(&heading))
}
