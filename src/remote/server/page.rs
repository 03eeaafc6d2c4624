//! The page and its files, which are built into the program.

use std::{collections::BTreeMap, path::Path};

use include_dir::{Dir, include_dir};
use serde_json::json;

use crate::{
    drawings::{fill, sprites::sprites},
    language::{Language, Message},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/phone");

fn text_of(name: &str) -> Option<&'static str> {
    FILES.get_file(name)?.contents_utf8()
}

pub(super) fn html(language: Language) -> String {
    let languages = Vec::from_iter(Language::all().map(|it| [it.tag(), it.own_name()]));
    let messages = BTreeMap::from_iter(language.messages_of("page"));
    // So that no text can end the element that holds it.
    let words =
        json!({ "messages": messages, "languages": languages }).to_string().replace('<', r"\u003c");
    let gaps = [
        ("language", language.tag()),
        ("too-old", language.message(say!("phone-browser-too-old"))),
        ("sprites", &sprites(language)),
        ("words", &words),
    ];
    fill(text_of("index.html").unwrap_or_default(), &gaps)
}

/// A page that says one thing, in our own words and never a player's.
pub(super) fn notice(message: Message, language: Language) -> String {
    let gaps = [("language", language.tag()), ("text", language.message(message))];
    fill(text_of("notice.html").unwrap_or_default(), &gaps)
}

/// With its type.
pub(super) fn file(name: &str) -> Option<(&'static str, &'static str)> {
    match Path::new(name).extension()?.to_str()? {
        "css" => Some(("text/css; charset=utf-8", text_of(name)?)),
        "js" => Some(("text/javascript; charset=utf-8", text_of(name)?)),
        _ if name == "icon.svg" => {
            Some(("image/svg+xml", include_str!("../../../assets/icon.svg")))
        }
        _ => None,
    }
}
