//! The page and the core agree on their types and their phrases.

use std::collections::BTreeMap;
use std::fs;

use ts_rs::{Config, TS, TypeVisitor};

use crate::cli::server::storage::{FileRequest, FileResponse};
use crate::editor::protocol::{Envelope, Response};
use crate::words::Lang;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/editor/page");

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        if T::output_path().is_some() && self.0.insert(T::ident(&config), T::decl(&config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_those_of_the_core() {
    let mut types = Declarations::default();
    types.visit::<Envelope>();
    types.visit::<Response>();
    types.visit::<FileRequest>();
    types.visit::<FileResponse>();
    let one_line =
        |declared: &String| format!("export {}\n", declared.split_whitespace().collect::<Vec<_>>().join(" "));
    let declared: String = types.0.values().map(one_line).collect();
    let (path, text) =
        (format!("{PAGE}/api.d.ts"), format!("// Made by `UPDATE_TYPES=1 cargo test types`.\n{declared}"));
    if std::env::var_os("UPDATE_TYPES").is_some() {
        fs::write(&path, &text).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap().replace("\r\n", "\n"), text, "run UPDATE_TYPES=1 cargo test types");
}

#[test]
fn every_phrase_that_the_page_names_is_there() {
    let (phrases, mut count) = (Lang::Ru.page_phrases(), 0);
    for file in walkdir::WalkDir::new(PAGE).into_iter().map(Result::unwrap).filter(|file| file.file_type().is_file()) {
        let source = fs::read_to_string(file.path()).unwrap();
        for rest in
            [" t(\"", "(t(\"", "data-t=\"", "data-label=\""].into_iter().flat_map(|lead| source.split(lead).skip(1))
        {
            let name = rest.split('"').next().unwrap();
            assert!(phrases.contains_key(name), "{name}");
            count += 1;
        }
    }
    assert!(count > 80);
    assert_eq!(phrases["at-line"], "Строка {$first}: {$second}");
}
