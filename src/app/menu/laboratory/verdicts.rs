//! What a trial says, in a sentence.

use crate::{app::session::prelude::*, engine::computer::TrialResults};

const FEWEST_GAMES: u64 = 20;

/// The seat that is clearly ahead and the one that is clearly behind, each with its share of wins.
fn leader(seats: &[Message], findings: &TrialResults) -> Option<[(Message, f64); 2]> {
    let wins = || findings.wins.iter().copied().zip(seats);
    let [high, low] = [wins().max_by_key(|it| it.0)?, wins().min_by_key(|it| it.0)?]
        .map(|(count, &seat)| (seat, findings.share(count)));
    (high.1.bounds[0] > low.1.bounds[1])
        .then(|| [high, low].map(|(seat, share)| (seat, 100.0 * share.seen)))
}

pub fn fairness(seats: &[Message], players: &[Player], findings: &TrialResults) -> Text {
    let answer = match leader(seats, findings) {
        _ if players.iter().any(|&player| player != players[0]) => {
            say!("fairness-unequal-players").into()
        }
        _ if findings.games < FEWEST_GAMES => say!("fairness-too-early").into(),
        Some([(ahead, most), (behind, least)]) => {
            let [ahead_share, behind_share] = [most, least].map(|share| Text::percent(share, 0));
            say!("fairness-unfair", ahead, ahead_share, behind, behind_share)
        }
        None => say!("fairness-fair").into(),
    };
    Text::join(" ", [say!("fairness-question").into(), answer])
}

/// `levels` has the findings of each level, from 1.
pub fn fairness_by_level(seats: &[Message], levels: &[TrialResults]) -> Text {
    let judged = (1..).zip(levels).filter(|(_, findings)| findings.games >= FEWEST_GAMES);
    let leaders: Vec<(u8, _)> = judged
        .map(|(level, findings)| (level, leader(seats, findings).map(|[(seat, _), _]| seat)))
        .collect();
    let describe = |alike: &[(u8, Option<Message>)]| {
        let side = alike[0].1.unwrap_or(say!("fairness-neither-side"));
        let levels = Text::all_of(alike.iter().map(|(level, _)| level));
        say!("fairness-side-at-levels", side, levels, count = alike.len())
    };
    let verdicts: Vec<_> = leaders.chunk_by(|one, other| one.1 == other.1).map(describe).collect();
    let answer = match (&verdicts[..], leaders.first()) {
        (_, None) => say!("fairness-too-early").into(),
        ([_], Some((_, None))) => say!("fairness-fair-at-every-level").into(),
        ([only], _) => say!("fairness-unfair-at-every-level", favoured = only),
        _ => say!("fairness-depends-on-level", favoured = Text::join("; ", &verdicts)),
    };
    Text::join(" ", [say!("fairness-question").into(), answer])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::ToText;

    const SEATS: [Message; 2] = [say!("white"), say!("black")];

    fn findings(wins: [u64; 2]) -> TrialResults {
        TrialResults { games: wins.iter().sum(), wins: wins.into(), ..Default::default() }
    }

    #[test]
    fn a_game_is_called_unfair_only_on_a_clear_lead_between_equals() {
        let answer =
            |other, wins| fairness(&SEATS, &[Player::Level2, other], &findings(wins)).english();
        assert!(
            answer(Player::Level2, [30, 70])
                .ends_with("No: Black wins 70% of games, and White 30%.")
        );
        assert!(answer(Player::Level2, [54, 46]).contains("seems so"));
        assert!(answer(Player::Level2, [5, 0]).contains("too early"));
        assert!(answer(Player::Level1, [90, 10]).contains("one level"));
    }

    #[test]
    fn a_verdict_that_changes_with_the_level_is_said_to() {
        let answer = |wins: [[u64; 2]; 3]| fairness_by_level(&SEATS, &wins.map(findings)).english();
        assert!(answer([[5, 95], [10, 90], [80, 20]]).ends_with(
            "changes with the level. It favours Black at levels 1 and 2; White at level 3."
        ));
        assert!(
            answer([[5, 95], [10, 90], [3, 0]])
                .ends_with("No: it favours Black at levels 1 and 2.")
        );
        assert!(answer([[50, 50], [48, 52], [55, 45]]).ends_with("at every level."));
    }
}
