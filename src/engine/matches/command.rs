//! The way into a match: what a seat may ask for, and why it may be refused.

use super::{Awaiting, Family, Match, OfferKind, history::History, offers::Offer};
use crate::{
    engine::{
        dice::Toss,
        game::{Illegal, Player, Reason, Seat},
        storage::{Cause, Occupant, Pace},
    },
    language::{Text, ToText},
};

#[derive(Clone, Debug, PartialEq)]
pub enum MatchCommand<A> {
    /// One that needs consent, such as a claim of tricks, is put to the other side first.
    Act(A),
    /// What the computer has worked out for the table. No player can send it.
    Report(A),
    /// Puts these secret plans in the place of those that have not been sent.
    Redraft(Vec<A>),
    /// Undoes the last move of an unfinished turn.
    TakeBack,
    /// Turns up or deals the next card.
    DrawCard,
    /// With no toss, the dice are thrown as the button does.
    Throw(Option<Toss>),
    /// The throw has been shown to its end, and now counts.
    Land,
    /// To a person's last choice, to make it anew.
    Undo,
    /// Asks the other people to let the seat make its own last choice anew.
    AskToUndo,
    Redo,
    Resign,
    OfferDraw,
    ClaimDraw,
    /// With whether the offer is agreed to.
    Answer(bool),
    Pause,
    Resume,
    /// Gives the seat to another kind of player.
    Reseat(Player),
    /// Passes a team's seat between those at the screen and those with phones.
    HandOver(Player),
    Rename(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.english())]
pub enum Refusal {
    Illegal(#[from] Illegal),
    NoSuchSeat,
    GameOver,
    Paused,
    NotYourTurn,
    NotNow,
    DiceInTheAir,
    UndoIsOff,
    NowhereToGo,
    NoDraw,
    OffScript,
    TeamMatesMove,
    TeamMatesColour,
}

impl ToText for Refusal {
    fn to_text(&self) -> Text {
        match self {
            Self::Illegal(cause) => cause.to_text(),
            Self::NoSuchSeat => say!("refused-no-such-seat").into(),
            Self::GameOver => say!("refusal-game-over").into(),
            Self::Paused => say!("refused-paused").into(),
            Self::NotYourTurn => say!("refused-out-of-turn").into(),
            Self::NotNow => say!("refused-unexpected").into(),
            Self::DiceInTheAir => say!("refused-dice-rolling").into(),
            Self::UndoIsOff => say!("refused-no-undo").into(),
            Self::NowhereToGo => say!("refused-no-such-move").into(),
            Self::NoDraw => say!("refused-no-draw").into(),
            Self::OffScript => say!("refused-off-lesson").into(),
            Self::TeamMatesMove => say!("refusal-team-mates-move").into(),
            Self::TeamMatesColour => say!("refusal-team-mates-colour").into(),
        }
    }
}

impl<G: Family> Match<G> {
    pub fn submit(&mut self, seat: Seat, command: MatchCommand<G::Action>) -> Result<(), Refusal> {
        use MatchCommand::*;
        if seat >= self.record.terms.seats.len() {
            return Err(Refusal::NoSuchSeat);
        }
        match command {
            Undo => self.undo()?,
            Redo => self.redo()?,
            Resume => self.is_paused = false,
            Reseat(player) => self.reseat(seat, player),
            HandOver(player) => self.hand_over(seat, player)?,
            Rename(name) => self.rename(seat, &name),
            _ if self.result().is_some() => return Err(Refusal::GameOver),
            Pause => self.is_paused = true,
            Land => self.land(seat)?,
            Resign => self.forfeit(seat, Cause::Resignation),
            _ if self.is_paused => return Err(Refusal::Paused),
            OfferDraw => self.offer_draw(seat)?,
            AskToUndo => self.ask_to_undo(seat)?,
            ClaimDraw if self.draw_claim().is_some() => self.end(Vec::new(), Cause::Claim),
            ClaimDraw => return Err(Refusal::NoDraw),
            Act(action) if seat != self.actor() => self.hold(seat, action)?,
            Redraft(plans) if seat != self.actor() => {
                self.drop_held(seat)?;
                self.draft(seat, &plans)?
            }
            _ if seat != self.actor() => return Err(Refusal::NotYourTurn),
            Answer(agrees) => self.answer(agrees)?,
            _ if self.offer.is_some() => return Err(Refusal::NotNow),
            _ if self.throw.is_some() => return Err(Refusal::DiceInTheAir),
            Report(action) if self.awaiting() == Awaiting::Report => self.act(action)?,
            Report(_) => return Err(Refusal::NotNow),
            _ if self.awaiting() == Awaiting::Report => return Err(Refusal::NotNow),
            Act(action) => self.act(action)?,
            Redraft(plans) => {
                self.discard_last(self.history().drafted);
                self.draft(seat, &plans)?
            }
            TakeBack => self.take_back()?,
            DrawCard => self.draw_card()?,
            Throw(toss) => self.throw_dice(toss)?,
        }
        self.release_held();
        Ok(())
    }

