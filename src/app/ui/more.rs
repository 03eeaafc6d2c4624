//! What else can be done with the game on the table.

use super::{Browse, prelude::*};
use crate::{
    app::session::{CopyText, Export},
    engine::storage::Format,
};

#[derive(Clone, Copy)]
enum Choice {
    Open(Dialog),
    ClaimDraw,
    OfferDraw,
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
    let (context, Some(dialog)) = (canvas.context(), open.0) else { return };
    let speaker = table.current.speaker().unwrap_or_default();
    let confirm = |title, width, question: Text, yes| {
        ask(&context, title, width, |ui| {
            ui.label(ui.tr(question));
            button_row(ui, &[yes, (Choice::Close, say!("play-on"))])
        })
    };
    let chosen = match dialog {
        Dialog::More => ask(&context, say!("more-title"), 440.0, |ui| list(ui, &table)),
        Dialog::Resign => {
            let question = say!("confirm-resign-warning", player = table.title(speaker));
            let yes = (Choice::Resign, say!("confirm-resign-button"));
            confirm(say!("confirm-resign-title"), 380.0, question, yes)
        }
        Dialog::Draw if let Some(reason) = table.game.status.draw_claim => {
            let yes = (Choice::ClaimDraw, say!("confirm-draw-claim-button"));
            confirm(say!("confirm-draw-title"), 380.0, say!("confirm-draw-claim", reason), yes)
        }
        Dialog::Draw => {
            let question = say!("confirm-draw-offer", player = table.title(speaker));
            let yes = (Choice::OfferDraw, say!("confirm-draw-offer-button"));
            confirm(say!("confirm-draw-title"), 380.0, question, yes)
        }
        Dialog::CopySecrets => {
            let warning = say!("confirm-copy-secrets-warning").into();
            let yes = (Choice::Copy, say!("confirm-copy-secrets-button"));
            confirm(say!("confirm-copy-secrets-title"), 420.0, warning, yes)
        }
        Dialog::SaveSecrets(format) => {
            let warning = say!("confirm-save-secrets-warning").into();
            let yes = (Choice::Save(format), say!("confirm-save-secrets-button"));
            confirm(say!("confirm-save-secrets-title"), 420.0, warning, yes)
        }
        _ => None,
    };
    let Some(chosen) = chosen else { return };
    let submit = |command| Submit::<G> { seat: speaker, command };
    open.0 = None;
    match chosen {
        Choice::Open(dialog) => open.0 = Some(dialog),
        Choice::ClaimDraw => commands.trigger(submit(MatchCommand::ClaimDraw)),
        Choice::OfferDraw => commands.trigger(submit(MatchCommand::OfferDraw)),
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

/// A dialog that is clicked away counts as closed.
fn ask(
    context: &Context,
    title: Message,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> Option<Choice>,
) -> Option<Choice> {
    let mut chosen = None;
    let stays_open = modal(context, title, width, |ui| {
        chosen = contents(ui);
        true
    });
    chosen.or((!stays_open).then_some(Choice::Close))
}

fn list<G: GamePanels>(ui: &mut Ui, table: &Table<G>) -> Option<Choice> {
    use Choice::*;
    let (current, status) = (&table.current, &table.game.status);
    let others = [
        (Open(Dialog::Settings), say!("settings"), true),
        (Open(Dialog::Seats), say!("seats-title"), current.slot.is_some()),
    ];
    let chosen = button_row_enabled(ui, &others);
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
    let saves = [(save_as(Format::Saved), say!("more-save-as").into()), (save_as(G::FORMAT), save)];
    let chosen = chosen.or(button_row(ui, &saves)).or(button_row(ui, &copies));
    ui.add_space(6.0);
    chosen.or(button_row(ui, &[(Leave, say!("more-leave")), (Close, say!("close"))]))
}
