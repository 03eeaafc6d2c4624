//! The card that says what the computer's calls and leads mean.

use super::paper::{self, Pen};
use crate::{
    app::{
        bridge::BridgeTable,
        ui::{columns, prelude::*},
    },
    engine::bridge::Conventions,
};

const HEIGHT: f32 = 490.0;

/// A call or a card, and what it means.
type Line = (Text, Text);

/// In two columns.
fn sections(conventions: &Conventions) -> [Vec<(Message, Vec<Line>)>; 2] {
    let [least, most] = conventions.no_trump_range();
    let one_no_trump = say!("convention-one-no-trump");
    let openings = vec![
        ("1♥ 1♠".into(), say!("convention-one-major-meaning").into()),
        ("1♣ 1♦".into(), say!("convention-one-minor-meaning").into()),
        (one_no_trump.into(), say!("convention-one-no-trump-meaning", least, most)),
        (say!("convention-two-no-trump").into(), say!("convention-two-no-trump-meaning").into()),
        ("2♣".into(), say!("convention-two-clubs-meaning").into()),
        (say!("convention-preempt").into(), say!("convention-preempt-meaning").into()),
    ];
    let overcalls = vec![
        (say!("convention-suit-overcall").into(), say!("convention-suit-overcall-meaning").into()),
        (one_no_trump.into(), say!("convention-no-trump-overcall-meaning").into()),
        (say!("bridge-button-double").into(), say!("convention-double-meaning").into()),
        (say!("convention-cue-bid").into(), say!("convention-cue-bid-meaning").into()),
    ];
    let responses = vec![
        (say!("convention-raise").into(), say!("convention-raise-meaning").into()),
        (say!("convention-new-suit").into(), say!("convention-new-suit-meaning").into()),
        (say!("convention-no-trump").into(), say!("convention-no-trump-meaning").into()),
    ];
    let signals = vec![
        (say!("convention-honours").into(), say!("convention-honours-meaning").into()),
        (say!("convention-spot-cards").into(), say!("convention-spot-cards-meaning").into()),
        (say!("convention-our-lead").into(), say!("convention-our-lead-meaning").into()),
        (say!("convention-their-lead").into(), say!("convention-their-lead-meaning").into()),
        (say!("convention-discards").into(), say!("convention-discards-meaning").into()),
    ];
    let played = conventions.lines().map(|(name, meaning)| (name.into(), meaning.into()));
    [
        vec![
            (say!("convention-openings"), openings),
            (say!("convention-responses"), responses),
            (say!("convention-overcalls"), overcalls),
        ],
        vec![
            (say!("convention-list"), played.collect()),
            (say!("convention-leads-and-signals"), signals),
        ],
    ]
}

pub(super) fn show(mut canvas: Canvas, table: BridgeTable, mut open: ResMut<OpenDialog>) {
    let pen = Pen::new(&table, &canvas.context());
    let fill = |columns: &mut [Ui; 2]| {
        for (ui, sections) in columns.iter_mut().zip(sections(&table.setup().conventions)) {
            ui.spacing_mut().item_spacing.y = 2.0;
            sections.iter().for_each(|(heading, lines)| write(ui, pen, heading, lines));
        }
    };
    let contents = |ui: &mut Ui| {
        let area = egui::ScrollArea::vertical().max_height(HEIGHT).min_scrolled_height(HEIGHT);
        paper::sheet(ui, 12, |ui| area.show(ui, |ui| columns(ui, fill)));
        aside_label(ui, say!("convention-note"));
        !close_button(ui)
    };
    open.show(Dialog::Conventions, || {
        modal(&canvas.context(), say!("convention-title"), 940.0, contents)
    });
}

fn write(ui: &mut Ui, pen: Pen, heading: &Message, lines: &[Line]) {
    ui.label(pen.italic(heading, 18.0));
    egui::Grid::new(heading).num_columns(2).min_col_width(92.0).min_row_height(20.0).show(
        ui,
        |ui| {
            for (call, meaning) in lines {
                ui.label(pen.bold(call, 17.0));
                ui.add(egui::Label::new(pen.plain(meaning)).wrap());
                ui.end_row();
            }
        },
    );
}
