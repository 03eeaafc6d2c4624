//! The flat board, and what the dice or the card show.

use serde_json::{Value, json};

use crate::{
    drawings::sprites::Sprite,
    engine::{
        chess::{
            Action, Badge, BitBoard, Face, File, Move, Piece, Rank, Ruleset, Side, Sign, Spelled,
            Square,
        },
        game::Named,
        matches::Snapshot,
    },
    language::{Language, Message, Text, ToText},
    presenter::chess::is_useless_die,
    presenter::chess::picking::{Mark, Pick, Picker, Selection},
    remote::{PhoneLayout, command::Command},
};

pub(super) fn draw(picker: &Picker, advice: &[Action], language: Language) -> Value {
    let game = picker.game;
    let near = game.view.seat.unwrap_or(Side::White);
    let mut signs = game.rules.signs(&game.view, &game.choices);
    signs.extend(picker.attacks());
    // The last round stays on the board until the viewer begins the next.
    if game.draft.is_empty() && picker.selection == Selection::default() {
        let turns = game.log.turns_since(game.view.seat);
        signs.extend(
            turns
                .iter()
                .rev()
                .map(|turn| &turn.trail)
                .find(|it| !it.is_empty())
                .into_iter()
                .flatten(),
        );
    }
    signs.extend(advice.iter().filter_map(|action| action.endpoints()).map(Sign::Opening));
    let mut marks = picker.marking(&signs, near).squares;
    marks.sort();
    let in_reading_order = (0..Square::NUM).map(|index| seen_from(near, index));
    let squares = in_reading_order.map(|square| {
        let own = marks.iter().filter(|&&(_, at)| at == square).map(|&(mark, _)| mark);
        draw_square(game, square, &own.collect::<Vec<_>>(), language)
    });
    json!({
        "squares": Vec::from_iter(squares),
        "arrows": Vec::from_iter(signs.iter().filter_map(arrow)),
        "sums": Vec::from_iter(signs.iter().filter_map(sum)),
    })
}

/// The square that is so many from the top left.
fn seen_from(near: Side, index: usize) -> Square {
    let square = Square::new(File::index(index % 8), Rank::index(7 - index / 8));
    if near == Side::White { square } else { square.flip_file().flip_rank() }
}

fn draw_square(
    game: &Snapshot<Ruleset>,
    square: Square,
    marks: &[Mark],
    language: Language,
) -> Value {
    let (rules, view) = (&game.rules, &game.view);
    let position = &view.position;
    let is_planned =
        |piece: &Piece| position.plans.of(piece.id).is_some_and(|plan| plan.square() == square);
    let planned =
        view.seat.into_iter().flat_map(|side| rules.rack(position, side)).filter(is_planned);
    let pieces: Vec<_> = position.board.pieces_at(square).chain(planned).collect();
    let is_stone = position.board.stones.has(square);
    let is_promoted = |piece: Piece| rules.setup.has_pockets && rules.was_a_pawn(piece);

    let mut words = vec![square.to_text()];
    for &piece in &pieces {
        words.extend([
            name(game, piece),
            is_promoted(piece).then_some(say!("square-promoted")).to_text(),
        ]);
    }
    words.extend(is_stone.then(|| say!("square-stone").into()));
    words.extend(marks.iter().filter_map(|&mark| spoken(mark)).map(Text::from));
    let has_friend = |piece: Piece| pieces.iter().filter(|it| it.side == piece.side).count() > 1;
    let draw_piece = |(&piece, number): (&Piece, u8)| {
        json!({
            "id": piece.id,
            "figure": Sprite::Figure(piece.side, piece.role),
            "badge": rules.setup.is_heraldic().then_some(Sprite::Badge(Face::Piece(piece.identity))),
            "note": language.format(&note(game, piece, has_friend(piece).then_some(number))),
            "is_sick": piece.is_sick(),
            "has_altered_move": rules.has_altered_move(piece.role),
            "is_promoted": is_promoted(piece),
        })
    };
    json!({
        "name": square.to_string(),
        "label": language.format(&Text::join(", ", words)),
        "command": Command::Pick(Ruleset::write_pick(Pick::Square(square))),
        "is_dark": BitBoard::DARK_SQUARES.has(square),
        "is_stone": is_stone,
        "marks": marks,
        "pieces": Vec::from_iter(pieces.iter().zip(1..).map(draw_piece)),
    })
}

