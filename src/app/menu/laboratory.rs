//! Lets the computer play the chosen game against itself, and plots how it goes.

use std::time::Duration;

use bevy_egui::egui::{self, Align2, Color32, Rect, RichText, Stroke, Ui, pos2, vec2};

use super::{
    seats::player_box,
    trials::{Laboratory, Run},
};
use crate::{
    app::{
        session::NewGame,
        ui::{aside, caption, choice_row, main_button, theme},
    },
    engine::{
        bridge::MOST_PLAYERS,
        computer::{Player, Share, Trial, TrialResults},
        game::Seed,
        storage::{self, Record},
    },
};

pub(super) const WIDTH: f32 = 860.0;
/// For White's wins, the draws and Black's wins.
const COLOURS: [Color32; 3] = [theme::CREAM, theme::TARNISH, Color32::from_rgb(96, 104, 124)];

pub struct Terms {
    players: [Player; MOST_PLAYERS],
    games: u64,
}

impl Default for Terms {
    fn default() -> Self {
        Self { players: [Player::Level2; _], games: 100 }
    }
}

impl Terms {
    pub fn game_to_watch(&self, game: &Record) -> NewGame {
        let players = storage::Terms::of(&self.players[..game.terms.seats.len()]);
        NewGame::unsaved(game.afresh(Seed::or_random(None)).with_terms(players))
    }
}

pub(super) fn show(ui: &mut Ui, game: &Record, terms: &mut Terms, laboratory: &mut Laboratory) {
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), 410.0));
    let (left, right) = whole.split_left_right_at_x(whole.left() + 270.0);
    let part =
        |ui: &mut Ui, name, rect| ui.new_child(egui::UiBuilder::new().id_salt(name).max_rect(rect));
    set_terms(&mut part(ui, "terms", left), game, terms, laboratory);

    let ui = &mut part(ui, "findings", right.with_min_x(right.left() + 28.0));
    let Some(run) = laboratory.runs.last() else {
        ui.add_space(150.0);
        ui.vertical_centered(|ui| {
            ui.label(aside(
                "Is the game fair, and how long does it take?\n\
             Let the computer play it many times, and see.",
            ))
        });
        return;
    };
    let findings = run.findings();
    ui.add(egui::Label::new(RichText::new(&run.name).font(theme::bold(20.0))).truncate());
    let text = format!("{} of {} games", findings.games, run.games);
    ui.add(
        egui::ProgressBar::new(findings.games as f32 / run.games as f32)
            .text(text)
            .corner_radius(4),
    );
    ui.label(
        RichText::new(verdict(&run.rules.seats(), &run.players, &findings))
            .size(19.0)
            .color(theme::GILT),
    );
    caption(ui, "Results, and the range that the true share is likely in");
    for ((name, count), colour) in
        results(run, &findings).into_iter().zip(COLOURS.into_iter().cycle())
    {
        plot_share(ui, &name, findings.share(count), colour, findings.games > 0);
    }
    caption(
        ui,
        &format!("Length: {:.0} {} on average", findings.mean_rounds(), run.rules.equipment().unit),
    );
    plot_lengths(ui, &findings);
    if laboratory.is_busy() {
        ui.ctx().request_repaint_after(Duration::from_millis(200));
    }
}

/// Between two seats, the draws stand in the middle.
fn results(run: &Run, findings: &TrialResults) -> Vec<(String, u64)> {
    let wins = findings.wins.iter().copied().chain(std::iter::repeat(0));
    let mut results: Vec<_> =
        run.rules.seats().into_iter().map(|seat| format!("{seat} wins")).zip(wins).collect();
    results.insert(
        if results.len() == 2 { 1 } else { results.len() },
        ("Drawn".into(), findings.draws),
    );
    results
}

fn set_terms(ui: &mut Ui, game: &Record, terms: &mut Terms, laboratory: &mut Laboratory) {
    ui.add(egui::Label::new(RichText::new(&game.variant.name).font(theme::bold(20.0))).truncate());
    let seats = game.rules.seats();
    for (label, player) in seats.iter().zip(&mut terms.players) {
        player_box(
            ui,
            &format!("{label} player"),
            label,
            player,
            &Player::ALL[Player::Random as usize..],
        );
    }
    caption(ui, "Games");
    choice_row(
        ui,
        &mut terms.games,
        &[(20, "20"), (100, "100"), (1000, "1,000"), (10_000, "10,000")],
    );
    let is_busy = laboratory.is_busy();
    if ui
        .vertical_centered_justified(|ui| main_button(ui, if is_busy { "Cancel" } else { "Run" }))
        .inner
        .clicked()
    {
        let trial = Trial {
            rules: game.rules.clone(),
            players: terms.players[..seats.len()].into(),
            games: terms.games,
            seed: Seed::or_random(None),
            move_time: None,
        };
        if is_busy {
            laboratory.cancel()
        } else {
            laboratory.start(game.variant.name.clone(), trial)
        }
    }
    if let [earlier @ .., _] = &laboratory.runs[..]
        && !earlier.is_empty()
    {
        caption(ui, "Earlier runs");
        egui::ScrollArea::vertical()
            .show(ui, |ui| earlier.iter().rev().for_each(|run| summarise(ui, run)));
    }
}

