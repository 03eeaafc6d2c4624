//! After a hand: what could have been made, and the cards that cost a trick.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui::Ui;

use super::{
    hands,
    paper::{self, PENCIL, Pen},
};
use crate::{
    app::{
        bridge::BridgeTable,
        session::BackgroundTask,
        ui::{Canvas, Dialog, OpenDialog, aside_label, close_button, columns, modal, theme},
    },
    engine::{
        bridge::{Contract, Direction},
        computer::bridge::postmortem::{Play, Slip, best_contracts, go_over_play},
    },
    language::{Message, Text},
};

/// At most this many mistakes are listed.
const MOST_SLIPS: usize = 5;

/// The solver works for as long as the dialog is open.
pub(super) struct Solving {
    play: BackgroundTask<Option<Play>>,
    contracts: BackgroundTask<Option<[Option<Contract>; 2]>>,
}

pub(super) fn show(
    mut canvas: Canvas,
    table: BridgeTable,
    mut open: ResMut<OpenDialog>,
    mut solving: Local<Option<Solving>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    open.0.take_if(|dialog| *dialog == Dialog::Postmortem && !table.is_laid_open());
    if open.0 != Some(Dialog::Postmortem) {
        return *solving = None;
    }
    let Solving { play, contracts } = solving.get_or_insert_with(|| {
        let (rules, end, deal) =
            (table.game.rules.clone(), table.position().clone(), table.deal().clone());
        Solving {
            play: BackgroundTask::begin(move |stop| go_over_play(&rules, &end, stop)),
            contracts: BackgroundTask::begin(move |stop| best_contracts(&deal, stop)),
        }
    });
    play.poll();
    contracts.poll();
    if play.result().is_none() || contracts.result().is_none() {
        redraw.write(RequestRedraw);
    }
    let pen = Pen::new(&table, &canvas.context());
    let contents = |ui: &mut Ui| {
        paper::sheet(ui, 12, |ui| {
            columns(ui, |[left, right]| {
                hands::show_diagram(left, &table, pen);
                write(
                    right,
                    pen,
                    say!("postmortem-makeable"),
                    contracts.result().map(|best| Some(makeable(&table, best.as_ref()?))),
                );
                if table.deal().contract().is_some() {
                    write(
                        right,
                        pen,
                        say!("postmortem-play"),
                        play.result().map(|play| describe_play(&table, play.as_ref()?)),
                    );
                }
            })
        });
        aside_label(ui, say!("postmortem-note"));
        !close_button(ui)
    };
    if !modal(&canvas.context(), say!("postmortem-title"), 800.0, contents) {
        open.0 = None;
    }
}

/// `lines` is `None` while the solver works, and `Some(None)` if it has given up.
fn write(ui: &mut Ui, pen: Pen, heading: Message, lines: Option<Option<Vec<Text>>>) {
    ui.label(pen.write(heading, theme::italic(18.0), PENCIL));
    match lines {
        None => _ = ui.label(pen.plain(say!("postmortem-solving"))),
        Some(None) => _ = ui.label(pen.plain(say!("postmortem-too-hard"))),
        Some(Some(lines)) => lines.iter().for_each(|line| _ = ui.label(pen.plain(line))),
    }
    ui.add_space(6.0);
}

fn makeable(table: &BridgeTable, best: &[Option<Contract>; 2]) -> Vec<Text> {
    let line = |(seat, contract): (Direction, &Option<Contract>)| {
        let side = Text::all_of(seat.side().map(|seat| table.name_at(seat)));
        let Some(it) = contract else { return say!("postmortem-side-makes-nothing", side) };
        let (contract, player) = (it.label(), table.name_at(it.declarer));
        say!("postmortem-side-makes", side, contract, player)
    };
    Direction::ALL.into_iter().zip(best).map(line).collect()
}

fn describe_play(table: &BridgeTable, Play { possible, slips }: &Play) -> Option<Vec<Text>> {
    let (deal, contract) = (table.deal(), table.deal().contract()?);
    let (taken, possible) =
        (deal.tricks_won(contract.declarer), say!("tricks-counted", count = *possible));
    let first = say!(
        "postmortem-best-play",
        contract = contract.label(),
        possible,
        player = table.name_at(contract.declarer),
        taken
    );
    let line = |&Slip { trick, seat, card, better, cost }: &Slip| {
        say!(
            "postmortem-mistake",
            trick,
            player = table.name_at(seat),
            card = card.label(),
            tricks = say!("tricks-counted", count = cost),
            better = better.label()
        )
    };
    let last = match slips.len() {
        0 => Some(say!("postmortem-no-mistakes").into()),
        1..=MOST_SLIPS => None,
        count => Some(say!(
            "postmortem-more-mistakes",
            cards = say!("cards-counted", count = count - MOST_SLIPS)
        )),
    };
    Some([first].into_iter().chain(slips.iter().take(MOST_SLIPS).map(line)).chain(last).collect())
}
