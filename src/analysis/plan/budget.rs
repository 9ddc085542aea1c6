//! How much work the searches may do for one question, and the share that each of them gets.
//!
//! Work is counted in operations, so that every machine gives the same answer. A search that runs out of it settles for
//! what it has found, and claims no more than it has proved. The engine's own limit for judging a turn is no part of
//! this: a question must see the same game as `check` does.

/// The longest search of all, for given kills, stops at this much work.
const DEFAULT_OPERATIONS: usize = 400_000_000;

/// The work that the longest single search may do. Every other limit is a share of it.
#[derive(Clone, Copy, Debug)]
pub struct WorkBudget {
    pub operations: usize,
}

impl Default for WorkBudget {
    fn default() -> Self {
        Self { operations: DEFAULT_OPERATIONS }
    }
}

/// The limits of a beam search for kills.
#[derive(Clone, Copy)]
pub struct KillLimits {
    /// Once it has a turn to show, the beam is widened only while the next pass should end within this.
    pub work_once_found: usize,
    /// The same, while it has none.
    pub work_until_found: usize,
    /// Even the narrowest beam stops here.
    pub most_work: usize,
    /// For each try at forming Rams of one colour, where the readings demand those.
    pub one_colour_rams: usize,
}

/// The limits of a search for the shortest win.
#[derive(Clone, Copy)]
pub struct WinLimits {
    pub siege: usize,
    /// As in [`KillLimits`], for the siege.
    pub one_colour_rams: usize,
    pub annihilation: KillLimits,
}

/// The limits of a search for a defence.
#[derive(Clone, Copy)]
pub struct DefenceLimits {
    /// No further defence is tried past this much work, replies included.
    pub most_work: usize,
    /// For the defender's own win, which is looked for first.
    pub own_win: WinLimits,
    /// For the enemy's reply to each defence that is tried.
    pub reply: WinLimits,
    /// For a second look at the reply to a defence that seems the best so far. It is what the answer will be told by.
    pub second_look: WinLimits,
}

/// The limits of weighing one turn, of which a player weighs several.
#[derive(Clone, Copy)]
pub struct OutlookLimits {
    pub kills: KillLimits,
    pub win: WinLimits,
}

/// The limits of the searches for a turn between two positions, of which a dispute makes one for each reading.
#[derive(Clone, Copy)]
pub struct ReachLimits {
    pub work_each: usize,
    /// Once the searches have together spent this, each further one gets only `work_each_when_spent`.
    pub work_together: usize,
    pub work_each_when_spent: usize,
}

impl WorkBudget {
    pub fn for_given_kills(self) -> KillLimits {
        KillLimits {
            work_once_found: self.share(1, 50),
            work_until_found: self.share(1, 2),
            most_work: self.operations,
            one_colour_rams: self.for_one_colour_rams(),
        }
    }

    /// A turn that kills nobody is found at once, so having one is no reason to stop sooner.
    pub fn for_most_kills(self) -> KillLimits {
        let limits = self.for_given_kills();
        KillLimits { work_once_found: limits.work_until_found, ..limits }
    }

    pub fn for_threat(self) -> WinLimits {
        self.for_win(self.share(1, 100))
    }

    pub fn for_defence(self) -> DefenceLimits {
        let most_work = self.share(3, 40);
        DefenceLimits {
            most_work,
            own_win: self.for_win(most_work / 10),
            reply: self.for_win(self.share(1, 2000)),
            second_look: self.for_threat(),
        }
    }

    /// For each of a player's searches. Only a very large board or army comes up against it.
    pub fn for_drafts(self) -> usize {
        self.share(1, 5)
    }

    pub fn for_outlook(self) -> OutlookLimits {
        let work = self.share(1, 100);
        let kills = KillLimits { work_once_found: work, work_until_found: work, ..self.for_given_kills() };
        OutlookLimits { kills: KillLimits { most_work: self.share(1, 10), ..kills }, win: self.for_threat() }
    }

    pub fn for_reach(self) -> ReachLimits {
        let work_each = self.share(21, 40);
        ReachLimits { work_each, work_together: work_each.saturating_mul(2), work_each_when_spent: work_each / 20 }
    }

    fn for_win(self, annihilation_work: usize) -> WinLimits {
        let one_colour_rams = self.for_one_colour_rams();
        let annihilation = KillLimits {
            work_once_found: annihilation_work,
            work_until_found: annihilation_work,
            most_work: annihilation_work,
            one_colour_rams,
        };
        WinLimits { siege: self.share(1, 20), one_colour_rams, annihilation }
    }

    fn for_one_colour_rams(self) -> usize {
        self.share(1, 100)
    }

    fn share(self, parts: usize, of: usize) -> usize {
        self.operations / of * parts
    }
}
