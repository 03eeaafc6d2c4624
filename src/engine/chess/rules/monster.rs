//! One side moves twice a turn.

use super::{castling::is_castling, prelude::*, two_moves};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Monster {
    side: Colour,
    #[serde(skip)]
    has_moved_once: Cell,
    #[serde(skip)]
    features: [Feature; 7],
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
enum Colour {
    White,
    #[default]
    Black,
}

impl Rule for Monster {
    fn set_up(&mut self, setup: &mut Setup) {
        (self.has_moved_once, setup.has_multi_move_turns) = (setup.cells.one(), true);
        setup.kings_win_alone = true;
        self.features = setup.features.several([
            ("MonsterMen", 250),
            ("MonsterRoom", 22),
            ("MonsterPrey", 50),
            ("MonsterLoosePrey", 50),
            ("MonsterEscorts", 20),
            ("MonsterFreePawns", 10),
            ("MonsterSiege", 20),
        ]);
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.count(Self::count_reach).force(Self::two_move_captures);
        hooks.extend_turn(Self::grant_second_move).end_turn(Self::forget_move);
        hooks.threat(Self::reaches_king).needs_full_check(Self::needs_full_check);
    }

    fn adjust_eval(&self, eval_hints: &mut EvalHints) {
        eval_hints.disables_null_move = true;
        eval_hints.head_start = 2100;
        (eval_hints.asymmetric_side, eval_hints.can_hit_and_run[self.side() as usize]) =
            (Some(self.side()), true);
        eval_hints.effort[self.side() as usize] *= 3;
        eval_hints.effort[!self.side() as usize] *= 2;
    }
}

impl Combine for Monster {
    fn decides(&self) -> &'static [Question] {
        &[Question::HowManyMoves]
    }

    fn breaks(&self) -> &'static [Assumption] {
        &[Assumption::ChanceOnlyPicksThePiece]
    }
}

impl Explain for Monster {
    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        let position = &view.position;
        let has_moved_once = position.memory.is_set(self.has_moved_once);
        let prompt = match (position.turn == self.side(), has_moved_once) {
            _ if two_moves::has_other_prompt(rules, position) => return None,
            (true, false) if !rules.setup.has_check => say!("chess-prompt-first-of-two"),
            (true, false) => say!("monster-prompt-first-move"),
            (true, true) => say!("chess-prompt-second-of-two-any"),
            _ if rules.setup.has_check && self.signs(rules, view, choices).len() == 2 => {
                say!("monster-prompt-check")
            }
            _ => return None,
        };
        Some(prompt.into())
    }

    fn signs(&self, rules: &Ruleset, view: &View, _: &Choices) -> Vec<Sign> {
        let is_threatened =
            view.position.turn != self.side() && rules.in_check(&view.position, !self.side());
        let path = is_threatened.then(|| self.path_to_king(rules, &view.position)).flatten();
        path.into_iter().flatten().map(Sign::Threat).collect()
    }

    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        let sides = [(Colour::White, say!("white")), (Colour::Black, say!("black"))];
        vec![OptionSpec::choice("side", say!("monster-option-side"), self.side, &sides).advanced()]
    }

    fn advice(&self, _: &Setup) -> Option<Passage> {
        let advice = Passage::new(say!("monster-advice-title"), say!("monster-advice"));
        Some(advice.diagram("8/8/8/4k3/2p1p3/4N3/8/4K3", "", say!("monster-advice-diagram")))
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let text = say!("monster-rule", side = self.side().name());
        let (caption, both_moves) = match setup.has_check {
            true => (say!("monster-diagram-check"), say!("monster-ruling-both-moves-or-mate")),
            false => (say!("monster-diagram"), say!("monster-ruling-both-moves")),
        };
        let mut passage = Passage::new(say!("monster-title"), text)
            .and_if(setup.has_check, say!("monster-rule-check"));
        if setup.do_kings_capture() {
            passage = passage.and_if(setup.has_check, say!("monster-rule-king-checks"));
            passage = passage.diagram("8/8/8/8/8/4k3/8/R3K3", "e3e2 e2e1", caption);
        }
        passage
            .ruling_if(!setup.starts_racked, say!("monster-ruling-start"))
            .ruling(both_moves)
            .ruling_if(setup.has_en_passant, say!("monster-ruling-en-passant"))
    }
}

impl Monster {
    fn side(&self) -> Side {
        Side::ALL[self.side as usize]
    }

    fn grant_second_move(&self, _: &Ruleset, change: &mut Change) {
        let has_moved = change.mover().is_some();
        let Position { turn, memory, .. } = &mut change.position;
        if has_moved && *turn == self.side() && !memory.is_set(self.has_moved_once) {
            (memory[self.has_moved_once], change.ends_turn) = (1, false);
        }
    }

    fn forget_move(&self, _: &Ruleset, change: &mut Change) {
        change.position.memory.take(self.has_moved_once);
    }

    /// A first move is legal only if a second exists, and the Monster gives check from two moves
    /// away. Pin detection covers neither.
    fn needs_full_check(&self, rules: &Ruleset, position: &Position) -> bool {
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        let kings = board.kings(us);
        if us != self.side() {
            let quiet = &movement.move_pattern(us, Role::King).quiet;
            let zone = kings.into_iter().flat_map(|king| quiet.leaps(king));
            let mut zone = ((zone.collect::<BitBoard>() - board.side(us)) | kings).into_iter();
            return zone.any(|square| self.might_reach(rules, board, square, BitBoard::EMPTY));
        }
        if position.memory.is_set(self.has_moved_once) {
            return false;
        }
        // One move can use up one pawn's step and block another's, and no more.
        let pinned = kings.into_iter().flat_map(|king| movement.pin_blockers(board, king, !us));
        let pawns = board.squares_of(us, Role::Pawn) - pinned.collect();
        let pushes = pawns.into_iter().filter_map(|from| ahead(from, us, 1));
        let steps = pushes.filter(|&to| !board.occupied().has(to));
        !rules.holds(Assumption::PawnPushesStayLegal) || steps.count() < 3
    }

