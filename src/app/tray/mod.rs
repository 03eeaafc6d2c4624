//! The tray by itself, for throwing any dice with no game.

mod banner;
mod chart;
mod framing;
mod histogram;
mod opening;
mod phones;
mod reading;
mod set_editor;
mod side_panel;

pub use opening::OpenTray;
pub use reading::{PastThrows, Reading};

use histogram::Histogram;

use crate::{
    app::{
        input::{InputStep, Site, Sites},
        scene::{Placing, Pointable},
        session::{BackgroundTask, DiceGesture, Landed},
        ui::prelude::*,
    },
    engine::{
        dice::{Odds, Toss},
        game::Purpose,
    },
};

/// Seconds between throws while the tray throws by itself.
const AUTO_THROW_PAUSE: f32 = 1.8;

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::Tray).and_then(resource_exists::<DiceTray>);
    let systems = (
        list_dice.in_set(InputStep::Sites),
        (keep_throwing, await_odds, phones::serve).in_set(Flow::Session),
        framing::frame_tray.in_set(Placing),
    );
    // A set that has been typed is in the tray before a click on Throw counts.
    let panels = (
        (side_panel::show, banner::show).chain().in_set(Layer::Screen),
        banner::mark_held_dice.in_set(Layer::Table),
        phones::show_invitation.in_set(Layer::Dialogs),
    );
    app.init_resource::<PastThrows>()
        .add_observer(handle_control.run_if(is_open()))
        .add_observer(handle_dice.run_if(is_open()))
        .add_observer(begin_auto_throw.run_if(is_open()))
        .add_observer(count_throw.run_if(is_open()))
        .add_observer(|_: On<ClearTable>, mut commands: Commands| {
            commands.remove_resource::<DiceTray>()
        })
        .add_systems(Update, systems.run_if(is_open()))
        .add_systems(EguiPrimaryContextPass, panels.run_if(is_open()));
}

/// Lets the tray fill the screen and throw by itself, until cancelled.
#[derive(Event)]
struct BeginAutoThrow;

#[derive(Resource)]
pub struct DiceTray {
    pub dice: OpenTray,
    pub throws: u64,
    pub faces: Option<Histogram>,
    /// Of the throws in which no die was held.
    totals: Vec<i64>,
    odds: BackgroundTask<Odds>,
    /// Of the next throw, while any die is held.
    pub odds_with_held: Option<Odds>,
    /// Fills the screen, and throws by itself.
    pub is_auto_throwing: bool,
    is_inviting: bool,
    /// Whether there are too many dice to pick up or to hold.
    has_many_dice: bool,
    seed: Seed,
}

impl DiceTray {
    /// What the dice show, once they have stopped.
    fn reading<'a>(&self, throwing: &Throwing, past: &'a PastThrows) -> Option<&'a Reading> {
        let (_, reading) = past.latest_first().next()?;
        (self.throws > 0 && !throwing.is_undecided()).then_some(reading)
    }
}

fn await_odds(tray: Res<DiceTray>, mut redraw: MessageWriter<RequestRedraw>) {
    if tray.odds.result().is_none() {
        redraw.write(RequestRedraw);
    }
}

fn list_dice(
    tray: Res<DiceTray>,
    dice: Query<(Entity, &GlobalTransform), With<PhysicalDie>>,
    mut sites: ResMut<Sites>,
) {
    for (die, at) in dice.iter().filter(|_| !tray.has_many_dice) {
        sites.push(Site::new(Pointable::Die, die, at.translation(), 44.0));
    }
}

fn begin_auto_throw(
    _: On<BeginAutoThrow>,
    mut tray: ResMut<DiceTray>,
    mut dice: Query<&mut PhysicalDie>,
) {
    (tray.is_auto_throwing, tray.odds_with_held) = (true, None);
    dice.iter_mut().for_each(|mut die| die.is_held = false);
}

fn handle_control(
    control: On<Control>,
    mut tray: ResMut<DiceTray>,
    mut throwing: ResMut<Throwing>,
    dice: Query<&PhysicalDie>,
    mut commands: Commands,
) {
    match *control {
        Control::Cancel => {
            let has_stopped = std::mem::take(&mut tray.is_auto_throwing) | throwing.skip_replay();
            if !has_stopped && throwing.is_resting() {
                commands.set_state(Screen::Menu);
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
    mut tray: ResMut<DiceTray>,
    mut throwing: ResMut<Throwing>,
    mut dice: Query<&mut PhysicalDie>,
    mut commands: Commands,
) {
    let loose = dice.iter().filter(|die| !die.is_held).count();
    match *gesture {
        _ if throwing.is_in_the_air() || tray.has_many_dice => {}
        DiceGesture::Tap(Some(entity)) => {
            let Some(tapped) = dice.get(entity).ok().filter(|die| die.top.is_some()) else {
                return;
            };
            let (is_held, set) = (!tapped.is_held, &tray.dice.set);
            let together = set.read_with(tapped.index);
            let mut held = vec![None; set.dice().len()];
            for mut die in &mut dice {
                if together.contains(&die.index) {
                    die.is_held = is_held;
                }
                held[die.index] = die.top.filter(|_| die.is_held);
            }
            tray.odds_with_held = held.iter().any(Option::is_some).then(|| Odds::given(set, &held));
        }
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
    throwing.launch(&dice, fling, tray.seed.stream(Purpose::Chance, tray.throws));
}

fn count_throw(
    _: On<Landed>,
    mut tray: ResMut<DiceTray>,
    mut past: ResMut<PastThrows>,
    mut dice: Query<&mut PhysicalDie>,
) {
    let in_order: Vec<_> = dice.iter().sort_by_key::<&PhysicalDie, _>(|die| die.index).collect();
    let reading = Reading::of(&tray.dice, &in_order);
    tray.throws += 1;
    tray.faces.iter_mut().for_each(|histogram| histogram.add(&in_order));
    if let Reading::Sum(sum) = &reading {
        // Held dice were chosen for their faces, so their total says nothing of the dice.
        tray.totals.extend(in_order.iter().all(|die| !die.is_held).then_some(sum.total));
        let summands = sum.terms.iter().flatten();
        let dropped =
            Vec::from_iter(summands.flat_map(|it| it.dice.clone().map(|_| it.is_dropped)));
        dice.iter_mut().for_each(|mut die| die.is_dropped = dropped[die.index]);
    }
    past.add(tray.dice.set.to_string(), reading);
}

fn keep_throwing(
    tray: Res<DiceTray>,
    throwing: Res<Throwing>,
    time: Res<Time>,
    mut seconds_at_rest: Local<f32>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    if !tray.is_auto_throwing || !throwing.is_resting() {
        *seconds_at_rest = 0.0;
        return;
    }
    redraw.write(RequestRedraw);
    *seconds_at_rest += time.delta_secs();
    if *seconds_at_rest > AUTO_THROW_PAUSE || tray.throws == 0 {
        commands.trigger(Control::Proceed);
    }
}
