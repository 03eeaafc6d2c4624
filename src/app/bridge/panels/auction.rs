//! The auction in its grid, and the bidding box beside it.

use bevy_egui::egui::{Button, Label};

use super::paper::{self, PENCIL, Pen, RULE};
use crate::{
    app::{
        bridge::{prelude::*, scene::MIDDLE},
        input::MAIN_BUTTON,
        scene::Projector,
    },
    engine::{
        bridge::{Bid, Call},
        computer::bridge::{explain, explain_all},
    },
};

const CELL: egui::Vec2 = vec2(58.0, 25.0);
const BID: egui::Vec2 = vec2(50.0, 25.0);
const GAP: f32 = 2.0;
const HEIGHT: f32 = 8.0 * (BID.y + GAP) + 4.0;
const COMPACT_HEIGHT: f32 = 4.0 * (BID.y + GAP) + 4.0;

pub(super) fn show(
    mut canvas: Canvas,
    table: BridgeTable,
    projector: Projector,
    mut commands: Commands,
) {
    let (context, deal) = (canvas.context(), table.deal());
    let centre = projector.project(&context, MIDDLE);
    let is_bidding =
        deal.step == Step::Bid && !table.is_laid_open() && table.stage() != Stage::Dealing;
    let Some(centre) = centre.filter(|_| is_bidding) else { return };
    let pen = Pen::new(&table, &context);
    let height = if table.settings.has_compact_bidding { COMPACT_HEIGHT } else { HEIGHT };
    paper::on_table(&context, "auction", centre, |ui| {
        ui.horizontal_top(|ui| {
            let size = vec2(4.0 * (CELL.x + GAP) + 12.0, height);
            ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Min), |ui| {
                ui.set_min_size(ui.available_size());
                grid(ui, &table, pen);
            });
            if table.current.playback.is_none()
                && let Some(call) = ui.vertical(|ui| bidding_box(ui, &table, pen)).inner
            {
                commands.trigger(table.act(Action::Call(call)));
            }
        });
    });
}

/// West first, as bridge books print it.
pub(super) fn grid(ui: &mut Ui, table: &BridgeTable, pen: Pen) {
    let (auction, meanings) = (&table.deal().auction, explain_all(table.setup(), table.position()));
    pack_tightly(ui);
    ui.horizontal(|ui| {
        for seat in Direction::West.clockwise() {
            let is_vulnerable = table.position().rubber.is_vulnerable(seat);
            let name = RichText::new(shortened(&ui.tr(table.name_at(seat))))
                .font(theme::bold(16.0))
                .color(if is_vulnerable { theme::VULNERABLE } else { PENCIL });
            ui.add_sized(CELL, Label::new(name).truncate());
        }
    });
    let (left, top) = (ui.min_rect().left(), ui.cursor().top());
    ui.painter().hline(left..=left + 4.0 * (CELL.x + GAP), top, Stroke::new(1.0, RULE));
    let mut cells = vec![None; auction.dealer.places_from(Direction::West)];
    cells.extend(auction.calls().map(|(_, call)| call.short_label()).zip(meanings).map(Some));
    if !auction.is_over() {
        cells.push(Some(("?".into(), Text::EMPTY)));
    }
    let show_cell = |ui: &mut Ui, cell: &Option<(Text, Text)>| match cell {
        Some((label, meaning)) if !meaning.is_empty() => {
            let button = Button::new(pen.plain(label)).frame_when_inactive(false);
            ui.add_sized(CELL, button).on_hover_text(ui.tr(meaning));
        }
        Some((mark, _)) => _ = ui.add_sized(CELL, Label::new(pen.bold(mark, 17.0))),
        None => ui.add_space(CELL.x + GAP),
    };
    egui::ScrollArea::vertical().stick_to_bottom(true).auto_shrink([true, false]).show(ui, |ui| {
        for row in cells.chunks(4) {
            ui.horizontal(|ui| row.iter().for_each(|cell| show_cell(ui, cell)));
        }
    });
}

fn pack_tightly(ui: &mut Ui) {
    ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP);
    ui.spacing_mut().button_padding = egui::Vec2::ZERO;
}

fn bidding_box(ui: &mut Ui, table: &BridgeTable, pen: Pen) -> Option<Call> {
    pack_tightly(ui);
    let (options, mut chosen) = (table.options(), None);
    let level = table.settings.has_compact_bidding.then(|| choose_level(ui, table, pen));
    let mut offer = |ui: &mut Ui, call: Call, size| {
        let mut button = Button::new(pen.bold(call.label(), 17.0)).min_size(size);
        if table.advice() == [Action::Call(call)] {
            button = button.fill(theme::GILT);
        }
        let is_legal = options.contains(&Action::Call(call));
        let response = ui.add_enabled_ui(is_legal, |ui| ui.add_sized(size, button)).inner;
        let name = match response.enabled() {
            true => say!("bridge-button-call", call = call.label()),
            false => call.label(),
        };
        response.read_out_as(egui::WidgetType::Button, name);
        let response = response
            .on_hover_ui(|ui| _ = ui.label(ui.tr(explain(table.setup(), table.position(), call))));
        if call == Call::Pass && response.enabled() {
            ui.data_mut(|data| data.insert_temp(MAIN_BUTTON.into(), response.id));
        }
        chosen = chosen.or(response.clicked().then_some(call));
    };
    let bids: Vec<_> = Bid::all().collect();
    for (index, row) in bids.chunks(5).enumerate() {
        if level.is_none_or(|level| level == index) {
            ui.horizontal(|ui| row.iter().for_each(|&bid| offer(ui, Call::Bid(bid), BID)));
        }
    }
    let third = vec2((5.0 * (BID.x + GAP)) / 3.0 - GAP, BID.y + 4.0);
    let others = [Call::Pass, Call::Double, Call::Redouble];
    ui.horizontal(|ui| others.into_iter().for_each(|call| offer(ui, call, third)));
    chosen
}

/// The first row of the compact box. Returns the level counted from 0: by itself, the lowest that is left.
fn choose_level(ui: &mut Ui, table: &BridgeTable, pen: Pen) -> usize {
    let is_open = |bid| table.options().contains(&Action::Call(Call::Bid(bid)));
    let lowest = Bid::all().position(is_open).map(|index| index / 5);
    let advised = Bid::all().position(|bid| table.advice() == [Action::Call(Call::Bid(bid))]);
    let id = ui.id().with((table.game.effects_seen, "level"));
    let kept = ui.data(|data| data.get_temp(id));
    let mut chosen = kept.or(advised.map(|index| index / 5)).or(lowest).unwrap_or_default();
    ui.horizontal(|ui| {
        for level in 0..7 {
            let fill = if level == chosen { theme::GILT } else { paper::PAPER };
            let button = Button::new(pen.bold(level + 1, 17.0))
                .fill(fill)
                .min_size(vec2(5.0 * (BID.x + GAP) / 7.0 - GAP, BID.y + 4.0));
            if ui.add_enabled(lowest.is_some_and(|lowest| level >= lowest), button).clicked() {
                chosen = level;
                ui.data_mut(|data| data.insert_temp(id, level));
            }
        }
    });
    chosen
}
