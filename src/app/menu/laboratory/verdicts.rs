//! What a trial says, in a sentence.

use crate::engine::{
    computer::{Player, TrialResults},
    game::listed,
};

const FEWEST_GAMES: u64 = 20;

/// The seat that is clearly ahead and the one that is clearly behind, each with its share of wins.
fn leader<'a>(seats: &[&'a str], findings: &TrialResults) -> Option<[(&'a str, f64); 2]> {
    let wins = || findings.wins.iter().copied().zip(seats);
    let [high, low] =
        [wins().max()?, wins().min()?].map(|(count, &seat)| (seat, findings.share(count)));
    (high.1.bounds[0] > low.1.bounds[1])
        .then(|| [high, low].map(|(seat, share)| (seat, 100.0 * share.seen)))
}

pub fn fairness(seats: &[&str], players: &[Player], findings: &TrialResults) -> String {
    let answer = match leader(seats, findings) {
        _ if players.iter().any(|&player| player != players[0]) => {
            say!("verdicts-only-players-one").into()
        }
        _ if findings.games < FEWEST_GAMES => say!("verdicts-too-early-say").into(),
        Some([(ahead, most), (behind, least)]) => {
            say!(
                "verdicts-no-wins-games",
                ahead,
                most = format!("{:.0}", most),
                behind,
                least = format!("{:.0}", least)
            )
        }
        None => say!("verdicts-far-seems-no").into(),
    };
    say!("verdicts-is-the-game-fair", answer)
}

/// `levels` has the findings of each level, from 1.
pub fn fairness_by_level(seats: &[&str], levels: &[TrialResults]) -> String {
    let judged = (1..).zip(levels).filter(|(_, findings)| findings.games >= FEWEST_GAMES);
    let leaders: Vec<(u8, _)> = judged
        .map(|(level, findings)| (level, leader(seats, findings).map(|[(seat, _), _]| seat)))
        .collect();
    let word = |alike: &[(u8, Option<&str>)]| {
        let levels: Vec<_> = alike.iter().map(|(level, _)| level.to_string()).collect();
        let noun = if levels.len() > 1 { say!("levels") } else { say!("level") };
        say!(
            "verdicts-side-at-noun-list",
            side = alike[0].1.unwrap_or(say!("neither-side")),
            noun,
            list = listed(&levels, say!("and"))
        )
    };
    let verdicts: Vec<_> = leaders.chunk_by(|one, other| one.1 == other.1).map(word).collect();
    let answer = match (&verdicts[..], leaders.first()) {
        (_, None) => say!("verdicts-too-early-say").into(),
        ([_], Some((_, None))) => say!("verdicts-far-seems-every").into(),
        ([only], _) => say!("verdicts-no-it-favours-only", only),
        _ => say!("verdicts-changes-level-favours", list = verdicts.join("; ")),
    };
    say!("verdicts-is-the-game-fair", answer)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SEATS: [&str; 2] = ["White", "Black"];

    fn findings(wins: [u64; 2]) -> TrialResults {
        TrialResults { games: wins.iter().sum(), wins: wins.into(), ..Default::default() }
    }

    #[test]
    fn a_game_is_called_unfair_only_on_a_clear_lead_between_equals() {
        let answer = |other, wins| fairness(&SEATS, &[Player::Level2, other], &findings(wins));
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
        let answer = |wins: [[u64; 2]; 3]| fairness_by_level(&SEATS, &wins.map(findings));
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
