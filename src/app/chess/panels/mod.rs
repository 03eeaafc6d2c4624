//! What chess puts into the banner and the side panel, and its own dialogs and labels.

mod captions;
mod discards;
mod figures;
mod labels;
mod move_list;
mod name_cards;
mod naming;
mod opponent;
mod question;
mod review;
mod tooltip;

use super::prelude::*;
use crate::{
    app::ui::{add_game_panels, facts},
    engine::chess::Turn,
};

pub(super) fn plugin(app: &mut App) {
    let figures = figures::show.run_if(|framing: Res<Framing>| framing.is_flat);
    let labels = (name_cards::show, naming::show, labels::show, captions::show).chain();
    let on_table = (figures, labels, tooltip::show).chain().in_set(Layer::Table);
    let dialogs = (question::show, discards::show).chain().in_set(Layer::Dialogs);
    app.add_plugins(add_game_panels::<Ruleset>)
        .add_systems(EguiPrimaryContextPass, (on_table, dialogs).run_if(is_playing::<Ruleset>));
}

impl GamePanels for Ruleset {
    fn emblem(table: &ChessTable) -> Option<Picture> {
        let actor = Some(Side::index(table.actor())).filter(|_| table.stage() != Stage::Review);
        let side = table.outcome().map_or(actor, |outcome| outcome.winner)?;
        let role = if table.rules().setup.kingless == Some(side) { Role::Pawn } else { Role::King };
        Some(Picture::Figure(side, role))
    }

    fn secrets(table: &ChessTable) -> Option<Rect> {
        table.rules().setup.has_hands.then(|| layout::hand(table.facing(), table.facing()))
    }

    /// What this turn's dice or card show, from right to left. Those that have been used are dim.
    fn show_chance(ui: &mut Ui, canvas: &mut Canvas, table: &ChessTable) {
        let is_told = !matches!(table.stage(), Stage::Over | Stage::Interlude);
        let Some(turn) = table.game.log.turns.last().filter(|turn| !turn.is_over && is_told) else {
            return;
        };
        let size = if turn.faces.len() > 2 { 54.0 } else { 66.0 };
        for (die, &face) in turn.faces.iter().enumerate().rev() {
            let is_spent = table.position().roll.is_some_and(|roll| roll.face(die).is_none());
            let tint = Color32::from_white_alpha(if is_spent { 60 } else { 255 });
            let name = face.name(table.rules().setup.is_plain);
            ui.add(canvas.image(Picture::Tile(face), size).tint(tint).alt_text(ui.tr(name)));
        }
    }

    /// How one wins, how the game stands, and the moves.
    fn show_record(ui: &mut Ui, canvas: &mut Canvas, table: &ChessTable, commands: &mut Commands) {
        let (variant, turns) = (&table.current.record.variant, &table.game.log.turns);
        if let Some(state) = &table.state.review {
            review::show(ui, state, commands);
        } else if table.stage() != Stage::Over {
            if !variant.summary.is_empty() {
                aside_label(ui, variant.description());
            }
            caption(ui, say!("how-to-win"));
            ui.label(ui.tr(table.rules().goal()));
        }
        facts::show(ui, table.presentation().facts);
        caption(ui, say!("move-list-heading"));
        // A card that is drawn after a reshuffle is not told before it is shown.
        let is_told = |turn: &&Turn| turn.is_over || table.stage() != Stage::Interlude;
        let told = &turns[..turns.iter().take_while(is_told).count()];
        let all = table.game.whole_log.as_ref().map_or(told, |log| &log.turns);
        let played = turns.iter().filter(|turn| turn.is_over).count();
        move_list::show(ui, canvas, all, table.game.whole_log.as_ref().map(|_| played));
    }

    fn show_review(ui: &mut Ui, table: &ChessTable, commands: &mut Commands) {
        review::offer(ui, table, commands);
    }

    fn position_text(table: &ChessTable) -> Option<String> {
        Some(table.rules().fen(table.position()).to_string())
    }
}
