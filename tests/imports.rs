//! Imports point only down, and the two families do not know of each other.

use std::{fs, path::Path};

/// The paths that `crate::…` reaches in some code, with their braces spelled out. Tests aside.
fn imported(code: &str) -> Vec<String> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut paths = Vec::new();
    for tree in code.split("crate::").skip(1) {
        let (mut prefixes, mut path) = (Vec::<String>::new(), String::new());
        for symbol in tree.chars() {
            match symbol {
                '{' if path.is_empty() || path.ends_with(':') => prefixes.push(path.clone()),
                _ if symbol.is_alphanumeric() || "_:".contains(symbol) => path.push(symbol),
                _ if symbol.is_whitespace() && !prefixes.is_empty() => {}
                _ => {
                    paths.extend(Some(path).filter(|path| Some(path) != prefixes.last()));
                    prefixes.truncate(prefixes.len().saturating_sub((symbol == '}').into()));
                    let Some(prefix) = prefixes.last() else { break };
                    path = prefix.clone();
                }
            }
        }
    }
    paths
}

fn check(path: &Path, forbidden: &[String]) {
    let name = path.file_stem().unwrap().to_str().unwrap();
    let is_test = ["tests", "testing", "conformance"].iter().any(|ending| name.ends_with(ending));
    if path.is_dir() && !is_test {
        fs::read_dir(path).unwrap().for_each(|entry| check(&entry.unwrap().path(), forbidden));
    } else if !is_test {
        for import in imported(&fs::read_to_string(path).unwrap().replace('\r', "")) {
            let is_forbidden = forbidden.iter().any(|start| import.starts_with(start));
            assert!(!is_forbidden, "{} imports {import}", path.display());
        }
    }
}

#[test]
fn braces_are_spelled_out() {
    let code = "use crate::{a::{b, c},\n d,\n};\ncrate::e::f(g, h)";
    assert_eq!(imported(code), ["a::b", "a::c", "d", "e::f"]);
}

/// From the bottom up. Those in one group do not know of each other.
const LAYERS: [(&str, &[&[&str]]); 3] = [
    (
        "",
        &[
            &["language"],
            &["engine"],
            &["drawings", "director"],
            &["presenter"],
            &["evening"],
            &["remote"],
            &["app"],
            &["cli"],
        ],
    ),
    (
        "engine::",
        &[
            &["game"],
            &["dice"],
            &["chess", "bridge"],
            &["variants"],
            &["storage"],
            &["matches"],
            &["computer"],
            &["puzzles"],
            &["players"],
        ],
    ),
    (
        "app::",
        &[
            &["art"],
            &["session"],
            &["scene", "audio"],
            &["input"],
            &["ui"],
            &["chess", "bridge", "tray"],
            &["menu"],
            &["window"],
        ],
    ),
];

#[test]
fn a_folder_imports_nothing_above_it_or_beside_it() {
    for (parent, layers) in LAYERS {
        for (level, folder) in
            layers.iter().enumerate().flat_map(|(level, all)| all.iter().map(move |it| (level, it)))
        {
            let others = layers[level..].iter().copied().flatten().filter(|other| *other != folder);
            let forbidden = Vec::from_iter(others.map(|other| format!("{parent}{other}")));
            check(&Path::new("src").join(parent.replace("::", "/")).join(folder), &forbidden);
        }
    }
    check(Path::new("src/remote/server"), &["engine".into()]);
    for folder in ["src/director", "src/evening"] {
        check(Path::new(folder), &["engine::chess".into(), "engine::bridge".into()]);
    }
}
