//! Tells the room the story of a game of chess.

use std::{cmp::Reverse, ops::Range};

use itertools::Itertools;

use super::polls;
use crate::{
    engine::{
        chess::{Role, Ruleset, Side, Turn},
        computer::{
            Experience,
            chess::{odds_of_capturing_king, turning_point, white_winning_chance},
        },
        game::{EventKind, Reason, Seat},
        matches::{Finished, Snapshot},
        storage::Record,
    },
    language::Text,
    presenter::{Commentator, Highlight, Poll, PollId},
};

type Room = Snapshot<Ruleset>;

/// Odds are told as so many chances in one of these, the plainest first.
const DENOMINATORS: [u32; 8] = [2, 3, 4, 5, 8, 10, 20, 50];
/// In pawns. A smaller lead is not worth a word.
const CLEAR_LEAD: i32 = 3;

impl Commentator for Ruleset {
    fn commentary(room: &Room, record: &Record) -> Text {
        let name = |side: Side| record.name(side as Seat);
        let has_news = |turn: &&Turn| turn.is_over || !turn.moves.is_empty();
        let Some(last) = room.log.turns.iter().rfind(has_news) else { return Text::EMPTY };
        let rule = last.events.iter().rfind(|event| event.kind == EventKind::Rule);
        let meaning = match room.status.result {
            Some(_) => bluffs(room, name),
            None => threat(room, name).or_else(|| lead(last, name)).unwrap_or_default(),
        };
        let rule = rule.map(|event| event.text.clone()).unwrap_or_default();
        Text::join(" ", [deed(room, last, name), rule, meaning])
    }

    fn polls(room: &Room, record: &Record) -> Vec<Poll> {
        polls::open(room, record)
    }

    fn points(room: &Room, poll: PollId, guess: &str) -> Option<u32> {
        polls::points(room, poll, guess)
    }

    fn guess_by_touch(room: &Room, earlier: &str, touch: &str) -> Option<String> {
        polls::guess_by_touch(room, earlier, touch)
    }

    fn highlights(room: &Room) -> Vec<(Seat, Highlight)> {
        let nerve = |side: Side| {
            let runs = spared_kings(room, !side).dedup_with_count();
            let turns = runs.filter(|&(_, is_spared)| is_spared).map(|(turns, _)| turns).max()?;
            Some((side as Seat, Highlight::Nerve { turns }))
        };
        let mut highlights = Vec::from_iter(Side::ALL.into_iter().filter_map(nerve));
        let Some(result) = &room.status.result else { return highlights };
        let ([winner], Some(last)) = (&result.winners[..], room.log.turns.last()) else {
            return highlights;
        };
        let deficit = room.log.turns.iter().map(|turn| -turn.lead_of(Side::index(*winner))).max();
        if let Some(pawns) = deficit.filter(|&pawns| pawns >= CLEAR_LEAD) {
            highlights.push((*winner, Highlight::Comeback { pawns: pawns.unsigned_abs() }));
        }
        if !matches!(result.reason, Reason::Resignation | Reason::Time) {
            highlights.push((*winner, Highlight::QuickWin { rounds: Reverse(last.round) }));
        }
        highlights
    }

    fn turning_point(game: &Finished<Self>, experience: &Experience) -> Option<Range<usize>> {
        turning_point(game, experience)
    }

    fn winning_chance(room: &Room, experience: &Experience) -> Option<f32> {
        Some(white_winning_chance(room, experience))
    }
}

/// What the player did in a turn.
fn deed(room: &Room, turn: &Turn, name: impl Fn(Side) -> Text) -> Text {
    let (player, opponent) = (name(turn.side), name(!turn.side));
    let victims = turn.captured.iter().filter(|piece| piece.side != turn.side);
    match (victims.map(|piece| piece.role).max(), turn.mover, turn.squares.get(1)) {
        _ if room.rules.setup.is_simultaneous => {
            let moves = room.log.turns.iter().rev().take(2).flat_map(|turn| &turn.moves);
            match Text::join(", ", moves) {
                moves if moves.is_empty() => say!("commentary-is-ready", player),
                moves => say!("commentary-round", moves),
            }
        }
        (Some(victim), Some(piece), _) => say!(
            "commentary-captures",
            player,
            opponent,
            victim = room.rules.setup.name_of(victim),
            piece = room.rules.setup.name_of(piece)
        ),
        _ if turn.is_lost => say!("commentary-loses-turn", player),
        (_, Some(piece), Some(square)) if turn.moves.len() == 1 => {
            say!("commentary-moves", player, piece = room.rules.setup.name_of(piece), square)
        }
        _ if turn.moves.is_empty() => say!("commentary-is-ready", player),
        _ => say!("commentary-plays", player, moves = Text::join(", ", &turn.moves)),
    }
}