    fn reaches_king(&self, rules: &Ruleset, position: &Position, side: Side) -> bool {
        let board = &position.board;
        let is_in_range = |king| self.might_reach(rules, board, king, board.blockers());
        side != self.side()
            && board.kings(side).iter().any(is_in_range)
            && self.path_to_king(rules, position).is_some()
    }

    /// A cheap filter: false only if no two moves can capture on `goal`.
    fn might_reach(
        &self,
        rules: &Ruleset,
        board: &Board,
        goal: Square,
        blockers: BitBoard,
    ) -> bool {
        let (monster, movement) = (self.side(), &rules.setup.movement);
        let attack_squares = |role| movement.captures(monster, role).onto(goal, BitBoard::EMPTY);
        let any_attack_square =
            || Role::ALL.into_iter().fold(BitBoard::EMPTY, |all, role| all | attack_squares(role));
        let may_reach = |role| {
            // Where a piece might change its kind on arriving.
            let changes = match rules.holds(Assumption::PiecesKeepTheirKind) {
                true if role == Role::Pawn => movement.promotion_squares[monster as usize],
                true => BitBoard::EMPTY,
                false => BitBoard::FULL,
            };
            board.squares_of(monster, role).into_iter().any(|from| {
                let captures = movement.captures(monster, role).from(from, blockers);
                let quiet = movement.quiet_reach(monster, role, from, blockers);
                let first = quiet | captures | from.bitboard();
                !first.is_disjoint(attack_squares(role))
                    || (!first.is_disjoint(changes)
                        && !(first & changes).is_disjoint(any_attack_square()))
            })
        };
        Role::ALL.into_iter().any(may_reach)
    }

    /// Two moves that would capture the other king, whatever they cost the Monster's own.
    fn path_to_king(&self, rules: &Ruleset, position: &Position) -> Option<[Move; 2]> {
        let (monster, movement) = (self.side(), &rules.setup.movement);
        let position = Position { turn: monster, asks_opponent: false, ..*position };
        let king = position.board.kings(!monster).next_square()?;
        rules.offered(&position).actions.into_iter().find_map(|action| {
            let is_ordinary =
                |&step: &Move| step.to != king && !is_castling(rules, &position, step);
            let first = action.as_move().filter(is_ordinary)?;
            let board = rules.resolved(&position, action).position.board;
            let checker = |role| movement.checkers(&board, king, monster, role).next_square();
            Some([first, Move::new(Role::ALL.into_iter().find_map(checker)?, king)])
        })
    }
}

/// Evaluation features and forcing moves.
impl Monster {
    /// Counts mainly the safe squares and the enemy pieces within two moves of the Monster's king.
    fn count_reach(&self, rules: &Ruleset, position: &Position, counts: &mut FeatureCounts) {
        let [men, room, prey, loose_prey, escorts, free_pawns, siege] = self.features;
        let (board, monster) = (&position.board, self.side());
        let Some(king) = board.kings(monster).next_square() else { return };
        let step = rules.setup.movement.captures(monster, Role::King);
        let (others, covered) =
            (board.blockers() - king.bitboard(), two_moves::covered(rules, board, monster));
        let first = step.from(king, others);
        let near = first.into_iter().fold(first, |all, via| all | step.from(via, others));
        let targets = near & board.side(!monster);
        counts.add(monster, men, board.side(monster).len() - 1);
        counts.add(monster, room, (near - covered).len());
        counts.add(monster, prey, targets.len());
        counts.add(monster, loose_prey, (targets - covered).len());

        let pawns = board.squares_of(monster, Role::Pawn);
        counts.add(monster, escorts, (pawns & near).len());
        for pawn in pawns {
            let is_free = |&ranks: &i8| {
                ahead(pawn, monster, ranks).is_none_or(|to| !board.side(!monster).has(to))
            };
            let steps = (1..=2).take_while(is_free).count() as u32;
            counts.add(monster, free_pawns, steps * pawn.rank().relative_to(monster) as u32);
        }
        for goal in board.kings(!monster) {
            counts.add(monster, siege, (7 - distance(king, goal)) as u32);
        }
    }

    fn two_move_captures(&self, rules: &Ruleset, position: &Position, actions: &mut Forcing) {
        if position.turn == self.side() && !position.memory.is_set(self.has_moved_once) {
            two_moves::two_move_captures(rules, position, actions);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn the_king_may_capture_a_guarded_piece_and_step_away() {
        let table = TestGame::from_fen("monster", "4k3/4Q3/3P4/8/8/8/8/K7 b").play("e8e7");
        assert!(table.prompt().starts_with("Move 2 of 2"));
        assert_eq!(table.play("e7d6").board(), "8/8/3k4/8/8/8/8/K7");
    }

    #[test]
    fn a_check_in_two_moves_is_drawn_as_its_path() {
        let table = TestGame::from_fen("monster", "8/8/8/8/8/2k5/8/K6R w");
        assert_eq!(table.signs(), "c3b2 b2a1");
        assert_eq!(table.result(), "Black by checkmate");
    }
}
