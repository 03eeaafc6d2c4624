//! The move list. It is made from effects, and keeps only those that both players see.

use bevy_ecs::prelude::*;

use super::LiveGame;
use crate::chess::{Action, Effect, Face, Place, Side, Square, san};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub side: Side,
    pub round: u16,
    /// What the dice showed, or the card that was turned up or played.
    pub faces: Vec<Face>,
    /// In algebraic notation.
    pub moves: Vec<String>,
    /// The squares that the moves left and reached.
    pub squares: Vec<Square>,
    pub is_over: bool,
}

impl Turn {
    pub fn is_lost(&self) -> bool {
        self.is_over && self.moves.is_empty()
    }
}

pub(super) fn record(game: ResMut<LiveGame>) {
    let LiveGame { rules, position, change: Some(change), choices, turns, .. } = game.into_inner()
    else {
        return;
    };
    let shown = change.effects().iter().flat_map(|effect| match *effect {
        Effect::Rolled(roll) => roll.faces().collect(),
        Effect::CardMoved { face, from, to } if is_public(to) && !is_public(from) => vec![face],
        _ => Vec::new(),
    });
    let shown: Vec<_> = shown.collect();
    if shown.is_empty() && change.action.is_chance() {
        return;
    }
    let mut turn = turns.pop_if(|turn| !turn.is_over).unwrap_or(Turn {
        side: position.turn,
        round: position.round,
        faces: Vec::new(),
        moves: Vec::new(),
        squares: Vec::new(),
        is_over: false,
    });
    turn.faces.extend(shown);
    turn.moves.extend(san(position, choices, change));
    turn.squares.extend(change.mover().into_iter().flat_map(|(_, from, to)| [from, to]));
    if let Action::Place(_, square) | Action::Spy(square) = change.action {
        turn.squares.push(square);
    }
    turn.is_over = change.ends_turn;
    // A check may stand from a move before the turn's last step.
    if turn.is_over
        && rules.in_check(&change.position, change.position.turn)
        && let Some(last) = turn.moves.last_mut()
    {
        last.push('+');
    }
    turns.push(turn);
}

fn is_public(place: Place) -> bool {
    place.is_open_to(None)
}

/// A check that wins the game is written as mate.
pub(super) fn mark_mate(game: &mut LiveGame) {
    if game.outcome.is_some_and(|outcome| outcome.winner.is_some())
        && let Some(last) = game.turns.last_mut().and_then(|turn| turn.moves.last_mut())
    {
        *last = last.replace('+', "#");
    }
}

#[cfg(test)]
mod tests {
    use crate::chess::testing::Table;

    fn move_list(table: &Table) -> Vec<String> {
        let turns = table.game().turns().iter().map(|turn| {
            let faces = turn.faces.iter().map(ToString::to_string);
            let lost = turn.is_lost().then(|| "lost".to_owned());
            faces.chain(turn.moves.clone()).chain(lost).collect::<Vec<_>>().join(" ")
        });
        turns.collect()
    }

    #[test]
    fn mate_is_marked() {
        let table = Table::new("chess").play("f2f3 e7e5 g2g4 d8h4");
        assert_eq!(move_list(&table), ["f3", "e5", "g4", "Qh4#"]);
    }

    #[test]
    fn a_lost_turn_is_listed_with_what_came_up() {
        let table = Table::new("cards-draw").play("card:Ra pass card:J g8f6 card:Pe");
        assert_eq!(move_list(&table), ["Ra lost", "J Nf6", "Pe"]);
    }

    #[test]
    fn cards_drawn_into_a_hand_are_not_listed() {
        let deal = "card:Pa card:Pb card:Pc card:Pd ".repeat(4);
        let table = Table::new("cards-hand").play(&deal).play("Pa:a2a4 card:J");
        assert_eq!(move_list(&table), ["Pa a4"]);
    }
}
