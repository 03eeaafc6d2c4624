//! The card that says what the computer's calls and leads mean.

use super::paper::{self, Pen};
use crate::app::{bridge::BridgeTable, ui::prelude::*};

/// A call or a card, and what it means.
type Line = (Text, Message);

fn sections() -> [(Message, Vec<Line>); 4] {
    let one_no_trump = say!("convention-one-no-trump");
    let openings = vec![
        ("1♥ 1♠".into(), say!("convention-one-major-meaning")),
        ("1♣ 1♦".into(), say!("convention-one-minor-meaning")),
        (one_no_trump.into(), say!("convention-one-no-trump-meaning")),
        (say!("convention-two-no-trump").into(), say!("convention-two-no-trump-meaning")),
        ("2♣".into(), say!("convention-two-clubs-meaning")),
        ("2♦ 2♥ 2♠".into(), say!("convention-weak-two-meaning")),
        (say!("convention-preempt").into(), say!("convention-preempt-meaning")),
    ];
    let overcalls = vec![
        (say!("convention-suit-overcall").into(), say!("convention-suit-overcall-meaning")),
        (one_no_trump.into(), say!("convention-no-trump-overcall-meaning")),
        (say!("bridge-button-double").into(), say!("convention-double-meaning")),
        (say!("convention-cue-bid").into(), say!("convention-cue-bid-meaning")),
    ];
    let responses = vec![
        (say!("convention-raise").into(), say!("convention-raise-meaning")),
        (say!("convention-new-suit").into(), say!("convention-new-suit-meaning")),
        (say!("convention-no-trump").into(), say!("convention-no-trump-meaning")),
        (say!("convention-stayman").into(), say!("convention-stayman-meaning")),
        (say!("convention-transfers").into(), say!("convention-transfers-meaning")),
        (say!("convention-slams").into(), say!("convention-slams-meaning")),
    ];
    let signals = vec![
        (say!("convention-honours").into(), say!("convention-honours-meaning")),
        (say!("convention-spot-cards").into(), say!("convention-spot-cards-meaning")),
        (say!("convention-our-lead").into(), say!("convention-our-lead-meaning")),
        (say!("convention-their-lead").into(), say!("convention-their-lead-meaning")),
        (say!("convention-discards").into(), say!("convention-discards-meaning")),
    ];
    [
        (say!("convention-openings"), openings),
        (say!("convention-overcalls"), overcalls),
        (say!("convention-responses"), responses),
        (say!("convention-leads-and-signals"), signals),
    ]
}

pub(super) fn show(mut canvas: Canvas, table: BridgeTable, mut open: ResMut<OpenDialog>) {
    let pen = Pen::new(&table, &canvas.context());
    let columns = |columns: &mut [Ui; 2]| {
        for (index, (heading, lines)) in sections().iter().enumerate() {
            write(&mut columns[index / 2], pen, heading, lines);
        }
    };
    let contents = |ui: &mut Ui| paper::two_columns(ui, say!("convention-note"), columns);
    open.show(Dialog::Conventions, || {
        modal(&canvas.context(), say!("convention-title"), 840.0, contents)
    });
}

fn write(ui: &mut Ui, pen: Pen, heading: &Message, lines: &[Line]) {
    ui.label(pen.italic(heading, 18.0));
    egui::Grid::new(heading).num_columns(2).min_col_width(92.0).show(ui, |ui| {
        for (call, meaning) in lines {
            ui.label(pen.bold(call, 17.0));
            ui.add(egui::Label::new(pen.plain(meaning)).wrap());
            ui.end_row();
        }
    });
}
