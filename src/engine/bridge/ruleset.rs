//! A variant's rules, compiled, and run by direct calls.

use std::sync::Arc;

use super::{
    Action, AnyRule, Change, Choices, Deal, Direction, Phase, Position, Rubber, Scoring, Setup,
    Start, basics::Basics, errors::NotationError, hooks::Hooks,
};
use crate::{
    engine::game::{Equipment, Game, OptionSpec, Outcome, Passage, Player, Standing},
    language::{Message, Text},
};

pub struct Ruleset {
    pub setup: Setup,
    pub hooks: Hooks,
    /// [`Basics`], and then the variant's own.
    rules: Vec<Arc<dyn AnyRule>>,
    start: Position,
}

impl Ruleset {
    /// Compiles `rules`, whose hooks run in the order given.
    pub fn new(rules: &[Arc<dyn AnyRule>], start: &Start) -> Result<Self, NotationError> {
        let (mut setup, mut hooks) = (Setup::default(), Hooks::default());
        let all = [&Basics as &dyn AnyRule].into_iter().chain(rules.iter().map(|rule| &**rule));
        let rules: Vec<_> = all.map(|rule| rule.install(&mut setup, &mut hooks)).collect();

        let mut deal = Deal::new(start.dealer, setup.pack());
        if let Some(hands) = start.checked_hands(setup.packs)? {
            (deal.hands, deal.stock) = (hands, Default::default());
        }
        let mut position = Position { rubber: Rubber::new(setup.players, start.hand), deal };
        rules.iter().for_each(|rule| rule.arrange(&mut position));
        if setup.scoring == Scoring::Rubber {
            for seat in Direction::ALL {
                position.rubber.account_mut(seat).games = start.vulnerable[seat].into();
            }
        } else {
            position.rubber.vulnerable = Some(start.vulnerable);
        }
        let mut ruleset = Self { setup, hooks, rules, start: position };
        ruleset.start = ruleset.run(&[Phase::Prompt], Change::new(&ruleset.start, None)).position;
        Ok(ruleset)
    }

    fn run(&self, phases: &[Phase], mut change: Change) -> Change {
        for &phase in phases {
            if phase.is_due(&change) {
                self.hooks.of(phase).iter().for_each(|hook| hook(&self.setup, &mut change));
            }
        }
        change
    }

    pub fn applied(&self, position: &Position, action: Action) -> Change {
        self.run(&Phase::ALL, Change::new(position, Some(action)))
    }

    /// The score, should the declarer of this position's contract end with so many tricks.
    pub fn supposing(&self, position: &Position, tricks: usize) -> Rubber {
        let mut change = Change { ends_hand: true, ..Change::new(position, None) };
        change.position.deal.claim = Some(tricks as u8);
        self.run(&[Phase::Score, Phase::Book], change).position.rubber
    }

    /// How the next rubber opens, when play goes on from the end of this one.
    pub fn sequel(&self, end: &Position) -> Start {
        let mut change = Change { ends_hand: true, ..Change::new(end, None) };
        change.position.rubber.end = None;
        let Position { rubber, deal } = self.run(&[Phase::NextHand], change).position;
        let hands = Some(deal.hands).filter(|_| deal.stock.is_empty());
        let vulnerable = rubber.vulnerable.unwrap_or_default();
        Start { dealer: deal.dealer(), hand: rubber.hand, hands, vulnerable }
    }

    /// One person sits South.
    pub fn usual_players(&self) -> Vec<Player> {
        let mut players = vec![Player::Level3; self.setup.players];
        players[Direction::South as usize] = Player::Human;
        players
    }

    pub fn equipment(&self) -> Equipment {
        let unit = say!("bridge-length-unit");
        Equipment { has_hands: true, has_secrets: true, unit, ..Equipment::default() }
    }

    /// How far a rubber has come.
    pub fn progress(&self, position: &Position) -> Text {
        say!("bridge-progress", number = position.rubber.hand - self.start.rubber.hand + 1)
    }

    pub fn goal(&self) -> Message {
        self.rules.iter().rev().find_map(|rule| rule.goal(&self.setup)).unwrap_or_default()
    }

    /// What sets the game apart comes first, and the computer's conventions last.
    pub fn passages(&self) -> Vec<Passage> {
        let scorer = self.rules.iter().position(|rule| rule.keeps_score()).unwrap_or(0);
        let (common, own) = self.rules.split_at(scorer + 1);
        let (basics, others) = common.split_at(1);
        let all = own.iter().chain(basics).chain(others.iter().rev());
        all.flat_map(|rule| rule.passages(&self.setup)).collect()
    }

    /// For each of the variant's own rules.
    pub fn option_specs(&self) -> impl Iterator<Item = Vec<OptionSpec>> {
        self.rules[1..].iter().map(|rule| rule.option_specs())
    }

    /// `names` has one for each player.
    pub fn prompt(&self, names: &[Text], position: &Position) -> Text {
        self.rules.iter().rev().find_map(|rule| rule.prompt(names, position)).unwrap_or_default()
    }

    pub fn remarks(&self, names: &[Text], position: &Position) -> Vec<Text> {
        self.rules.iter().flat_map(|rule| rule.remarks(names, position)).collect()
    }

    pub fn recipient(&self, Position { rubber, deal }: &Position) -> Option<Direction> {
        self.rules.iter().find_map(|rule| rule.recipient(rubber, deal))
    }
}

impl Game for Ruleset {
    /// A player, wherever they sit.
    type Seat = usize;
    type Position = Position;
    type Action = Action;

    fn start(&self) -> Position {
        self.start.clone()
    }

    fn list(&self, position: &Position, choices: &mut Choices) {
        choices.clear();
        self.hooks.offer.iter().for_each(|hook| hook(position, choices));
    }

    fn after(&self, position: &Position, action: Action) -> Position {
        self.applied(position, action).position
    }

    /// Of several winners, this names the first.
    fn judge(&self, standing: &Standing<Self>) -> Option<Outcome<usize>> {
        let (rubber, reason) = (&standing.position.rubber, standing.position.rubber.end?);
        let leaders = rubber.leaders();
        let winner = leaders.first().copied().filter(|_| leaders.len() < rubber.accounts.len());
        Some(Outcome { winner, reason })
    }
}
