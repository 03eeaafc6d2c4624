//! Several people in one seat: whose move it is, and their votes.

use std::cmp::Reverse;

use super::{Evening, GuestId, Role, plan::Sharing};
use crate::{
    director::Director,
    engine::{
        game::{Player, Seat},
        matches::{Awaiting, MatchCommand, Refusal, Snapshot, Viewer},
    },
    language::Text,
    presenter::{Colours, Presentable},
};

/// From the first vote.
pub const SECONDS_TO_VOTE: f64 = 20.0;

/// How a seat's members stand just now.
#[derive(Clone, Default)]
pub(super) struct Team {
    /// Those who may act. Only the team may know, since it can follow from their cards.
    pub able: Vec<GuestId>,
    /// Those whom the room sees the game wait for.
    pub called: Vec<GuestId>,
    /// Whether the game waits for this seat.
    pub is_asked: bool,
    pub is_voting: bool,
    /// The first vote comes first.
    pub votes: Vec<Vote>,
    pub deadline: Option<f64>,
    /// What the votes are about. It changes with the seat's own snapshot only.
    moment: [usize; 4],
    last_mover: Option<GuestId>,
}

#[derive(Clone)]
pub(super) struct Vote {
    pub guest: GuestId,
    /// In our notation.
    pub action: String,
    pub label: Text,
    pub arrow: Option<[String; 2]>,
}

/// What a guest has to do with the game on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub seat: Option<Seat>,
    /// Whether they may act when their seat is in turn.
    pub may_act: bool,
    pub colours: Colours,
}

impl Part {
    /// Of somebody who shares their seat with nobody.
    pub fn alone(seat: Option<Seat>) -> Self {
        Self { seat, may_act: true, colours: Colours::ALL }
    }
}

impl Evening {
    pub fn part_of(&self, id: GuestId) -> Part {
        // A seat in the next game is none in the last.
        let round = self.round().filter(|_| !self.has_left_game());
        let Some((round, seat)) = round.and_then(|round| Some((round, round.seat_of(id)?))) else {
            return Part::alone(None);
        };
        let may_act = round.teams.get(seat).is_some_and(|team| team.able.contains(&id));
        Part { seat: Some(seat), may_act, colours: self.colours(seat, |member| member == id) }
    }

    /// The colours of a seat that are played at the screen.
    pub fn colours_at_screen(&self, seat: Seat) -> Colours {
        self.colours(seat, |member| !self.guests[member].has_phone)
    }

    /// Those of the chosen members, and of any who are away.
    fn colours(&self, seat: Seat, is_chosen: impl Fn(GuestId) -> bool) -> Colours {
        if self.round().is_none_or(|round| round.sharing != Sharing::ByColours) {
            return Colours::ALL;
        }
        let members = self.members(seat);
        Colours(std::array::from_fn(|colour| {
            let mut owners = members.iter().skip(colour % members.len().max(1)).step_by(8);
            owners.clone().all(|&id| self.is_away(id)) || owners.any(|&id| is_chosen(id))
        }))
    }

    pub(super) fn members(&self, seat: Seat) -> Vec<GuestId> {
        let side = self.round().and_then(|round| round.sides.get(seat)).into_iter().flatten();
        side.copied().filter(|&id| self.is_present(id)).collect()
    }

    /// Carries out what a person asks of the game, or takes it as their vote.
    pub fn submit<G: Presentable>(
        &mut self,
        (role, seat): (Role, Seat),
        command: MatchCommand<G::Action>,
        director: &mut Director<G>,
    ) -> Result<(), Refusal> {
        use MatchCommand::*;
        if self.has_left_game() {
            return Err(Refusal::NotNow);
        }
        let (game, now) = (director.game().snapshot(Viewer::Seat(seat)), self.live.now);
        let team =
            self.round().and_then(|round| round.teams.get(seat)).filter(|team| team.is_asked);
        let member = team.and_then(|team| match role {
            Role::Guest(id) => Some(id),
            _ => team.called.iter().copied().find(|&id| !self.guests[id].has_phone),
        });
        if let (Role::Guest(id), Some(_)) = (role, team) {
            let Part { may_act, colours, .. } = self.part_of(id);
            match command {
                Act(_) | Redraft(_) | TakeBack | DrawCard | Throw(_) if !may_act => {
                    return Err(Refusal::TeamMatesMove);
                }
                Act(action) if !colours.allow(&game, action) => {
                    return Err(Refusal::TeamMatesColour);
                }
                _ => {}
            }
        }
        let team = self.round_mut().and_then(|round| round.teams.get_mut(seat));
        match (team.zip(member), command) {
            (Some((team, guest)), Act(action))
                if team.is_voting && game.choices.actions.contains(&action) =>
            {
                let (label, arrow) = (G::label(&game, action), G::arrow(action));
                team.votes.retain(|vote| vote.guest != guest);
                team.votes.push(Vote { guest, action: action.to_string(), label, arrow });
                team.deadline.get_or_insert(now + SECONDS_TO_VOTE);
                self.live.followed = None;
            }
            (team, command) => {
                director.submit(seat, command)?;
                team.into_iter().for_each(|(team, guest)| team.last_mover = Some(guest));
            }
        }
        Ok(())
    }

