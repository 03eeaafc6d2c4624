//! What else can be done with the game on the table.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    Browse, Canvas, Dialog, OpenDialog, aside, button_row, caption, gated_row, modal,
    presented::Presented,
};
use crate::{
    app::session::{CopyText, Export, Screen, Submit, Table},
    engine::{matches::MatchCommand, storage::Format},
    language::translated,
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

pub(super) fn show<G: Presented>(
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
    let confirm = |ui: &mut Ui, question: &str, yes| {
        ui.label(question);
        button_row(ui, &[yes, (Choice::Close, say!("play-on"))])
    };
    let speaker = table.current.speaker().unwrap_or_default();
    match open.0 {
        Some(Dialog::More) => ask(say!("this-game"), 440.0, &|ui| list(ui, &table)),
        Some(Dialog::Resign) => ask(say!("resign"), 380.0, &|ui| {
            let question = say!("more-gives-up-loses", player = table.title(speaker));
            confirm(ui, &question, (Choice::Resign, say!("give-up")))
        }),
        Some(Dialog::Draw) => {
            ask(say!("a-draw"), 380.0, &|ui| match table.game.status.draw_claim {
                Some(reason) => confirm(
                    ui,
                    &say!("more-game-drawn", reason = translated(reason)),
                    (Choice::Draw, say!("claim-it")),
                ),
                None => confirm(
                    ui,
                    &say!("more-offers-end-game", player = table.title(speaker)),
                    (Choice::Draw, say!("offer-it")),
                ),
            })
        }
        Some(Dialog::CopySecrets) => ask(say!("more-copy-the-secrets-too"), 420.0, &|ui| {
            let warning = say!("more-game-not-over");
            confirm(ui, warning, (Choice::Copy, say!("copy-it-anyway")))
        }),
        Some(Dialog::SaveSecrets(format)) => ask(say!("save-secrets-title"), 420.0, &|ui| {
            confirm(ui, say!("save-secrets-warning"), (Choice::Save(format), say!("save-anyway")))
        }),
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

fn list<G: Presented>(ui: &mut Ui, table: &Table<G>) -> Option<Choice> {
    use Choice::*;
    let (current, status) = (&table.current, &table.game.status);
    let others = [
        (Open(Dialog::Settings), say!("settings"), true),
        (Open(Dialog::Seats), say!("seats-and-phones"), current.slot.is_some()),
    ];
    let mut chosen = vec![gated_row(ui, &others)];
    caption(ui, say!("keep-a-copy"));
    if current.slot.is_some() {
        ui.label(aside(say!("more-game-saved-after")));
    }
    let name = G::FORMAT.extension().to_uppercase();
    let (save, copy) = (say!("more-save-as-name", name), say!("more-copy-name", name));
    // The whole record tells more than the table does.
    let has_secrets = status.has_secrets && status.result.is_none() && current.playback.is_none();
    let mut copies = vec![(if has_secrets { Open(Dialog::CopySecrets) } else { Copy }, &*copy)];
    copies.extend(G::position_text(table).map(|_| (CopyPosition, say!("copy-fen"))));
    let save_as =
        |format| if has_secrets { Open(Dialog::SaveSecrets(format)) } else { Save(format) };
    chosen.push(button_row(
        ui,
        &[(save_as(Format::Saved), say!("save-as")), (save_as(G::FORMAT), &save)],
    ));
    chosen.push(button_row(ui, &copies));
    ui.add_space(6.0);
    chosen.push(button_row(ui, &[(Leave, say!("more-back-to-the-menu")), (Close, say!("close"))]));
    chosen.into_iter().flatten().next()
}
