//! The card that says what the computer's calls and leads mean.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::paper::{self, PENCIL, Pen};
use crate::app::{
    session::Settings,
    ui::{Canvas, Dialog, OpenDialog, aside, button_row, modal, theme},
};

type Section = (&'static str, &'static [(&'static str, &'static str)]);

const LEFT: [Section; 2] = [
    (
        "Openings",
        &[
            ("1♥ 1♠", "12–21 points, five cards"),
            ("1♣ 1♦", "12–21 points, three cards"),
            ("1NT", "15–17, balanced"),
            ("2NT", "20–21, balanced"),
            ("2♣", "22 or more; the answer is 2♦"),
            ("2♦ 2♥ 2♠", "weak: 8–11, six cards"),
            ("3 of a suit", "7–11, seven cards"),
        ],
    ),
    (
        "Over the opponents",
        &[
            ("A suit", "five cards and 8–17; a jump is weak"),
            ("1NT", "15–18, with their suit stopped"),
            ("Double", "takeout, or negative after our opening"),
            ("Their suit", "a good raise of partner's major"),
        ],
    ),
];
const RIGHT: [Section; 2] = [
    (
        "Answers",
        &[
            ("A raise", "6–10, 11–12, or 13–17 for game"),
            ("A new suit", "forcing: 6, or 11 at the two level"),
            ("No-trump", "6–10, 11–12 or 13–17"),
            ("Stayman", "the lowest clubs over no-trump"),
            ("Transfers", "♦ for ♥, and ♥ for ♠"),
            ("Slams", "cue bids of aces; 4NT is Blackwood"),
        ],
    ),
    (
        "Leads and signals",
        &[
            ("Honours", "the top of those that touch"),
            ("Spot cards", "fourth best; the top of nothing"),
            ("Our lead", "a high card encourages"),
            ("Their lead", "high and then low is an even number"),
            ("Discards", "a high card asks for the suit"),
        ],
    ),
];

pub(super) fn show(mut canvas: Canvas, settings: Res<Settings>, mut open: ResMut<OpenDialog>) {
    let pen = Pen { has_four_colours: settings.has_four_colours };
    let contents = |ui: &mut Ui| {
        paper::sheet(ui, 12, |ui| {
            ui.columns_const(|[left, right]| {
                write(left, pen, &LEFT);
                write(right, pen, &RIGHT);
            })
        });
        ui.label(aside("It takes your calls to mean the same. An ace is 4 points, a king 3, a queen 2 and a jack 1."));
        button_row(ui, &[((), "Close")]).is_none()
    };
    if open.0 == Some(Dialog::Conventions)
        && !modal(&canvas.context(), "The computer's conventions", 840.0, contents)
    {
        open.0 = None;
    }
}

fn write(ui: &mut Ui, pen: Pen, sections: &[Section]) {
    for (heading, lines) in sections {
        ui.label(pen.write(heading, theme::italic(18.0), PENCIL));
        egui::Grid::new(heading).num_columns(2).min_col_width(92.0).show(ui, |ui| {
            for (call, meaning) in *lines {
                ui.label(pen.bold(call, 17.0));
                ui.add(egui::Label::new(pen.plain(meaning)).wrap());
                ui.end_row();
            }
        });
    }
}
