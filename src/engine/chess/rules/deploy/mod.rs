//! The players set out their own pieces: in turn, or behind a screen as in Revelation.

mod layouts;
#[cfg(test)]
mod tests;

use super::{placing, prelude::*};

const AGAIN: Action = Action::Say(Word::new("again"));
/// If both kings stand attacked so many times, the game is drawn.
const MOST_TRIES: u8 = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Deploy {
    secret: bool,
    /// On how many of their own ranks.
    ranks: Within<2, 4>,
    /// 0 until the pieces are out, and then counts turns from 1, as far as 3.
    #[serde(skip)]
    turns: Cell,
    #[serde(skip)]
    failures: Cell,
}

impl Default for Deploy {
    fn default() -> Self {
        Self { secret: false, ranks: Within(4), turns: Cell::default(), failures: Cell::default() }
    }
}

impl Rule for Deploy {
    fn set_up(&mut self, setup: &mut Setup) {
        setup.starts_racked = true;
        [self.turns, self.failures] = setup.cells.several();
    }

    fn hook(&self, hooks: &mut Registrar<Self>) {
        hooks.offer(Self::offer_placements).forbid(Self::forbid_outside_home);
        hooks.forbid(Self::forbid_early_king_capture);
        hooks.resolve(Self::set_out).begin_turn(Self::start_play);
        hooks.judge(Self::draw_after_failed_layouts);
        hooks.suspend(Self::suspends);
    }

    fn check_start(&self, rules: &Ruleset, _: &Position) -> Result<(), StartError> {
        let room = u32::from(self.ranks.0) * 8;
        match Side::ALL.into_iter().find(|&side| rules.roster.side(side).len() > room) {
            Some(side) => Err(StartError::TooManyPieces(side, self.ranks.0)),
            None => Ok(()),
        }
    }

    fn keeps_secrets(&self, _: &Ruleset, position: &Position) -> bool {
        self.is_screened(position)
    }

    fn plans_first(&self, rules: &Ruleset, position: &Position) -> bool {
        self.is_screened(position) && position.turn == rules.opener
    }
}

impl Combine for Deploy {
    fn decides(&self) -> &'static [Question] {
        &[Question::SettingOut, Question::Racks]
    }

    fn breaks(&self) -> &'static [Assumption] {
        &[Assumption::PawnPushesStayLegal]
    }
}

impl Explain for Deploy {
    fn option_specs(&self, _: &Setup) -> Vec<OptionSpec> {
        vec![
            self.ranks.option_spec("ranks", say!("deploy-option-ranks")),
            OptionSpec::flag("secret", say!("deploy-option-secret"), self.secret),
        ]
    }

    fn signs(&self, _: &Ruleset, view: &View, _: &Choices) -> Vec<Sign> {
        self.is_screened(&view.position).then_some(Sign::Screen).into_iter().collect()
    }

    fn suggest(&self, rules: &Ruleset, view: &View, rng: &mut GameRng) -> Vec<Action> {
        match self.is_screened(&view.position) {
            true => layouts::suggest(rules, &view.position, self.home(view.position.turn), rng),
            false => Vec::new(),
        }
    }

    fn prompt(&self, rules: &Ruleset, view: &View, _: &Choices) -> Option<Text> {
        let (position, ranks) = (&view.position, self.ranks.0);
        Some(match placing::waiting(rules, position).count() {
            _ if self.is_playing(position) => return None,
            _ if position.racked.is_empty() => say!("deploy-prompt-again").into(),
            0 => say!("deploy-prompt-all-placed").into(),
            left if self.secret => say!("deploy-prompt-place-secretly", ranks, pieces_left = left),
            _ => say!("deploy-prompt-place", ranks),
        })
    }

    fn caption(&self, _: &Ruleset, view: &View, action: Action) -> Option<Text> {
        match action {
            Action::DONE if !self.is_playing(&view.position) => {
                Some(say!("chess-button-ready").into())
            }
            AGAIN => Some(say!("deploy-button-again").into()),
            _ => None,
        }
    }

    fn notate(&self, before: &Position, change: &Change, side: Side) -> Option<Vec<ListedMove>> {
        (change.action == Action::DONE && !self.is_playing(before)).then(|| {
            (side == before.turn).then(|| say!("move-list-sets-out").into()).into_iter().collect()
        })
    }

