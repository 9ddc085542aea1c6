//! The shape of the source, as `docs/architecture.md` tells it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::support::{files_under, project};

/// Each file of the product, without its tests.
fn sources() -> Vec<(PathBuf, String)> {
    let is_code = |file: &PathBuf| {
        file.extension().is_some_and(|kind| kind == "rs")
            && !file.ends_with("tests.rs")
            && !file.parent().unwrap().ends_with("tests")
    };
    let code = |file: &PathBuf| std::fs::read_to_string(file).unwrap().split("#[cfg(test)]").next().unwrap().to_owned();
    files_under(&project("src")).into_iter().filter(is_code).map(|file| (file.clone(), code(&file))).collect()
}

#[test]
fn only_the_shell_touches_the_machine() {
    let is_shell =
        |file: &PathBuf| ["src/cli", "src/main.rs", "src/disk.rs"].iter().any(|shell| file.starts_with(project(shell)));
    for (file, code) in sources().into_iter().filter(|(file, _)| !is_shell(file)) {
        for banned in ["fs::", "process::", "env::", "net::", "stdout", "stderr", "println!", "crate::cli"] {
            assert!(!code.contains(banned), "{file:?} uses {banned}");
        }
    }
}

#[test]
fn a_type_has_a_name_of_its_own_and_no_two_files_import_each_other() {
    let sources = sources();
    let mut homes = BTreeMap::new();
    for (file, code) in &sources {
        homes.insert(
            file.file_stem().unwrap().to_str().unwrap().to_owned() + &file.parent().unwrap().display().to_string(),
            file,
        );
        let items = code.lines().map(|line| line.trim_start_matches("pub ").split_once(' ').unwrap_or_default());
        for (_, rest) in items.filter(|(kind, _)| ["struct", "enum", "trait", "type"].contains(kind)) {
            let name = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert_eq!(homes.insert(name.to_owned(), file), None, "{name} is also in {file:?}");
        }
    }
    let imports = |(file, code): &(PathBuf, String)| {
        let ours = code.split("\nuse ").filter(|path| path.starts_with("crate::") || path.starts_with("super::"));
        let names = ours.flat_map(|path| {
            let names = path.split(';').next().unwrap().split(|c: char| !c.is_alphanumeric() && c != '_');
            names.filter(|name| path.starts_with("super::") || name.starts_with(char::is_uppercase))
        });
        let sibling = |name: &str| homes.get(&format!("{name}{}", file.parent().unwrap().display()));
        names
            .filter_map(|name| homes.get(name).or(sibling(name)))
            .map(|&home| (file.clone(), home.clone()))
            .collect::<Vec<_>>()
    };
    let edges: Vec<(PathBuf, PathBuf)> = sources.iter().flat_map(imports).filter(|(from, to)| from != to).collect();
    assert!(edges.len() > 300);
    for (from, to) in &edges {
        assert!(!edges.contains(&(to.clone(), from.clone())), "{from:?} and {to:?}");
    }
}
