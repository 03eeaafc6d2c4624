//! What the player at the table can do now, in terms of pieces, squares and tokens.

use super::selection::{MoveOption, Selection};
use crate::engine::{
    chess::{Action, Ruleset, Square, Token, Word},
    matches::Snapshot,
};

pub struct Options<'a> {
    game: &'a Snapshot<Ruleset>,
    /// The legal actions, less those that go against the player's tokens.
    pub actions: Vec<Action>,
}

impl<'a> Options<'a> {
    pub fn none(game: &'a Snapshot<Ruleset>) -> Self {
        Self { game, actions: Vec::new() }
    }

    pub fn new(game: &'a Snapshot<Ruleset>, armed: &[Word]) -> Self {
        let (all, tokens) = (&game.choices.actions, tokens(game));
        let covering = |action| tokens.iter().filter(move |token| (token.covers)(action));
        let uses_token = |action| covering(action).next().is_some();
        let is_armed = |action| covering(action).any(|token| armed.contains(&token.word));
        // A player who has no ordinary way on need not switch a token on.
        let has_ordinary_way = all.iter().any(|&action| is_on_board(action) && !uses_token(action));
        let squares =
            |action: Action| action.endpoints().map(|step| (step.from, step.nth, step.to));
        let replaced: Vec<_> =
            all.iter().copied().filter(|&action| is_armed(action)).filter_map(squares).collect();
        let fits = |&action: &Action| match uses_token(action) {
            true => is_armed(action) || !has_ordinary_way,
            false => squares(action).is_none_or(|squares| !replaced.contains(&squares)),
        };
        Self { game, actions: all.iter().copied().filter(fits).collect() }
    }

    /// The move options that match the selected card and the hops made so far.
    pub fn ways(&self, selection: Selection) -> impl Iterator<Item = MoveOption> {
        let (rules, position) = (&self.game.rules, &self.game.view.position);
        self.actions.iter().filter_map(move |&action| {
            let piece = match action {
                Action::Place(rack_piece, _) => rules.next_from_rack(position, rack_piece),
                _ => position.mover(action.endpoints()?),
            };
            Some(MoveOption { action, piece: piece?.id, to: selection.next_stop(action)? })
        })
    }

    /// One way of each kind to take the picked piece to `to`. A piece's own card is spent before
    /// a joker, and a half-used one before a fresh one.
    pub fn ways_to(&self, selection: Selection, to: Square) -> Vec<MoveOption> {
        let leads_there = |way: &MoveOption| Some(way.piece) == selection.piece && way.to == to;
        let mut ways: Vec<_> = self.ways(selection).filter(leads_there).collect();
        ways.sort_by_key(|way| {
            (way.kind(), way.action.card().map(|card| (card.face, !card.is_half_used)))
        });
        ways.dedup_by_key(|way| way.kind());
        ways
    }

    pub fn naming(&self, square: Square) -> Option<Action> {
        self.actions.iter().copied().find(|action| action.named_square() == Some(square))
    }
}

/// Whether it is made with a piece or a card, and not with a button.
pub(super) fn is_on_board(action: Action) -> bool {
    action.endpoints().is_some() || action.card().is_some()
}

/// The tokens that the player to move can still use.
pub fn tokens(game: &Snapshot<Ruleset>) -> Vec<Token> {
    let mut tokens = game.rules.tokens(&game.view, game.view.position.turn);
    tokens.retain(|token| token.left != Some(0));
    tokens
}

/// A step that may be declined would interrupt every move, so the tokens answer for the player.
/// Only one who has switched a token on, and has a real choice, is asked.
pub fn optional_step(game: &Snapshot<Ruleset>, armed: &[Word]) -> Option<Action> {
    let [others @ .., Action::Pass] = &game.choices.actions[..] else { return None };
    if others.is_empty() || !game.view.position.has_moved {
        return None;
    }
    let mut armed = tokens(game).into_iter().filter(|token| armed.contains(&token.word));
    match (armed.any(|token| (token.covers)(others[0])), others) {
        (false, _) => Some(Action::Pass),
        (true, &[only]) => Some(only),
        (true, _) => None,
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::engine::{
        chess::{PieceId, Word},
        matches::{Match, Viewer},
        storage::Record,
        variants::Catalogue,
    };

    /// What a click on `to` does with the piece from `home` picked, and these tokens switched on.
    fn click(id: &str, actions: &str, armed: &[&str], home: Square, to: Square) -> String {
        let variant = Catalogue::built_in().variant(id).unwrap();
        let record = Record::new(variant, None).unwrap().with_actions(actions.split(' '));
        let game = Match::new(&record.rules.chess().unwrap().clone(), record);
        let game = game.snapshot(Viewer::Seat(game.position().turn as usize));
        let armed: Vec<_> = armed.iter().map(|word| Word::new(word)).collect();
        let selection = Selection { piece: Some(PieceId(home)), ..Selection::default() };
        let ways = Options::new(&game, &armed).ways_to(selection, to);
        ways.iter().map(|way| way.action.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_token_is_spent_only_when_it_is_on() {
        let click = |armed, to| click("kamikaze-reprieve", "e2e4 d7d5", armed, Square::E2, to);
        assert_eq!(
            [
                click(&[], Square::D5),
                click(&["reprieve"], Square::D5),
                click(&["reprieve"], Square::E5)
            ],
            ["e4d5", "e4d5!", "e4e5"]
        );
    }

    #[test]
    fn a_piece_spends_its_half_used_card_then_its_fresh_one_and_a_joker_last() {
        let deal = "card:J card:Pa card:Pe card:Pa card:Pe card:Pa card:Ra card:Pa ".to_owned()
            + "card:Ra card:Pb card:Ra card:Pb card:Ra card:Pb card:Rh card:Pb";
        assert_eq!(click("cards-twice", &deal, &[], Square::E2, Square::E3), "Pe:e2e3");
        assert_eq!(click("cards-twice", &deal, &[], Square::D2, Square::D3), "J:d2d3");
        let later = deal + " Pe:e2e3 Pa:a7a6";
        assert_eq!(click("cards-twice", &later, &[], Square::E2, Square::E4), "Pe*:e3e4");
    }

    #[test]
    fn a_square_that_both_games_reach_is_a_choice() {
        assert_eq!(click("chesseckers", "d2d3 d7d6", &[], Square::C1, Square::D2), "c1d2 c1-d2");
    }
}
