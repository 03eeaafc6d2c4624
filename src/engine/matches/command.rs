//! The way into a match: what a seat may ask for, and why it may be refused.

use super::{Awaiting, Family, Match, history::History, state::Offer};
use crate::engine::{
    computer::Player,
    dice::Toss,
    game::{Illegal, Seat},
    storage::{Cause, Occupant},
};

#[derive(Clone, Debug, PartialEq)]
pub enum MatchCommand<A> {
    /// One that needs consent, such as a claim of tricks, is put to the other side first.
    Act(A),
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
    Rename(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("{}", say!("command-game-no-such"))]
    NoSuchSeat,
    #[error("{}", say!("refusal-the-game-is-over"))]
    GameOver,
    #[error("{}", say!("command-the-game-is-paused"))]
    Paused,
    #[error("{}", say!("command-another-players-turn"))]
    NotYourTurn,
    #[error("{}", say!("command-not-what-game"))]
    NotNow,
    #[error("{}", say!("command-dice-must-land"))]
    DiceInTheAir,
    #[error("{}", say!("command-game-moves-cannot"))]
    UndoIsOff,
    #[error("{}", say!("command-there-no-such"))]
    NowhereToGo,
    #[error("{}", say!("command-there-no-draw"))]
    NoDraw,
    #[error("{}", say!("command-fair-move-but"))]
    OffScript,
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
            Rename(name) => self.rename(seat, &name),
            _ if self.result().is_some() => return Err(Refusal::GameOver),
            Pause => self.is_paused = true,
            Land => self.land(seat)?,
            Resign => self.forfeit(seat, Cause::Resignation),
            _ if self.is_paused => return Err(Refusal::Paused),
            OfferDraw => self.offer_draw(seat)?,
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
        self.offer.map_or_else(|| self.prospect().actor, |offer| offer.to)
    }

    pub(super) fn awaiting(&self) -> Awaiting {
        match () {
            _ if self.result().is_some() => Awaiting::Nothing,
            _ if self.offer.is_some() => Awaiting::Answer,
            _ if self.throw.is_some() => Awaiting::Landing,
            _ => self.prospect().awaiting,
        }
    }

    /// The grounds on which either player may claim a draw now.
    pub(super) fn draw_claim(&self) -> Option<&'static str> {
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
        match self.rules().needs_consent(&self.state.position, action, &self.record.terms) {
            Some(to) => self.offer = Some(Offer { by: self.actor(), to, action: Some(action) }),
            None => self.play(action),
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

    fn rename(&mut self, seat: Seat, name: &str) {
        let letters = name.trim().chars().filter(|letter| !letter.is_control());
        self.record.terms.seats[seat].name = letters.take(Occupant::LONGEST_NAME).collect();
    }

    fn offer_draw(&mut self, by: Seat) -> Result<(), Refusal> {
        let to = self.rules().draw_partner(by).ok_or(Refusal::NoDraw)?;
        if self.offer.is_some() || self.throw.is_some() {
            return Err(Refusal::NotNow);
        }
        self.offer = Some(Offer { by, to, action: None });
        Ok(())
    }

    fn answer(&mut self, agrees: bool) -> Result<(), Refusal> {
        match self.offer.take().ok_or(Refusal::NotNow)?.action {
            _ if !agrees => {}
            Some(action) => self.play(action),
            None => self.end(Vec::new(), Cause::Agreement),
        }
        Ok(())
    }
}
