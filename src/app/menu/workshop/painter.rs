//! Paints a piece's move on a diagram, or takes it as typed.

use bevy_egui::egui::{self, Rect, RichText, Sense, Ui, Vec2, vec2};

use super::board::{Brush, tile};
use crate::{
    app::ui::{Canvas, Field, Picture, Translate, aside_label, choice_row, diagram, theme},
    engine::{
        chess::{Betza, MovePurpose, Role, Side, Square},
        game::Named,
    },
};

const SQUARE: f32 = 30.0;
const CENTRE: Square = Square::D4;
const ROLES: [Role; 5] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];

pub struct Painter {
    pub role: Role,
    slides: bool,
    purpose: MovePurpose,
    /// The field's text, and the move that it was last synchronised with.
    typed: (String, Option<(Role, Betza)>),
}

impl Default for Painter {
    fn default() -> Self {
        Self {
            role: Role::Knight,
            slides: false,
            purpose: MovePurpose::Both,
            typed: Default::default(),
        }
    }
}

impl Painter {
    /// `now` is the move of [`Self::role`]. Returns another, if the player has made one.
    pub fn show(&mut self, ui: &mut Ui, canvas: &mut Canvas, now: Betza) -> Option<Betza> {
        let (role, mut betza) = (self.role, now);
        if self.typed.1.replace((role, now)) != Some((role, now)) {
            self.typed.0 = now.to_string();
        }
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), 7.0 * SQUARE));
        self.paint(
            ui,
            canvas,
            Rect::from_min_size(area.min, Vec2::splat(7.0 * SQUARE)),
            &mut betza,
        );
        for (other, row) in ROLES.into_iter().zip(0_u8..) {
            let rect = Rect::from_min_size(
                area.min + vec2(7.0 * SQUARE + 10.0, f32::from(row) * 43.5),
                Vec2::splat(36.0),
            );
            if tile(
                ui,
                canvas,
                rect,
                say!("painter-piece-label", piece = other.name()),
                theme::WALNUT,
                Some(Brush(Side::White, other)),
                other == role,
            ) {
                self.role = other;
            }
        }
        choice_row(
            ui,
            &mut self.slides,
            &[(false, say!("painter-leap")), (true, say!("painter-slide"))],
        );
        choice_row(
            ui,
            &mut self.purpose,
            &[
                (MovePurpose::Move, say!("painter-move")),
                (MovePurpose::Capture, say!("painter-capture")),
                (MovePurpose::Both, say!("painter-both")),
            ],
        );
        let before = self.typed.0.clone();
        Field { hint: say!("painter-notation-hint"), width: 248.0, longest: 60, suggestions: &[] }
            .show(ui, &mut self.typed.0);
        match self.typed.0.parse::<Betza>() {
            Err(fault) => {
                _ = ui.label(RichText::new(ui.tr(text!(fault, "."))).size(15.0).color(theme::ALARM))
            }
            Ok(typed) if self.typed.0 != before => {
                (betza, self.typed.1) = (typed, Some((role, typed)))
            }
            Ok(_) => {
                _ = aside_label(
                    ui,
                    if self.slides {
                        say!("painter-slide-help")
                    } else {
                        say!("painter-leap-help")
                    },
                )
            }
        }
        // A piece must be left some move.
        Some(betza).filter(|&betza| betza != now && betza != Betza::default())
    }

    fn paint(&self, ui: &mut Ui, canvas: &mut Canvas, board: Rect, betza: &mut Betza) {
        let offset = |square: Square| {
            (square.file() as i8 - CENTRE.file() as i8, square.rank() as i8 - CENTRE.rank() as i8)
        };
        let cell = |square| {
            let (files, ranks) = offset(square);
            Rect::from_center_size(
                board.center() + vec2(files.into(), (-ranks).into()) * SQUARE,
                Vec2::splat(SQUARE),
            )
        };
        let move_pattern = betza.move_pattern(Side::White);
        let squares = Vec::from_iter(
            Square::ALL.into_iter().filter(|&square| board.contains(cell(square).center())),
        );
        for &square in &squares {
            let (files, ranks) = offset(square);
            let wood = if (files + ranks) % 2 == 0 { theme::WALNUT } else { theme::MAPLE };
            if tile(
                ui,
                canvas,
                cell(square),
                say!("painter-square-label", files, ranks),
                wood,
                None,
                false,
            ) {
                betza.paint((files, ranks), self.purpose, self.slides);
            }
        }
        let lines = &mut ui.new_child(egui::UiBuilder::new().max_rect(board).sense(Sense::empty()));
        lines.shrink_clip_rect(board);
        for step in move_pattern.slides(CENTRE) {
            // One that runs off the diagram does so on every side.
            let (from, to) = (cell(step.from).center(), cell(step.to).center());
            let runs_on = betza.is_endless(offset(step.to));
            diagram::line(lines, [from, if runs_on { to + (to - from) } else { to }]);
        }
        let reach = move_pattern.empty_board_targets(CENTRE);
        squares
            .into_iter()
            .for_each(|square| diagram::mark(ui, cell(square), reach.map(|all| all.has(square))));
        canvas.image(Picture::Figure(Side::White, self.role), SQUARE).paint_at(ui, cell(CENTRE));
    }
}
