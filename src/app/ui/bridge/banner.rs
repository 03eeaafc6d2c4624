//! Above the card table: whose turn it is, and what to do now.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align, Layout, vec2};

use crate::{
    app::{
        session::{
            Intent,
            bridge::{CardScene, CardStage},
        },
        ui::{
            banner::{held, words},
            canvas::Canvas,
            curtain, theme,
            widgets::{Regions, main_button, panel},
        },
    },
    engine::{
        bridge::{Action, Step},
        game::{Named, listed},
    },
};

pub(super) fn show(mut canvas: Canvas, scene: CardScene, mut commands: Commands) {
    let (context, regions) = (canvas.context(), Regions::of(canvas.screen()));
    canvas.leave_free(regions.table.expand(6.0));
    panel(&context, "banner", regions.banner, vec2(20.0, 7.0), |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (text, intent) in buttons(&scene) {
                if main_button(ui, text).clicked() {
                    commands.trigger(intent);
                }
            }
            // A notice over the table would hide dummy's cards, so it takes the prompt's place.
            let ((heading, prompt), turn) = (wording(&scene), scene.deal().turn);
            let (prompt, colour) = match (&scene.party.refusal, scene.party.hint) {
                (Some(reason), _) => {
                    (reason.replace(turn.name(), scene.name_at(turn)), theme::ALARM)
                }
                (_, Some(action)) => (advice(action), theme::CURSOR),
                _ => (prompt, theme::CREAM),
            };
            ui.with_layout(Layout::top_down(Align::Min), |ui| words(ui, (heading, prompt), colour));
        });
    });
    if curtain::draw(
        &mut canvas,
        scene.stage() == CardStage::Curtain,
        true,
        scene.name(scene.actor()),
    ) {
        commands.trigger(Intent::Proceed);
    }
}

/// From right to left.
fn buttons(scene: &CardScene) -> Vec<(&'static str, Intent)> {
    match scene.stage() {
        _ if scene.party.shows_last_trick => vec![("Turn it down", Intent::LastTrick)],
        CardStage::Held => held(&scene.current).2.into_iter().collect(),
        CardStage::Claimed if scene.party.is_human(scene.actor()) => {
            vec![("Play on", Intent::AnswerClaim(false)), ("Agree", Intent::AnswerClaim(true))]
        }
        CardStage::Scored => vec![("Next hand", Intent::Proceed)],
        CardStage::Over => vec![("Another rubber", Intent::Rematch)],
        CardStage::Choose if scene.deal().step == Step::ChoosePile => {
            vec![("Swap", Intent::Bridge(Action::Swap)), ("Keep", Intent::Bridge(Action::Keep))]
        }
        _ => Vec::new(),
    }
}

fn advice(action: Action) -> String {
    match action {
        Action::Call(call) => format!(
            "Hint: {}.",
            call.bid().map_or(call.to_string(), |bid| format!("bid {}", bid.label()))
        ),
        Action::Give(card) => format!("Hint: pass the {}.", card.name()),
        Action::Play(card) => format!("Hint: play the {}.", card.name()),
        Action::Swap => "Hint: swap this pile for the other.".into(),
        _ => "Hint: keep this pile.".into(),
    }
}

fn wording(scene: &CardScene) -> (String, String) {
    let (deal, rubber, actor) = (scene.deal(), &scene.position().rubber, scene.name(scene.actor()));
    let verb = match deal.step {
        Step::ChoosePile => "choose",
        Step::Bid => "call",
        Step::Give => "pass a card",
        _ if deal.trick().is_empty() => "lead",
        _ => "play",
    };
    let last_trick = |trick: usize| match deal.takers.get(trick).copied().flatten() {
        Some(taker) => format!("{} takes the trick", scene.name_at(taker)),
        None => "The twins tie".into(),
    };
    let prompt = match scene.stage() {
        _ if scene.party.shows_last_trick => {
            return ("The last trick".into(), last_trick(scene.party.gathered - 1) + ".");
        }
        CardStage::Held => {
            let (heading, prompt, _) = held(&scene.current);
            return (heading, prompt);
        }
        CardStage::Dealing if deal.are_gifts_delivered => {
            return ("The pool".into(), "The passed cards are shuffled and dealt back.".into());
        }
        CardStage::Dealing => {
            return (format!("{} deals", scene.name_at(deal.dealer())), String::new());
        }
        CardStage::Gathering => {
            return (
                last_trick(deal.takers.len() - 1),
                scene.remarks().into_iter().filter(|_| deal.tricks_lying() > 0).take(1).collect(),
            );
        }
        CardStage::Passing => {
            return (
                "The cards change hands".into(),
                "Everyone takes up what they were passed.".into(),
            );
        }
        CardStage::Scored => {
            return (
                "The hand is over".into(),
                "Point at any figure on the score sheet to see what it is for.".into(),
            );
        }
        CardStage::Over => {
            let winners: Vec<_> =
                rubber.leaders().into_iter().map(|player| scene.name(player).to_owned()).collect();
            let heading = match winners.len() {
                all if all == rubber.accounts.len() => "A tie".into(),
                1 => format!("{} wins", winners[0]),
                _ => format!("{} win", listed(&winners, "and")),
            };
            return (
                heading,
                format!("The rubber is over, by {}.", rubber.end.unwrap_or_default()),
            );
        }
        CardStage::HandOver => "The table turns.".into(),
        CardStage::Curtain => format!("Let only {actor} see the screen, then raise the curtain."),
        CardStage::Computer => {
            format!("The computer is thinking. {}.", scene.party.players[scene.actor()].name())
        }
        CardStage::Claimed if scene.party.is_human(scene.actor()) => {
            format!("{actor}, look at the cards. Do you agree?")
        }
        CardStage::Claimed => "The computer is checking the claim.".into(),
        CardStage::Forced => "There is only one card to play.".into(),
        CardStage::Choose
            if scene.viewers_seat() != Some(deal.actor()) && deal.turn == deal.actor() =>
        {
            format!("You play for your partner, the declarer. {}", scene.prompt())
        }
        CardStage::Choose => scene.prompt(),
    };
    let claim = scene.party.claim.as_ref();
    let claimed = claim.map(|claim| {
        format!("{} claims {}", scene.name_at(claim.seat), scene.claimed_share(claim))
    });
    (claimed.unwrap_or_else(|| format!("{actor} to {verb}")), prompt)
}
