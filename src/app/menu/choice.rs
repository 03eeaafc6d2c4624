//! What has been chosen in the menu, and the game that it makes.

use bevy::platform::collections::HashMap;
use itertools::{Either, Itertools};
use rand::{Rng, RngExt, seq::IteratorRandom};

use super::past_games::Summary;
use crate::{
    app::session::{Lesson, Recipe, prelude::*},
    engine::{
        computer::chess::quick_winner,
        storage::StorageError,
        variants::{Catalogue, Handicap, OptionOverride, RuleName, RuleOption, VariantError},
    },
};

/// One of its dice always names a pawn or a joker, so it seldom loses a turn.
pub(super) const FIRST_SHOWN: &str = "dice-2d12";

#[derive(Resource)]
pub struct Menu {
    catalogue: Catalogue,
    pub(super) games: Vec<Variant>,
    pub(super) choice: Choice,
    /// The game that `choice` makes, or why it cannot be played.
    pub(super) game: Result<Record, StorageError>,
    /// Set when one side has a forced win within the first turns.
    pub(super) warning: Option<Text>,
    /// The game to continue.
    pub(super) last_game: Option<Summary>,
    /// By game id: why it cannot be mixed into the chosen game.
    pub(super) clashes: HashMap<String, Text>,
    /// What is to be chosen once the catalogue has it.
    awaited: Option<Recipe>,
}

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub game: String,
    pub variations: Vec<String>,
    /// Stronger pieces, quick starts and other games.
    pub mixed_in: Vec<String>,
    pub tweaks: Vec<OptionOverride>,
    /// For games of two, and for as many as any other seats.
    pub terms: [Terms; 2],
    /// Like the terms, it stays from game to game.
    pub handicap: Option<Handicap>,
}

impl Default for Choice {
    fn default() -> Self {
        use Player::{Human, Level3};
        let terms = [Terms::of(&[Human; 2]), Terms::of(&[Level3, Level3, Human, Level3, Level3])];
        Self::new(FIRST_SHOWN, terms)
    }
}

impl Choice {
    fn new(game: &str, terms: [Terms; 2]) -> Self {
        let (variations, mixed_in, tweaks, handicap) = default();
        Self { game: game.into(), variations, mixed_in, tweaks, terms, handicap }
    }

    pub fn switched_to(&self, game: &str) -> Self {
        Self { handicap: self.handicap, ..Self::new(game, self.terms.clone()) }
    }

    pub fn recipe(&self) -> Recipe {
        let spell = |OptionOverride { rule, setting }: &OptionOverride| {
            (rule.as_str().into(), setting.option.clone(), setting.value.clone())
        };
        let Self { game, variations, mixed_in, .. } = self.clone();
        Recipe { game, variations, mixed_in, options: self.tweaks.iter().map(spell).collect() }
    }

    /// That game, with the same players.
    pub fn following(&self, recipe: &Recipe) -> Self {
        let Recipe { game, variations, mixed_in, options } = recipe.clone();
        let read = |(rule, option, value): (String, _, _)| {
            Some(OptionOverride {
                rule: RuleName::find(&rule)?,
                setting: RuleOption { option, value },
            })
        };
        let tweaks = options.into_iter().filter_map(read).collect();
        Self { variations, mixed_in, tweaks, ..self.switched_to(&game) }
    }

    /// Restores saved terms, unless their number of seats is wrong, as in an edited file.
    pub fn with_terms(self, terms: &[Terms; 2]) -> Self {
        let seats = |terms: &[Terms; 2]| terms.each_ref().map(|it| it.seats.len());
        if seats(terms) == seats(&self.terms) {
            Self { terms: terms.clone(), ..self }
        } else {
            self
        }
    }

    pub fn is_same_game(&self, other: &Self) -> bool {
        self.ids() == other.ids() && self.tweaks == other.tweaks && self.handicap == other.handicap
    }

    pub fn terms_for(&mut self, game: &Record) -> &mut Terms {
        &mut self.terms[usize::from(game.terms.seats.len() > 2)]
    }