    pub(super) fn follow_teams<G: Presentable>(&mut self, director: &mut Director<G>) {
        let Some(round) = self.round_mut() else { return };
        let (mut teams, sharing) = (std::mem::take(&mut round.teams), round.sharing);
        teams.resize_with(round.sides.len(), Team::default);
        for (seat, team) in teams.iter_mut().enumerate() {
            let game = director.game().snapshot(Viewer::Seat(seat));
            self.update_team(team, seat, sharing, &game);
            self.update_seat(team, seat, director);
        }
        self.round_mut().into_iter().for_each(|round| round.teams = std::mem::take(&mut teams));
    }

    fn update_team<G: Presentable>(
        &self,
        team: &mut Team,
        seat: Seat,
        sharing: Sharing,
        game: &Snapshot<G>,
    ) {
        let (status, actions, members) = (&game.status, &game.choices.actions, self.members(seat));
        let mut here = Vec::from_iter(members.iter().copied().filter(|&id| !self.is_away(id)));
        if here.is_empty() {
            here = members.clone();
        }
        team.is_asked = status.actor == seat && status.result.is_none();
        let is_choosing = team.is_asked && status.awaiting == Awaiting::Choice;
        let moment = [status.turns[seat], game.effects_seen, game.draft.len(), actions.len()];
        if std::mem::replace(&mut team.moment, moment) != moment {
            (team.votes, team.deadline) = Default::default();
        }
        team.votes.retain(|vote| members.contains(&vote.guest));

        let in_turn = Vec::from_iter(here.get(status.turns[seat] % here.len().max(1)).copied());
        let is_optional = G::optional_step(game, &Default::default()).is_some();
        let last_mover =
            team.last_mover.filter(|id| is_choosing && is_optional && here.contains(id));
        let is_forced = actions.len() == 1 && !status.is_private;
        team.is_voting = sharing == Sharing::ByVote
            && members.len() > 1
            && is_choosing
            && last_mover.is_none()
            && !is_forced;
        (team.able, team.called) = match sharing {
            _ if let Some(id) = last_mover => (vec![id], vec![id]),
            _ if status.awaiting == Awaiting::Answer => (members, here),
            _ if team.is_voting => {
                here.retain(|&id| team.votes.iter().all(|vote| vote.guest != id));
                (members, here)
            }
            Sharing::ByColours if is_choosing => {
                let colours = Vec::from_iter(actions.iter().filter_map(|&it| G::colour(game, it)));
                let has_piece = |&id: &GuestId| {
                    let own = self.colours(seat, |member| member == id);
                    colours.iter().any(|&colour| own.0[colour])
                };
                let owners = Vec::from_iter(here.iter().copied().filter(has_piece));
                let able = if owners.is_empty() { in_turn } else { owners };
                (able.clone(), if status.is_private { here } else { able })
            }
            _ => (in_turn.clone(), in_turn),
        };
    }

    /// The seat is at the screen for as long as it waits for somebody who has no phone.
    fn update_seat<G: Presentable>(&self, team: &Team, seat: Seat, director: &mut Director<G>) {
        let (members, occupant) = (self.members(seat), director.record().terms.seats[seat].clone());
        let is_at_screen = team.called.iter().any(|&id| !self.guests[id].has_phone);
        let player = if is_at_screen { Player::Human } else { Player::Phone };
        let change = match () {
            _ if !occupant.player.is_person() => None,
            _ if members.is_empty() => Some(MatchCommand::Reseat(self.plan.computer)),
            _ => (occupant.player != player).then_some(MatchCommand::HandOver(player)),
        };
        let name = Some(self.seat_name(&members)).filter(|name| *name != occupant.name);
        for command in change.into_iter().chain(name.map(MatchCommand::Rename)) {
            // None of these can be refused of a seat that exists.
            let _ = director.submit(seat, command);
        }
    }

    /// Plays the most chosen action of a team that has voted, or has run out of time. Of equals,
    /// that which was proposed first. Returns whether it played one.
    pub(super) fn close_vote<G: Presentable>(&mut self, director: &mut Director<G>) -> bool {
        let now = self.live.now;
        let is_due = |(_, team): &(Seat, &mut Team)| {
            team.deadline.is_some_and(|deadline| team.called.is_empty() || now >= deadline)
        };
        let mut teams = self.round_mut().into_iter().flat_map(|round| &mut round.teams).enumerate();
        let Some((seat, team)) = teams.find(is_due) else { return false };
        let (votes, _) = (std::mem::take(&mut team.votes), team.deadline.take());
        let support =
            |vote: &&Vote| votes.iter().filter(|other| other.action == vote.action).count();
        if let Some(winner) = votes.iter().min_by_key(|vote| Reverse(support(vote)))
            && let Ok(action) = G::parse_action(&winner.action)
        {
            team.last_mover = Some(winner.guest);
            // In a game that has been paused meanwhile, they vote again.
            let _ = director.submit(seat, MatchCommand::Act(action));
        }
        drop(teams);
        self.live.followed = None;
        true
    }

    pub(super) fn vote_deadlines(&self) -> impl Iterator<Item = f64> {
        self.round().into_iter().flat_map(|round| &round.teams).filter_map(|team| team.deadline)
    }
}
