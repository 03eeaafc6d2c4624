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
        ui::{Canvas, Dialog, OpenDialog, aside, button_row, columns, modal, theme},
    },
    engine::bridge::{
        Contract, Direction,
        ai::postmortem::{Play, Slip, best_contracts, go_over_play},
    },
};

/// The first are listed, if there were more.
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
    let pen = Pen { has_four_colours: table.settings.has_four_colours };
    let contents = |ui: &mut Ui| {
        paper::sheet(ui, 12, |ui| {
            columns(ui, |[left, right]| {
                hands::show_diagram(left, &table, pen);
                write(
                    right,
                    pen,
                    say!("postmortem-what-could-be-made"),
                    contracts.result().map(|best| Some(makeable(&table, best.as_ref()?))),
                );
                if table.deal().contract().is_some() {
                    write(
                        right,
                        pen,
                        say!("the-play"),
                        play.result().map(|play| verdict(&table, play.as_ref()?)),
                    );
                }
            })
        });
        ui.label(aside(say!("postmortem-all-cards-open")));
        button_row(ui, &[((), say!("close"))]).is_none()
    };
    if !modal(&canvas.context(), say!("postmortem-going-over-the-hand"), 800.0, contents) {
        open.0 = None;
    }
}

/// `lines` is nothing while the solver works, and holds nothing if it has given up.
fn write(ui: &mut Ui, pen: Pen, heading: &str, lines: Option<Option<Vec<String>>>) {
    ui.label(pen.write(heading, theme::italic(18.0), PENCIL));
    match lines {
        None => _ = ui.label(pen.plain(say!("working-it-out"))),
        Some(None) => _ = ui.label(pen.plain(say!("postmortem-deal-too-hard"))),
        Some(Some(lines)) => lines.iter().for_each(|line| _ = ui.label(pen.plain(line))),
    }
    ui.add_space(6.0);
}

fn makeable(table: &BridgeTable, best: &[Option<Contract>; 2]) -> Vec<String> {
    let line = |(seat, contract): (Direction, &Option<Contract>)| match contract {
        Some(it) => {
            say!(
                "postmortem-side-contract-by-player",
                side = table.side_name(seat),
                contract = it.label(),
                player = table.name_at(it.declarer)
            )
        }
        None => say!("postmortem-side-nothing", side = table.side_name(seat)),
    };
    Direction::ALL.into_iter().zip(best).map(line).collect()
}

fn verdict(table: &BridgeTable, Play { possible, slips }: &Play) -> Option<Vec<String>> {
    let (deal, contract) = (table.deal(), table.deal().contract()?);
    let (taken, possible) =
        (deal.tricks_won(contract.declarer), say!("tricks-counted", count = *possible));
    let first = say!(
        "postmortem-best-play-gives",
        contract = contract.label(),
        possible,
        player = table.name_at(contract.declarer),
        taken
    );
    let line = |&Slip { trick, seat, card, better, cost }: &Slip| {
        say!(
            "postmortem-trick-cost-was",
            trick,
            player = table.name_at(seat),
            card = card.label(),
            tricks = say!("tricks-counted", count = cost),
            better = better.label()
        )
    };
    let last = match slips.len() {
        0 => Some(say!("postmortem-no-card-cost").into()),
        1..=MOST_SLIPS => None,
        count => Some(say!(
            "postmortem-and-cards-more",
            cards = say!("cards-counted", count = count - MOST_SLIPS)
        )),
    };
    Some([first].into_iter().chain(slips.iter().take(MOST_SLIPS).map(line)).chain(last).collect())
}