    /// With these players in games of their kind, and as many phones in those of the other.
    pub fn with_phones_of(mut self, players: &[Player]) -> Self {
        // At bridge, the first two are partners.
        const ORDERS: [&[Seat]; 2] = [&[0, 1], &[2, 0, 1, 3, 4]];
        let (own, other) = if players.len() > 2 { (1, 0) } else { (0, 1) };
        self.terms[own].seats.iter_mut().zip(players).for_each(|(seat, &it)| seat.player = it);
        let phones = players.iter().filter(|&&player| player == Player::Phone).count();
        let missing = phones.saturating_sub(self.terms[other].phones().count());
        let terms = &mut self.terms[other];
        let free: Vec<_> =
            ORDERS[other].iter().filter(|&&seat| !terms.has_phone(seat)).take(missing).collect();
        free.into_iter().for_each(|&seat| terms.seats[seat].player = Player::Phone);
        self
    }

    /// The game, with the chosen players in its seats.
    pub fn seated(&self, game: Record) -> Record {
        let mut terms = self.clone().terms_for(&game).clone();
        terms.seats.truncate(game.terms.seats.len());
        // Orders and layouts cannot lie open as hands can.
        if terms.secrecy == Secrecy::Open && !game.rules.equipment().has_hands {
            terms.secrecy = Secrecy::Curtain;
        }
        game.with_terms(terms)
    }

    fn ids(&self) -> String {
        self.recipe().ids()
    }
}

impl Recipe {
    /// Joined by `+`.
    pub(super) fn ids(&self) -> String {
        let game = self.variations.is_empty().then_some(&self.game);
        game.into_iter().chain(&self.variations).chain(&self.mixed_in).join("+")
    }
}

impl Menu {
    pub fn new(catalogue: Catalogue) -> Self {
        let games = catalogue.games().collect();
        let mut menu = Self {
            catalogue,
            games,
            choice: default(),
            game: Err(VariantError::NoStart.into()),
            clashes: default(),
            warning: None,
            last_game: None,
            awaited: None,
        };
        menu.choose(default());
        menu
    }

    /// Call this when the player's own variants change.
    pub(super) fn set_catalogue(&mut self, catalogue: Catalogue) {
        (self.games, self.catalogue) = (catalogue.games().collect(), catalogue);
        if self.catalogue.has_id(&self.choice.game) {
            self.choose(self.choice.clone());
        } else {
            self.choose(self.choice.switched_to(FIRST_SHOWN));
        }
        self.awaited.take().into_iter().for_each(|recipe| self.restore(recipe));
    }

    /// At once, or else when the player's own games have been read.
    pub(super) fn restore(&mut self, recipe: Recipe) {
        match self.variant_of(&recipe) {
            Some(_) => self.choose(self.choice.following(&recipe)),
            None => self.awaited = Some(recipe),
        }
    }

    pub(super) fn variant_of(&self, recipe: &Recipe) -> Option<Variant> {
        let tweaks = self.choice.following(recipe).tweaks;
        self.catalogue.tweaked(&recipe.ids(), &tweaks).ok()
    }

    /// How the game with these ids is chosen here.
    pub(super) fn recipe_of(&self, ids: &str) -> Option<Recipe> {
        let find = |id: &str| self.games.iter().find(|game| game.id == id.trim());
        let parts: Vec<_> = ids.split('+').map(find).collect::<Option<_>>()?;
        let base = parts[0].variation_of.as_deref().and_then(find);
        let game = base.filter(|base| base.variation_of.is_none()).unwrap_or(parts[0]).id.clone();
        let (variations, mixed_in) = parts.iter().filter(|it| it.id != game).partition_map(|it| {
            match it.variation_of.as_ref() == Some(&game) {
                true => Either::Left(it.id.clone()),
                false => Either::Right(it.id.clone()),
            }
        });
        Some(Recipe { game, variations, mixed_in, options: Vec::new() })
    }

    /// Takes a game out of the mix, or puts it in the place of any that it clashes with.
    pub(super) fn toggle_mix(&self, choice: &mut Choice, id: &str) {
        if choice.mixed_in.iter().any(|own| own == id) {
            return choice.mixed_in.retain(|own| own != id);
        }
        for earlier in std::mem::replace(&mut choice.mixed_in, vec![id.into()]) {
            let place = choice.mixed_in.len() - 1;
            choice.mixed_in.insert(place, earlier);
            if self.catalogue.variant(&choice.ids()).is_err() {
                choice.mixed_in.remove(place);
            }
        }
    }

