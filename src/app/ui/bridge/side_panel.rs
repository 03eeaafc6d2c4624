//! Beside the card table: the contract, the score sheet, the auction, and cards to remember.

use bevy::prelude::Local;
use bevy_egui::egui::{self, RichText, Ui, vec2};

use super::{
    auction,
    paper::{self, PENCIL, Pen},
    sheet,
};
use crate::{
    app::{
        session::{
            Intent,
            bridge::{CardScene, CardStage},
        },
        ui::{
            canvas::Canvas,
            controls::Controls,
            dialogs::Dialog,
            lesson::LessonPanel,
            theme,
            widgets::{Regions, aside, choice_row, panel},
        },
    },
    engine::bridge::{Cards, Direction, Suit},
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Page {
    #[default]
    Score,
    Auction,
    Piles,
}

pub(super) fn show(
    mut canvas: Canvas,
    scene: CardScene,
    mut controls: Controls,
    mut lesson_panel: LessonPanel,
    mut page: Local<Page>,
) {
    let pen = Pen { has_four_colours: scene.settings.has_four_colours };
    panel(&canvas.context(), "side", Regions::of(canvas.screen()).side, vec2(16.0, 12.0), |ui| {
        controls.show(ui, scene.stage() == CardStage::Choose);
        ui.add(
            egui::Label::new(
                RichText::new(&scene.current.record.variant.name).font(theme::bold(21.0)),
            )
            .truncate(),
        );
        paper::sheet(ui, 6, |ui| show_contract(ui, &scene, pen));
        if lesson_panel.show(ui) {
            return;
        }
        let has_trick = scene.party.gathered > 0 && !scene.is_laid_open();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            let mut press = |text, width, is_enabled| {
                let add = |ui: &mut Ui| ui.add_sized([width, 26.0], egui::Button::new(text));
                ui.add_enabled_ui(is_enabled, add).inner.clicked()
            };
            if press("Show the last trick", 168.0, has_trick) {
                controls.commands.trigger(Intent::LastTrick);
            }
            if press("Claim…", 85.0, scene.may_claim()) {
                controls.dialog.0 = Some(Dialog::Claim);
            }
        });
        let remarks = scene.remarks();
        if !remarks.is_empty() && !scene.is_laid_open() {
            let remarks = aside(remarks.join(" ")).font(theme::italic(15.0)).color(theme::GILT);
            egui::ScrollArea::vertical()
                .id_salt("remarks")
                .max_height(96.0)
                .show(ui, |ui| ui.label(remarks));
        }
        let pages = [(Page::Score, "Score"), (Page::Auction, "Auction"), (Page::Piles, "Piles")];
        let pages = &pages[..if scene.setup().packs > 1 { 3 } else { 2 }];
        if pages.iter().all(|(own, _)| *own != *page) {
            *page = Page::Score;
        }
        choice_row(ui, &mut *page, pages);
        paper::sheet(ui, 6, |ui| {
            ui.set_min_size(ui.available_size());
            match *page {
                Page::Score => sheet::show(ui, &scene, pen),
                Page::Auction => auction::grid(ui, &scene, pen),
                Page::Piles => {
                    _ = egui::ScrollArea::vertical().show(ui, |ui| show_piles(ui, &scene, pen))
                }
            }
        });
    });
}

fn show_contract(ui: &mut Ui, scene: &CardScene, pen: Pen) {
    ui.set_min_width(ui.available_width());
    ui.spacing_mut().item_spacing.y = 0.0;
    let deal = scene.deal();
    let (heading, detail) = match deal.contract() {
        Some(contract) => {
            let (won, wanted) = (deal.tricks_won(contract.declarer), contract.bid.tricks());
            let tricks = format!(
                "Tricks: {won} won, {} lost, {wanted} needed",
                deal.tricks_won(contract.declarer.left())
            );
            (format!("{} by {}", contract.label(), scene.name_at(contract.declarer)), tricks)
        }
        None => {
            let points = scene
                .viewers_seat()
                .map(|seat| format!("You hold {} points in high cards", deal.hands[seat].points()));
            let number =
                scene.rubber.sheet().len() + usize::from(scene.rubber.just_scored().is_none());

            (
                format!("Hand {number}"),
                points.unwrap_or_else(|| format!("{} deals", scene.name_at(deal.dealer()))),
            )
        }
    };
    ui.add(egui::Label::new(pen.bold(&heading, 20.0)).truncate());
    ui.label(RichText::new(detail).font(theme::italic(16.0)).color(PENCIL));
}

/// What the viewer has seen of the other hand of two that were dealt together.
fn show_piles(ui: &mut Ui, scene: &CardScene, pen: Pen) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let view = scene.view();
    let of = |piles: crate::engine::bridge::Hands| {
        Direction::ALL.into_iter().fold(Cards::NONE, |all, seat| all + piles[seat])
    };
    let (spare, earlier) = (of(view.position.deal.spares), of(view.position.deal.earlier));
    let (text, cards) = match () {
        _ if !spare.is_empty() => ("Your pile for the next hand:", spare),
        _ if !earlier.is_empty() => {
            ("These were in the first hand, so they are not in this one:", earlier)
        }
        _ => (
            "Once you have chosen, your other pile is listed here. In the second hand, so are the cards of the first.",
            spare,
        ),
    };
    ui.label(RichText::new(text).font(theme::italic(16.0)).color(PENCIL));
    for suit in Suit::FROM_SPADES.into_iter().filter(|_| !cards.is_empty()) {
        let mut ranks: Vec<_> =
            cards.of_suit(suit).iter().map(|card| card.rank().index()).collect();
        ranks.reverse();
        ui.label(pen.plain(&format!("{} {}", suit.symbol(), ranks.join(" "))));
    }
}
