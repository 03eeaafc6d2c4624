//! What the dice and the felt look like, and what throws the dice.

use super::{DiceTray, Film, OpenTray};
use crate::{
    app::{
        session::{DiceLook, Felt},
        ui::{prelude::*, settings, swatch_row},
    },
    drawings::dyes::Dye,
    engine::dice::Thrower,
};

pub(super) fn choose(settings: Res<Settings>, film: Option<Res<Film>>, mut look: ResMut<DiceLook>) {
    let Settings { finish, felt, dye, .. } = *settings;
    look.set_if_neq(film.map_or(DiceLook { finish, felt, dye }, |film| film.look()));
}

pub(super) fn dye_dice(
    tray: Res<DiceTray>,
    look: Res<DiceLook>,
    mut dice: Query<&mut PhysicalDie>,
) {
    if !(tray.is_changed() || look.is_changed()) {
        return;
    }
    let (dyes, own) = (tray.dyes(&look), tray.caller.as_ref().map(|caller| caller.dye));
    for mut die in &mut dice {
        if let Some(&dye) = dyes.get(die.index) {
            die.dye = if tray.dice.is_numbered { Some(dye) } else { own };
        }
    }
}

pub(super) fn show(ui: &mut Ui, dice: &OpenTray, settings: &mut Settings) {
    caption(ui, say!("tray-thrown-from"));
    let throwers = [
        (Thrower::Hand, say!("tray-from-hand")),
        (Thrower::Cup, say!("tray-from-cup")),
        (Thrower::Tower, say!("tray-from-tower")),
    ];
    choice_row(ui, &mut settings.thrower, &throwers);
    if settings.thrower.for_dice(dice.count) != settings.thrower {
        aside_label(
            ui,
            say!("dice-error-too-many-for-thrower", most = Thrower::MOST_DICE).as_sentence(),
        );
    }
    settings::dice(ui, settings);
    caption(ui, say!("tray-dye"));
    let by_shape =
        (None, say!("dye-by-shape"), Dye::ALL[..4].iter().map(|dye| dye.rgb()).collect());
    let dyes = Dye::ALL.map(|dye| (Some(dye), dye.name(), vec![dye.rgb()]));
    swatch_row(ui, &mut settings.dye, &Vec::from_iter([by_shape].into_iter().chain(dyes)));
    caption(ui, say!("tray-felt"));
    swatch_row(
        ui,
        &mut settings.felt,
        &Felt::all().map(|(felt, name)| (felt, name, vec![felt.rgb()])),
    );
}
