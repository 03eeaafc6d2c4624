//! How likely each total is, and how one roll does against another.

use super::{DiceTray, chart};
use crate::{
    app::{session::BackgroundTask, ui::prelude::*},
    engine::dice::{Expression, Odds, Set, SetError, signed},
};

#[derive(Default)]
pub(super) struct OddsTab {
    /// The total whose odds are asked for.
    pub at_least: Option<i64>,
    typed: String,
    rival: Option<Result<(Set, BackgroundTask<Odds>), SetError>>,
}

impl OddsTab {
    pub fn show(&mut self, ui: &mut Ui, tray: &DiceTray) {
        let Some(odds) = tray.odds_with_held.as_ref().unwrap_or(&tray.odds).result() else {
            aside_label(ui, say!("tray-odds-pending"));
            return;
        };
        let roll = tray.dice.set.first_roll().to_string();
        truncated(ui, ui.bold(say!("tray-odds-title", roll), 17.0).color(theme::GILT));
        let total = self.at_least.get_or_insert(odds.mean().round() as i64);
        ui.horizontal(|ui| {
            let (now, name) = (odds.place(*total), say!("tray-odds-threshold"));
            let text = signed(odds.chances[now].0);
            *total = odds.chances[stepper(ui, name, text, 64.0, now, 0..=odds.chances.len() - 1)].0;
            ui.label(
                ui.bold(percent(odds, tray.dice.set.first_roll(), *total), 30.0).color(theme::GILT),
            );
        });
        let rival = self.rival.iter().flatten().find_map(|(set, odds)| Some((set, odds.result()?)));
        chart::show_odds(ui, odds, rival.map(|(_, odds)| odds), total);
        let (least, greatest, mean) =
            (signed(odds.least()), signed(odds.greatest()), Text::decimal(odds.mean(), 2));
        ui.label(ui.tr(match tray.dice.set.first_roll().explodes() {
            true => say!("tray-odds-mean", mean),
            false => say!("tray-odds-range", least, greatest, mean),
        }));
        if tray.odds_with_held.is_some() {
            aside_label(ui, say!("tray-odds-with-held-dice"));
        }
        let total = *total;
        self.show_rival(ui, odds, total);
    }

    fn show_rival(&mut self, ui: &mut Ui, odds: &Odds, total: i64) {
        if TextField::new(say!("tray-odds-compare"), ui.available_width(), 200)
            .show(ui, &mut self.typed)
        {
            let begin = |set: Set| (set.clone(), BackgroundTask::begin(move |_| Odds::of(&set)));
            self.rival =
                (!self.typed.trim().is_empty()).then(|| Set::parse_one(&self.typed).map(begin));
        }
        match &self.rival {
            None => _ = aside_label(ui, say!("tray-odds-chart-hint")),
            Some(Err(error)) => {
                _ = ui.label(ui.rich(error.as_sentence()).size(15.0).color(theme::ALARM))
            }
            Some(Ok((set, task))) => {
                let Some(other) = task.result() else { return ui.ctx().request_repaint() };
                let words = say!(
                    "tray-odds-rival",
                    roll = set.to_string(),
                    total = signed(total),
                    chance = percent(other, set.first_roll(), total),
                    mean = Text::decimal(other.mean(), 2),
                    higher = Text::percent(100.0 * other.beats(odds), 1),
                    lower = Text::percent(100.0 * odds.beats(other), 1)
                );
                ui.label(ui.rich(words).color(theme::CURSOR));
            }
        }
    }
}

/// Only what is certain is 100%, and nothing that can happen is 0%.
fn percent(odds: &Odds, roll: &Expression, at_least: i64) -> Text {
    // The odds of dice that explode leave out their rarest totals.
    match 100.0 * odds.at_least(at_least) {
        _ if at_least <= odds.least() => Text::percent(100.0, 0),
        _ if at_least > odds.greatest() && !roll.explodes() => Text::percent(0.0, 0),
        99.99.. => text!("> ", Text::percent(99.99, 2)),
        ..0.01 => text!("< ", Text::percent(0.01, 2)),
        percent => Text::percent(percent, 2),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_cannot_happen_is_none_in_a_hundred() {
        let chance = |set: &str| {
            let set: Set = set.parse().unwrap();
            percent(&Odds::of(&set), set.first_roll(), 200).english()
        };
        assert_eq!(["d6", "d6!", "d6+199"].map(chance), ["0%", "< 0.01%", "100%"]);
    }
}
