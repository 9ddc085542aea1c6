//! One text of a file, read and played.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::host::{self, Host};
use crate::error::Error;
use crate::limits;
use crate::replay::Replay;
use crate::scenario::write::draft::Draft;
use crate::scenario::{Scenario, read};
use crate::words::Message;

self_cell::self_cell!(
    /// A replay together with the scenario that it borrows.
    struct Played {
        owner: Scenario,
        #[covariant]
        dependent: Replay,
    }
);

pub struct Version {
    path: PathBuf,
    played: Played,
    /// It is parsed for the first edit, unless an edit has made this version.
    draft: OnceLock<Result<Draft, Message>>,
}

impl Version {
    pub fn open(host: &dyn Host, path: &Path, text: &str) -> Result<Self, Error> {
        let played = Played::try_new(host::scenario(host, path, text)?, |scenario| scenario.replay())?;
        Ok(Self { path: path.to_owned(), played, draft: OnceLock::new() })
    }

    pub fn is(&self, path: &Path, text: &str) -> bool {
        self.path == path && self.text() == text
    }

    pub fn text(&self) -> &str {
        self.replay().script().source.text()
    }

    pub fn replay(&self) -> &Replay<'_> {
        self.played.borrow_dependent()
    }

    pub fn draft(&self) -> Result<Draft, Message> {
        self.draft.get_or_init(|| Draft::new(self.replay().script().source.clone())).clone()
    }

    /// What [`Self::open`] gives for the text of `draft`, which began as this version's. It is quicker, since what the
    /// edits have left alone is not read or played again. A failure names no line, since nobody has seen that text.
    pub fn edited(&self, host: &dyn Host, draft: &Draft) -> Result<Self, Message> {
        let scenario = self.read(host, draft)?;
        let played = Played::try_new(scenario, |scenario| Replay::play_again(scenario, self.replay()));
        Ok(Self {
            path: self.path.clone(),
            played: played.map_err(|problem| problem.message)?,
            draft: OnceLock::from(Ok(draft.fresh_copy())),
        })
    }

    fn read(&self, host: &dyn Host, draft: &Draft) -> Result<Scenario, Message> {
        let source = draft.source();
        let Some(tree) = draft.tree_to_read().filter(|_| source.text().len() <= limits::FILE_BYTES) else {
            return host::scenario(host, &self.path, source.text()).map_err(|error| error.0.message);
        };
        let old = self.replay().scenario;
        let turns = old.script.turns.iter().enumerate();
        let known: Vec<_> = turns.map(|(index, turn)| draft.has_kept_turn(index).then_some(turn)).collect();
        let script = read::scenario_from_tree(source, tree, &known).map_err(|problem| problem.message)?;
        Ok(host::fitted(host, Scenario { name: old.name.clone(), folder: old.folder.clone(), script }))
    }
}
