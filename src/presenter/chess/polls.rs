//! What the audience of a game of chess may guess. A poll's number is a place in the move list.

use super::commentary::takes_king;
use crate::{
    drawings::sprites::Sprite,
    engine::{
        chess::{Face, Identity, Ruleset, Side, Square},
        game::Seat,
        matches::Snapshot,
        storage::Record,
    },
    presenter::{Guess, Poll, PollId, PollKind},
};

type Room = Snapshot<Ruleset>;

const BLUFF: &str = "bluff";

pub(super) fn open(room: &Room, record: &Record) -> Vec<Poll> {
    let (rules, position) = (&room.rules, &room.view.position);
    if rules.setup.is_simultaneous || rules.is_setting_out(position) {
        return Vec::new();
    }
    let begun = room.log.turns.last().filter(|turn| !turn.is_over);
    let now = room.log.turns.len() - usize::from(begun.is_some());
    let name = |side: Side| record.name(side as Seat);
    let (us, mut polls) = (position.turn, Vec::new());

    let attacks = |&(side, _): &(Side, usize)| rules.peril(position, !side).is_some();
    let attacker = [(us, now), (!us, now + 1)].into_iter().find(attacks);
    if let Some((side, turn)) = attacker.filter(|_| rules.setup.has_hands) {
        let guesses =
            [Guess::new(BLUFF, say!("poll-bluff")), Guess::new("card", say!("poll-has-card"))];
        let question = say!("poll-bluff-or-not", player = name(side));
        polls.push(Poll::new(PollKind::Bluff, turn, question, guesses.into()));
    }
    // A throw is made too quickly to be guessed in its own turn only.
    if rules.setup.is_heraldic() && !rules.setup.has_hands {
        let is_thrown = begun.is_some_and(|turn| !turn.faces.is_empty());
        let (side, turn) = if is_thrown { (!us, now + 1) } else { (us, now) };
        let colour = |identity: Identity| Guess {
            picture: Some(Sprite::Badge(Face::Piece(identity))),
            ..Guess::new(identity.file(), identity.colour_name())
        };
        let question = say!("poll-which-colour", player = name(side));
        let colours = Identity::all().take(8).map(colour).collect();
        polls.push(Poll::new(PollKind::Throw, turn, question, colours));
    }
    if begun.is_none_or(|turn| turn.moves.is_empty()) {
        let question = say!("poll-which-move", player = name(us));
        polls.push(Poll::new(PollKind::Move, now, question, Vec::new()));
    }
    polls
}

pub(super) fn points(room: &Room, poll: PollId, guess: &str) -> Option<u32> {
    let turn = room.log.turns.get(poll.number)?;
    let has_moved = turn.is_over || !turn.moves.is_empty();
    match poll.kind {
        PollKind::Bluff => turn.is_over.then(|| {
            2 * u32::from(turn.began_attacking_king && takes_king(turn) != (guess == BLUFF))
        }),
        PollKind::Throw => (has_moved || !turn.faces.is_empty()).then(|| {
            let is_it =
                |face: &Face| matches!(face, Face::Piece(it) if it.file().to_string() == guess);
            turn.faces.iter().any(is_it).into()
        }),
        _ => has_moved.then(|| match turn.squares[..] {
            [from, to, ..] if guess == format!("{from}{to}") => 3,
            [from, _, ..] => guess.starts_with(&from.to_string()).into(),
            _ => 0,
        }),
    }
}

/// A touch on a piece of the side in turn names it, and one elsewhere says where it goes.
pub(super) fn guess_by_touch(room: &Room, earlier: &str, touch: &str) -> Option<String> {
    let (position, square) = (&room.view.position, touch.strip_prefix("square ")?);
    match position.board.side(position.turn).has(square.parse::<Square>().ok()?) {
        true => Some(square.into()),
        false => Some(format!("{}{square}", earlier.get(..2)?)),
    }
}
