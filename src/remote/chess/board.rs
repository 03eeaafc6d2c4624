//! The flat board, and the cards and the rack below it.

use serde_json::{Value, json};

use super::own_cards;
use crate::{
    drawings::sprites::Sprite,
    engine::{
        chess::{
            Badge, BitBoard, Face, File, HeldCard, Move, Piece, Rank, Side, Sign, Square,
            picking::{Mark, Pick, Picker, Selection},
        },
        game::{Named, capitalised},
    },
    remote::{command::Command, screen::Button},
};

pub(super) fn draw(picker: &Picker) -> Value {
    let game = picker.game;
    let near = game.view.seat.unwrap_or(Side::White);
    let mut signs = game.rules.signs(&game.view, &game.choices);
    // The last round stays on the board until the player begins the next.
    if game.draft.is_empty() && picker.selection == Selection::default() {
        signs.extend(&game.log.revealed);
    }
    let mut marks = picker.marking(&signs, near).squares;
    marks.sort();
    let in_reading_order = (0..Square::NUM).map(|index| seen_from(near, index));
    let squares = in_reading_order.map(|square| {
        let own = marks.iter().filter(|&&(_, at)| at == square).map(|&(mark, _)| mark);
        draw_square(picker, square, &own.collect::<Vec<_>>())
    });
    json!({
        "kind": "chess",
        "squares": Vec::from_iter(squares),
        "arrows": Vec::from_iter(signs.iter().filter_map(arrow)),
        "sums": Vec::from_iter(signs.iter().filter_map(sum)),
        "faces": faces(picker),
        "rack": rack(picker),
        "cards": cards(picker),
    })
}

/// The square that is so many from the top left.
fn seen_from(near: Side, index: usize) -> Square {
    let square = Square::new(File::index(index % 8), Rank::index(7 - index / 8));
    if near == Side::White { square } else { square.flip_file().flip_rank() }
}

fn draw_square(picker: &Picker, square: Square, marks: &[Mark]) -> Value {
    let (rules, view) = (&picker.game.rules, &picker.game.view);
    let position = &view.position;
    let is_planned =
        |piece: &Piece| position.plans.of(piece.id).is_some_and(|plan| plan.square() == square);
    let planned =
        view.seat.into_iter().flat_map(|side| rules.rack(position, side)).filter(is_planned);
    let pieces: Vec<_> = position.board.pieces_at(square).chain(planned).collect();
    let is_stone = position.board.stones.has(square);

    let mut words = vec![square.to_string()];
    words.extend(pieces.iter().map(|&piece| name(picker, piece)));
    words.extend(is_stone.then(|| say!("board-stone").into()));
    words.extend(marks.iter().filter_map(|&mark| spoken(mark)).map(String::from));
    let draw_piece = |&piece: &Piece| {
        let badges = rules.badges(view, piece).into_iter().map(|badge| match badge {
            Badge::TurnsLeft(turns) => turns.to_string(),
            Badge::Progress { count, goal } => format!("{count}/{goal}"),
            Badge::Free => say!("free").into(),
        });
        let notes: Vec<_> = badges.chain(piece.is_crowned.then(|| "♛".into())).collect();
        json!({
            "id": piece.id,
            "figure": Sprite::Figure(piece.side, piece.role),
            "badge": rules.setup.is_heraldic().then_some(Sprite::Badge(Face::Piece(piece.identity))),
            "note": notes.join(" "),
            "is_sick": piece.is_sick(),
            "is_remade": rules.is_remade(piece.role),
        })
    };
    json!({
        "name": square.to_string(),
        "label": words.join(", "),
        "command": Command::from(Pick::Square(square)),
        "is_dark": BitBoard::DARK_SQUARES.has(square),
        "is_stone": is_stone,
        "marks": marks,
        "pieces": Vec::from_iter(pieces.iter().map(draw_piece)),
    })
}

/// Like "White knight", or where pieces are individuals "White blue knight".
fn name(picker: &Picker, piece: Piece) -> String {
    let kind = match picker.game.rules.setup.is_heraldic() {
        true => say!(
            "heraldry-colour-piece",
            colour = piece.identity.colour_of(piece.role),
            piece = piece.role.name()
        ),
        false => piece.role.name().into(),
    };
    say!("board-side-kind", side = piece.side.name(), kind)
}

