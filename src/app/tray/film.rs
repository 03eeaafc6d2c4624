//! The tray throwing by itself, as a film: every solid in turn, each time in another material.

use super::{DiceTray, Histogram, OpenTray, ThrowDice, banner, chart, rows};
use crate::{
    app::{
        session::{DiceLook, Felt, Finish},
        ui::{cover, prelude::*, prompt_for_device},
    },
    drawings::dyes::Dye,
    engine::dice::Thrower::{self, *},
};

/// Seconds from black at a cut, and before the dice are thrown.
const FADE: f32 = 0.5;
/// Seconds for which a throw is left to be read, and one that is sorted into rows.
const PAUSES: [f32; 2] = [1.6, 4.5];
const THROWS_FOR_A_CURVE: u64 = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shot {
    /// Close on the dice from the height of the rim, in slow motion.
    Low,
    Wide,
    /// From above, beside the histogram.
    Curve,
}

#[derive(Clone, Copy)]
struct Scene {
    set: &'static str,
    is_numbered: bool,
    thrower: Thrower,
    shot: Shot,
}

const fn numbered(set: &'static str, thrower: Thrower, shot: Shot) -> Scene {
    Scene { set, is_numbered: true, thrower, shot }
}

/// Their number shares no factor with that of the finishes or the felts, so each comes in all of them.
const SCENES: [Scene; 12] = [
    Scene { set: "3d6+2d8+2d12+d20", is_numbered: false, thrower: Hand, shot: Shot::Low },
    numbered("d4+d6+d8+d10+d12+d20", Tower, Shot::Wide),
    numbered("2d20kh1", Hand, Shot::Low),
    numbered("5d6!>=5", Cup, Shot::Wide),
    numbered("2d12", Hand, Shot::Low),
    numbered("10d10>=7", Cup, Shot::Wide),
    numbered("3d8", Hand, Shot::Low),
    numbered("1000d6", Hand, Shot::Wide),
    numbered("d%", Hand, Shot::Low),
    Scene { set: "2d12+d20", is_numbered: false, thrower: Tower, shot: Shot::Wide },
    numbered("3d4", Hand, Shot::Low),
    numbered("30x3d6", Hand, Shot::Curve),
];

#[derive(Resource, Default)]
pub struct Film {
    /// How many scenes have begun.
    scenes: usize,
    /// Since the last cut.
    pub(super) seconds: f32,
    seconds_at_rest: f32,
}

impl Film {
    fn scene(&self) -> Scene {
        SCENES[self.scenes.saturating_sub(1) % SCENES.len()]
    }

    pub(super) fn shot(&self) -> Shot {
        self.scene().shot
    }

    /// 1 or -1: the camera circles each way in turn.
    pub(super) fn direction(&self) -> f32 {
        if self.scenes % 4 < 2 { 1.0 } else { -1.0 }
    }

    fn finish(&self) -> (Finish, Message) {
        let all = Finish::all();
        all[(self.scenes + 1) % all.len()]
    }

    pub(super) fn look(&self) -> DiceLook {
        let felts = Felt::all();
        let (felt, _) = felts[self.scenes.saturating_sub(1) % felts.len()];
        // Dice of one shape would otherwise always come in one colour.
        let is_plain = self.scene().is_numbered && !self.scene().set.contains('+');
        let dye = is_plain.then(|| Dye::ALL[self.scenes * 3 % (Dye::ALL.len() - 1)]);
        DiceLook { finish: self.finish().0, felt, dye }
    }
}

