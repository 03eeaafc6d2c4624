//! What one seat asks for and another must agree to: a draw, a claim, or a move taken back.

use super::{Family, Match, Refusal};
use crate::engine::{game::Seat, storage::Cause};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OfferKind {
    #[default]
    Draw,
    /// An action that needs consent, such as a claim of tricks.
    Action,
    Undo,
}

#[derive(Clone, Copy)]
pub(super) struct Offer<A> {
    pub by: Seat,
    pub to: Seat,
    pub kind: OfferKind,
    pub action: Option<A>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Declined {
    pub asker: Seat,
    pub answerer: Seat,
    pub kind: OfferKind,
}

impl<G: Family> Match<G> {
    pub(super) fn offer_draw(&mut self, by: Seat) -> Result<(), Refusal> {
        let to = self.rules().draw_partner(by).ok_or(Refusal::NoDraw)?;
        self.open_offer(Offer { by, to, kind: OfferKind::Draw, action: None })
    }

    /// The next person round the table answers. With none there, or if the seat alone is helped, it
    /// is granted.
    pub(super) fn ask_to_undo(&mut self, by: Seat) -> Result<(), Refusal> {
        self.check_undo()?;
        self.record.terms.helps(by).then_some(()).ok_or(Refusal::UndoIsOff)?;
        self.last_choice_of(by).ok_or(Refusal::NowhereToGo)?;
        let (terms, seats) = (&self.record.terms, self.record.terms.seats.len());
        let mut others = (1..seats).map(|step| (by + step) % seats);
        match others.find(|&seat| terms.is_person(seat) && terms.helped_seat.is_none()) {
            Some(to) => self.open_offer(Offer { by, to, kind: OfferKind::Undo, action: None }),
            None => self.undo(),
        }
    }

    pub(super) fn open_offer(&mut self, offer: Offer<G::Action>) -> Result<(), Refusal> {
        if self.offer.is_some() || self.throw.is_some() {
            return Err(Refusal::NotNow);
        }
        (self.offer, self.declined) = (Some(offer), None);
        Ok(())
    }

    pub(super) fn answer(&mut self, agrees: bool) -> Result<(), Refusal> {
        let Offer { by, to, kind, action } = self.offer.take().ok_or(Refusal::NotNow)?;
        match kind {
            _ if !agrees => self.declined = Some(Declined { asker: by, answerer: to, kind }),
            OfferKind::Draw => self.end(Vec::new(), Cause::Agreement),
            OfferKind::Action => action.into_iter().for_each(|action| self.play(action)),
            OfferKind::Undo => self.reopen_at(self.last_choice_of(by).ok_or(Refusal::NowhereToGo)?),
        }
        Ok(())
    }

    /// After how many actions a seat last had a choice.
    pub(super) fn last_choice_of(&self, seat: Seat) -> Option<usize> {
        self.history().stops.iter().rfind(|stop| stop.seat == seat).map(|stop| stop.actions)
    }
}
