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

fn check(path: &Path, forbidden: &[&str]) {
    let is_test = ["tests", "tests.rs", "testing.rs"].iter().any(|name| path.ends_with(name));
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

#[test]
fn a_folder_imports_nothing_above_it() {
    let games = ["engine::chess", "engine::bridge", "engine::matches", "engine::storage"];
    for (folder, forbidden) in [
        ("engine", &["app", "cli", "drawings", "remote"][..]),
        ("drawings", &["app", "cli", "remote"]),
        ("language", &["app", "cli", "drawings", "engine", "remote"]),
        ("remote", &["app", "cli"]),
        ("remote/server", &["engine"]),
        ("engine/game", &games),
        ("engine/dice", &games),
        ("engine/chess", &["engine::bridge"]),
        ("engine/bridge", &["engine::chess"]),
        ("app", &["cli"]),
    ] {
        check(&Path::new("src").join(folder), forbidden);
    }
}
