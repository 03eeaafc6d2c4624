//! What the evening adds to the game on the table, for one viewer.

use itertools::Itertools;

use super::{
    Choice, Evening, GuestId, Request, Role,
    plan::Sharing,
    request::Edit,
    round::Round,
    teams::{SECONDS_TO_VOTE, Team},
};
use crate::{
    drawings::{reactions::Reaction, sprites::Sprite},
    engine::game::Seat,
    language::Text,
    presenter::{Guess, Poll},
};

#[derive(Default)]
pub struct Aside {
    /// It comes before the game's own prompt.
    pub prompt: Text,
    /// A team's votes and colours, or how the viewer's guesses stand.
    pub note: Text,
    /// The answers to the prompt's question. None for a viewer who is never asked in this game.
    pub guesses: Option<Vec<Choice>>,
    /// A team's votes, or the viewer's own guess.
    pub arrows: Vec<Arrow>,
    /// While a vote is open: when it closes, and how many seconds it lasts.
    pub countdown: Option<[f64; 2]>,
    /// The first seat's.
    pub winning_chance: Option<f32>,
    pub buttons: Vec<Choice>,
}

#[derive(Debug, PartialEq, serde::Serialize)]
pub struct Arrow {
    pub from: String,
    pub to: String,
    /// None for a guess.
    pub votes: Option<usize>,
    pub is_own: bool,
}

impl Evening {
    pub fn aside(&self, role: Role) -> Aside {
        let Some(round) = self.round() else { return Aside::default() };
        let mut aside = match role {
            Role::Guest(id) => match round.seat_of(id) {
                Some(seat) => self.aside_for_player(round, seat, id),
                None => self.aside_for_audience(round, id),
            },
            _ => Aside { prompt: self.call(round, role), ..Aside::default() },
        };
        if round.winners.is_some() {
            let overview = self.overview(Role::Watcher);
            aside.note = Text::join(". ", [overview.headline, overview.prompt]);
            aside.buttons = Vec::from_iter(self.way_on(role));
        }
        Aside { winning_chance: round.winning_chance, ..aside }
    }

    /// For the room: which of a team the game waits for.
    fn call(&self, round: &Round, role: Role) -> Text {
        let is_asked =
            |&(seat, team): &(Seat, &Team)| team.is_asked && self.members(seat).len() > 1;
        let Some((_, team)) = round.teams.iter().enumerate().find(is_asked) else {
            return Text::EMPTY;
        };
        match team.called.iter().find(|&&id| !self.guests[id].has_phone) {
            Some(&id) if team.is_voting && role == Role::Screen => {
                say!("team-votes-at-screen", player = self.name(id))
            }
            _ if team.is_voting => say!("team-is-voting").into(),
            _ => self.whose_move(&team.called),
        }
    }

    fn whose_move(&self, ids: &[GuestId]) -> Text {
        say!("team-whose-move", players = Text::one_of(ids.iter().map(|&id| self.name(id))))
    }

    fn aside_for_player(&self, round: &Round, seat: Seat, id: GuestId) -> Aside {
        let (members, part) = (self.members(seat), self.part_of(id));
        let Some(team) = round.teams.get(seat).filter(|_| members.len() > 1) else {
            return Aside::default();
        };
        let own = team.votes.iter().find(|vote| vote.guest == id).map(|vote| &vote.action);
        let count =
            |action: &String| team.votes.iter().filter(|vote| vote.action == *action).count();
        let proposed = Vec::from_iter(team.votes.iter().unique_by(|vote| &vote.action));
        let arrows = proposed.iter().filter_map(|vote| {
            let [from, to] = vote.arrow.clone()?;
            Some(Arrow {
                from,
                to,
                votes: Some(count(&vote.action)),
                is_own: own == Some(&vote.action),
            })
        });
        let tally = proposed.iter().map(|vote| text!(vote.label, " ×", count(&vote.action)));
        let note = match round.sharing {
            Sharing::ByColours => say!("team-your-colours", colours = part.colours.names()),
            _ if proposed.is_empty() => Text::EMPTY,
            _ => say!(
                "team-votes",
                voted = team.votes.len(),
                members = members.len(),
                tally = Text::join(", ", tally)
            ),
        };
        let prompt = match () {
            _ if !team.is_asked => Text::EMPTY,
            _ if !part.may_act => self.whose_move(&team.able),
            _ if own.is_some() => say!("team-you-have-voted").into(),
            _ if team.is_voting => say!("team-cast-your-vote").into(),
            _ => Text::EMPTY,
        };
        let countdown = team.deadline.map(|deadline| [deadline, SECONDS_TO_VOTE]);
        Aside { prompt, note, arrows: arrows.collect(), countdown, ..Aside::default() }
    }

    fn aside_for_audience(&self, round: &Round, id: GuestId) -> Aside {
        let audience = &round.audience;
        let guess_at = |poll: &Poll| audience.guesses.get(&(id, poll.id));
        let on_board = audience.polls.iter().find(|poll| poll.guesses.is_empty());
        let asked =
            audience.polls.iter().find(|poll| guess_at(poll).is_none() || poll.guesses.is_empty());
        let choice = |poll: &Poll, Guess { value, label, picture }: &Guess| Choice {
            picture: *picture,
            ..Choice::new(label, Request::Guess(poll.id, value.clone()))
        };
        let guesses = asked.iter().flat_map(|poll| poll.guesses.iter().map(|it| choice(poll, it)));
        let arrow = on_board.and_then(guess_at).and_then(|guess| {
            let (from, to) = (guess.get(..2)?.into(), guess.get(guess.len() - 2..)?.into());
            Some(Arrow { from, to, votes: None, is_own: true })
        });
        let total = audience.points.get(&id).copied().unwrap_or_default();
        let note = match audience.verdicts.get(&id) {
            Some(&points) => say!("guess-verdict", points, total),
            None => say!("guess-total", total),
        };
        let react = |reaction: Reaction| Choice {
            picture: Some(Sprite::Reaction(reaction)),
            ..Choice::new(reaction.name(), Request::React(reaction))
        };
        let wants = self.guests[id].wants_to_play;
        let ask =
            Choice::new(say!("evening-ask-to-play"), Request::Edit(id, Edit::WantsToPlay(!wants)));
        Aside {
            prompt: asked.map(|poll| poll.question.clone()).unwrap_or_default(),
            note,
            guesses: Some(guesses.collect()),
            arrows: Vec::from_iter(arrow),
            buttons: Reaction::ALL
                .map(react)
                .into_iter()
                .chain([Choice { is_down: wants, ..ask }])
                .collect(),
            ..Aside::default()
        }
    }
}