fn summarise(ui: &mut Ui, run: &Run) {
    let findings = run.findings();
    let shares: Vec<_> = results(run, &findings)
        .iter()
        .map(|(_, count)| format!("{:.0}", 100.0 * findings.share(*count).seen))
        .collect();
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.add(egui::Label::new(&run.name).truncate()).on_hover_text(
        run.players.iter().map(|player| player.name()).collect::<Vec<_>>().join(", "),
    );
    ui.label(aside(format!("{}% of {} games", shares.join("–"), findings.games)));
    ui.add_space(5.0);
}

fn plot_share(
    ui: &mut Ui,
    name: &str,
    Share { seen, bounds: [low, high] }: Share,
    colour: Color32,
    has_games: bool,
) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 28.0));
    let (plot, font) = (
        row.with_min_x(row.left() + 92.0).with_max_x(row.right() - 118.0),
        egui::FontId::proportional(17.0),
    );
    let (painter, x) = (ui.painter(), |share: f64| plot.left() + plot.width() * share as f32);
    painter.text(row.left_center(), Align2::LEFT_CENTER, name, font.clone(), theme::CREAM);
    painter.rect_filled(plot, 3.0, theme::SUNKEN);
    painter.vline(x(0.5), plot.y_range(), Stroke::new(1.0, theme::RAISED));
    if !has_games {
        return;
    }
    painter.rect_filled(plot.shrink2(vec2(0.0, 4.0)).with_max_x(x(seen)), 2.0, colour);
    for stroke in [Stroke::new(4.0, theme::SUNKEN), Stroke::new(2.0, theme::GILT)] {
        painter.hline(x(low)..=x(high), plot.center().y, stroke);
        for end in [low, high] {
            painter.vline(x(end), plot.y_range().shrink(7.0), stroke);
        }
    }
    let figures = format!("{:.0}% ({:.0}–{:.0})", 100.0 * seen, 100.0 * low, 100.0 * high);
    painter.text(row.right_center(), Align2::RIGHT_CENTER, figures, font, theme::CREAM);
}

fn plot_lengths(ui: &mut Ui, findings: &TrialResults) {
    const BARS: u16 = 25;
    let (_, frame) = ui.allocate_space(vec2(ui.available_width(), ui.available_height()));
    ui.painter().rect_filled(frame, 4.0, theme::SUNKEN);
    let (plot, longest) =
        (frame.shrink(8.0).with_max_y(frame.bottom() - 22.0), findings.lengths.keys().last());
    let step = longest.map_or(1, |longest| longest / BARS + 1);
    let mut counts = [0; BARS as usize];
    findings.lengths.iter().for_each(|(rounds, games)| counts[usize::from(rounds / step)] += games);
    let (tallest, width) =
        (counts.into_iter().max().unwrap_or_default().max(1), plot.width() / f32::from(BARS));
    for (bar, count) in (0..BARS).zip(counts) {
        let (left, height) =
            (plot.left() + f32::from(bar) * width, plot.height() * count as f32 / tallest as f32);
        let rect = Rect::from_min_max(
            pos2(left + 1.0, plot.bottom() - height),
            pos2(left + width - 1.0, plot.bottom()),
        );
        ui.painter().rect_filled(rect, 0.0, theme::TARNISH.lerp_to_gamma(theme::GILT, 0.5));
        if bar % 5 == 0 {
            ui.painter().text(
                pos2(left, plot.bottom() + 2.0),
                Align2::LEFT_TOP,
                bar * step,
                egui::FontId::proportional(14.0),
                theme::FADED,
            );
        }
    }
}

/// Answers "Is the game fair?".
fn verdict(seats: &[&str], players: &[Player], findings: &TrialResults) -> String {
    const FEWEST_GAMES: u64 = 20;
    let wins = || findings.wins.iter().copied().zip(seats);
    let (Some((most, ahead)), Some((least, behind))) = (wins().max(), wins().min()) else {
        return "Is the game fair? It is too early to say.".into();
    };
    let [high, low] = [most, least].map(|count| findings.share(count));
    let answer = match () {
        _ if players.iter().any(|&player| player != players[0]) => {
            "Only players of one level can tell.".into()
        }
        _ if findings.games < FEWEST_GAMES => "It is too early to say.".into(),
        _ if high.bounds[0] > low.bounds[1] => format!(
            "No: {ahead} wins {:.0}% of games, and {behind} {:.0}%.",
            100.0 * high.seen,
            100.0 * low.seen
        ),
        _ => "So far it seems so: no side is clearly ahead.".into(),
    };
    format!("Is the game fair? {answer}")
}

#[test]
fn a_game_is_called_unfair_only_on_a_clear_lead_between_equals() {
    let answer = |other, wins: [u64; 2]| {
        let findings =
            TrialResults { games: wins.iter().sum(), wins: wins.into(), ..Default::default() };
        verdict(&["White", "Black"], &[Player::Level2, other], &findings)
    };
    assert!(
        answer(Player::Level2, [30, 70]).ends_with("No: Black wins 70% of games, and White 30%.")
    );
    assert!(answer(Player::Level2, [54, 46]).contains("seems so"));
    assert!(answer(Player::Level2, [5, 0]).contains("too early"));
    assert!(answer(Player::Level1, [90, 10]).contains("one level"));
}
