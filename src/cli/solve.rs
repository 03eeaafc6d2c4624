use std::{io::Write, sync::atomic::AtomicBool};

use serde_json::{Map, Value, json};

use super::prelude::*;
use crate::engine::{
    bridge::{Direction, NotationError, Start, Strain, Suit, read_hands},
    computer::bridge::par::TrickTable,
};

#[derive(clap::Args)]
pub struct Args {
    /// As PBN writes it: "N:AKQJ.T98.765.432 … … …"
    deal: String,
    /// Who calls first, which may decide the par
    #[arg(long, value_name = "N|E|S|W", default_value = "N")]
    dealer: String,
    #[arg(long, value_name = "None|NS|EW|All", default_value = "None")]
    vulnerable: String,
}

impl Args {
    fn start(&self) -> Result<Start, NotationError> {
        let (dealer, vulnerable) =
            (self.dealer.parse()?, Start::read_vulnerable(&self.vulnerable)?);
        let hands = Some(read_hands(&self.deal)?);
        let start = Start { dealer, vulnerable, hand: 0, hands };
        start.checked_hands(1).map(|_| start)
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let Start { dealer, vulnerable, hands, .. } = args.start().map_err(Failure::refused)?;
    let table = TrickTable::solve(hands.unwrap_or_default(), None, &AtomicBool::new(false));
    let table = table.expect("nothing stops the solver");
    let row = |declarer: Direction| {
        let cell = |strain: Strain| {
            (strain.trump().map_or('N', Suit::letter).into(), table.tricks(declarer, strain).into())
        };
        (declarer.letter().into(), Value::Object(Strain::all().map(cell).collect()))
    };
    let tricks = Map::from_iter(Direction::ALL.map(row));
    write_json(&json!({ "tricks": tricks, "par": table.par(dealer, vulnerable).score }), out)
}
