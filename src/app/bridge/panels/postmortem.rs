//! After a hand: what could have been made, and the cards that cost a trick.

use std::sync::atomic::AtomicBool;

use super::{
    hands,
    paper::{self, Pen},
};
use crate::{
    app::{
        bridge::prelude::*,
        session::{BackgroundTask, Perform},
        ui::columns,
    },
    presenter::{
        Intent,
        bridge::{Block, Review},
    },
};

const HEIGHT: f32 = 440.0;

type Job = BackgroundTask<Vec<Block>>;

/// The solver works for as long as the dialog is open.
pub(super) struct Opened {
    review: Review,
    findings: [Job; 2],
    computers_play: Option<Job>,
    left: Left,
}

/// What the left column shows.
#[derive(Clone, PartialEq)]
enum Left {
    Hand,
    Computer,
    Moment(Vec<Block>),
}

#[derive(Clone, Copy)]
enum Choice {
    Hand,
    Computer,
    Again,
    Close,
}

fn begin(review: &Review, work: fn(&Review, &AtomicBool) -> Vec<Block>) -> Job {
    let review = review.clone();
    BackgroundTask::begin(move |stop| work(&review, stop))
}

pub(super) fn review(table: &BridgeTable) -> Option<Review> {
    table.is_laid_open().then(|| Review::of_last_hand(&table.game, &table.current.record))?
}

pub(super) fn show(
    mut canvas: Canvas,
    table: BridgeTable,
    mut open: ResMut<OpenDialog>,
    mut opened: Local<Option<Opened>>,
    mut commands: Commands,
) {
    let is_asked = open.0 == Some(Dialog::Postmortem);
    let Some(review) = is_asked.then(|| review(&table)).flatten() else {
        open.0.take_if(|_| is_asked);
        return *opened = None;
    };
    opened.take_if(|opened| !opened.review.is_of_same_hand(&review));
    let opened = opened.get_or_insert_with(|| {
        let findings = [Review::tricks_and_par, Review::play].map(|work| begin(&review, work));
        Opened { review, findings, computers_play: None, left: Left::Hand }
    });
    if opened.findings.iter().chain(&opened.computers_play).any(|job| job.result().is_none()) {
        commands.write_message(RequestRedraw);
    }
    let pen = Pen::new(&table, &canvas.context());
    let contents = |ui: &mut Ui| {
        paper::sheet(ui, 12, |ui| columns(ui, |columns| opened.write(columns, pen)));
        aside_label(ui, say!("postmortem-note"));
        opened.offer(ui, &table, &mut commands)
    };
    open.show(Dialog::Postmortem, || {
        modal(&canvas.context(), say!("postmortem-title"), 880.0, contents)
    });
}

impl Opened {
    fn write(&mut self, [left, right]: &mut [Ui; 2], pen: Pen) {
        let waiting = [Block::Line(say!("postmortem-solving").into())];
        let found = |job: &Job| job.result().map_or(waiting.to_vec(), Vec::clone);
        let shown = match &self.left {
            Left::Hand => self.review.cards_and_auction(),
            Left::Computer => self.computers_play.iter().flat_map(found).collect(),
            Left::Moment(blocks) => blocks.clone(),
        };
        let findings = self.findings.iter().flat_map(found).collect();
        for (id, ui, blocks) in [("left", left, shown), ("right", right, findings)] {
            let area = egui::ScrollArea::vertical().id_salt(id).auto_shrink(false);
            area.max_height(HEIGHT).min_scrolled_height(HEIGHT).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                for (index, block) in blocks.iter().enumerate() {
                    ui.push_id(index, |ui| write_block(ui, block, pen, &mut self.left));
                }
            });
        }
    }

    /// Returns whether the dialog stays open.
    fn offer(&mut self, ui: &mut Ui, table: &BridgeTable, commands: &mut Commands) -> bool {
        let start = self.review.start();
        let is_free = !table.current.is_of_evening && table.current.lesson.is_none();
        let buttons = [
            (Choice::Hand, say!("postmortem-button-hand"), self.left != Left::Hand),
            (Choice::Computer, say!("postmortem-button-computer"), start.is_some()),
            (Choice::Again, say!("postmortem-button-again"), start.is_some() && is_free),
            (Choice::Close, say!("close"), true),
        ];
        match button_row_enabled(ui, &buttons) {
            Some(Choice::Hand) => self.left = Left::Hand,
            Some(Choice::Computer) => {
                self.computers_play
                    .get_or_insert_with(|| begin(&self.review, Review::computers_play));
                self.left = Left::Computer;
            }
            Some(Choice::Again) => {
                commands.trigger(Perform::<Ruleset>(Intent::Replay));
                return false;
            }
            Some(Choice::Close) => return false,
            None => {}
        }
        true
    }
}

fn write_block(ui: &mut Ui, block: &Block, pen: Pen, left: &mut Left) {
    match block {
        Block::Heading(text) => _ = ui.label(pen.italic(text, 18.0)),
        Block::Line(text) => _ = ui.label(pen.plain(text)),
        Block::Diagram(hands) => hands::show_compass(ui, hands, pen),
        Block::Grid(rows) => {
            let width = (ui.available_width() - 24.0) / rows[0].len() as f32;
            let grid = egui::Grid::new("grid").spacing([0.0, 0.0]).min_row_height(21.0);
            grid.min_col_width(width).max_col_width(width).show(ui, |ui| {
                for (index, row) in rows.iter().enumerate() {
                    for cell in row {
                        let cell = shortened(&ui.tr(cell));
                        let cell = if index == 0 { pen.bold(cell, 16.0) } else { pen.plain(cell) };
                        ui.add(egui::Label::new(cell).extend());
                    }
                    ui.end_row();
                }
            });
        }
        Block::Link(text, blocks) => {
            let is_shown = matches!(left, Left::Moment(shown) if shown == blocks);
            let button = egui::Button::new(pen.plain(text)).wrap();
            if ui.add(if is_shown { button.fill(theme::GILT) } else { button }).clicked() {
                *left = Left::Moment(blocks.clone());
            }
        }
    }
}
