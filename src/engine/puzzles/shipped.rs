//! The puzzles that come with the program, as `scripts/make-puzzles` writes them.

use include_dir::{Dir, include_dir};
use jiff::civil::Date;
use rand::Rng;

use super::Puzzle;
use crate::engine::{
    game::{Purpose, Seed},
    storage::Record,
    variants::{Catalogue, Variant},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/puzzles");

/// None for a mix, or for a game whose rules the player has changed.
pub fn shipped(variant: &Variant) -> Vec<Puzzle> {
    let is_ours = Catalogue::built_in().variant(&variant.id).is_ok_and(|it| it.plays_as(variant));
    let file = FILES.get_file(format!("{}.jsonl", variant.id)).filter(|_| is_ours);
    let lines = file.and_then(|file| file.contents_utf8()).unwrap_or_default().lines();
    lines.filter_map(|line| serde_json::from_str(line).ok()).collect()
}

/// The same for everybody who has this release. The games take their turns, day by day.
pub fn daily(date: Date) -> Option<(Variant, Puzzle)> {
    let is_listed = |game: &Variant| game.variation_of.is_none() && !game.is_extra;
    let has_puzzles = |game: &Variant| FILES.contains(format!("{}.jsonl", game.id));
    let mut games =
        Vec::from_iter(Catalogue::built_in().games().filter(is_listed).filter(has_puzzles));
    games.sort_by_cached_key(|game| shuffling_key(&game.id));
    let day = day_number(date) as usize;
    let (round, place) = (day.checked_div(games.len())?, day % games.len());
    let game = games.swap_remove(place);
    let mut puzzles = shipped(&game);
    let puzzle = puzzles.swap_remove(round.checked_rem(puzzles.len())?);
    Some((game, puzzle))
}

/// One board of bridge, whose cards follow from the date alone.
pub fn daily_deal(date: Date) -> Option<Record> {
    let board = Record::new(Catalogue::built_in().variant("club-board").ok()?, None).ok()?;
    Some(board.with_seed(Seed(day_number(date))))
}

fn day_number(date: Date) -> u64 {
    date.duration_since(Date::ZERO).as_hours().unsigned_abs() / 24
}

/// So that one family does not fill a whole week.
fn shuffling_key(id: &str) -> u64 {
    let seed = id.bytes().fold(0_u64, |sum, byte| sum.rotate_left(7) ^ u64::from(byte));
    Seed(seed).stream(Purpose::Game, 0).next_u64()
}

#[test]
fn every_file_is_read_whole_and_all_take_under_two_megabytes() {
    for file in FILES.files() {
        let id = file.path().file_stem().unwrap().to_str().unwrap();
        let puzzles = shipped(&Catalogue::built_in().variant(id).unwrap());
        assert_eq!(puzzles.len(), file.contents_utf8().unwrap().lines().count(), "{id}");
    }
    assert!(FILES.files().map(|file| file.contents().len()).sum::<usize>() < 2_000_000);
}
