//! What else can be done with the game on the table.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    Browse, Canvas, Dialog, GamePanels, OpenDialog, Translate, aside_label, button_row,
    button_row_enabled, caption, modal,
};
use crate::{
    app::session::{CopyText, Export, Screen, Submit, Table},
    engine::{matches::MatchCommand, storage::Format},
    language::Text,
};

#[derive(Clone, Copy)]
enum Choice {
    Open(Dialog),
    Draw,
    Resign,
    Save(Format),
    Copy,
    CopyPosition,
    Leave,
    Close,
}

pub(super) fn show<G: GamePanels>(
    mut canvas: Canvas,
    table: Table<G>,
    mut open: ResMut<OpenDialog>,
    mut commands: Commands,
) {
    let (context, mut chosen) = (canvas.context(), None);
    let mut ask = |title, width, contents: &dyn Fn(&mut Ui) -> Option<Choice>| {
        let stays_open = modal(&context, title, width, |ui| {
            chosen = contents(ui);
            true
        });
        chosen = chosen.or((!stays_open).then_some(Choice::Close));
    };
    let confirm = |ui: &mut Ui, question: Text, yes| {
        ui.label(ui.tr(question));
        button_row(ui, &[yes, (Choice::Close, say!("play-on"))])
    };
    let speaker = table.current.speaker().unwrap_or_default();
    match open.0 {
        Some(Dialog::More) => ask(say!("more-title"), 440.0, &|ui| list(ui, &table)),
        Some(Dialog::Resign) => ask(say!("confirm-resign-title"), 380.0, &|ui| {
            let question = say!("confirm-resign-warning", player = table.title(speaker));
            confirm(ui, question, (Choice::Resign, say!("confirm-resign-button")))
        }),
        Some(Dialog::Draw) => {
            ask(say!("confirm-draw-title"), 380.0, &|ui| match table.game.status.draw_claim {
                Some(reason) => confirm(
                    ui,
                    say!("confirm-draw-claim", reason),
                    (Choice::Draw, say!("confirm-draw-claim-button")),
                ),
                None => confirm(
                    ui,
                    say!("confirm-draw-offer", player = table.title(speaker)),
                    (Choice::Draw, say!("confirm-draw-offer-button")),
                ),
            })
        }
        Some(Dialog::CopySecrets) => ask(say!("confirm-copy-secrets-title"), 420.0, &|ui| {
            let warning = say!("confirm-copy-secrets-warning");
            confirm(ui, warning.into(), (Choice::Copy, say!("confirm-copy-secrets-button")))
        }),
        Some(Dialog::SaveSecrets(format)) => {
            ask(say!("confirm-save-secrets-title"), 420.0, &|ui| {
                confirm(
                    ui,
                    say!("confirm-save-secrets-warning").into(),
                    (Choice::Save(format), say!("confirm-save-secrets-button")),
                )
            })
        }
        _ => {}
    }
    let Some(chosen) = chosen else { return };
    let submit = |command| Submit::<G> { seat: speaker, command };
    open.0 = None;
    match chosen {
        Choice::Open(dialog) => open.0 = Some(dialog),
        Choice::Draw if table.game.status.draw_claim.is_some() => {
            commands.trigger(submit(MatchCommand::ClaimDraw))
        }
        Choice::Draw => commands.trigger(submit(MatchCommand::OfferDraw)),
        Choice::Resign => commands.trigger(submit(MatchCommand::Resign)),
        Choice::Save(format) => {
            commands.queue(Browse::SaveGame(format, table.current.record.variant.id.clone()))
        }
        Choice::Copy => commands.trigger(Export::Clipboard),
        Choice::CopyPosition => {
            commands.trigger(CopyText(G::position_text(&table).unwrap_or_default()))
        }
        Choice::Leave => commands.set_state(Screen::Menu),
        Choice::Close => {}
    }
}

fn list<G: GamePanels>(ui: &mut Ui, table: &Table<G>) -> Option<Choice> {
    use Choice::*;
    let (current, status) = (&table.current, &table.game.status);
    let others = [
        (Open(Dialog::Settings), say!("settings"), true),
        (Open(Dialog::Seats), say!("seats-title"), current.slot.is_some()),
    ];
    let mut chosen = vec![button_row_enabled(ui, &others)];
    caption(ui, say!("more-copies"));
    if current.slot.is_some() {
        aside_label(ui, say!("more-autosave-note"));
    }
    let name = G::FORMAT.extension().to_uppercase();
    let (save, copy) =
        (say!("more-save-as-format", format = name), say!("more-copy-format", format = name));
    // The whole record tells more than the table does.
    let has_secrets = status.has_secrets && status.result.is_none() && current.playback.is_none();
    let mut copies = vec![(if has_secrets { Open(Dialog::CopySecrets) } else { Copy }, copy)];
    copies.extend(G::position_text(table).map(|_| (CopyPosition, say!("copy-fen").into())));
    let save_as =
        |format| if has_secrets { Open(Dialog::SaveSecrets(format)) } else { Save(format) };
    chosen.push(button_row(
        ui,
        &[(save_as(Format::Saved), say!("more-save-as").into()), (save_as(G::FORMAT), save)],
    ));
    chosen.push(button_row(ui, &copies));
    ui.add_space(6.0);
    chosen.push(button_row(ui, &[(Leave, say!("more-leave")), (Close, say!("close"))]));
    chosen.into_iter().flatten().next()
}
