//! What comes of a touch or a click, and what must be asked before it is played.

use std::cmp::Reverse;

use super::ChessSituation;
use crate::{
    drawings::sprites::Sprite,
    engine::{
        chess::{Action, Face, HeldCard, Ruleset, Square, Word},
        game::{Named, Seat},
        matches::MatchCommand,
    },
    language::{Text, ToText},
    presenter::{
        Button, Intent, Question, Stage,
        chess::picking::{MoveKind, MoveOption, Options, Pick, Picker, Reply, Selection, tokens},
    },
};

#[derive(Clone, Default, PartialEq)]
pub struct Picks {
    pub selection: Selection,
    /// The tokens that are switched on.
    pub armed: Vec<Word>,
    /// A discard or a swap that waits for a second touch.
    pub raised: Option<Action>,
}

impl<'a> ChessSituation<'a> {
    pub fn picker(&self) -> Picker<'a> {
        let (game, Picks { selection, armed, .. }) = (self.game, self.picks);
        let mut options = match self.stage {
            Stage::Choose => Options::new(game, armed),
            _ => Options::none(game),
        };
        options.actions.retain(|&action| self.colours.allow(game, action));
        Picker { game, options, selection: *selection, armed, warns: self.warns }
    }
}

pub(super) fn reply(
    situation: &ChessSituation,
    picks: &mut Picks,
    pick: Pick,
) -> Result<Option<MatchCommand<Action>>, Text> {
    let was_raised = picks.raised.take();
    let reply = match (pick, situation.stage) {
        (Pick::Nothing, _) => Reply::Hold(Selection::default()),
        (Pick::Token(word), _) => Reply::Switch(word),
        (Pick::Action(Action::Pass), Stage::Lost) => Reply::Act(Action::Pass),
        (_, Stage::Choose) if is_team_mates(situation, picks, pick) => {
            return Err(say!("refusal-team-mates-colour").into());
        }
        (_, Stage::Choose) => situation.picker().reply(pick),
        _ => return why_not_now(situation, pick).map_or(Ok(None), Err),
    };
    let is_by_touch = situation.is_on_phone() && matches!(pick, Pick::Card(_));
    let (selection, result) = match reply {
        // To give a card up takes two touches, as to play one does.
        Reply::Act(action) if is_by_touch && was_raised != Some(action) => {
            picks.raised = Some(action);
            (Selection { card: action.card(), ..Selection::default() }, Ok(None))
        }
        Reply::Act(action) => {
            picks.armed.retain(|_| action != Action::DONE);
            (Selection::default(), Ok(Some(MatchCommand::Act(action))))
        }
        Reply::Submit(command, selection) => (selection, Ok(Some(command))),
        Reply::Hold(selection) => (selection, Ok(None)),
        Reply::Refuse(selection, reason) => (selection, Err(reason)),
        Reply::Switch(word) => {
            switch_token(situation, &mut picks.armed, word);
            (picks.selection, Ok(None))
        }
    };
    picks.selection = selection;
    result
}

/// Whether it is a piece or a card of a colour that somebody else in the team plays.
fn is_team_mates(situation: &ChessSituation, picks: &Picks, pick: Pick) -> bool {
    let position = &situation.game.view.position;
    let piece = match pick {
        Pick::Card(HeldCard { face: Face::Piece(identity), .. }) => {
            return !situation.colours.0[identity.file() as usize];
        }
        Pick::Square(square) if picks.selection.piece.is_none() => position.board.piece_at(square),
        Pick::Piece(id) => position.board.find(id).map(|(_, piece)| piece),
        _ => None,
    };
    let own = piece.filter(|piece| piece.side == position.turn);
    own.is_some_and(|piece| !situation.colours.0[piece.identity.file() as usize])
}

