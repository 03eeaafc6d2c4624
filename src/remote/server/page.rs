//! The page and its files, which are built into the program.

use std::{collections::BTreeMap, sync::LazyLock};

use serde_json::json;

use crate::{
    drawings,
    drawings::sprites::sprites,
    language::{Language, Multilingual, messages_of},
};

macro_rules! page_file {
    ($name:literal) => {
        include_str!(concat!("../../../assets/phone/", $name))
    };
}

const STYLE: &str = concat!(
    page_file!("phone.css"),
    page_file!("cards.css"),
    page_file!("chess.css"),
    page_file!("bridge.css"),
    page_file!("sheets.css")
);
const SCRIPT: &str = "text/javascript; charset=utf-8";

pub(super) fn html() -> &'static str {
    static HTML: LazyLock<Multilingual<String>> = LazyLock::new(|| {
        Multilingual::new(|| {
            let languages = Vec::from_iter(Language::all().map(|it| [it.tag(), it.own_name()]));
            let words = json!({ "messages": BTreeMap::from_iter(messages_of("page")), "languages": languages });
            // So that no text can end the element that holds it.
            let words = words.to_string().replace('<', r"\u003c");
            let gaps = [
                ("language", Language::current().tag()),
                ("sprites", &sprites()),
                ("words", &words),
            ];
            drawings::fill(page_file!("index.html"), &gaps)
        })
    });
    HTML.get(Language::current())
}

/// A page that says one thing, in our own words and never a player's.
pub(super) fn notice(text: &'static str) -> String {
    drawings::fill(
        page_file!("notice.html"),
        &[("language", Language::current().tag()), ("text", text)],
    )
}

/// With its type.
pub(super) fn file(name: &str) -> Option<(&'static str, &'static str)> {
    Some(match name {
        "icon.svg" => ("image/svg+xml", page_file!("../icon.svg")),
        "phone.css" => ("text/css; charset=utf-8", STYLE),
        "main.js" => (SCRIPT, page_file!("main.js")),
        "bridge.js" => (SCRIPT, page_file!("bridge.js")),
        "chess.js" => (SCRIPT, page_file!("chess.js")),
        "dom.js" => (SCRIPT, page_file!("dom.js")),
        "link.js" => (SCRIPT, page_file!("link.js")),
        "players.js" => (SCRIPT, page_file!("players.js")),
        "sheets.js" => (SCRIPT, page_file!("sheets.js")),
        "throwing.js" => (SCRIPT, page_file!("throwing.js")),
        "words.js" => (SCRIPT, page_file!("words.js")),
        _ => return None,
    })
}
