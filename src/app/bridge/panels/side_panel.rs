//! Beside the card table: the contract, the score sheet, the auction, and cards to remember.

use super::{
    auction, hands,
    paper::{self, Pen},
    postmortem, sheet,
};
use crate::{
    app::{bridge::prelude::*, ui::facts},
    engine::bridge::Hands,
    presenter::bridge::written,
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Score,
    Auction,
    Hands,
    Piles,
}

pub(super) fn show(ui: &mut Ui, table: &BridgeTable, commands: &mut Commands) {
    let pen = Pen::new(table, ui);
    let button = match postmortem::review(table).is_some() {
        true => (Dialog::Postmortem, say!("bridge-button-postmortem")),
        false => (Dialog::Conventions, say!("convention-title")),
    };
    if let Some(dialog) = button_row(ui, &[button]) {
        commands.insert_resource(OpenDialog(Some(dialog)));
    }
    if !table.is_laid_open() {
        facts::show(ui, table.presentation().facts);
    }
    let pages = [
        (Page::Score, say!("bridge-panel-score")),
        (Page::Auction, say!("bridge-panel-auction")),
        (Page::Hands, say!("bridge-panel-hands")),
        (Page::Piles, say!("bridge-panel-piles")),
    ];
    let pages = &pages[..if table.setup().packs > 1 { 4 } else { 3 }];
    let id = ui.id().with("page");
    let kept =
        ui.data(|data| data.get_temp(id)).filter(|kept| pages.iter().any(|page| page.0 == *kept));
    let mut page = kept.unwrap_or_default();
    choice_row(ui, &mut page, pages);
    ui.data_mut(|data| data.insert_temp(id, page));
    paper::sheet(ui, 6, |ui| {
        ui.set_min_size(ui.available_size());
        let list = egui::ScrollArea::vertical();
        match page {
            Page::Score => sheet::show(ui, table, pen),
            Page::Auction => auction::grid(ui, table, pen),
            Page::Hands => list.show(ui, |ui| hands::show_diagram(ui, table, pen)).inner,
            Page::Piles => list.show(ui, |ui| show_piles(ui, table, pen)).inner,
        }
    });
}

pub(super) fn show_contract(ui: &mut Ui, table: &BridgeTable) {
    let (pen, deal) = (Pen::new(table, ui), table.deal());
    let (heading, detail) = if let Some(contract) = deal.contract() {
        let (contract, declarer) = (contract.label(), table.name_at(contract.declarer));
        let [won, lost] = [table.facing(), table.facing().left()].map(|seat| deal.tricks_won(seat));
        (say!("contract-by-declarer", contract, declarer), say!("bridge-panel-tricks", won, lost))
    } else {
        let number = table.game.log.sheet.len() + usize::from(table.just_scored().is_none());
        let detail = match table.view().seat {
            Some(seat) => say!("bridge-panel-points", points = deal.hands[seat].points()),
            None => say!("player-deals", player = table.name_at(deal.dealer())),
        };
        (say!("bridge-panel-hand-number", number), detail)
    };
    paper::sheet(ui, 6, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(egui::Label::new(pen.bold(heading, 20.0)).truncate());
        ui.label(pen.remark(detail, 16.0));
    });
}

/// What the viewer has seen of the other hand of two that were dealt together.
fn show_piles(ui: &mut Ui, table: &BridgeTable, pen: Pen) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let view = table.view();
    let of =
        |piles: Hands| Direction::ALL.into_iter().fold(Cards::NONE, |all, seat| all + piles[seat]);
    let (spare, earlier) = (of(view.position.deal.spares), of(view.position.deal.earlier));
    let (text, cards) = match () {
        _ if !spare.is_empty() => (say!("bridge-panel-next-pile"), spare),
        _ if !earlier.is_empty() => (say!("bridge-panel-earlier-cards"), earlier),
        _ => (say!("bridge-panel-piles-empty"), spare),
    };
    ui.label(pen.remark(text, 16.0));
    if !cards.is_empty() {
        hands::show_lines(ui, &written(cards), pen);
    }
}