pub(super) fn direct(
    mut film: ResMut<Film>,
    (tray, mut throwing): (Res<DiceTray>, ResMut<Throwing>),
    (time, settings): (Res<Time>, Res<Settings>),
    mut commands: Commands,
) {
    commands.write_message(RequestRedraw);
    film.seconds += time.delta_secs();
    film.seconds_at_rest =
        if throwing.is_resting() { film.seconds_at_rest + time.delta_secs() } else { 0.0 };
    let (pace, throws, pause) = match film.shot() {
        Shot::Low => (0.33, 1, PAUSES[0]),
        Shot::Wide => (0.8, 1, PAUSES[usize::from(tray.dice.count >= rows::FEWEST_DICE)]),
        Shot::Curve if tray.throws < THROWS_FOR_A_CURVE => (1.8, THROWS_FOR_A_CURVE, 0.2),
        Shot::Curve => (1.8, THROWS_FOR_A_CURVE, PAUSES[1]),
    };
    if let Some(flight) = &mut throwing.flight {
        flight.pace = (!settings.reduces_motion).then_some(pace);
    }
    if film.scenes == 0 || (tray.throws >= throws && film.seconds_at_rest > pause) {
        *film = Film { scenes: film.scenes + 1, ..default() };
        let Scene { set, is_numbered, thrower, .. } = film.scene();
        let dice = set.parse().ok().and_then(|set| OpenTray::new(set, is_numbered).ok());
        let dice = dice.expect("a test reads every scene");
        commands.queue(move |world: &mut World| dice.set_out(thrower, world));
    } else if film.seconds_at_rest > if tray.throws == 0 { FADE } else { pause } {
        commands.queue(ThrowDice::default());
    }
}

/// A click anywhere stops it.
pub(super) fn show(
    mut canvas: Canvas,
    (film, settings): (Res<Film>, Res<Settings>),
    (tray, throwing): (Res<DiceTray>, Res<Throwing>),
    mut commands: Commands,
) {
    let (context, screen) = (canvas.context(), canvas.screen());
    let (free, is_curve) = (screen.shrink(30.0).with_min_y(96.0), film.shot() == Shot::Curve);
    let (left, right) = free.split_left_right_at_fraction(0.6);
    canvas.leave_free(if is_curve { left } else { free });
    cover(&context, "film", screen, |ui| {
        if ui.interact(screen, ui.id().with("stop"), Sense::click()).clicked() {
            commands.trigger(Control::Cancel);
        }
        let top = screen.with_max_y(96.0);
        ui.painter().add(egui::Shape::gradient_rect(
            top.with_max_y(130.0),
            egui::Direction::TopDown,
            [Color32::from_black_alpha(230), Color32::TRANSPARENT],
        ));
        let line = UiBuilder::new()
            .max_rect(top.shrink2(vec2(28.0, 10.0)).with_max_x(screen.right() - 200.0));
        let line = &mut ui.new_child(line.layout(Layout::left_to_right(Align::Center)));
        banner::show_result(
            line,
            &mut canvas,
            &tray,
            tray.reading(&throwing).filter(|_| !is_curve),
        );
        let material = ui.tr(film.finish().1);
        ui.painter().text(
            top.right_center() - vec2(28.0, 0.0),
            Align2::RIGHT_CENTER,
            material,
            theme::italic(30.0),
            theme::GILT,
        );
        let hint = prompt_for_device(&context, say!("tray-prompt-stop"));
        let corner = screen.right_bottom() - vec2(14.0, 10.0);
        ui.painter().text(corner, Align2::RIGHT_BOTTOM, hint, theme::italic(15.0), theme::FADED);
        if let Some(odds) = tray.odds.result().filter(|_| is_curve) {
            let mut histogram = Histogram::of_totals(&tray.totals, odds);
            let in_all = THROWS_FOR_A_CURVE as f64 * tray.dice.set.rolls().count() as f64;
            histogram.expected = odds.chances.iter().map(|(_, chance)| chance * in_all).collect();
            let room = right.shrink2(vec2(14.0, 0.2 * right.height()));
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
            chart::show_throws(ui, &histogram, room.height() - 44.0);
            ui.label(ui.bold(say!("tray-film-totals", count = tray.totals.len()), 22.0));
        }
        let dark = if settings.reduces_motion { 0.0 } else { (1.0 - film.seconds / FADE).max(0.0) };
        ui.painter().rect_filled(screen, 0.0, Color32::BLACK.gamma_multiply(dark));
    });
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::dice::{Set, Solid};

    #[test]
    fn every_solid_comes_in_every_material() {
        let mut seen = HashSet::new();
        for film in
            (1..=SCENES.len() * Finish::all().len()).map(|scenes| Film { scenes, ..default() })
        {
            let set: Set = film.scene().set.parse().unwrap();
            assert_eq!(film.scene().thrower.for_dice(set.dice().len()), film.scene().thrower);
            seen.extend(set.solids().into_iter().map(|solid| (solid, film.look().finish)));
        }
        assert_eq!(seen.len(), Solid::ALL.len() * Finish::all().len());
    }
}
