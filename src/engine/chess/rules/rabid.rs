use super::prelude::*;

/// How many of its owner's turns a sick piece lives.
const SICK_TURNS: u8 = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rabid {
    /// How many pieces a square holds.
    crowd: Within<2, 6>,
}

impl Default for Rabid {
    fn default() -> Self {
        Self { crowd: Within(4) }
    }
}

impl Rule for Rabid {
    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_cures).forbid_among(Self::legality_mask, Self::forbid_entry);
        hooks.capture(Self::bite).after_move(Self::cure).end_turn(Self::advance_sickness);
        hooks.force(Self::curing_moves);
    }
}

impl Combine for Rabid {
    fn breaks(&self) -> &'static [Assumption] {
        &[Assumption::PawnPushesStayLegal]
    }
}

impl Explain for Rabid {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![self.crowd.option_spec("crowd", say!("rabid-option-capacity"))]
    }

    fn badge(&self, _: &Ruleset, _: &View, piece: Piece) -> Option<Badge> {
        piece.is_sick().then_some(Badge::TurnsLeft(piece.sickness))
    }

    fn prompt(&self, rules: &Ruleset, view: &View, choices: &Choices) -> Option<Text> {
        let can_cure = !self.signs(rules, view, choices).is_empty()
            && !rules.in_check(&view.position, view.position.turn);
        can_cure.then(|| say!("rabid-prompt-cure").into())
    }

    fn signs(&self, _: &Ruleset, view: &View, choices: &Choices) -> Vec<Sign> {
        let position = &view.position;
        let cures = |step: &Move| {
            position.mover(*step).is_some_and(|piece| !piece.is_sick())
                && position.board.pieces_at(step.to).any(|piece| is_curable(piece, position.turn))
        };
        choices.moves().filter(cures).map(Sign::Opening).collect()
    }

    fn preview_effect(
        &self,
        _: &Setup,
        _: &Change,
        effect: Effect,
        subject: &Text,
    ) -> Option<Text> {
        Some(match effect {
            Effect::Became { piece, into } if into.is_sick() && !piece.is_sick() => {
                say!("rabid-preview-sick", subject)
            }
            Effect::Became { piece, into } if piece.is_sick() && !into.is_sick() => {
                say!("rabid-preview-cured", subject)
            }
            Effect::Captured { piece, .. } if piece.is_sick() => {
                say!("rabid-preview-dies", subject)
            }
            _ => return None,
        })
    }

    fn announce(&self, setup: &Setup, effect: Effect, _: &[Effect]) -> Option<Announcement> {
        let (Effect::Became { piece, .. } | Effect::Captured { piece, .. }) = effect else {
            return None;
        };
        let (was_sick, side, piece) =
            (piece.is_sick(), piece.side.name(), setup.name_of(piece.role));
        Some(match effect {
            Effect::Became { into, .. } if into.is_sick() == was_sick => return None,
            Effect::Became { .. } if was_sick => {
                Mood::Relief.saying(say!("rabid-announce-cured", side, piece))
            }
            Effect::Became { .. } => Mood::Harm.saying(say!("rabid-announce-bitten", side, piece)),
            _ if was_sick => Mood::Weight.saying(say!("rabid-announce-dies", side, piece)),
            _ => return None,
        })
    }

    fn describe(&self, piece: Piece, has_fallen: bool) -> Option<Text> {
        (piece.is_sick() && !has_fallen).then(|| say!("rabid-tooltip-sick", turns = piece.sickness))
    }

    fn advice(&self, _: &Setup) -> Option<Passage> {
        let advice = Passage::new(say!("rabid-advice-title"), say!("rabid-advice"));
        Some(advice.diagram("4k3/8/2n5/8/3R4/8/1B6/4K3", "c6d4 b2d4", say!("rabid-advice-diagram")))
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let text = say!("rabid-rule", capacity = self.crowd.0);
        Passage::new(say!("rabid-title"), text)
            .and_if(setup.has_check, say!("rabid-rule-kings-and-check"))
            .and_if(setup.are_kings_captured(), say!("rabid-rule-kings"))
            .diagram("3qk3/8/8/3p4/4P3/8/8/4K3", "e4d5 d8d5", say!("rabid-diagram"))
            .ruling(say!("rabid-ruling-entering"))
            .ruling_if(setup.has_check, say!("rabid-ruling-kings-square"))
            .ruling_if(setup.are_kings_captured(), say!("rabid-ruling-king-capture"))
            .ruling_of(&[
                (setup.has_en_passant, say!("rabid-ruling-en-passant")),
                (setup.has_check, say!("rabid-ruling-check")),
                (setup.movement.has_promotion(), say!("rabid-ruling-promotion")),
                (setup.has_castling, say!("rabid-ruling-castling")),
            ])
    }
}

