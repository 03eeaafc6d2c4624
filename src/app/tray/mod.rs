//! The tray by itself, for throwing any dice with no game.

mod framing;
mod histogram;
mod panels;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::EguiPrimaryContextPass;

pub use histogram::{Chart, Histogram};

use crate::{
    app::{
        art::die_faces::Faces,
        input::{InputStep, Site, Sites},
        scene::{Placing, Pointable},
        session::{ClearTable, Control, DiceGesture, Flow, Landed, PhysicalDie, Screen, Throwing},
        ui::Layer,
    },
    engine::{
        chess::DiceSet,
        dice::{Set, Solid, Toss, Tray},
        game::{Purpose, Seed},
    },
};

/// Seconds for which the show lets each result lie.
const SHOW_PAUSE: f32 = 1.8;

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::Tray).and_then(resource_exists::<DiceTray>);
    let systems = (
        list_dice.in_set(InputStep::Sites),
        keep_throwing.in_set(Flow::Session),
        framing::frame_tray.in_set(Placing),
    );
    let panels = (panels::show_banner, panels::show_side).chain().in_set(Layer::Screen);
    app.add_observer(obey.run_if(is_open()))
        .add_observer(handle_dice.run_if(is_open()))
        .add_observer(begin_show.run_if(is_open()))
        .add_observer(count_throw.run_if(is_open()))
        .add_observer(|_: On<ClearTable>, mut commands: Commands| {
            commands.remove_resource::<DiceTray>()
        })
        .add_systems(Update, systems.run_if(is_open()))
        .add_systems(EguiPrimaryContextPass, panels.run_if(is_open()));
}

/// Lets the tray fill the screen and throw by itself, until cancelled.
#[derive(Event)]
struct BeginShow;

/// Clears the table, and sets out a tray with these dice.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenTray {
    pub set: Set,
    pub is_numbered: bool,
}

#[derive(Resource)]
pub struct DiceTray {
    pub dice: OpenTray,
    pub throws: u64,
    pub histograms: Vec<Histogram>,
    /// Fills the screen, and throws by itself.
    pub is_show: bool,
    seed: Seed,
}

impl Command for OpenTray {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.trigger(ClearTable);
        world.flush();
        let solids = self.set.solids();
        world.insert_resource(Throwing::new(Tray::for_dice(solids.len())));
        for (index, &solid) in solids.iter().enumerate() {
            let earlier = solids[..index].iter().filter(|&&other| other == solid).count();
            world.spawn(PhysicalDie::new(
                index,
                solid,
                if self.is_numbered { Faces::Numbered } else { heraldic(solid, earlier) },
            ));
        }
        let charts: &[_] =
            if self.is_numbered { &[Chart::Totals, Chart::Numbers] } else { &[Chart::Pieces] };
        let histograms = charts.iter().map(|&chart| Histogram::new(chart, &solids)).collect();
        world.insert_resource(DiceTray {
            dice: self,
            throws: 0,
            histograms,
            is_show: false,
            seed: Seed::or_random(None),
        });
    }
}

/// The dice of one solid take the faces of Solans's in turn.
fn heraldic(solid: Solid, earlier: usize) -> Faces {
    let dice =
        DiceSet::ALL.into_iter().flat_map(DiceSet::dice).filter(|die| die.len() == solid.sides());
    dice.collect::<Vec<_>>()
        .into_iter()
        .cycle()
        .nth(earlier)
        .map_or(Faces::Numbered, Faces::Heraldic)
}

fn list_dice(dice: Query<(Entity, &GlobalTransform), With<PhysicalDie>>, mut sites: ResMut<Sites>) {
    sites.extend(
        dice.iter().map(|(die, at)| Site::new(Pointable::Die, die, at.translation(), 44.0)),
    );
}

fn begin_show(_: On<BeginShow>, mut tray: ResMut<DiceTray>, mut dice: Query<&mut PhysicalDie>) {
    tray.is_show = true;
    dice.iter_mut().for_each(|mut die| die.is_held = false);
}

fn obey(
    control: On<Control>,
    mut tray: ResMut<DiceTray>,
    mut throwing: ResMut<Throwing>,
    dice: Query<&PhysicalDie>,
    mut commands: Commands,
) {
    match *control {
        Control::Cancel => {
            tray.is_show = false;
            if let Some(replay) =
                throwing.flight.as_mut().filter(|flight| flight.is_replay && !flight.is_over())
            {
                replay.clock = replay.throw.seconds();
            }
        }
        _ if !throwing.is_resting() => {}
        Control::SlowMotion => throwing.replay(),
        Control::Proceed if dice.iter().any(|die| !die.is_held) => {
            commands.run_system_cached_with(throw, None)
        }
        _ => {}
    }
}

fn handle_dice(
    gesture: On<DiceGesture>,
    mut throwing: ResMut<Throwing>,
    mut dice: Query<&mut PhysicalDie>,
    mut commands: Commands,
) {
    let loose = dice.iter().filter(|die| !die.is_held).count();
    match *gesture {
        _ if throwing.is_in_the_air() => {}
        DiceGesture::Tap(Some(entity)) => {
            if let Some(mut die) = dice.get_mut(entity).ok().filter(|die| die.top.is_some()) {
                die.is_held ^= true;
            }
        }
        DiceGesture::Tap(None) => commands.trigger(Control::Proceed),
        DiceGesture::Shake(point) if loose > 0 => {
            if let Some(rattle) = throwing.shake(point).filter(|_| loose > 1) {
                commands.write_message(rattle);
            }
        }
        DiceGesture::Fling(toss) if throwing.hand.is_some() => {
            commands.run_system_cached_with(throw, Some(toss))
        }
        _ => {}
    }
}

fn throw(
    In(fling): In<Option<Toss>>,
    tray: Res<DiceTray>,
    mut throwing: ResMut<Throwing>,
    dice: Query<(Entity, &PhysicalDie)>,
) {
    throwing.launch(&dice, fling, None, tray.seed.stream(Purpose::Chance, tray.throws));
}

fn count_throw(_: On<Landed>, mut tray: ResMut<DiceTray>, dice: Query<&PhysicalDie>) {
    let dice: Vec<_> = dice.iter().collect();
    tray.throws += 1;
    tray.histograms.iter_mut().for_each(|histogram| histogram.add(&dice));
}

fn keep_throwing(
    tray: Res<DiceTray>,
    throwing: Res<Throwing>,
    time: Res<Time>,
    mut lain: Local<f32>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    if !tray.is_show || !throwing.is_resting() {
        return *lain = 0.0;
    }
    redraw.write(RequestRedraw);
    *lain += time.delta_secs();
    if *lain > SHOW_PAUSE || tray.throws == 0 {
        commands.trigger(Control::Proceed);
    }
}
