//! What a guest or the screen may ask of the evening, and who may ask it.

use serde::{Deserialize, Serialize};

use super::{
    Evening, GuestId, Role,
    plan::{LENGTHS, Plan},
};
use crate::{
    drawings::reactions::Reaction, engine::variants::Handicap, language::Text, presenter::PollId,
};

/// Each means the same however late or often it comes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// For the next game.
    Vote(String),
    Guess(PollId, String),
    React(Reaction),
    Edit(GuestId, Edit),
    /// The game that follows so many.
    Begin(usize),
    /// Gives up the game that follows so many, with no result.
    Abandon(usize),
    /// The next game, or none to leave it to the votes.
    Choose(Option<String>),
    Plan(Plan),
    Door(bool),
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    WantsToPlay(bool),
    AgreesToChances(bool),
    /// From the next game on.
    Team(usize),
    Handicap(u8),
    Remove,
}

impl Evening {
    pub(super) fn may_ask(&self, role: Role, request: &Request) -> bool {
        let (is_organiser, own) = (self.is_organiser(role), |id| role == Role::Guest(id));
        match *request {
            _ if self.is_over => false,
            Request::Vote(_) | Request::Guess(..) | Request::React(_) => {
                matches!(role, Role::Guest(_))
            }
            Request::Edit(id, _) if !self.is_present(id) => false,
            // Nobody agrees for somebody who can do so themselves.
            Request::Edit(id, Edit::AgreesToChances(_)) => {
                own(id) || (role == Role::Screen && !self.guests[id].has_phone)
            }
            Request::Edit(id, Edit::WantsToPlay(_) | Edit::Team(_)) => own(id) || is_organiser,
            Request::Edit(id, Edit::Remove) => is_organiser && !own(id),
            Request::Begin(_) if !is_organiser && !self.rounds.is_empty() => {
                let sides = self.next_game().and_then(|game| self.next_sides(game.seats()));
                sides.into_iter().flatten().flatten().any(own)
            }
            _ => is_organiser,
        }
    }

    pub fn obey(&mut self, role: Role, request: Request) -> Result<(), Text> {
        if !self.may_ask(role, &request) {
            return Err(say!("evening-not-yours-to-say").into());
        }
        let (games, is_playing) = (self.rounds.len(), self.is_playing());
        match (request, role) {
            (Request::Guess(poll, guess), Role::Guest(id)) => return self.guess(id, poll, guess),
            (Request::React(reaction), Role::Guest(id)) => return self.cheer(id, reaction),
            (Request::Vote(game), Role::Guest(id)) if self.proposals.contains(&game) => {
                self.guests[id].vote = Some(game)
            }
            (Request::Edit(id, edit), _) => self.edit(id, edit),
            (Request::Begin(number), _) if number == games && !is_playing => self.begin()?,
            (Request::Abandon(number), _) if is_playing && number == games - 1 => {
                self.leave_table()
            }
            (Request::Choose(game), _) if game.iter().all(|id| self.game(id).is_some()) => {
                self.chosen = game
            }
            (Request::Plan(plan), _)
                if LENGTHS.contains(&plan.minutes) && !plan.computer.is_person() =>
            {
                self.plan = plan;
                self.propose();
            }
            (Request::Door(is_open), _) => self.is_door_open = is_open,
            (Request::End, _) => {
                self.leave_table();
                self.is_over = true;
            }
            _ => return Err(say!("refused-unexpected").into()),
        }
        self.note_change();
        Ok(())
    }

    fn edit(&mut self, id: GuestId, edit: Edit) {
        let guest = &mut self.guests[id];
        match edit {
            Edit::WantsToPlay(wants) => guest.wants_to_play = wants,
            Edit::AgreesToChances(agrees) => guest.agrees_to_chances = agrees,
            Edit::Team(team) => guest.team = team.min(1),
            Edit::Handicap(steps) => guest.handicap = steps.min(Handicap::MOST_STEPS),
            Edit::Remove => guest.has_left = true,
        }
    }

    /// A game with no result does not count. It stays among the past games.
    fn leave_table(&mut self) {
        self.rounds.pop_if(|round| round.winners.is_none());
        (self.is_at_table, self.live.next_game) = (false, None);
        self.propose();
    }
}
