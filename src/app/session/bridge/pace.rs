//! What the card table does by itself, and what it does when a player asks.

use bevy::{prelude::*, window::RequestRedraw};

use super::{CardScene, CardStage, Party};
use crate::{
    app::{
        art::sounds::Sound,
        session::{Cue, Flow, InMotion, Intent, Paused, Screen, background::BackgroundTask},
    },
    engine::{
        bridge::{Action, Step},
        chess::ai,
        computer::{self, Level},
        matches::bridge::{self, LiveRubber},
        storage::Secrecy,
    },
};

/// Cards that are dealt in a second.
const DEALING_SPEED: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    let is_running = in_state(Screen::Bridge).and_then(not(resource_exists::<Paused>));
    app.add_systems(
        Update,
        (begin_thinking, give_hint, wait_then_go_on)
            .chain()
            .in_set(Flow::Session)
            .run_if(is_running),
    )
    .add_systems(OnExit(Screen::Bridge), |mut commands: Commands| {
        commands.remove_resource::<Pondering>()
    })
    .add_observer(obey.run_if(in_state(Screen::Bridge)));
}

/// The computer's choice for one position, be it its own or a hint.
#[derive(Resource)]
struct Pondering {
    thought: BackgroundTask<Option<Action>>,
    is_hint: bool,
}

impl Pondering {
    fn begin(rubber: &LiveRubber, level: Level, is_hint: bool) -> Self {
        let (rules, view, seed) = (rubber.rules().clone(), rubber.actors_view(), rubber.seed());
        let thought = BackgroundTask::begin(move |stop| {
            crate::engine::bridge::ai::decide(&rules, &view, level.effort(), seed, stop)
        });
        Self { thought, is_hint }
    }
}

pub(super) struct Act(pub Action);

impl Command for Act {
    type Out = ();

    fn apply(self, world: &mut World) {
        let done = bridge::act(world, self.0);
        let is_over =
            world.get_resource::<LiveRubber>().is_some_and(|rubber| rubber.to_act().is_none());
        let sound = match self.0 {
            _ if done.is_err() => Sound::Refusal,
            _ if is_over => Sound::End,
            Action::Call(_) | Action::Claim(_) => Sound::Move,
            _ => Sound::Card,
        };
        world.write_message(Cue { sound, strength: if self.0.is_chance() { 0.25 } else { 0.7 } });
        if let Some(mut party) = world.get_resource_mut::<Party>() {
            (party.refusal, party.hint, party.shows_last_trick) = (done.err(), None, false);
        }
    }
}

fn begin_thinking(scene: CardScene, pondering: Option<Res<Pondering>>, mut commands: Commands) {
    if scene.rubber.is_changed() {
        commands.remove_resource::<Pondering>();
    }
    let level = scene.party.players[scene.actor()].level();
    // It need not wait for the last trick to be gathered.
    let is_due =
        matches!(scene.stage(), CardStage::Computer | CardStage::Gathering | CardStage::Passing);
    if let Some(level) =
        level.filter(|_| is_due && (pondering.is_none() || scene.rubber.is_changed()))
    {
        commands.insert_resource(Pondering::begin(&scene.rubber, level, false));
    }
}

fn give_hint(
    mut pondering: If<ResMut<Pondering>>,
    mut party: ResMut<Party>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let Some(&advice) = pondering.thought.result() else {
        redraw.write(RequestRedraw);
        return;
    };
    if pondering.is_hint {
        (party.hint, party.refusal) = (advice, None);
        commands.remove_resource::<Pondering>();
    }
}