/// For a screen reader.
fn spoken(mark: Mark) -> Option<&'static str> {
    Some(match mark {
        Mark::Unseen => say!("board-behind-the-screen"),
        Mark::Goal => say!("goal"),
        Mark::Peril => say!("in-danger"),
        Mark::Check => say!("in-check"),
        Mark::Stuck => say!("cannot-move"),
        Mark::Free | Mark::MayMove => say!("may-move"),
        Mark::Picked => say!("picked-up"),
        Mark::Hop => say!("hop-here"),
        Mark::Support => say!("support-here"),
        Mark::Target | Mark::Visit => say!("move-here"),
        Mark::Capture => say!("capture-here"),
        Mark::Promotion | Mark::LastMove | Mark::Hinted | Mark::Pointed => return None,
    })
}

fn arrow(sign: &Sign) -> Option<Value> {
    let (kind, Move { from, to, .. }, is_dashed) = match *sign {
        Sign::Threat(step) => ("threat", step, false),
        Sign::Opening(step) => ("opening", step, false),
        Sign::Order(side, step) => (side.english_name(), step, false),
        Sign::Support(side, step) => (side.english_name(), step, true),
        _ => return None,
    };
    Some(
        json!({ "kind": kind, "from": from.to_string(), "to": to.to_string(), "is_dashed": is_dashed }),
    )
}

/// It stands midway between two squares, which may be the same.
fn sum(sign: &Sign) -> Option<Value> {
    let (kind, squares, text) = match *sign {
        Sign::Total(side, square, total) => (side.english_name(), [square; 2], total.to_string()),
        Sign::Contest(squares, [white, black]) => ("contest", squares, format!("{white}:{black}")),
        _ => return None,
    };
    Some(json!({ "kind": kind, "between": squares.map(|square| square.to_string()), "text": text }))
}

/// What this turn's dice or card show.
fn faces(picker: &Picker) -> Vec<Value> {
    let game = picker.game;
    let turn = game.log.turns.last().filter(|turn| !turn.is_over && game.status.result.is_none());
    let faces = turn.into_iter().flat_map(|turn| &turn.faces).enumerate().map(|(die, &face)| {
        json!({
            "sprite": Sprite::Tile(face),
            "label": face.name(game.rules.setup.is_plain),
            "is_spent": game.view.position.roll.is_some_and(|roll| roll.face(die).is_none()),
        })
    });
    faces.collect()
}

/// The pieces that are still to be put down, or those of a crowd to choose among.
fn rack(picker: &Picker) -> Vec<Button> {
    let (rules, view, held) = (&picker.game.rules, &picker.game.view, picker.selection.piece);
    let (position, Some(side)) = (&view.position, view.seat) else { return Vec::new() };
    let button = |pieces: &[Piece]| {
        let piece = pieces[0];
        let sprite = match rules.setup.is_heraldic() {
            true => Sprite::Tile(Face::Piece(piece.identity)),
            false => Sprite::Figure(side, piece.role),
        };
        Button {
            sprite: Some(sprite),
            note: (pieces.len() > 1).then(|| pieces.len().to_string()),
            is_down: pieces.iter().any(|piece| Some(piece.id) == held),
            ..Button::new(name(picker, piece), Pick::Piece(piece.id))
        }
    };
    let crowd = held
        .and_then(|id| position.board.find(id))
        .map(|(square, _)| position.board.movers(square, side));
    let crowd: Vec<_> = crowd.into_iter().flatten().map(|(piece, _)| button(&[piece])).collect();
    if crowd.len() > 1 {
        return crowd;
    }
    let mut racked: Vec<_> =
        rules.rack(position, side).filter(|piece| position.plans.of(piece.id).is_none()).collect();
    racked.sort_by_key(|piece| std::cmp::Reverse(piece.role));
    racked.chunk_by(|a, b| a.role == b.role && !rules.setup.is_heraldic()).map(button).collect()
}

fn cards(picker: &Picker) -> Vec<Button> {
    let (game, actions) = (picker.game, &picker.options.actions);
    let cards = own_cards(&game.view);
    let button = |(index, &card): (usize, &HeldCard)| {
        let name = capitalised(&card.face.name(game.rules.setup.is_plain));
        let is_playable = actions.iter().any(|action| action.card() == Some(card));
        Button {
            sprite: Some(Sprite::Card(card.face)),
            note: card.is_half_used.then(|| "½".into()),
            is_down: picker.selection.card == Some(card) && !cards[..index].contains(&card),
            is_dim: !actions.is_empty() && !is_playable,
            ..Button::new(
                name + if card.is_half_used { say!("half-used") } else { "" },
                Pick::Card(card),
            )
        }
    };
    cards.iter().enumerate().map(button).collect()
}