fn is_curable(piece: Piece, by: Side) -> bool {
    piece.side == by && piece.sickness == SICK_TURNS
}

impl Rabid {
    /// Squares with an enemy are on offer already, as captures.
    fn offer_cures(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        for to in board.sick() - board.side(!us) {
            for role in Role::ALL {
                for step in movement.steps_onto(board, to, us, role) {
                    match role {
                        Role::Pawn => choices.actions.extend(movement.promoting(us, step)),
                        _ => choices.actions.push(Action::Move(step)),
                    }
                }
            }
        }
    }

    fn curing_moves(&self, rules: &Ruleset, position: &Position, actions: &mut Forcing) {
        let (board, us, movement) = (&position.board, position.turn, &rules.setup.movement);
        for (to, _) in board.pieces_on(board.sick()).filter(|&(_, piece)| is_curable(piece, us)) {
            let healers =
                Role::ALL.into_iter().flat_map(|role| movement.checkers(board, to, us, role));
            actions.extend(healers.map(|from| Action::Move(Move::new(from, to))));
        }
    }

    fn legality_mask(&self, _: &Ruleset, position: &Position) -> Option<LegalityMask> {
        Some(LegalityMask::moves(BitBoard::EMPTY, position.board.occupied()))
    }

    fn forbid_entry(
        &self,
        rules: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let step = action.as_move().filter(|step| position.board.occupied().has(step.to))?;
        let (piece, crowd) = (position.mover(step)?, position.board.pieces_at(step.to));
        if rules.setup.castles_onto_rook && super::castling::is_castling(rules, position, step) {
            return None;
        }
        let enemies = crowd.clone().filter(|other| other.side != piece.side);
        let has_king = enemies.clone().any(|enemy| rules.setup.is_royal(enemy));
        let killed = enemies.clone().filter(|enemy| enemy.is_sick() && !piece.is_sick()).count();
        let changes_something = killed > 0
            || enemies.clone().any(|enemy| !enemy.is_sick())
            || (!piece.is_sick() && crowd.clone().any(|other| is_curable(other, piece.side)));

        if has_king && rules.setup.has_check && !rules.is_suspended(position, Mechanic::Check) {
            Some(say!("rabid-ruling-kings-square"))
        } else if has_king {
            piece.is_sick().then_some(say!("rabid-refusal-sick-takes-king"))
        } else if !changes_something && piece.is_sick() {
            Some(say!("rabid-refusal-sick-enters"))
        } else if !changes_something {
            Some(say!("rabid-refusal-too-late"))
        } else {
            (crowd.count() - killed >= self.crowd.0.into()).then_some(say!("rabid-refusal-full"))
        }
    }

    fn bite(&self, rules: &Ruleset, change: &mut Change) {
        for index in 0..change.captures.len() {
            let PendingCapture { by, victim, .. } = change.captures[index];
            change.captures[index].is_fatal =
                rules.setup.is_royal(victim) || (victim.is_sick() && !by.is_sick());
            // What is left of the turn in which it falls sick does not count.
            let is_own_turn = rules.setup.is_simultaneous || victim.side == change.position.turn;
            if !change.captures[index].is_fatal && !victim.is_sick() {
                let turns = SICK_TURNS + u8::from(is_own_turn);
                change.alter(victim.id, |piece| piece.sickness = turns);
            }
        }
    }

    fn cure(&self, _: &Ruleset, change: &mut Change) {
        let board = &change.position.board;
        let visitors = change.movers().filter(|(piece, ..)| !piece.is_sick());
        let visited = visitors.flat_map(|(visitor, _, to)| {
            board.pieces_at(to).filter(move |&piece| is_curable(piece, visitor.side))
        });
        for patient in visited.collect::<SmallVec<[_; 2]>>() {
            change.alter(patient.id, |piece| piece.sickness = 0);
        }
    }

