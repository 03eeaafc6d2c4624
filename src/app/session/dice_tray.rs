//! The tray by itself, for throwing any dice with no game.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    Chart, Flow, Histogram, Intent, PhysicalDie, Screen, Sitting, Throwing, throwing::Landed,
};
use crate::{
    app::art::die_faces::Faces,
    engine::{
        chess::DiceSet,
        dice::{Set, Solid, Toss, Tray},
        game::{Purpose, Seed},
        matches,
    },
};

/// Seconds for which the show lets each result lie.
const SHOW_PAUSE: f32 = 1.8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_dice.run_if(in_state(Screen::Tray)))
        .add_observer(count_throw.run_if(in_state(Screen::Tray)))
        .add_systems(Update, keep_throwing.in_set(Flow::Session).run_if(in_state(Screen::Tray)));
}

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
        matches::clear(world);
        world.remove_resource::<Sitting>();
        world.remove_resource::<super::bridge::Party>();
        world.remove_resource::<super::CurrentGame>();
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

fn handle_dice(
    intent: On<Intent>,
    mut tray: ResMut<DiceTray>,
    mut throwing: ResMut<Throwing>,
    mut dice: Query<&mut PhysicalDie>,
    mut commands: Commands,
) {
    let loose = dice.iter().filter(|die| !die.is_held).count();
    match *intent {
        Intent::Show => {
            tray.is_show = true;
            dice.iter_mut().for_each(|mut die| die.is_held = false);
        }
        Intent::Cancel => {
            tray.is_show = false;
            if let Some(replay) =
                throwing.flight.as_mut().filter(|flight| flight.is_replay && !flight.is_over())
            {
                replay.clock = replay.throw.seconds();
            }
        }
        _ if throwing.is_in_the_air() => {}
        Intent::Hold(entity) => {
            if let Some(mut die) = dice.get_mut(entity).ok().filter(|die| die.top.is_some()) {
                die.is_held ^= true;
            }
        }
        Intent::Replay if throwing.is_resting() => throwing.replay(),
        _ if loose == 0 => {}
        Intent::Proceed if throwing.is_resting() => commands.run_system_cached_with(throw, None),
        Intent::Shake(point) => {
            if let Some(rattle) = throwing.shake(point).filter(|_| loose > 1) {
                commands.write_message(rattle);
            }
        }
        Intent::Fling(toss) if throwing.hand.is_some() => {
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
        commands.trigger(Intent::Proceed);
    }
}
