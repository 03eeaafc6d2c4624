//! A claim of the remaining tricks, from being made to being agreed or refused.

use bevy::{prelude::*, window::RequestRedraw};

use super::{CardScene, CardStage, Party, controller, pace::Act};
use crate::{
    app::session::{Flow, Intent, Screen, background::BackgroundTask},
    engine::{
        bridge::{Action, Direction, Step, TRICKS, View},
        chess::ai,
        game::counted,
    },
};

/// For the claimer's cards to be seen, before the computer answers.
const PAUSE: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, await_computer.in_set(Flow::Session).run_if(in_state(Screen::Bridge)))
        .add_observer(claim_or_answer.run_if(in_state(Screen::Bridge)));
}

pub struct Claim {
    /// Whose cards are shown for it.
    pub seat: Direction,
    /// Of that seat's side, in all.
    pub tricks: u8,
    /// The player who answers for the other side: a person, if it has one.
    pub answerer: usize,
    action: Action,
    verdict: Option<BackgroundTask<bool>>,
    waited: f32,
}

impl CardScene<'_> {
    /// In their own turn, once dummy is down.
    pub fn may_claim(&self) -> bool {
        matches!(self.stage(), CardStage::Choose | CardStage::Forced)
            && self.deal().step == Step::Play
            && self.deal().dummy().is_some()
            && self.current.lesson.is_none()
    }

    /// Like "all the last 5 tricks".
    pub fn claimed_share(&self, claim: &Claim) -> String {
        let (won, most) = self.deal().possible_tricks(claim.seat).into_inner();
        match claim.tricks - won {
            1 if claim.tricks == most => "the last trick".into(),
            more if claim.tricks == most => format!("all the last {more} tricks"),
            more => format!("{more} of the last {}", counted(most - won, "trick")),
        }
    }

    fn new_claim(&self, tricks: u8) -> Claim {
        let (deal, party, rubber) = (self.deal(), &self.party, &self.rubber);
        let (seat, is_declarer) = (deal.actor(), deal.dummy() == Some(deal.actor().partner()));
        let player = |seat| controller(&party.players, self.setup(), self.position(), seat);
        let opponents = seat.left().side().into_iter().filter(|&seat| deal.dummy() != Some(seat));
        let opponent =
            opponents.max_by_key(|&seat| party.is_human(player(seat))).unwrap_or(seat.left());
        let verdict = (!party.is_human(player(opponent))).then(|| {
            let mut view = View::new(self.position(), Some(opponent));
            view.position.deal.hands[seat] = deal.hands[seat];
            let (rules, seed) = (rubber.rules().clone(), rubber.seed());
            BackgroundTask::begin(move |stop| {
                crate::engine::bridge::ai::grants_claim(&rules, &view, tricks, seed, stop)
            })
        });
        let action = Action::Claim(if is_declarer { tricks } else { TRICKS as u8 - tricks });
        Claim { seat, tricks, answerer: player(opponent), action, verdict, waited: 0.0 }
    }
}

fn claim_or_answer(
    intent: On<Intent>,
    mut scene: ParamSet<(CardScene, ResMut<Party>)>,
    mut commands: Commands,
) {
    let table = scene.p0();
    let possible = table.deal().possible_tricks(table.deal().actor());
    match *intent {
        Intent::Claim(tricks) if table.may_claim() && possible.contains(&tricks) => {
            let claim = table.new_claim(tricks);
            if tricks == *possible.start() {
                return commands.queue(Act(claim.action));
            }
            let mut party = scene.p1();
            (party.claim, party.refusal, party.hint, party.shows_last_trick) =
                (Some(claim), None, None, false);
        }
        Intent::AnswerClaim(agrees)
            if table.stage() == CardStage::Claimed && table.party.is_human(table.actor()) =>
        {
            answer(&mut scene.p1(), agrees, &mut commands)
        }
        _ => {}
    }
}

fn await_computer(mut party: ResMut<Party>, time: Res<Time>, mut commands: Commands) {
    let Party { claim: Some(Claim { verdict: Some(verdict), waited, .. }), is_held: false, .. } =
        party.bypass_change_detection()
    else {
        return;
    };
    commands.write_message(RequestRedraw);
    *waited += time.delta_secs();
    if let Some(&agrees) = verdict.result().filter(|_| *waited >= PAUSE) {
        answer(&mut party, agrees, &mut commands);
    }
}

fn answer(party: &mut Party, agrees: bool, commands: &mut Commands) {
    match party.claim.take() {
        Some(claim) if agrees => commands.queue(Act(claim.action)),
        _ => {
            party.refusal =
                Some("The other side does not agree to the claim, so play goes on.".into())
        }
    }
}