    fn advance_sickness(&self, rules: &Ruleset, change: &mut Change) {
        let Position { board, turn: next, .. } = &change.position;
        let has_had_turn = |side| match rules.setup.is_simultaneous {
            true => *next == Side::White,
            false => side != *next,
        };
        let sick = board.pieces_on(board.sick()).map(|(_, piece)| piece);
        let affected = sick.filter(|piece| piece.is_sick() && has_had_turn(piece.side));
        for piece in affected.collect::<SmallVec<[_; 8]>>() {
            match piece.sickness {
                1 => change.remove(piece.id),
                _ => change.alter(piece.id, |piece| piece.sickness -= 1),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::{Badge, testing::TestGame};

    const MELEE: &str = "
        . . . r . . . k
        . . . . . . . p
        . . p . . n . .
        . . . p . . . .
        . . . . P . . .
        . . N . . . . .
        . . . . . . . P
        . . . R . . . K";

    fn bitten(variant: &str) -> TestGame {
        TestGame::drawn(variant, MELEE, "w").play("e4d5")
    }

    #[test]
    fn a_sick_piece_lives_for_three_of_its_owners_turns() {
        let table = bitten("rabid").play("h7h6 h2h3 h6h5 h3h4");
        assert_eq!(table.crowd("d5"), "p1 P");
        let table = table.play("d5d4");
        assert_eq!((table.crowd("d4").as_str(), table.crowd("d5").as_str()), ("", "P"));
    }

    #[test]
    fn a_healthy_friend_cures_and_bites_at_once() {
        let table = bitten("rabid");
        assert_eq!(table.signs(), "c6d5 f6d5 d8d5");
        assert_eq!(table.play("f6d5").crowd("d5"), "p P3 n");
        assert_eq!(bitten("rabid").play("h7h6 h2h3 f6d5").crowd("d5"), "p1 P3 n");
    }

    #[test]
    fn a_healthy_enemy_finishes_a_sick_piece_off() {
        let table = bitten("rabid").play("d5d4");
        assert_eq!(table.badges("d4"), [Badge::TurnsLeft(2)]);
        assert_eq!(table.play("d1d4").crowd("d4"), "R");
    }

    #[test]
    fn the_size_of_a_crowd_is_an_option() {
        assert_eq!(bitten("rabid").play("f6d5 c3d5").crowd("d5"), "p3 P n3 N");
        assert_eq!(bitten("rabid").play("f6d5 c3d5").refusal("d8d5"), "That square is full.");
        assert_eq!(bitten("rabid: Rabid(crowd: 2)").refusal("f6d5"), "That square is full.");
        let five = bitten("rabid: Rabid(crowd: 5)").play("f6d5 c3d5 d8d5");
        assert_eq!(five.crowd("d5"), "p P3 n N3 r");
    }

    #[test]
    fn each_piece_of_a_crowd_has_its_number() {
        let table = bitten("rabid").play("f6d5 h2h3");
        assert_eq!(table.actions("d5d"), "d5d4/1");
        assert_eq!(table.refusal("d5c3"), "Here it must be d5c3/2.");
    }

    #[test]
    fn under_the_die_only_a_healthy_piece_takes_the_king() {
        let table = TestGame::from_fen("rabid+dice-d20", "r3k3/8/8/8/8/8/8/R3K3 w");
        let table = table.play("roll:J a1a8 roll:J a8a1 roll:J");
        assert_eq!(table.play("a8e8").result(), "White by capturing the king");
        let table = TestGame::from_fen("rabid+dice-d20", "r3k3/8/8/8/8/8/8/R3K3 b");
        let table = table.play("roll:J a8a1 roll:J a1a8 roll:J e8d8 roll:J");
        assert_eq!(table.refusal("a8d8"), "A sick piece cannot capture the king.");
    }

    #[test]
    fn a_kamikaze_falls_sick_with_its_victim() {
        assert_eq!(bitten("rabid+kamikaze").crowd("d5"), "p3 P3");
    }
}
