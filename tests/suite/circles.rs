//! No two files of `src/` import each other, directly or round a circle.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::directed::bfs::bfs_loop;
use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

use crate::support::{files_under, project};

/// The text of each file, by its path from `src/`.
type Sources = BTreeMap<String, String>;
/// The other files that each file uses.
type Uses = BTreeMap<String, BTreeSet<String>>;
/// `a::b::C` as its three names. A module's own path starts at the crate, and leaves out `crate`.
type Path = Vec<String>;

#[test]
fn no_rust_files_import_each_other() {
    assert_no_circles(&rust_uses(&sources("rs")));
}

#[test]
fn no_scripts_import_each_other() {
    assert_no_circles(&script_uses(&sources("js")));
}

#[test]
fn a_circle_of_rust_files_is_found() {
    let sources = planted(&[
        ("lib.rs", "mod a; mod b; mod c; pub use b::B;"),
        ("a/mod.rs", "mod inner; pub use inner::*;"),
        ("a/inner.rs", "use crate::{c::{self as other}}; pub struct A; fn f() { other::g() }"),
        ("b.rs", "pub struct B(super::a::A);"),
        ("c/mod.rs", "mod child; pub fn g() { assert!(self::child::h()) }"),
        ("c/child.rs", "pub fn h() -> bool { use crate::B; true }"),
    ]);
    assert_eq!(circles(&rust_uses(&sources)), ["a/inner.rs → c/mod.rs → c/child.rs → b.rs → a/inner.rs"]);
}

#[test]
fn declarations_re_exports_and_tests_make_no_circle() {
    let sources = planted(&[
        ("lib.rs", "mod a; mod b; pub use a::A; pub struct Root;"),
        ("a.rs", "use crate::{Root, b::B}; pub struct A;"),
        ("b.rs", "pub struct B; #[cfg(test)] mod tests { use crate::A; }"),
    ]);
    let uses = rust_uses(&sources);
    assert_eq!(Vec::from_iter(&uses["a.rs"]), ["b.rs", "lib.rs"]);
    assert!(circles(&uses).is_empty());
}

#[test]
fn a_circle_of_scripts_is_found() {
    let sources = planted(&[
        ("a.js", "import {\n  b,\n} from \"./room/b.js\";"),
        ("room/b.js", "import \"./c.js\";"),
        ("room/c.js", "/** @import {D} from \"../d.js\" */ /** @import {T} from \"./api.js\" */"),
        ("d.js", "/** @type {import('./a.js').A} */ const worker = new URL(\"./room/b.js\", import.meta.url);"),
    ]);
    assert_eq!(circles(&script_uses(&sources)), ["a.js → room/b.js → room/c.js → d.js → a.js"]);
}

fn sources(extension: &str) -> Sources {
    let root = project("src");
    let mut sources = Sources::new();
    for file in files_under(&root) {
        if file.extension().is_some_and(|kind| kind == extension) {
            let name = file.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
            sources.insert(name, std::fs::read_to_string(file).unwrap());
        }
    }
    sources
}

fn planted(files: &[(&str, &str)]) -> Sources {
    files.iter().map(|(name, text)| (name.to_string(), text.to_string())).collect()
}

fn assert_no_circles(uses: &Uses) {
    let imports: usize = uses.values().map(BTreeSet::len).sum();
    assert!(imports > uses.len(), "too few imports were understood");
    let circles = circles(uses);
    assert!(circles.is_empty(), "these files import each other:\n{}", circles.join("\n"));
}

/// The shortest circle through each file that is on one.
fn circles(uses: &Uses) -> Vec<String> {
    let mut circles = BTreeSet::new();
    for file in uses.keys() {
        let Some(mut circle) = bfs_loop(file, |file| uses[file].clone()) else { continue };
        // Start at the first name in the alphabet, so that a circle is listed once and not for each of its files.
        circle.pop();
        let first = (0..circle.len()).min_by_key(|&place| &circle[place]).unwrap();
        circle.rotate_left(first);
        circles.insert(format!("{} → {}", circle.join(" → "), circle[0]));
    }
    circles.into_iter().collect()
}

/// Imports of code and JSDoc's imports of types count alike.
fn script_uses(sources: &Sources) -> Uses {
    let mut uses = Uses::new();
    for (file, text) in sources {
        let used = uses.entry(file.clone()).or_default();
        let pieces: Vec<&str> = text.split(['"', '\'']).collect();
        for [before, quoted] in pieces.array_windows() {
            let is_import = ["from", "import", "import("].iter().any(|word| before.trim_end().ends_with(word));
            let target = beside(file, quoted);
            if is_import && sources.contains_key(&target) {
                used.insert(target);
            }
        }
    }
    uses
}

