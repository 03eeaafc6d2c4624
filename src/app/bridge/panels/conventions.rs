//! The card that says what the computer's calls and leads mean.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::paper::{self, PENCIL, Pen};
use crate::app::{
    session::Settings,
    ui::{Canvas, Dialog, OpenDialog, aside, button_row, columns, modal, theme},
};

type Section = (&'static str, Vec<(&'static str, &'static str)>);

fn left_column() -> [Section; 2] {
    [
        (
            say!("openings"),
            vec![
                ("1♥ 1♠", say!("points-five-cards")),
                ("1♣ 1♦", say!("points-three-cards")),
                (say!("nt"), say!("conventions-balanced")),
                (say!("conventions-nt"), say!("balanced")),
                ("2♣", say!("conventions-more-answer")),
                ("2♦ 2♥ 2♠", say!("weak-six-cards")),
                (say!("of-a-suit"), say!("seven-cards")),
            ],
        ),
        (
            say!("over-the-opponents"),
            vec![
                (say!("a-suit"), say!("conventions-five-cards-jump")),
                (say!("nt"), say!("conventions-with-their-suit-stopped")),
                (say!("double"), say!("conventions-takeout-negative-after")),
                (say!("their-suit"), say!("conventions-good-raise-partners")),
            ],
        ),
    ]
}
fn right_column() -> [Section; 2] {
    [
        (
            say!("answers"),
            vec![
                (say!("a-raise"), say!("or-for-game")),
                (say!("a-new-suit"), say!("conventions-forcing-two-level")),
                (say!("no-trump"), say!("conventions-or")),
                (say!("stayman"), say!("conventions-lowest-clubs-over")),
                (say!("transfers"), say!("for-and-for")),
                (say!("slams"), say!("conventions-cue-bids-aces")),
            ],
        ),
        (
            say!("leads-and-signals"),
            vec![
                (say!("honours"), say!("conventions-top-those-touch")),
                (say!("spot-cards"), say!("conventions-fourth-best-top")),
                (say!("our-lead"), say!("conventions-a-high-card-encourages")),
                (say!("their-lead"), say!("conventions-high-then-low")),
                (say!("discards"), say!("conventions-high-card-asks")),
            ],
        ),
    ]
}

pub(super) fn show(mut canvas: Canvas, settings: Res<Settings>, mut open: ResMut<OpenDialog>) {
    let pen = Pen { has_four_colours: settings.has_four_colours };
    let contents = |ui: &mut Ui| {
        paper::sheet(ui, 12, |ui| {
            columns(ui, |[left, right]| {
                write(left, pen, &left_column());
                write(right, pen, &right_column());
            })
        });
        ui.label(aside(say!("conventions-takes-calls-mean")));
        button_row(ui, &[((), say!("close"))]).is_none()
    };
    if open.0 == Some(Dialog::Conventions)
        && !modal(&canvas.context(), say!("the-computers-conventions"), 840.0, contents)
    {
        open.0 = None;
    }
}

fn write(ui: &mut Ui, pen: Pen, sections: &[Section]) {
    for (heading, lines) in sections {
        ui.label(pen.write(heading, theme::italic(18.0), PENCIL));
        egui::Grid::new(heading).num_columns(2).min_col_width(92.0).show(ui, |ui| {
            for (call, meaning) in lines {
                ui.label(pen.bold(call, 17.0));
                ui.add(egui::Label::new(pen.plain(meaning)).wrap());
                ui.end_row();
            }
        });
    }
}
