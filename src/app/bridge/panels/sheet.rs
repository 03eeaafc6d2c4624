//! The score sheet: bonuses grow upward from the line, and contracts downward.

use bevy_egui::egui::{Button, Vec2};

use super::paper::{INK, Pen, RULE};
use crate::{
    app::bridge::prelude::*,
    engine::{
        bridge::{Credit, Entry, Rubber},
        game::Game,
        matches::bridge::Scored,
    },
};

const ROW: f32 = 19.0;

/// Each with the number of its hand.
type Column<'a> = Vec<(usize, &'a Entry)>;

struct Sheet {
    /// There is a column for each.
    players: usize,
    width: f32,
    pen: Pen,
}

pub(super) fn show(ui: &mut Ui, table: &BridgeTable, pen: Pen) {
    let language = ui.language();
    // The last trick is seen before its hand is scored.
    let is_early = table.just_scored().is_some() && !table.is_laid_open();
    let hands = &table.game.log.sheet[..table.game.log.sheet.len() - usize::from(is_early)];
    let (rubber, is_individual) = (&table.position().rubber, table.setup().changes_partners);
    let players = if is_individual { rubber.accounts.len() } else { 2 };
    let sheet = Sheet { players, width: ui.available_width() / players as f32, pen };
    let spacing = ui.spacing_mut();
    (spacing.item_spacing, spacing.button_padding) = (Vec2::ZERO, Vec2::ZERO);
    spacing.interact_size.y = ROW;

    let top = ui.cursor().top();
    let bold = |text: String, size| RichText::new(text).font(theme::bold(size)).color(INK);
    if is_individual {
        sheet.row(ui, |player| bold(shortened(&language.format(&table.name(player))), 14.5));
        sheet.row(ui, |player| pen.remark(partner(table, rubber, player), 14.0));
    } else {
        sheet.row(ui, |side| bold(table.side_name(Direction::ALL[side], language), 16.0));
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
            let (above, rows) = sheet.columns(hands, 0, false);
            if !table.setup().scoring.has_line() {
                return hands.iter().zip(1..).for_each(|(it, hand)| sheet.board(ui, it, hand));
            }
            ui.add_space((height * 0.45 - rows as f32 * ROW).max(0.0));
            (0..rows).rev().for_each(|row| sheet.figures(ui, &above, row));
            rule(ui, 2.5);
            let games = |rubber: &Rubber| rubber.accounts.iter().map(|it| it.games).sum::<u8>();
            let (mut won, mut first) = (games(&table.rules().start().rubber), 0);
            for last in 0..hands.len() {
                let ends_game = std::mem::replace(&mut won, games(&hands[last].rubber)) < won;
                if ends_game || last + 1 == hands.len() {
                    let (below, rows) = sheet.columns(&hands[..=last], first, true);
                    (0..rows).for_each(|row| sheet.figures(ui, &below, row));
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
    sheet.row(ui, |player| bold(total(player).to_string(), 18.0));
    for column in 1..players {
        let x = ui.min_rect().left() + sheet.width * column as f32;
        ui.painter().vline(x, top..=ui.min_rect().bottom(), Stroke::new(1.0, RULE));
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
    /// The entries on one side of the line from the hand `first` on, and how many rows they take.
    fn columns<'a>(
        &self,
        hands: &'a [Scored],
        first: usize,
        is_below: bool,
    ) -> (Vec<Column<'a>>, usize) {
        let entries = (hands.iter().zip(1..).skip(first))
            .flat_map(|(scored, hand)| scored.entries.iter().map(move |entry| (hand, entry)))
            .filter(|(_, entry)| (entry.credit == Credit::Contract) == is_below);
        let column = |player| entries.clone().filter(|it| it.1.players.contains(&player)).collect();
        let columns: Vec<Column> = (0..self.players).map(column).collect();
        let rows = columns.iter().map(Vec::len).max().unwrap_or(0);
        (columns, rows)
    }

    /// At duplicate a board has one row, with all that it brought each column.
    fn board(&self, ui: &mut Ui, scored: &Scored, hand: usize) {
        let sum = |player| {
            let own = scored.entries.iter().filter(|entry| entry.players.contains(&player));
            let reason = Text::join("; ", own.clone().map(|entry| &entry.reason));
            let points = own.map(|entry| entry.points).reduce(|sum, points| sum + points)?;
            Some(Entry::new(Credit::Bonus, points, reason))
        };
        let sums = Vec::from_iter((0..self.players).map(sum));
        let columns = sums.iter().map(|sum| sum.iter().map(|entry| (hand, entry)).collect());
        self.figures(ui, &Vec::from_iter(columns), 0);
    }

    fn row(&self, ui: &mut Ui, text: impl Fn(usize) -> RichText) {
        ui.horizontal(|ui| {
            for player in 0..self.players {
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
                let figure =
                    Button::new(self.pen.write(entry.points, FontId::proportional(16.0), INK));
                ui.add_sized([self.width, ROW], figure.frame_when_inactive(false))
                    .on_hover_text(ui.tr(say!("score-sheet-entry", hand, reason = entry.reason)));
            }
        });
    }
}
