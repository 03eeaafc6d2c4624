//! One language's folder of Fluent files, which is built into the program.

use std::{collections::HashMap, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_syntax::{ast, parser};
use include_dir::{Dir, File, include_dir};
use unic_langid::LanguageIdentifier;

pub(super) static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");
/// The values of a noun's `.gender`, in the order of the forms that `AGREE` is given.
const GENDERS: [&str; 4] = ["masculine", "feminine", "plural", "neuter"];
const CHECKED: &str = "the tests load every catalogue";

pub(super) struct Catalogue {
    pub tag: &'static str,
    pub locale: LanguageIdentifier,
    bundle: FluentBundle<FluentResource>,
    /// The messages that need no arguments.
    plain: HashMap<&'static str, String>,
}

/// English comes first.
pub(super) fn catalogues() -> &'static [Catalogue] {
    static ALL: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
        let mut tags = Vec::from_iter(LOCALES.dirs().filter_map(|folder| folder.path().to_str()));
        tags.sort_by_key(|&tag| (tag != "en", tag));
        let all = tags.into_iter().map(|tag| Catalogue::load(tag, |_| {}));
        #[cfg(test)]
        let all =
            all.chain([Catalogue::load("en", |it| it.set_transform(Some(super::tests::stretch)))]);
        all.collect()
    });
    &ALL
}

impl Catalogue {
    fn load(tag: &'static str, adjust: fn(&mut FluentBundle<FluentResource>)) -> Self {
        let locale: LanguageIdentifier = tag.parse().expect(CHECKED);
        let mut bundle = FluentBundle::new_concurrent(vec![locale.clone()]);
        // The typeface would draw the marks that set an argument apart.
        bundle.set_use_isolating(false);
        adjust(&mut bundle);
        for file in files(tag) {
            let resource = FluentResource::try_new(source(file).into()).expect(CHECKED);
            bundle.add_resource(resource).expect(CHECKED);
        }
        let (mut plain, mut genders) = (HashMap::new(), HashMap::new());
        for id in files(tag).flat_map(messages).map(|message| message.id.name) {
            let message = bundle.get_message(id).expect(CHECKED);
            let mut faults = Vec::new();
            let mut text = |pattern| bundle.format_pattern(pattern, None, &mut faults).into_owned();
            let gender = message.get_attribute("gender").map(|gender| text(gender.value()));
            if let Some(text) = message.value().map(text).filter(|_| faults.is_empty()) {
                let place = gender.and_then(|gender| GENDERS.iter().position(|&it| it == gender));
                genders.extend(place.map(|place| (text.clone(), place)));
                plain.insert(id, text);
            }
        }
        let ending = plain.get("feminine-ending").cloned();
        let gender = move |noun: &str| {
            let is_feminine = ending.as_ref().is_some_and(|ending| noun.ends_with(ending));
            genders.get(noun).copied().unwrap_or(is_feminine.into())
        };
        bundle.add_function("AGREE", move |values, _| agree(&gender, values)).expect(CHECKED);
        bundle.add_function("SOUND", |values, _| by_sound(values)).expect(CHECKED);
        Self { tag, locale, bundle, plain }
    }

    pub fn plain(&self, id: &str) -> Option<&str> {
        self.plain.get(id).map(String::as_str)
    }

    /// The catalogue's own copy of an id that it has.
    pub fn id(&self, id: &str) -> Option<&'static str> {
        self.plain.get_key_value(id).map(|(&id, _)| id)
    }

    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        Some(self.bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into())
    }
}

/// `AGREE($piece, "el", "la")` is the form that suits the noun with which `$piece` begins.
fn agree<'a>(gender: impl Fn(&str) -> usize, arguments: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [subject, forms @ ..] = arguments else { return FluentValue::Error };
    let noun = if let FluentValue::String(text) = subject { text.split(' ').next() } else { None };
    let form = noun.and_then(|noun| forms.get(gender(noun)));
    form.or(forms.first()).cloned().unwrap_or(FluentValue::Error)
}

/// `SOUND($piece, "a", "an")` is the second form before a vowel. It goes by the letter, and so leaves
/// out U, which begins "unicorn".
fn by_sound<'a>(arguments: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [FluentValue::String(word), forms @ ..] = arguments else { return FluentValue::Error };
    let is_vowel = word.starts_with(|letter: char| "aeio".contains(letter.to_ascii_lowercase()));
    forms.get(usize::from(is_vowel)).cloned().unwrap_or(FluentValue::Error)
}

pub(super) fn files(tag: &str) -> impl Iterator<Item = &'static File<'static>> + use<> {
    let all = LOCALES.get_dir(tag).into_iter().flat_map(Dir::files);
    all.filter(|file| file.path().extension().is_some_and(|it| it == "ftl"))
}

fn source(file: &'static File) -> &'static str {
    file.contents_utf8().expect(CHECKED).trim_start_matches('\u{feff}')
}

pub(super) fn messages(file: &'static File) -> impl Iterator<Item = ast::Message<&'static str>> {
    let entries = parser::parse_runtime(source(file)).expect(CHECKED).body.into_iter();
    entries.filter_map(|entry| if let ast::Entry::Message(it) = entry { Some(it) } else { None })
}

pub(super) fn ids_in(file: &str) -> impl Iterator<Item = &'static str> + use<> {
    LOCALES.get_file(format!("en/{file}.ftl")).into_iter().flat_map(messages).map(|it| it.id.name)
}
