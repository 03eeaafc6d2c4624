//! The score sheet: bonuses grow upward from the line, and contracts downward.

use bevy_egui::egui::{self, Button, RichText, Stroke, Ui, vec2};

use super::paper::{INK, PENCIL, Pen, RULE};
use crate::{
    app::{
        bridge::BridgeTable,
        ui::{Translate, shortened, theme},
    },
    engine::{
        bridge::{Credit, Direction, Entry, Rubber},
        game::Game,
        matches::bridge::Scored,
    },
    language::{Language, Text},
};

const ROW: f32 = 19.0;

/// Each with the number of its hand.
type Column<'a> = Vec<(usize, &'a Entry)>;

struct Sheet {
    /// One for each column.
    players: Vec<usize>,
    width: f32,
    pen: Pen,
}

pub(super) fn show(ui: &mut Ui, table: &BridgeTable, pen: Pen) {
    let language = ui.language();
    // The last trick is seen before its hand is scored.
    let is_early = table.just_scored().is_some() && !table.is_laid_open();
    let hands = &table.game.log.sheet[..table.game.log.sheet.len() - usize::from(is_early)];
    let (rubber, is_individual) = (&table.position().rubber, table.setup().changes_partners);
    let players: Vec<_> = (0..if is_individual { rubber.accounts.len() } else { 2 }).collect();
    let sheet = Sheet { width: ui.available_width() / players.len() as f32, players, pen };
    (
        ui.spacing_mut().item_spacing,
        ui.spacing_mut().button_padding,
        ui.spacing_mut().interact_size.y,
    ) = (vec2(0.0, 0.0), vec2(0.0, 0.0), ROW);

    let top = ui.cursor().top();
    sheet.row(ui, |player| {
        RichText::new(heading(table, player, language))
            .font(theme::bold(if is_individual { 14.5 } else { 16.0 }))
            .color(INK)
    });
    if is_individual {
        sheet.row(ui, |player| {
            RichText::new(language.format(&partner(table, rubber, player)))
                .font(theme::italic(12.5))
                .color(PENCIL)
        });
    }
    rule(ui, 1.0);
    let height = ui.available_height() - ROW - 6.0;
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(0.0)
        .auto_shrink(false)
        .stick_to_bottom(true)
        .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden)
        .show(ui, |ui| {
            let above = sheet.columns(hands, 0, |entry| entry.credit != Credit::Contract);
            let rows = above.iter().map(Vec::len).max().unwrap_or(0);
            ui.add_space((height * 0.45 - rows as f32 * ROW).max(0.0));
            (0..rows).rev().for_each(|row| sheet.figures(ui, &above, row));
            rule(ui, 2.5);
            let (games, mut first) = (
                |rubber: &Rubber| rubber.accounts.iter().map(|account| account.games).sum::<u8>(),
                0,
            );
            let mut won = games(&table.rules().start().rubber);
            for last in 0..hands.len() {
                let ends_game = std::mem::replace(&mut won, games(&hands[last].rubber)) < won;
                if ends_game || last + 1 == hands.len() {
                    let below = sheet.columns(&hands[first..=last], first, |entry| {
                        entry.credit == Credit::Contract
                    });
                    (0..below.iter().map(Vec::len).max().unwrap_or(0))
                        .for_each(|row| sheet.figures(ui, &below, row));
                    first = last + 1;
                }
                if ends_game {
                    rule(ui, 1.0);
                }
            }
        });
    rule(ui, 1.0);
    let total =
        |player: usize| hands.last().map_or(0, |scored| scored.rubber.accounts[player].total);
    sheet.row(ui, |player| {
        RichText::new(total(player).to_string()).font(theme::bold(18.0)).color(INK)
    });
    for column in 1..sheet.players.len() {
        ui.painter().vline(
            ui.min_rect().left() + sheet.width * column as f32,
            top..=ui.min_rect().bottom(),
            Stroke::new(1.0, RULE),
        );
    }
}

fn heading(table: &BridgeTable, player: usize, language: Language) -> String {
    let seat = Direction::ALL[player % 4];
    match table.setup().changes_partners {
        true => shortened(&language.format(&table.name(player))),
        false => table.side_name(seat, language),
    }
}

fn partner(table: &BridgeTable, rubber: &Rubber, player: usize) -> Text {
    rubber.seat_of(player).map_or(say!("score-sheet-sits-out").into(), |seat| {
        text!("& ", table.name_at(seat.partner()))
    })
}

fn rule(ui: &mut Ui, weight: f32) {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), weight + 2.0));
    ui.painter().hline(line.x_range(), line.center().y, Stroke::new(weight, INK));
}

impl Sheet {
    fn columns<'a>(
        &self,
        hands: &'a [Scored],
        first: usize,
        is_wanted: impl Fn(&Entry) -> bool,
    ) -> Vec<Column<'a>> {
        let entries = || {
            hands
                .iter()
                .zip(first + 1..)
                .flat_map(|(scored, hand)| scored.entries.iter().map(move |entry| (hand, entry)))
        };
        let column = |player| {
            entries()
                .filter(|(_, entry)| is_wanted(entry) && entry.players.contains(player))
                .collect()
        };
        self.players.iter().map(column).collect()
    }

    fn row(&self, ui: &mut Ui, text: impl Fn(usize) -> RichText) {
        ui.horizontal(|ui| {
            for &player in &self.players {
                ui.add_sized([self.width, ROW], egui::Label::new(text(player)).truncate());
            }
        });
    }

    fn figures(&self, ui: &mut Ui, columns: &[Column], row: usize) {
        ui.horizontal(|ui| {
            for column in columns {
                let Some((hand, entry)) = column.get(row) else {
                    ui.add_space(self.width);
                    continue;
                };
                let figure = Button::new(self.pen.write(
                    entry.points,
                    egui::FontId::proportional(16.0),
                    INK,
                ));
                ui.add_sized([self.width, ROW], figure.frame_when_inactive(false))
                    .on_hover_text(ui.tr(say!("score-sheet-entry", hand, reason = entry.reason)));
            }
        });
    }
}