/// At any moment of its owner's turn, so also before the dice are thrown.
fn switch_token(situation: &ChessSituation, armed: &mut Vec<Word>, word: Word) {
    let game = situation.game;
    let is_own = situation.is_own(game.view.position.turn as Seat);
    if armed.contains(&word) {
        armed.retain(|&other| other != word);
    } else if is_own && tokens(game).iter().any(|token| token.word == word) {
        armed.push(word);
    }
}

/// At the table, a click on an empty square or a card may be meant for the dice or the camera.
fn why_not_now(situation: &ChessSituation, pick: Pick) -> Option<Text> {
    (situation.is_on_phone() || matches!(pick, Pick::Piece(_))).then_some(())?;
    let (game, side) = (situation.game, situation.game.view.position.actor().name());
    Some(match situation.stage {
        Stage::Held => say!("refusal-game-stands-still").into(),
        Stage::Throw => say!("refusal-throw-first").into(),
        Stage::TurnUp => say!("refusal-turn-up-first").into(),
        Stage::Curtain => say!("refusal-raise-curtain-first", side),
        Stage::Reveal => say!("reveal-prompt").into(),
        Stage::Review => say!("refusal-round-under-review").into(),
        Stage::Answer => say!("refusal-answer-first").into(),
        Stage::Lost if situation.is_on_phone() => game.rules.prompt(&game.view, &game.choices),
        Stage::Over if situation.is_on_phone() => say!("refusal-game-over").into(),
        _ if situation.is_on_phone() => say!("refusal-not-your-turn").into(),
        Stage::Elsewhere => say!("refusal-played-from-phone", side),
        Stage::Computer => say!("refusal-played-by-computer", side),
        _ => return None,
    })
}

pub(super) fn question(situation: &ChessSituation) -> Option<Question<Ruleset>> {
    let Picks { selection, raised, .. } = *situation.picks;
    let confirm = |label, action| vec![Button::main(label, Intent::Pick(Pick::Action(action)))];
    let (title, text, answers) = if let Some(action) = selection.unconfirmed_move {
        let warning = situation.picker().warning(action)?;
        let title = match warning.peril {
            Some(_) => say!("question-king-in-danger"),
            None => say!("question-spend-joker"),
        };
        (title, warning.text(), confirm(warning.consent(), action))
    } else if let Some(square) = selection.choosing_on {
        let (promotes, answers) = ways_to(situation, square);
        let title = if promotes { say!("question-promotion") } else { say!("question-which-way") };
        (title, say!("question-how-it-goes", square), answers)
    } else {
        let action = raised?;
        let piece = action.card()?.face.name(situation.game.rules.setup.is_plain);
        let (label, text) = match action {
            Action::Swap(_) => (say!("button-swap-card"), say!("question-swap-card", piece)),
            _ => (say!("button-discard-card"), say!("question-discard-card", piece)),
        };
        (label, text, confirm(label, action))
    };
    let cancel = match situation.is_on_phone() {
        true => say!("control-put-back"),
        false => say!("button-take-move-back"),
    };
    let cancel = Button::pick(cancel, Pick::Nothing);
    Some(Question { title: title.into(), text, answers, cancel })
}

/// With whether they are all promotions.
fn ways_to(situation: &ChessSituation, square: Square) -> (bool, Vec<Button<Ruleset>>) {
    let (game, picker) = (situation.game, situation.picker());
    let mut ways = picker.options.ways_to(picker.selection, square);
    let promotion = |way: &MoveOption| match way.kind() {
        MoveKind::Promotion(role) => Some(role),
        _ => None,
    };
    ways.sort_by_key(|way| Reverse(promotion(way)));
    let button = |way: &MoveOption| {
        let (label, picture) = match promotion(way) {
            Some(role) => (
                game.rules.setup.name_of(role).capitalised(),
                Some(Sprite::Figure(game.view.position.turn, role)),
            ),
            None => (game.rules.caption(&game.view, way.action).unwrap_or_default(), None),
        };
        Button { picture, ..Button::pick(label, Pick::Action(way.action)) }
    };
    (ways.iter().all(|way| promotion(way).is_some()), ways.iter().map(button).collect())
}
