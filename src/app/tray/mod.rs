//! The tray by itself, for throwing any dice with no game.

mod banner;
mod chart;
mod film;
mod framing;
mod histogram;
mod labels;
mod look;
mod moments;
mod odds_tab;
mod opening;
mod phones;
mod results;
mod rows;
mod set_editor;
mod side_panel;

pub use film::Film;
use histogram::Histogram;
pub use opening::OpenTray;
pub use results::PastThrows;

use crate::{
    app::{
        input::{InputStep, Site, Sites},
        scene::{Arranged, Placing, Pointable},
        session::{BackgroundTask, DiceGesture, DiceLook},
        ui::prelude::*,
    },
    drawings::dyes::Dye,
    engine::{
        dice::{Odds, Tally, Toss},
        game::Purpose,
    },
    presenter::dice::{Caller, Reading, dyes},
};

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::Tray).and_then(resource_exists::<DiceTray>);
    let is_film = resource_exists::<Film>;
    let systems = (
        list_dice.in_set(InputStep::Sites),
        (await_odds, film::direct.run_if(is_film), phones::serve, rows::arrange)
            .chain()
            .in_set(Flow::Session),
        look::dye_dice.before(Placing).in_set(Flow::Table),
        framing::frame_tray.in_set(Placing),
    );
    // A set that has been typed is in the tray before a click on Throw counts.
    let panels = (
        (side_panel::show, banner::show).chain().run_if(not(is_film)).in_set(Layer::Screen),
        film::show.run_if(is_film).in_set(Layer::Screen),
        labels::show.in_set(Layer::Table),
        phones::show_invitation.in_set(Layer::Dialogs),
    );
    app.init_resource::<PastThrows>()
        .init_resource::<phones::Hosting>()
        .add_observer(handle_control.run_if(is_open()))
        .add_observer(handle_dice.run_if(is_open()))
        .add_observer(results::count_throw.run_if(is_open()))
        .add_observer(moments::show_calls.run_if(is_open()))
        .add_observer(moments::celebrate)
        .add_observer(|_: On<ClearTable>, mut commands: Commands| {
            commands.remove_resource::<DiceTray>();
            commands.remove_resource::<Film>();
        })
        .add_systems(
            Update,
            look::choose.before(look::dye_dice).before(Placing).in_set(Flow::Table),
        )
        .add_systems(Update, systems.run_if(is_open()))
        .add_systems(EguiPrimaryContextPass, panels.run_if(is_open()));
}

#[derive(Resource)]
pub struct DiceTray {
    pub dice: OpenTray,
    /// Whether they are the window's own, and not a guest's or the film's.
    is_own: bool,
    /// Of the throw that is in the air, or was last.
    caller: Option<Caller>,
    tally: Tally,
    is_secret: bool,
    pub throws: u64,
    /// Of the last one. The film's throws are in no other list.
    reading: Option<Reading>,
    pub faces: Option<Histogram>,
    /// Of the first roll and its repeats, in the throws in which no die was held.
    totals: Vec<i64>,
    odds: BackgroundTask<Odds>,
    /// Of the next throw, while any die is held.
    odds_with_held: Option<BackgroundTask<Odds>>,
    /// What stands before each row, and where, once a large throw has been sorted.
    rows: Vec<(Vec3, Text)>,
    seed: Seed,
}

impl DiceTray {
    /// Whether there are too many to pick up or to hold.
    fn has_many_dice(&self) -> bool {
        self.dice.count > Toss::MOST_IN_HAND
    }

    /// An explosion's dice leave the tray before the next throw, and would take a held one's with them.
    fn may_hold(&self) -> bool {
        !self.has_many_dice() && self.is_own && !self.dice.set.rolls().any(|roll| roll.explodes())
    }

    /// What the dice show, once they have stopped.
    fn reading(&self, throwing: &Throwing) -> Option<&Reading> {
        self.reading.as_ref().filter(|_| !throwing.is_undecided())
    }

    fn dyes(&self, look: &DiceLook) -> Vec<Dye> {
        dyes(&self.dice.set, self.caller.as_ref().map(|caller| caller.dye).or(look.dye))
    }

