//! Paints a piece's move on a diagram, or takes it as typed.

use bevy_egui::egui::{Rect, Vec2};

use super::{
    board::{Brush, Tile},
    draft::Draft,
};
use crate::{
    app::ui::{diagram, prelude::*},
    engine::chess::{Betza, MovePurpose, Role, Side, Square, rules::PieceName},
};

const SQUARE: f32 = 30.0;
const CENTRE: Square = Square::D4;
const ROLES: [Role; 5] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];

pub struct Painter {
    role: Role,
    slides: bool,
    purpose: MovePurpose,
    /// The field's text, and the move that it was last synchronised with.
    typed: (String, Option<(Role, Betza)>),
    /// The same for the name.
    named: (String, Option<(Role, PieceName)>),
}

impl Default for Painter {
    fn default() -> Self {
        Self {
            role: Role::Knight,
            slides: false,
            purpose: MovePurpose::Both,
            typed: Default::default(),
            named: Default::default(),
        }
    }
}

impl Painter {
    pub fn show(&mut self, ui: &mut Ui, canvas: &mut Canvas, draft: &mut Draft) {
        let (role, (now, old_name)) = (self.role, draft.piece(self.role));
        let name = self.edit_name(ui, old_name.clone());
        let mut betza = now;
        if self.typed.1.replace((role, now)) != Some((role, now)) {
            self.typed.0 = now.to_string();
        }
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), 7.0 * SQUARE));
        let board = Rect::from_min_size(area.min, Vec2::splat(7.0 * SQUARE));
        self.paint(ui, canvas, board, &mut betza);
        for (other, row) in ROLES.into_iter().zip(0_u8..) {
            let corner = area.min + vec2(7.0 * SQUARE + 10.0, f32::from(row) * 43.5);
            let name = say!("painter-piece-label", piece = other.name());
            let tile = Tile::of_brush(Brush(Side::White, other), Brush(Side::White, role));
            if tile.show(ui, canvas, Rect::from_min_size(corner, Vec2::splat(36.0)), name) {
                self.role = other;
            }
        }
        switch(ui, &mut self.slides, say!("painter-leap"), say!("painter-slide"));
        let purposes = [
            (MovePurpose::Move, say!("painter-move")),
            (MovePurpose::Capture, say!("painter-capture")),
            (MovePurpose::Both, say!("painter-both")),
        ];
        choice_row(ui, &mut self.purpose, &purposes);
        let before = self.typed.0.clone();
        TextField::new(say!("painter-notation-hint"), 248.0, 60).show(ui, &mut self.typed.0);
        match self.typed.0.parse::<Betza>() {
            Err(fault) => _ = ui.label(ui.rich(text!(fault, ".")).size(15.0).color(theme::ALARM)),
            Ok(typed) if self.typed.0 != before => {
                (betza, self.typed.1) = (typed, Some((role, typed)))
            }
            Ok(_) if self.slides => _ = aside_label(ui, say!("painter-slide-help")),
            Ok(_) => _ = aside_label(ui, say!("painter-leap-help")),
        }
        // A piece must be left some move.
        let betza = if betza == Betza::default() { now } else { betza };
        if betza != now || name != old_name {
            draft.set_piece(role, (betza, name));
        }
    }

    fn edit_name(&mut self, ui: &mut Ui, now: PieceName) -> PieceName {
        if self.named.1 != Some((self.role, now.clone())) {
            self.named.0 = now.as_str().into();
        }
        TextField::new(say!("painter-name-hint"), 248.0, PieceName::LONGEST)
            .show(ui, &mut self.named.0);
        let name = PieceName::try_from(self.named.0.clone()).unwrap_or_else(|fault| {
            ui.label(ui.rich(fault.0.as_sentence()).size(15.0).color(theme::ALARM));
            now
        });
        self.named.1 = Some((self.role, name.clone()));
        name
    }

    fn paint(&self, ui: &mut Ui, canvas: &mut Canvas, board: Rect, betza: &mut Betza) {
        let offset = |square: Square| {
            (square.file() as i8 - CENTRE.file() as i8, square.rank() as i8 - CENTRE.rank() as i8)
        };
        let cell = |square| {
            let (files, ranks) = offset(square);
            let centre = board.center() + vec2(files.into(), (-ranks).into()) * SQUARE;
            Rect::from_center_size(centre, Vec2::splat(SQUARE))
        };
        let move_pattern = betza.move_pattern(Side::White);
        let squares = Square::ALL.into_iter().filter(|&it| board.contains(cell(it).center()));
        for square in squares.clone() {
            let (files, ranks) = offset(square);
            let tile = Tile { fill: diagram::wood(square), figure: None, is_chosen: false };
            if tile.show(ui, canvas, cell(square), say!("painter-square-label", files, ranks)) {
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
        for square in squares {
            diagram::mark(ui, cell(square), reach.map(|all| all.has(square)));
        }
        canvas.image(Picture::Figure(Side::White, self.role), SQUARE).paint_at(ui, cell(CENTRE));
    }
}
