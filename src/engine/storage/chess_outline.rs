//! The outline of a game of chess: a step for each turn.

use std::{ops::Range, sync::Arc};

use crate::{
    engine::{
        chess::{Position, Ruleset, Side, Turn, mark_mate, note_turn},
        game::Replay,
        storage::{
            Annotations, Outline, Replayed, Row, START, Step, StepId, glyph_sign,
            headline::chess_verdict,
        },
    },
    language::{Text, ToText},
};

/// The game itself, or a variation from the start of the turn in which it parts.
struct Line<'a> {
    start: Replay<Ruleset>,
    actions: Vec<String>,
    /// How many of the actions are the parent line's, and not counted by the annotations.
    shared: usize,
    annotations: &'a Annotations,
    previous: StepId,
    fork: Option<StepId>,
    depth: usize,
}

/// Where a turn begins, and which actions of its line it takes.
struct Span {
    before: Position,
    actions: Range<usize>,
}

impl Outline {
    pub(super) fn add_chess(&mut self, game: &Replayed, rules: &Arc<Ruleset>) {
        self.add_line(Line {
            start: Replay::new(rules),
            actions: game.record.actions.clone(),
            shared: 0,
            annotations: &game.record.commentary.annotations,
            previous: START,
            fork: None,
            depth: 0,
        });
        if let Some((words, reason)) = chess_verdict(game) {
            let result = self.add_whole(self.end_of_line(START), words);
            let reason = reason.map(|reason| reason.as_sentence());
            self.steps[result].comments.extend(reason.clone());
            self.rows.extend(reason.map(Row::Remark));
        }
    }

    fn add_line(&mut self, line: Line) {
        let Line { start, actions, shared, annotations, mut previous, fork, depth } = line;
        let (rules, (turns, spans)) = (start.rules.clone(), split_into_turns(start, &actions));
        let first_turn = spans.first().map_or(actions.len(), |span| span.actions.start);
        if depth == 0 {
            self.steps[START].actions = actions[..first_turn].to_vec();
        }
        for (index, (turn, span)) in turns.iter().zip(spans).enumerate() {
            let is_first = depth > 0 && index == 0;
            let own = if is_first { 0 } else { span.actions.start }..span.actions.end;
            let mut step =
                Step { previous, fork, actions: actions[own.clone()].into(), ..step_of(turn) };
            let numbers = if is_first { 0 } else { (own.start + 1).saturating_sub(shared) };
            let notes =
                annotations.range(numbers..(own.end + 1).saturating_sub(shared).max(numbers));
            notes.clone().for_each(|(_, note)| step.annotate(note, glyph_sign));
            let id = self.push(step);
            if let Some(fork) = fork.filter(|_| is_first) {
                self.steps[fork].variations.push(id);
            }
            self.show_turn(id, turn, depth, is_first);
            for (number, note) in notes {
                let common = span.actions.start..(shared + number).saturating_sub(1);
                let common = actions.get(common).unwrap_or_default();
                for variation in &note.variations {
                    self.add_line(Line {
                        start: Replay::from_position(&rules, span.before),
                        actions: [common, &variation.actions].concat(),
                        shared: common.len(),
                        annotations: &variation.annotations,
                        previous,
                        fork: Some(id),
                        depth: depth + 1,
                    });
                }
            }
            previous = id;
        }
    }

    fn show_turn(&mut self, id: StepId, turn: &Turn, depth: usize, begins_variation: bool) {
        match self.rows.last_mut() {
            Some(Row::Variation { depth: own, steps }) if *own == depth && !begins_variation => {
                steps.push(id)
            }
            _ if depth > 0 => self.rows.push(Row::Variation { depth, steps: vec![id] }),
            Some(Row::Columns { steps, .. }) if turn.side == Side::Black && steps[1].is_none() => {
                steps[1] = Some(id)
            }
            _ => {
                let steps = Side::ALL.map(|side| (side == turn.side).then_some(id)).into();
                self.rows.push(Row::Columns { label: turn.round.to_text(), steps });
            }
        }
        if depth == 0 {
            self.rows.extend(self.steps[id].comments.iter().cloned().map(Row::Remark));
        }
    }
}

/// Cards that are drawn between two turns go with the first, and those before all turns with none.
fn split_into_turns(mut replay: Replay<Ruleset>, actions: &[String]) -> (Vec<Turn>, Vec<Span>) {
    let (mut turns, mut spans) = (Vec::<Turn>::new(), Vec::<Span>::new());
    for (index, text) in actions.iter().enumerate() {
        let Ok(action) = replay.read(text) else { break };
        let change = replay.rules.applied(&replay.position, action);
        let finished = turns.len() - usize::from(turns.last().is_some_and(|turn| !turn.is_over));
        note_turn(&mut turns, &replay.rules, &replay.standing(), &change);
        let before = replay.play(action);
        if spans.len() == finished && (turns.len() > finished || !action.is_chance()) {
            spans.push(Span { before, actions: index..index + 1 });
        } else if let Some(span) = spans.last_mut() {
            span.actions.end += 1;
        }
    }
    // Secret plans that were never sent make no turn.
    let unsent = spans.split_off(turns.len().min(spans.len()));
    if let Some((span, unsent)) = spans.last_mut().zip(unsent.last()) {
        span.actions.end = unsent.actions.end;
    }
    mark_mate(&mut turns, replay.verdict);
    (turns, spans)
}

fn step_of(turn: &Turn) -> Step {
    let pips = turn.pips.map(|pips| text!("(", pips, ")"));
    let moves =
        if turn.is_lost { vec![say!("move-list-lost-turn").into()] } else { turn.moves.clone() };
    Step {
        opens_round: turn.side == Side::White,
        lead: text!(turn.round, if turn.side == Side::White { '.' } else { '…' }),
        faces: turn.faces.clone(),
        words: Text::join(" ", [pips.to_text(), Text::join(" ", moves)]),
        ..Step::default()
    }
}