fn wait_then_go_on(
    scene: CardScene,
    time: Res<Time>,
    moving: Query<(), With<InMotion>>,
    mut pondering: Option<ResMut<Pondering>>,
    mut waited: Local<f32>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let stage = scene.stage();
    let pause = match stage {
        _ if scene.party.shows_last_trick => return *waited = 0.0,
        // Passed cards are seen to meet in the middle before they are dealt back.
        CardStage::Dealing if scene.deal().are_gifts_delivered => 0.3,
        CardStage::Dealing => 1.0 / DEALING_SPEED,
        CardStage::Computer if scene.deal().step == Step::Bid => 0.7,
        CardStage::Computer | CardStage::Forced => 0.25,
        CardStage::HandOver => 0.4,
        CardStage::Gathering => 0.9,
        CardStage::Passing => 1.8,
        CardStage::Scored if !scene.party.has_people() => 4.0,
        _ => return *waited = 0.0,
    };
    redraw.write(RequestRedraw);
    let is_first_deal = stage == CardStage::Dealing && !scene.deal().are_gifts_delivered;
    *waited += if is_first_deal || moving.is_empty() { time.delta_secs() } else { 0.0 };
    if *waited < pause {
        return;
    }
    let action = match stage {
        CardStage::Forced => scene.rubber.choices().actions.first().copied(),
        CardStage::Computer if let Some(text) = scene.current.scripted() => text.parse().ok(),
        CardStage::Computer if scene.party.players[scene.actor()].level().is_none() => {
            scene.rubber.random_action()
        }
        CardStage::Computer => {
            match pondering.as_mut().and_then(|pondering| pondering.thought.result()) {
                Some(&decided) => decided,
                None => return,
            }
        }
        CardStage::Dealing => {
            let cards = if is_first_deal { (*waited * DEALING_SPEED) as usize } else { 1 };
            commands.queue(move |world: &mut World| deal(world, cards));
            None
        }
        _ => {
            commands.run_system_cached(go_on);
            None
        }
    };
    action.into_iter().for_each(|action| commands.queue(Act(action)));
    *waited = 0.0;
}

fn deal(world: &mut World, cards: usize) {
    for _ in 0..cards {
        let Some(card) = world.resource::<LiveRubber>().next_card() else { return };
        Act(card).apply(world);
    }
}

fn go_on(mut scene: ParamSet<(CardScene, ResMut<Party>)>, mut commands: Commands) {
    let (stage, actor, tricks) =
        (scene.p0().stage(), scene.p0().actor(), scene.p0().deal().takers.len());
    let mut party = scene.p1();
    // The claimer is told of a refusal once the screen is theirs again.
    party.refusal.take_if(|_| !matches!(stage, CardStage::HandOver | CardStage::Curtain));
    match stage {
        CardStage::Gathering => party.gathered = tricks,
        CardStage::Passing => party.has_seen_gifts = true,
        CardStage::HandOver if party.secrecy == Secrecy::Curtain => {
            (party.viewer, party.nearest, party.is_curtain_down) = (None, actor, true);
        }
        CardStage::HandOver | CardStage::Curtain => party.hand_over_to(actor),
        CardStage::Scored => {
            (party.gathered, party.has_seen_gifts, party.shows_last_trick) = default();
            // The next hand is nobody's to see until they are asked for.
            if party.players.iter().filter(|&&player| player == computer::Player::Human).count() > 1
            {
                party.viewer = None;
            }
            commands.write_message(Cue::from(Sound::Shuffle));
            commands.queue(bridge::clear_hand);
        }
        _ => {}
    }
}

fn obey(
    intent: On<Intent>,
    mut scene: ParamSet<(CardScene, ResMut<Party>)>,
    mut commands: Commands,
) {
    let (stage, step) = (scene.p0().stage(), scene.p0().deal().step);
    let is_asked = matches!(stage, CardStage::Choose | CardStage::Forced);
    match *intent {
        Intent::Proceed => commands.run_system_cached(go_on),
        Intent::Bridge(action) if is_asked => commands.queue(Act(action)),
        Intent::PickPlayingCard(seat, card) if is_asked && seat == scene.p0().deal().turn => {
            commands.queue(Act(if step == Step::Give {
                Action::Give(card)
            } else {
                Action::Play(card)
            }));
        }
        Intent::PickPlayingCard(..) if matches!(stage, CardStage::Choose | CardStage::Computer) => {
            scene.p1().refusal = Some(out_of_turn(&scene.p0()));
        }
        Intent::Hint if stage == CardStage::Choose => {
            commands.insert_resource(Pondering::begin(&scene.p0().rubber, Level::ADVISER, true));
        }
        Intent::LastTrick if scene.p1().gathered > 0 && !scene.p0().is_laid_open() => {
            let mut party = scene.p1();
            (party.shows_last_trick, party.refusal, party.hint) =
                (!party.shows_last_trick, None, None);
        }
        Intent::Cancel => scene.p1().shows_last_trick = false,
        _ => {}
    }
}

fn out_of_turn(scene: &CardScene) -> String {
    match scene.deal() {
        deal if deal.step != Step::Play => format!("It is {}'s turn.", scene.name_at(deal.turn)),
        deal if deal.dummy() == Some(deal.turn) => "The next card comes from dummy.".into(),
        deal => format!("The next card comes from {}'s hand.", scene.name_at(deal.turn)),
    }
}
