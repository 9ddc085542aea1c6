//! What the tests share: running the binary, and reading what it makes.

pub mod browser;
#[path = "../../../benches/ratios/camera.rs"]
pub mod camera;
pub mod model;
pub mod pixels;
pub mod running;
pub mod window;

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_batog");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn text_of(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap()
}

/// Every file under a folder, in order.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

pub fn scenarios_under(folder: &Path) -> Vec<PathBuf> {
    files_under(folder).into_iter().filter(|file| file.extension().is_some_and(|kind| kind == "yaml")).collect()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1455), failure_persistence: None, ..Config::default() }
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
    pub bytes: Vec<u8>,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        assert!(!err.contains("panicked"), "{err}");
        Self { code: output.status.code().unwrap(), out, err, bytes: output.stdout }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}\n{}", self.out, self.err);
        self
    }

    /// Both streams, however their lines are wrapped.
    pub fn words(&self) -> String {
        // A plan's remarks are comments, which wrap.
        let lines = self.out.lines().map(|line| line.trim_start().trim_start_matches("# ")).chain(self.err.lines());
        lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn says(self, phrase: &str) -> Self {
        assert!(self.words().contains(phrase), "no {phrase:?} in:\n{}\n{}", self.out, self.err);
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}\n{}", self.out, self.err))
    }
}

pub fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.current_dir(folder).args(arguments.split_whitespace()).env_remove("CLICOLOR_FORCE");
    command
}

/// Runs in the project's folder.
pub fn batog(arguments: &str) -> Run {
    Run::of(&mut command(&project(""), arguments))
}

/// Runs with a scenario on standard input.
pub fn piped(arguments: &str, yaml: impl AsRef<[u8]>) -> Run {
    Run::of(command(&project(""), arguments).write_stdin(yaml.as_ref()))
}

/// What `check --json` says, without starting a process.
pub fn report(yaml: &str) -> Value {
    let scenario = batog::Scenario::parse(yaml).unwrap_or_else(|error| panic!("{error}\n{yaml}"));
    serde_json::from_str(&scenario.replay().unwrap().to_json(batog::Lang::En)).unwrap()
}

pub fn strings(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

/// An empty folder to work in.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With the files of one of the project's folders.
    pub fn copy_of(folder: &str) -> Self {
        let (desk, folder) = (Self::new(), project(folder));
        for file in files_under(&folder) {
            desk.write(file.strip_prefix(&folder).unwrap().to_str().unwrap(), fs::read(&file).unwrap());
        }
        desk
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        self.write(name, content);
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// The files under a folder, hidden ones too, by their paths from it.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let name = |path: PathBuf| path.strip_prefix(self.path(folder)).unwrap().to_str().unwrap().replace('\\', "/");
        files_under(&self.path(folder)).into_iter().map(name).collect()
    }

    pub fn command(&self, arguments: &str) -> Command {
        command(self.0.path(), arguments)
    }

    /// What another program prints here.
    pub fn printed(&self, command: &str) -> String {
        let mut words = command.split(' ');
        Run::of(Command::new(words.next().unwrap()).current_dir(self.0.path()).args(words)).exits(0).out
    }

    pub fn batog(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }
}