    /// Another game, and half the time something mixed into it.
    pub(super) fn surprise(&self, rng: &mut impl Rng) -> Choice {
        let is_new = |game: &&Variant| game.id != self.choice.game && game.lineage.len() > 1;
        let game = self.listed().filter(is_new).choose(rng);
        let mut choice = self.choice.switched_to(game.map_or(FIRST_SHOWN, |game| &game.id));
        let mixes = |other: &&Variant| {
            let mix = self.catalogue.variant(&format!("{}+{}", choice.game, other.id));
            other.lineage.len() > 1
                && !other.lineage.contains(&choice.game)
                && game.is_some_and(|game| !game.lineage.contains(&other.id))
                && mix.is_ok_and(|mix| mix.compile(None).is_ok())
        };
        let others = self.listed().chain(self.games.iter().filter(|game| game.is_extra));
        let other = rng.random_bool(0.5).then(|| others.filter(mixes).choose(rng)).flatten();
        choice.mixed_in.extend(other.map(|other| other.id.clone()));
        if self.build_record(&choice).is_ok_and(|game| quick_win_warning(&game).is_some()) {
            choice.mixed_in.clear();
        }
        choice
    }

    pub(super) fn choose(&mut self, mut choice: Choice) {
        // The variation that was checked last unchecks any that clash with it.
        while self.catalogue.variant(&choice.ids()).is_err() {
            if choice.variations.len() > 1 {
                choice.variations.remove(0);
            } else if choice.mixed_in.pop().is_none() {
                break;
            }
        }
        let ids = Recipe { mixed_in: Vec::new(), ..choice.recipe() }.ids();
        let clash = |game: &Variant| {
            let reason = match self.catalogue.variant(&format!("{ids}+{}", game.id)).err()? {
                VariantError::Clash(.., question) => say!("options-clash", question),
                other => other.to_text().with_titles().as_sentence(),
            };
            Some((game.id.clone(), reason))
        };
        self.clashes = self.games.iter().filter_map(clash).collect();
        self.game = self.build_record(&choice);
        if !choice.is_same_game(&self.choice) {
            self.warning = self.game.as_ref().ok().and_then(quick_win_warning);
        }
        self.choice = choice;
    }

    fn build_record(&self, choice: &Choice) -> Result<Record, StorageError> {
        let variant = self.catalogue.tweaked(&choice.ids(), &choice.tweaks)?;
        let handicap = choice.handicap.filter(|_| !variant.is_bridge()).or(variant.handicap());
        Record::new(variant.with_handicap(handicap)?, None).map(|game| choice.seated(game))
    }

    /// The games that have a row of their own. A variation whose game is missing has one too.
    pub(super) fn listed(&self) -> impl Iterator<Item = &Variant> {
        self.games.iter().filter(|game| !game.is_extra && !self.is_reached_by_checkboxes(game))
    }

    pub(super) fn lesson(&self) -> Option<&'static Lesson> {
        Lesson::of(&self.game.as_ref().ok()?.variant)
    }

    pub(super) fn variations_of(&self, id: &str) -> impl Iterator<Item = &Variant> {
        self.games.iter().filter(move |game| game.variation_of.as_deref() == Some(id))
    }

    /// Whether it is a variation of a game with a row, or just several such variations together.
    fn is_reached_by_checkboxes(&self, game: &Variant) -> bool {
        let find = |id: &str| self.games.iter().find(|game| game.id == id.trim());
        let has_checkbox = |game: &Variant| {
            let base = game.variation_of.as_deref().and_then(find);
            base.is_some_and(|base| base.variation_of.is_none())
        };
        let bases = game.variation_of.as_deref().unwrap_or_default();
        has_checkbox(game)
            || (!game.has_own_rules
                && bases.split('+').all(|id| find(id).is_some_and(has_checkbox)))
    }
}

