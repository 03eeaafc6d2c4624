//! The buttons down the edge of the screen, which are the same for every game.

use super::{IconButton, prelude::*, regions::is_panel_needed, seats};

#[derive(Clone, Copy)]
enum Choice {
    Use(Control),
    Open(Dialog),
    Leave,
}

pub(super) fn show<G: GamePanels>(
    mut canvas: Canvas,
    table: Table<G>,
    phones: Res<Phones>,
    mut dialog: ResMut<OpenDialog>,
    mut commands: Commands,
) {
    let (rail, is_open, mut chosen) = (canvas.regions().rail, canvas.is_panel_open(), None);
    let (current, phone_status) = (&table.current, seats::phone_status(&table.current, &phones));
    let mut buttons = buttons(&table, is_open);
    let is_phone_missing = matches!(phone_status, Some((_, false)));
    if let Some((status, _)) = phone_status {
        buttons.push((Choice::Open(Dialog::Seats), "phone", status, true));
    }
    panel(&canvas.context(), "rail", rail, vec2(2.0, 6.0), |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let height = (ui.available_height() / buttons.len() as f32 - 1.0).min(52.0);
        let size = vec2(ui.available_width(), height);
        for (choice, icon, name, is_enabled) in buttons {
            let tint = match choice {
                Choice::Open(Dialog::Seats) if is_phone_missing => theme::ALARM,
                Choice::Open(Dialog::Draw) if current.status.draw_claim.is_some() => theme::CURSOR,
                _ => theme::CREAM,
            };
            let button = IconButton { icon, name, word: Some(word(choice)), is_enabled };
            if button.show(ui, &mut canvas, size, tint).clicked() {
                chosen = Some(choice);
            }
        }
    });
    match chosen {
        Some(Choice::Use(control)) => commands.trigger(control),
        Some(Choice::Open(wanted)) => dialog.0 = Some(wanted),
        Some(Choice::Leave) => commands.set_state(Screen::Menu),
        None => {}
    }
}

/// Short enough to stand under its icon. A gamepad cannot point at a button for its tip.
fn word(choice: Choice) -> Message {
    match choice {
        Choice::Leave => say!("menu"),
        Choice::Open(Dialog::Rules) => say!("rules"),
        Choice::Open(Dialog::Draw) => say!("rail-word-draw"),
        Choice::Open(Dialog::Resign) => say!("rail-word-resign"),
        Choice::Open(_) => say!("rail-word-phones"),
        Choice::Use(Control::Hint) => say!("hint"),
        Choice::Use(Control::Undo) => say!("undo"),
        Choice::Use(Control::Pause) => say!("pause"),
        Choice::Use(Control::TurnTable) => say!("rail-word-turn"),
        Choice::Use(Control::FlatView) => say!("rail-word-view"),
        Choice::Use(Control::SidePanel) => say!("rail-word-panel"),
        Choice::Use(_) => say!("rail-more"),
    }
}

/// Each with its icon, its name, and whether it can be pressed.
fn buttons<G: GamePanels>(
    table: &Table<G>,
    is_open: bool,
) -> Vec<(Choice, &'static str, Text, bool)> {
    use Choice::*;
    let (current, is_flat) = (&table.current, table.settings.is_flat);
    let speaker = current.speaker().filter(|_| current.is_running() && current.lesson.is_none());
    let has_partner = || speaker.and_then(|seat| table.rules().draw_partner(seat)).is_some();
    let (draw, may_draw) = match current.status.draw_claim {
        Some(_) => (say!("rail-claim-draw"), speaker.is_some()),
        None => (say!("rail-offer-draw"), has_partner()),
    };
    let may_hint = table.stage() == Stage::Choose && current.may_hint();
    let mut buttons = vec![
        (Leave, "menu", say!("menu"), true),
        (Open(Dialog::Rules), "rules", say!("rules"), true),
        (Use(Control::Hint), "hint", say!("hint"), may_hint),
        (Use(Control::Undo), "undo", say!("undo"), current.may(HistoryCommand::Undo)),
        (Use(Control::Pause), "pause", say!("pause"), current.may(HistoryCommand::Pause)),
        (Open(Dialog::Draw), "draw", draw, may_draw),
        (Open(Dialog::Resign), "resign", say!("rail-resign"), speaker.is_some()),
        (Use(Control::TurnTable), "turn", say!("control-turn-table"), true),
    ];
    if current.record.rules.equipment().has_board {
        let view = if is_flat { say!("rail-table-view") } else { say!("control-flat-view") };
        buttons.push((Use(Control::FlatView), "flat", view, true));
    }
    let panel = if is_open { say!("rail-fold-panel") } else { say!("rail-open-panel") };
    buttons.push((Use(Control::SidePanel), "panel", panel, !is_panel_needed(current)));
    buttons.push((Use(Control::More), "more", say!("rail-more"), true));
    buttons.into_iter().map(|(choice, icon, name, may)| (choice, icon, name.into(), may)).collect()
}
