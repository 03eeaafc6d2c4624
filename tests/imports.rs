//! Imports run one way, in the order of the table in the manual.

use std::{fs, path::Path};

/// The folders that `crate::…` and `crate::{…}` reach in some code, tests aside.
fn imported(code: &str) -> Vec<String> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut folders = Vec::new();
    for path in code.split("crate::").skip(1) {
        let (mut depth, mut is_first) = (0, true);
        for word in path.split_inclusive(|symbol: char| !symbol.is_alphanumeric()) {
            let name = word.trim_end_matches(|symbol: char| !symbol.is_alphanumeric());
            if !name.is_empty() && std::mem::take(&mut is_first) {
                folders.push(name.to_owned());
            }
            depth += i32::from(word.ends_with('{')) - i32::from(word.ends_with('}'));
            is_first |= depth == 1 && word.ends_with(',');
            if depth <= 0 {
                break;
            }
        }
    }
    folders
}

fn check(path: &Path, higher: &[&str]) {
    if path.is_dir() {
        fs::read_dir(path).unwrap().for_each(|entry| check(&entry.unwrap().path(), higher));
    } else if !path.ends_with("tests.rs") && !path.ends_with("testing.rs") {
        for folder in imported(&fs::read_to_string(path).unwrap().replace('\r', "")) {
            assert!(!higher.contains(&&*folder), "{} imports {folder}", path.display());
        }
    }
}

#[test]
fn a_folder_imports_only_those_above_it() {
    assert_eq!(imported("use crate::{a::{b, c}, d};\ncrate::e::f(g, h)"), ["a", "d", "e"]);
    let table = include_str!("../docs/architecture.md").split("Imports run").next().unwrap();
    let folders: Vec<_> =
        table.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    assert_eq!(folders.len(), fs::read_dir("src").unwrap().count() - ["main.rs"].len());
    for (row, folder) in folders.iter().enumerate() {
        let path = Path::new("src").join(folder);
        check(&if path.is_dir() { path } else { path.with_extension("rs") }, &folders[row + 1..]);
    }
}