    pub(super) fn actor(&self) -> Seat {
        self.offer.map_or_else(|| self.turn_state().actor, |offer| offer.to)
    }

    pub(super) fn awaiting(&self) -> Awaiting {
        match () {
            _ if self.result().is_some() => Awaiting::Nothing,
            _ if self.offer.is_some() => Awaiting::Answer,
            _ if self.throw.is_some() => Awaiting::Landing,
            _ => self.turn_state().awaiting,
        }
    }

    /// What the players have asked the table to do for the one in turn. A forced move plays itself
    /// only if all can see that it is forced, since its speed would tell so.
    pub fn automatic_command(&self) -> Option<MatchCommand<G::Action>> {
        let (terms, turn) = (&self.record.terms, self.turn_state());
        let Pace { throws_dice, plays_forced_moves } = terms.pace;
        match (self.awaiting(), &self.state.choices.actions[..]) {
            _ if !terms.is_person(turn.actor) => None,
            (Awaiting::Throw, _) if throws_dice => Some(MatchCommand::Throw(None)),
            (Awaiting::Card, _) if throws_dice => Some(MatchCommand::DrawCard),
            (Awaiting::Choice, &[only]) if plays_forced_moves && turn.are_choices_public => {
                Some(MatchCommand::Act(only))
            }
            _ => None,
        }
    }

    /// The grounds on which either player may claim a draw now.
    pub(super) fn draw_claim(&self) -> Option<Reason> {
        self.state.draw()?.claimable().filter(|_| self.result().is_none())
    }

    pub(super) fn act(&mut self, action: G::Action) -> Result<(), Refusal> {
        self.check(action)?;
        if G::is_chance(action) {
            return Err(Refusal::NotNow);
        }
        let scripted = self.script.as_ref().and_then(|all| all.get(self.record.actions.len()));
        if scripted.is_some_and(|text| *text != action.to_string()) {
            return Err(Refusal::OffScript);
        }
        let (by, kind) = (self.actor(), OfferKind::Action);
        if let Some(to) = self.rules().needs_consent(&self.state.position, action, self.terms()) {
            return self.open_offer(Offer { by, to, kind, action: Some(action) });
        }
        self.play(action);
        // A secret plan must not show in anything that the others see.
        if self.history.get().is_none_or(|history| history.drafted == 0) {
            self.declined.take_if(|declined| declined.asker == by);
        }
        Ok(())
    }

    fn draft(&mut self, seat: Seat, plans: &[G::Action]) -> Result<(), Refusal> {
        for &plan in plans {
            match self.submit(seat, MatchCommand::Act(plan)) {
                // Support for a move that was withdrawn goes with it.
                Ok(()) | Err(Refusal::Illegal(_)) => {}
                refused => return refused,
            }
        }
        Ok(())
    }

    fn reseat(&mut self, seat: Seat, player: Player) {
        self.record.terms.seats[seat].player = player;
        // Another phone takes the seat as it stands.
        if player != Player::Phone {
            self.held.remove(&seat);
        }
        // Who chose what depends on who is a person.
        self.history =
            History::replay(self.rules(), &self.record.actions, &self.record.terms).0.into();
    }

    /// Whether a seat is played at the screen or on phones changes nothing else.
    fn hand_over(&mut self, seat: Seat, player: Player) -> Result<(), Refusal> {
        let own = &mut self.record.terms.seats[seat].player;
        (own.is_person() && player.is_person()).then(|| *own = player).ok_or(Refusal::NotNow)
    }

    fn rename(&mut self, seat: Seat, name: &str) {
        let seats = &mut self.record.terms.seats;
        seats[seat].name.clear();
        seats[seat].name = Occupant::free_name(name, |it| seats.iter().any(|seat| seat.name == it));
    }
}
