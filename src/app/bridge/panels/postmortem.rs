//! After a hand: what could have been made, and the cards that cost a trick.

use super::{
    hands,
    paper::{self, Pen},
};
use crate::{
    app::{bridge::prelude::*, session::BackgroundTask},
    engine::{
        bridge::Contract,
        computer::bridge::postmortem::{Mistake, Play, best_contracts, go_over_play},
    },
};

/// At most this many mistakes are listed.
const MOST_MISTAKES: usize = 5;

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
    if play.result().is_none() || contracts.result().is_none() {
        redraw.write(RequestRedraw);
    }
    let pen = Pen::new(&table, &canvas.context());
    let columns = |[left, right]: &mut [Ui; 2]| {
        hands::show_diagram(left, &table, pen);
        let lines = contracts.result().map(|best| Some(makeable(&table, best.as_ref()?)));
        write(right, pen, say!("postmortem-makeable"), lines);
        if table.deal().contract().is_some() {
            let lines = play.result().map(|play| describe_play(&table, play.as_ref()?));
            write(right, pen, say!("postmortem-play"), lines);
        }
    };
    let contents = |ui: &mut Ui| paper::two_columns(ui, say!("postmortem-note"), columns);
    if !modal(&canvas.context(), say!("postmortem-title"), 800.0, contents) {
        open.0 = None;
    }
}

/// `lines` is `None` while the solver works, and `Some(None)` if it has given up.
fn write(ui: &mut Ui, pen: Pen, heading: Message, lines: Option<Option<Vec<Text>>>) {
    ui.label(pen.italic(heading, 18.0));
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

fn describe_play(table: &BridgeTable, Play { possible, mistakes }: &Play) -> Option<Vec<Text>> {
    let contract = table.deal().contract()?;
    let (player, taken) =
        (table.name_at(contract.declarer), table.deal().tricks_won(contract.declarer));
    let possible = say!("tricks-counted", count = *possible);
    let first = say!("postmortem-best-play", contract = contract.label(), possible, player, taken);
    let line = |&Mistake { trick, seat, card, better, cost }: &Mistake| {
        let (player, tricks) = (table.name_at(seat), say!("tricks-counted", count = cost));
        let (card, better) = (card.label(), better.label());
        say!("postmortem-mistake", trick, player, card, tricks, better)
    };
    let cards = say!("cards-counted", count = mistakes.len().saturating_sub(MOST_MISTAKES));
    let last = match mistakes.len() {
        0 => Some(say!("postmortem-no-mistakes").into()),
        1..=MOST_MISTAKES => None,
        _ => Some(say!("postmortem-more-mistakes", cards)),
    };
    Some(
        [first]
            .into_iter()
            .chain(mistakes.iter().take(MOST_MISTAKES).map(line))
            .chain(last)
            .collect(),
    )
}
