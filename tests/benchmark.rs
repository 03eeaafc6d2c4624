//! The parts of the benchmark that decide whether a change is kept.

#[path = "../benches/rivals/journal.rs"]
mod journal;
#[path = "../benches/rivals/score.rs"]
mod score;

use std::{fs, time::Duration};

use journal::Journal;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use score::{Pair, Score, Sprt};

fn pair(halves: [u8; 2]) -> Pair {
    Pair { halves, moves: [50, 40], time: [Duration::from_millis(200); 2] }
}

/// How many of 200 tests accept the higher share, if each game is won with this probability.
fn accepted(sprt: Sprt, share: f64) -> usize {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut test = || {
        let mut score = Score::default();
        loop {
            score.0.push(pair([0; 2].map(|_| 2 * u8::from(rng.random_bool(share)))));
            if let Some(verdict) = sprt.verdict(&score) {
                return verdict;
            }
        }
    };
    (0..200).filter(|_| test()).count()
}

#[test]
fn the_sequential_test_errs_about_once_in_twenty() {
    let sprt = "50,60".parse().unwrap();
    let wrong = [accepted(sprt, 0.5), 200 - accepted(sprt, 0.6)];
    assert!(wrong.iter().all(|count| (3..=18).contains(count)), "{wrong:?}");
}

#[test]
fn a_few_wins_prove_nothing() {
    let (sprt, score): (Sprt, _) = ("50,58".parse().unwrap(), Score(vec![pair([2, 2]); 3]));
    assert!(sprt.report(&score).starts_with("undecided"));
    assert!(score.interval()[0] < 0.5);
    assert!(["58,50", "50", "0,5", "a,b"].iter().all(|text| text.parse::<Sprt>().is_err()));
}

#[test]
fn pairs_cancel_the_advantage_of_a_side() {
    assert_eq!(
        Score(vec![pair([2, 0]); 50]).to_string(),
        "100 games | 50.0% (47–53) | 100% as White, 0% as Black | \
         4.00 and 5.00 ms of processor time a move"
    );
}

#[test]
fn a_journal_resumes_its_own_match_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    let open = || Journal::open(&path, "these terms").unwrap();
    open().add("hill", 7, pair([2, 1])).unwrap();
    open().add("hill", 8, pair([0, 0])).unwrap();
    // As if the run were killed in the middle of the last number.
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, &text[..text.len() - 2]).unwrap();
    open().add("hill", 9, pair([1, 1])).unwrap();
    let found = [7, 8, 9].map(|seed| open().get("hill", seed));
    assert_eq!(found, [Some(pair([2, 1])), None, Some(pair([1, 1]))]);
    assert_eq!(open().get("horde", 7), None);

    let before = fs::read_to_string(&path).unwrap();
    assert!(Journal::open(&path, "other terms").is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), before);
}