pub(super) fn quick_win_warning(game: &Record) -> Option<Text> {
    let winner = game.rules.seats()[quick_winner(game.rules.chess()?)? as Seat];
    Some(say!("menu-forced-win", winner))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::game::OptionValue, language::ToText};

    #[test]
    fn every_game_can_be_reached_by_a_row_or_by_checkboxes() {
        let menu = Menu::new(Catalogue::built_in());
        let has_row = |id: &str| menu.listed().any(|game| game.id == id);
        let has_checkbox =
            |game: &Variant| game.is_extra || game.variation_of.as_deref().is_some_and(has_row);
        let others = menu.games.iter().filter(|game| !has_row(&game.id) && !has_checkbox(game));
        assert_eq!(others.map(|game| &game.id).collect::<Vec<_>>(), ["cards-twice-run-out"]);
    }

    #[test]
    fn a_game_that_is_mixed_in_takes_the_place_of_just_those_that_it_clashes_with() {
        let (menu, mut choice) =
            (Menu::new(Catalogue::built_in()), Choice::default().switched_to("chess"));
        for id in ["cannibal", "obstacle", "battler", "crazyhouse", "battler"] {
            menu.toggle_mix(&mut choice, id);
        }
        assert_eq!(choice.mixed_in, ["cannibal", "crazyhouse"]);
    }

    #[test]
    fn the_last_choice_comes_back_once_its_game_is_known() {
        let mut menu = Menu::new(Catalogue::built_in());
        let options = vec![("Hand".into(), "size".into(), "10".into())];
        let (game, mixed_in) = ("mine".into(), vec!["cannibal".into()]);
        let recipe = Recipe { game, mixed_in, options, ..default() };
        menu.restore(recipe.clone());
        assert_eq!(menu.choice.game, FIRST_SHOWN);
        let own = r#"(version: 1, variants: [(id: "mine", base: "cards-hand")])"#;
        menu.set_catalogue(Catalogue::built_in().with(own).unwrap());
        assert!(menu.choice.recipe() == recipe && menu.game.is_ok());
    }

    #[test]
    fn a_mix_that_is_won_at_once_is_warned_of() {
        let mut menu = Menu::new(Catalogue::built_in());
        menu.choose(Choice {
            mixed_in: vec!["monster-white".into()],
            ..menu.choice.switched_to("all-knight")
        });
        assert!(menu.warning.as_ref().english().contains("White wins by force"));
        menu.choose(menu.choice.switched_to("all-knight"));
        assert_eq!(menu.warning, None);
    }

    #[test]
    fn every_surprise_can_be_played_and_some_are_mixes() {
        let (menu, mut rng) = (
            Menu::new(Catalogue::built_in()),
            crate::engine::game::Seed(0).stream(crate::engine::game::Purpose::Game, 0),
        );
        let games: Vec<_> = (0..40)
            .map(|_| menu.build_record(&menu.surprise(&mut rng)).unwrap().variant.id)
            .collect();
        assert!(
            (10..30).contains(&games.iter().filter(|id| id.contains('+')).count()),
            "{games:?}"
        );
    }

    #[test]
    fn every_value_of_every_option_makes_a_game_that_has_it() {
        let mut menu = Menu::new(Catalogue::built_in());
        for game in menu.games.clone() {
            let option_specs = game.option_specs(&game.compile(None).unwrap());
            for (rule, spec) in option_specs.into_iter().filter(|(_, spec)| !spec.is_advanced) {
                let values = match &spec.current {
                    OptionValue::Text(_) => vec![spec.current.value()],
                    OptionValue::Flag(_) => vec!["true".into(), "false".into()],
                    OptionValue::Count { least, most, .. } => {
                        vec![least.to_string(), most.to_string()]
                    }
                    OptionValue::Choice { all, .. } => {
                        all.iter().map(|(value, _)| value.clone()).collect()
                    }
                };
                for value in values {
                    let tweaks = vec![OptionOverride {
                        rule,
                        setting: RuleOption { option: spec.option.into(), value: value.clone() },
                    }];
                    menu.choice = Choice { tweaks, ..menu.choice.switched_to(&game.id) };
                    let Record { variant, rules, .. } = menu.build_record(&menu.choice).unwrap();
                    let mut option_specs = variant.option_specs(&rules).into_iter();
                    let (_, changed) = option_specs
                        .find(|(its, other)| (*its, other.option) == (rule, spec.option))
                        .unwrap();
                    assert_eq!(changed.current.value(), value, "{}", game.id);
                }
            }
        }
    }
}