    fn held<'a>(&self, dice: impl Iterator<Item = &'a PhysicalDie>) -> Tally {
        let mut held = vec![None; self.dice.count];
        dice.filter(|die| die.is_held).for_each(|die| held[die.index] = die.top);
        Tally::new(&self.dice.set, &held)
    }
}

fn await_odds(tray: Res<DiceTray>, mut redraw: MessageWriter<RequestRedraw>) {
    if tray.odds_with_held.iter().chain([&tray.odds]).any(|odds| odds.result().is_none()) {
        redraw.write(RequestRedraw);
    }
}

fn list_dice(
    tray: Res<DiceTray>,
    dice: Query<(Entity, &GlobalTransform), With<PhysicalDie>>,
    mut sites: ResMut<Sites>,
) {
    for (die, at) in dice.iter().filter(|_| !tray.has_many_dice()) {
        sites.push(Site::new(Pointable::Die, die, at.translation(), 44.0));
    }
}

fn handle_control(
    control: On<Control>,
    (tray, film): (Res<DiceTray>, Option<Res<Film>>),
    mut throwing: ResMut<Throwing>,
    mut commands: Commands,
) {
    match *control {
        Control::Cancel if film.is_some() => commands.queue(OpenTray::reopen),
        Control::Cancel if throwing.is_resting() => commands.set_state(Screen::Menu),
        Control::Cancel => throwing.skip(),
        _ if film.is_some() || !throwing.is_resting() => {}
        Control::SlowMotion => throwing.replay(),
        Control::Proceed => {
            if !tray.is_own {
                commands.queue(OpenTray::reopen);
            }
            commands.queue(ThrowDice::default());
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
        _ if throwing.is_in_the_air() || tray.has_many_dice() => {}
        DiceGesture::Tap(Some(entity)) if tray.may_hold() => {
            let Some(tapped) = dice.get(entity).ok().filter(|die| die.top.is_some()) else {
                return;
            };
            let (is_held, together) = (!tapped.is_held, tray.tally.read_with(tapped.index));
            for mut die in dice.iter_mut().filter(|die| together.contains(&die.index)) {
                die.is_held = is_held;
            }
            let tally = tray.held(dice.iter());
            let begin = || BackgroundTask::begin(move |_| Odds::given(&tally));
            tray.odds_with_held = dice.iter().any(|die| die.is_held).then(begin);
        }
        DiceGesture::Shake(point) if loose > 0 => {
            if let Some(rattle) = throwing.shake(point).filter(|_| loose > 1) {
                commands.write_message(rattle);
            }
        }
        DiceGesture::Fling(toss) if throwing.hand.is_some() => {
            commands.queue(ThrowDice { fling: Some(toss), caller: None })
        }
        _ => {}
    }
}

/// Throws the dice that are not held, if there are any.
#[derive(Default)]
struct ThrowDice {
    fling: Option<Toss>,
    caller: Option<Caller>,
}

impl Command for ThrowDice {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.run_system_cached_with(gather, self.caller).expect("the tray is open");
        world.run_system_cached_with(launch, self.fling).expect("the tray is open");
    }
}

fn gather(
    In(caller): In<Option<Caller>>,
    (mut tray, hosting): (ResMut<DiceTray>, Res<phones::Hosting>),
    mut dice: Query<(Entity, &mut PhysicalDie)>,
    mut commands: Commands,
) {
    for (entity, mut die) in dice.iter_mut().filter(|(_, die)| !die.is_held) {
        die.glow = None;
        match die.index < tray.dice.count {
            true => _ = commands.entity(entity).remove::<Arranged>(),
            false => commands.entity(entity).despawn(),
        }
    }
    tray.is_secret = hosting.is_secret && caller.is_none();
    (tray.caller, tray.rows) = (caller, Vec::new());
}

fn launch(
    In(fling): In<Option<Toss>>,
    mut tray: ResMut<DiceTray>,
    mut throwing: ResMut<Throwing>,
    dice: Query<(Entity, &PhysicalDie)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if dice.iter().any(|(_, die)| !die.is_held) {
        tray.tally = tray.held(dice.iter().map(|(_, die)| die));
        let rng = tray.seed.stream(Purpose::Chance, tray.throws);
        throwing.launch(&dice, tray.tally.clone(), fling, rng);
        // A phone's throw comes with no event of the window.
        redraw.write(RequestRedraw);
    }
}