    fn passage(&self, setup: &Setup) -> Passage {
        let ranks = self.ranks.0;
        let passage = match self.secret {
            true => Passage::new(say!("deploy-title-secret"), say!("deploy-rule-secret", ranks)),
            false => Passage::new(say!("deploy-title"), say!("deploy-rule", ranks)),
        };
        let example = "kr6/ppq2nb1/2ppnbr1/4pppp/PPPP4/RBN1PN2/1BQ2PPP/5R1K";
        passage
            .and_if(setup.has_hands, say!("deploy-rule-cards-first"))
            .diagram(example, "", say!("deploy-diagram"))
            .ruling(say!("chess-ruling-no-castling"))
            .ruling_if(setup.has_check, say!("deploy-ruling-king-attacked"))
            .ruling_if(setup.are_kings_captured(), say!("deploy-ruling-first-turn"))
    }
}

impl Deploy {
    fn is_playing(&self, position: &Position) -> bool {
        position.memory.is_set(self.turns)
    }

    fn is_screened(&self, position: &Position) -> bool {
        self.secret && !position.racked.is_empty()
    }

    fn home(&self, side: Side) -> BitBoard {
        placing::own_ranks(side, self.ranks.0.into())
    }

    fn suspends(&self, _: &Ruleset, position: &Position, _: Mechanic) -> bool {
        !self.is_playing(position)
    }

    fn offer_placements(&self, rules: &Ruleset, position: &Position, choices: &mut Choices) {
        if self.is_playing(position) {
            return;
        }
        choices.clear();
        placing::offer(rules, position, choices);
        if choices.is_empty() {
            choices.actions.push(if position.racked.is_empty() { AGAIN } else { Action::DONE });
        }
    }

    fn forbid_outside_home(
        &self,
        _: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let Action::Place(_, square) = action else { return None };
        let is_outside = !self.home(position.turn).has(square);
        is_outside.then_some(say!("deploy-refusal-own-ranks"))
    }

    fn forbid_early_king_capture(
        &self,
        rules: &Ruleset,
        position: &Position,
        action: Action,
    ) -> Option<Refusal> {
        let step = action.as_move().filter(|_| position.memory[self.turns] < 3)?;
        let mut victims = position.board.pieces_at(step.to).filter(|it| it.side != position.turn);
        victims.any(|piece| rules.setup.is_royal(piece)).then_some(say!("deploy-ruling-first-turn"))
    }

    fn set_out(&self, rules: &Ruleset, change: &mut Change) {
        let position = &mut change.position;
        match change.action {
            _ if self.is_playing(position) => {}
            Action::Place(rack_piece, to)
                if let Some(piece) = rules.next_from_rack(position, rack_piece) =>
            {
                if self.secret {
                    let plan = Plan::Go { to, promotion: None, spends_token: false };
                    position.plans.make(piece, plan);
                    change.ends_turn = false;
                } else {
                    change.place(piece, to);
                }
            }
            Action::DONE if position.turn != rules.opener => {
                let plans = std::mem::replace(&mut position.plans, Plans::NONE);
                for (_, piece) in rules.roster.pieces() {
                    if let Some(plan) = plans.of(piece.id) {
                        change.place(piece, plan.square());
                    }
                }
            }
            AGAIN => {
                rules.roster.pieces().for_each(|(_, piece)| change.rack(piece.id));
                // The turn is about to pass, and the opener sets out first.
                change.position.turn = !rules.opener;
            }
            _ => {}
        }
    }

    fn start_play(&self, rules: &Ruleset, change: &mut Change) {
        let position = &mut change.position;
        if self.is_playing(position) {
            position.memory[self.turns] = (position.memory[self.turns] + 1).min(3);
        } else if position.racked.is_empty() {
            let is_attacked = |side| rules.setup.has_check && rules.is_threatened(position, side);
            match [rules.opener, !rules.opener].map(is_attacked) {
                [true, true] => position.memory[self.failures] += 1,
                [_, is_second_attacked] => {
                    position.turn = if is_second_attacked { !rules.opener } else { rules.opener };
                    position.memory[self.turns] = 1;
                }
            }
        } else if !self.secret && rules.rack(position, position.turn).next().is_none() {
            position.turn = !position.turn;
        }
    }

    fn draw_after_failed_layouts(&self, _: &Ruleset, standing: &Standing) -> Option<Outcome> {
        (standing.position.memory[self.failures] == MOST_TRIES)
            .then(|| Outcome::draw(Reason::ThreeVoidLayouts))
    }
}