/// The king of the side that has just played comes first, since it may fall at once.
fn threat(room: &Room, name: impl Fn(Side) -> Text) -> Option<Text> {
    let (rules, position) = (&room.rules, &room.view.position);
    if rules.in_check(position, position.turn) {
        return Some(say!("commentary-check", player = name(position.turn)));
    }
    let is_attacked = |&side: &Side| rules.peril(position, side).is_some();
    let side = [!position.turn, position.turn].into_iter().find(is_attacked)?;
    let (player, attacker) = (name(side), name(!side));
    let turns = spared_kings(room, !side).rev().take_while(|&is_spared| is_spared).count() + 1;
    let question = odds_of_capturing_king(room, !side).map(|odds| {
        let (chances, out_of) = fraction(odds);
        match rules.setup.has_hands {
            true => say!("commentary-has-card", attacker, chances, out_of),
            false => say!("commentary-will-come-up", attacker, chances, out_of),
        }
    });
    let warning = say!("commentary-king-attacked", player, turns);
    Some(Text::join(" ", [warning, question.unwrap_or_default()]))
}

fn lead(last: &Turn, name: impl Fn(Side) -> Text) -> Option<Text> {
    let leader = Side::ALL.into_iter().find(|&side| last.lead_of(side) >= CLEAR_LEAD)?;
    let lead = say!("commentary-leads", player = name(leader), pawns = last.lead_of(leader));
    Some(lead).filter(|_| !last.captured.is_empty())
}

/// Who attacked a king without the card to take it.
fn bluffs(room: &Room, name: impl Fn(Side) -> Text) -> Text {
    let bluff = |side: Side| {
        let turns = spared_kings(room, side).filter(|&is_spared| is_spared).count();
        (turns > 0 && room.rules.setup.has_hands)
            .then(|| say!("commentary-was-bluffing", player = name(side), turns))
    };
    Text::join(" ", Side::ALL.map(bluff))
}

/// For each finished turn of a side: whether the enemy king stood attacked, and was not taken.
fn spared_kings(room: &Room, attacker: Side) -> impl DoubleEndedIterator<Item = bool> {
    let turns = room.log.turns.iter().filter(move |turn| turn.side == attacker && turn.is_over);
    turns.map(|turn| turn.began_attacking_king && !takes_king(turn))
}

pub(super) fn takes_king(turn: &Turn) -> bool {
    turn.captured.iter().any(|piece| piece.role == Role::King && piece.side != turn.side)
}

/// Never none and never all, since the room cannot be sure.
fn fraction(odds: f32) -> (u32, u32) {
    let nearest =
        |out_of: u32| (((odds * out_of as f32).round() as u32).clamp(1, out_of - 1), out_of);
    let is_close = |&(chances, out_of): &(u32, u32)| {
        (chances as f32 / out_of as f32 - odds).abs() <= 0.1 * odds.min(1.0 - odds) + 0.005
    };
    let [.., finest] = DENOMINATORS;
    DENOMINATORS.map(nearest).into_iter().find(is_close).unwrap_or(nearest(finest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{
            matches::{Match, Viewer},
            variants::Catalogue,
        },
        language::ToText,
    };

    fn told(id: &str, start: Option<&str>, actions: &str) -> (String, Vec<(Seat, Highlight)>) {
        let variant = Catalogue::built_in().variant(id).unwrap();
        let mut record = Record::new(variant, start.map(String::from)).unwrap();
        [record.terms.seats[0].name, record.terms.seats[1].name] = ["Ann", "Ben"].map(String::from);
        let mut game = Match::new(record.rules.chess().unwrap(), record.clone());
        actions.split(' ').for_each(|action| game.force(action));
        let room = game.snapshot(Viewer::Room);
        (Ruleset::commentary(&room, &record).english(), Ruleset::highlights(&room))
    }

    #[test]
    fn it_names_the_players_the_capture_and_what_follows() {
        let says = |actions| told("chess", None, actions).0;
        assert_eq!(says("g1f3"), "Ann moves the knight to f3.");
        assert_eq!(
            says("e2e4 d7d5 d1g4 c8g4"),
            "Ben takes Ann's queen with the bishop. Ben is 9 pawns ahead."
        );
        assert_eq!(says("e2e4 f7f6 d1h5"), "Ann moves the queen to h5. Ben is in check.");
    }

    #[test]
    fn an_attacked_king_is_told_with_its_odds_and_its_turns() {
        let (line, highlights) = told(
            "dice-d20",
            Some("r6k/8/8/8/8/8/7P/K7 w"),
            "roll:Ph h2h3 roll:Pa pass roll:Ph h3h4 roll:Pa pass roll:Pb pass",
        );
        assert_eq!(
            line,
            "Ann loses the turn. Ann's king stands attacked, for 3 turns now. \
             Will Ben's piece come up? About 1 chance in 4."
        );
        assert_eq!(highlights, [(0, Highlight::Nerve { turns: 2 })]);
    }

    #[test]
    fn odds_are_told_in_small_numbers() {
        let told = [0.0, 0.125, 0.41, 0.5, 0.66, 1.0].map(fraction);
        assert_eq!(told, [(1, 50), (1, 8), (2, 5), (1, 2), (2, 3), (49, 50)]);
    }
}