/// What a piece wears in its corner. One of a crowd has a letter by its place there.
pub(super) fn note(game: &Snapshot<Ruleset>, piece: Piece, place: Option<u8>) -> Text {
    let badges = game.rules.badges(&game.view, piece).into_iter().map(|badge| match badge {
        Badge::TurnsLeft(turns) => turns.to_text(),
        Badge::Progress { count, goal } => text!(count, "/", goal),
        Badge::Free => say!("free").into(),
    });
    let [letter, crown] = [place.map(crowd_letter), piece.is_crowned.then_some('♛')];
    text!(letter, Text::join(" ", badges.chain([crown.to_text()])))
}

/// A letter, since a number would be taken for the turns that a sick piece has left.
pub(super) fn crowd_letter(place: u8) -> char {
    char::from(b'A' + place - 1)
}

/// Like "White knight", or where pieces are individuals "White blue knight".
pub(super) fn name(game: &Snapshot<Ruleset>, piece: Piece) -> Text {
    let (setup, kind) = (&game.rules.setup, game.rules.setup.name_of(piece.role));
    let kind = if setup.is_heraldic() { piece.identity.name_as(kind) } else { kind };
    say!("square-piece", side = piece.side.name(), piece = kind)
}

/// For a screen reader.
fn spoken(mark: Mark) -> Option<Message> {
    Some(match mark {
        Mark::Unseen => say!("square-hidden"),
        Mark::Goal => say!("square-goal"),
        Mark::Peril => say!("square-in-danger"),
        Mark::Check => say!("square-in-check"),
        Mark::Stuck => say!("label-cannot-move"),
        Mark::Free | Mark::MayMove => say!("square-may-move"),
        Mark::Picked => say!("square-picked-up"),
        Mark::Hop => say!("square-hop-here"),
        Mark::Support => say!("square-support-here"),
        Mark::Target | Mark::Visit => say!("square-move-here"),
        Mark::Capture => say!("square-capture-here"),
        Mark::Promotion | Mark::LastMove | Mark::Hinted | Mark::Pointed => return None,
    })
}

fn arrow(sign: &Sign) -> Option<Value> {
    let (kind, Move { from, to, .. }, is_dashed) = match *sign {
        Sign::Threat(step) => ("threat", step, false),
        Sign::Opening(step) => ("opening", step, false),
        Sign::Hop(step) => ("hop-made", step, true),
        Sign::Order(side, step) => (side.as_str(), step, false),
        Sign::Support(side, step) => (side.as_str(), step, true),
        _ => return None,
    };
    Some(
        json!({ "kind": kind, "from": from.to_string(), "to": to.to_string(), "is_dashed": is_dashed }),
    )
}

/// It stands midway between two squares, which may be the same.
fn sum(sign: &Sign) -> Option<Value> {
    let (kind, squares, text) = match *sign {
        Sign::Total(side, square, total) => (side.as_str(), [square; 2], total.to_string()),
        Sign::Contest(squares, [white, black]) => ("contest", squares, format!("{white}:{black}")),
        _ => return None,
    };
    Some(json!({ "kind": kind, "between": squares.map(|square| square.to_string()), "text": text }))
}

/// What this turn's dice or card show.
pub(super) fn faces(game: &Snapshot<Ruleset>, language: Language) -> Vec<Value> {
    let turn = game.log.turns.last().filter(|turn| !turn.is_over && game.status.result.is_none());
    let faces = turn.into_iter().flat_map(|turn| &turn.faces).enumerate().map(|(die, &face)| {
        json!({
            "sprite": Sprite::Tile(face),
            "label": language.format(&face.name(game.rules.setup.is_plain)),
            "is_spent": is_useless_die(game, die),
        })
    });
    faces.collect()
}