/// Where a relative address leads from a file.
fn beside(file: &str, address: &str) -> String {
    let mut parts: Vec<&str> = file.split('/').collect();
    parts.pop();
    for part in address.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

/// A file uses those that define what it names. Declaring a module or re-exporting an item is no use of it.
fn rust_uses(sources: &Sources) -> Uses {
    let mut library = Library::default();
    library.read(sources, Path::new(), "lib.rs".to_owned());
    let mut uses = Uses::new();
    for (path, module) in &library.modules {
        let homes = module.mentions.iter().filter_map(|mention| library.home(path, mention));
        let others = homes.filter(|home| home != path).map(|home| library.modules[&home].file.clone());
        uses.insert(module.file.clone(), others.collect());
    }
    uses
}

#[derive(Default)]
struct Library {
    modules: BTreeMap<Path, Module>,
}

impl Library {
    /// Reads a module, and all that it declares outside tests.
    fn read(&mut self, sources: &Sources, path: Path, file: String) {
        let syntax = syn::parse_file(&sources[&file]).expect(&file);
        let mut module = Module { file, ..Module::default() };
        module.visit_file(&syntax);
        for name in &module.children {
            let child = joined(&path, name);
            let plain = format!("{}.rs", child.join("/"));
            let file = if sources.contains_key(&plain) { plain } else { format!("{}/mod.rs", child.join("/")) };
            self.read(sources, child, file);
        }
        self.modules.insert(path, module);
    }

    /// The module that defines what `path` means inside the module `from`. None for a local name or another crate's.
    fn home(&self, from: &Path, path: &[String]) -> Option<Path> {
        let Some((name, rest)) = path.split_first() else { return Some(from.clone()) };
        let module = &self.modules[from];
        match name.as_str() {
            "crate" => return self.home(&Path::new(), rest),
            "super" => return self.home(&from[..from.len() - 1].to_vec(), rest),
            "self" => return self.home(from, rest),
            _ => {}
        }
        // A function may have a module's name. Only the module can have more names after it.
        let is_child = module.children.contains(name);
        if is_child && !rest.is_empty() {
            return self.home(&joined(from, name), rest);
        }
        if module.items.contains(name) {
            return Some(from.clone());
        }
        // The guard stops at `use gif::gif`, which would lead to itself.
        if let Some(original) = module.imports.get(name).filter(|original| original[0] != *name || is_child) {
            return self.home(from, &[original, rest].concat());
        }
        if is_child {
            return Some(joined(from, name));
        }
        let is_ours = |start: &String| start == "crate" || start == "super" || module.children.contains(start);
        for glob in module.globs.iter().filter(|glob| is_ours(&glob[0])) {
            if let Some(home) = self.home(from, glob).filter(|home| self.modules[home].items.contains(name)) {
                return Some(home);
            }
        }
        // A macro may have defined it, as `rules!` defines `Rule`.
        module.words_in_macros.contains(name).then(|| from.clone())
    }
}

fn joined(path: &[String], name: impl ToString) -> Path {
    [path, &[name.to_string()]].concat()
}

/// What one file says, outside its tests.
#[derive(Default)]
struct Module {
    file: String,
    children: BTreeSet<String>,
    items: BTreeSet<String>,
    words_in_macros: BTreeSet<String>,
    /// The names that `use` brings in, re-exported or not.
    imports: BTreeMap<String, Path>,
    globs: Vec<Path>,
    /// The paths in its code and in its private imports.
    mentions: Vec<Path>,
}

impl Module {
    /// Notes the names that a `use` brings in, and returns their paths.
    fn import(&mut self, prefix: &[String], tree: &UseTree) -> Vec<Path> {
        let (original, name) = match tree {
            UseTree::Path(step) => return self.import(&joined(prefix, &step.ident), &step.tree),
            UseTree::Group(group) => return group.items.iter().flat_map(|tree| self.import(prefix, tree)).collect(),
            UseTree::Glob(_) => {
                self.globs.push(prefix.to_vec());
                return vec![prefix.to_vec()];
            }
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        let path = if original == "self" { prefix.to_vec() } else { joined(prefix, original) };
        self.imports.insert(name.unwrap_or_else(|| path.last().unwrap().clone()), path.clone());
        vec![path]
    }

    fn mention(&mut self, path: Path) {
        // One name alone is never a module, though a variable may be called like one.
        let is_variable = matches!(&path[..], [name] if self.children.contains(name));
        if !path.is_empty() && !is_variable {
            self.mentions.push(path);
        }
    }

    /// A macro's arguments are not parsed, so any names joined by `::` are taken for a path.
    fn scan(&mut self, tokens: TokenStream) {
        let mut path = Path::new();
        let mut colons = 0;
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => colons += 1,
                TokenTree::Ident(name) => {
                    if colons != "::".len() {
                        self.end_scanned(&mut path);
                    }
                    self.words_in_macros.insert(name.to_string());
                    path.push(name.to_string());
                    colons = 0;
                }
                TokenTree::Group(group) => {
                    self.end_scanned(&mut path);
                    self.scan(group.stream());
                }
                _ => self.end_scanned(&mut path),
            }
        }
        self.end_scanned(&mut path);
    }

    fn end_scanned(&mut self, path: &mut Path) {
        self.mention(std::mem::take(path));
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(item) => (&item.attrs, Some(&item.ident)),
            Item::Enum(item) => (&item.attrs, Some(&item.ident)),
            Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
            Item::Impl(item) => (&item.attrs, None),
            Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
            Item::Mod(item) => (&item.attrs, None),
            Item::Static(item) => (&item.attrs, Some(&item.ident)),
            Item::Struct(item) => (&item.attrs, Some(&item.ident)),
            Item::Trait(item) => (&item.attrs, Some(&item.ident)),
            Item::Type(item) => (&item.attrs, Some(&item.ident)),
            Item::Use(item) => (&item.attrs, None),
            _ => panic!("{} has a kind of item that this test does not know", self.file),
        };
        if !is_for_tests(attributes) {
            self.items.extend(name.map(ToString::to_string));
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_for_tests(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        assert!(item.content.is_none(), "{}: give the module `{}` a file of its own", self.file, item.ident);
        self.children.insert(item.ident.to_string());
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let paths = self.import(&[], &item.tree);
        if matches!(item.vis, syn::Visibility::Inherited) {
            self.mentions.extend(paths);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.scan(call.tokens.clone());
    }

    /// `pub(super)` names a module without using it.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}
