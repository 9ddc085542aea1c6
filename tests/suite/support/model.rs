//! The rules once more, by brute force and apart from the engine, to compare it with.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use proptest::prelude::{Just, Strategy};

/// Column and row, from 0. Tuples sort in cell order.
pub type Cell = (i32, i32);

pub const DIRECTIONS: [(Cell, &str); 4] = [((0, 1), "up"), ((0, -1), "down"), ((-1, 0), "left"), ((1, 0), "right")];
pub const COLOURS: [(char, &str); 4] = [('R', "red"), ('B', "black"), ('S', "silver"), ('G', "gold")];
pub const READINGS: [(&str, &[&str]); 8] = [
    ("flank", &["any", "opposite"]),
    ("attackers", &["once", "shared"]),
    ("double-ram", &["11", "9"]),
    ("advance", &["literal", "breach", "beyond"]),
    ("ram-colours", &["mixed", "single"]),
    ("ram-line", &["any", "built"]),
    ("ram-target", &["any", "closed-contour"]),
    ("castle", &["three-cells", "any-six"]),
];
pub const COMBINATIONS: usize = 384;

pub type Readings = BTreeMap<&'static str, &'static str>;

pub fn readings(mut combination: usize) -> Readings {
    let mut pick = |(name, values): (&'static str, &[&'static str])| {
        let value = values[combination % values.len()];
        combination /= values.len();
        (name, value)
    };
    READINGS.into_iter().map(&mut pick).collect()
}

pub fn rules_yaml(readings: &Readings) -> String {
    let pairs: Vec<_> = readings.iter().map(|(name, value)| format!("{name}: {value}")).collect();
    format!("rules: {{{}}}\n", pairs.join(", "))
}

pub fn name((col, row): Cell) -> String {
    format!("{}{}", (b'a' + col as u8) as char, row + 1)
}

pub fn cell(name: &str) -> Cell {
    (i32::from(name.as_bytes()[0] - b'a'), name[1..].parse::<i32>().unwrap() - 1)
}

fn ahead(cell: Cell, direction: Cell, by: i32) -> Cell {
    (cell.0 + direction.0 * by, cell.1 + direction.1 * by)
}

pub fn beside(cell: Cell) -> [Cell; 4] {
    DIRECTIONS.map(|(direction, _)| ahead(cell, direction, 1))
}

/// A board with the letters of a diagram on it. Red-black is the mover.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub cols: i32,
    pub rows: i32,
    pub letters: BTreeMap<Cell, char>,
}

#[derive(Debug, Default)]
pub struct Strike {
    /// As a scenario names them: `d10 up`.
    pub rams: Vec<String>,
    pub pierced: BTreeSet<Cell>,
    pub killed: BTreeSet<Cell>,
    pub movers_after: BTreeSet<Cell>,
}

impl Table {
    /// From letters in cell order.
    pub fn new(rows: i32, letters: &[char]) -> Self {
        let cells = (0..).map(|index| (index / rows, index % rows)).zip(letters.iter().copied());
        Self { cols: letters.len() as i32 / rows, rows, letters: cells.filter(|&(_, letter)| letter != '.').collect() }
    }

    pub fn at(&self, cell: Cell) -> char {
        let is_on_board = (0..self.cols).contains(&cell.0) && (0..self.rows).contains(&cell.1);
        if is_on_board { self.letters.get(&cell).copied().unwrap_or('.') } else { '^' }
    }

    pub fn cells_of(&self, letters: &str) -> BTreeSet<Cell> {
        self.letters.iter().filter(|(_, letter)| letters.contains(**letter)).map(|(&cell, _)| cell).collect()
    }

    pub fn yaml(&self) -> String {
        let row = |row| format!("  {}\n", (0..self.cols).map(|col| self.at((col, row))).collect::<String>());
        format!("position: |\n{}", (0..self.rows).rev().map(row).collect::<String>())
    }

    /// Whether no red-black piece could walk to the top row.
    fn is_top_closed(&self) -> bool {
        let mut reached = self.cells_of("RB");
        let mut queue: VecDeque<Cell> = reached.iter().copied().collect();
        while let Some(cell) = queue.pop_front() {
            queue.extend(beside(cell).into_iter().filter(|&next| self.at(next) == '.' && reached.insert(next)));
        }
        reached.iter().all(|cell| cell.1 != self.rows - 1)
    }

    /// Every Ram fires and as many as possible are killed. `at_start` is where the mover stood before its moves.
    pub fn strike(&self, at_start: &BTreeSet<Cell>, readings: &Readings) -> Strike {
        self.strike_with(|_| true, at_start, readings)
    }

    /// With only those Rams whose head `may_fire`.
    pub fn strike_with(
        &self,
        may_fire: impl Fn(Cell) -> bool,
        at_start: &BTreeSet<Cell>,
        readings: &Readings,
    ) -> Strike {
        let (movers, enemies) = (self.cells_of("RB"), self.cells_of("SG"));
        let mut strike = Strike { movers_after: movers.clone(), ..Strike::default() };
        let (mut used, mut entered) = (BTreeSet::new(), BTreeSet::new());
        for (&head, (direction, word)) in movers.iter().flat_map(|head| DIRECTIONS.map(|direction| (head, direction))) {
            let at = |by| ahead(head, direction, by);
            let wall: Vec<Cell> = (1..).map(at).take_while(|cell| enemies.contains(cell)).collect();
            let length = if wall.len() == 2 { readings["double-ram"].parse().unwrap() } else { 9 };
            let body: Vec<Cell> = (0..length).map(|back| at(-back)).collect();
            let fires = may_fire(head)
                && (1..=2).contains(&wall.len())
                && body.iter().all(|cell| movers.contains(cell))
                && (readings["ram-colours"] == "mixed" || body.iter().all(|&cell| self.at(cell) == self.at(head)))
                && (readings["ram-line"] == "any" || body.iter().any(|cell| !at_start.contains(cell)))
                && (readings["ram-target"] == "any" || self.is_top_closed())
                && !body.iter().chain(&wall).any(|cell| used.contains(cell));
            if !fires {
                continue;
            }
            let depth = wall.len() as i32;
            let goes_beyond = readings["advance"] == "beyond" || (readings["advance"] == "literal" && depth == 2);
            let advance =
                depth + i32::from(goes_beyond && self.at(at(depth + 1)) == '.' && !entered.contains(&at(depth + 1)));
            strike.movers_after.retain(|cell| !body.contains(cell));
            strike.movers_after.extend(body.iter().map(|&cell| ahead(cell, direction, advance)));
            entered.extend((1..=advance).map(at));
            used.extend(body.iter().chain(&wall).copied());
            strike.pierced.extend(wall);
            strike.rams.push(format!("{} {word}", name(head)));
        }
        let pairs_of = |&victim: &Cell| {
            let is_late = beside(victim).iter().any(|cell| entered.contains(cell));
            let attackers = if is_late { &strike.movers_after } else { &movers };
            let pairs =
                [(0, 1), (2, 3), (0, 2), (0, 3), (1, 2), (1, 3)].map(|(a, b)| [beside(victim)[a], beside(victim)[b]]);
            let allowed = pairs.into_iter().take(if readings["flank"] == "any" { 6 } else { 2 });
            allowed.filter(|pair| pair.iter().all(|cell| attackers.contains(cell))).collect::<Vec<_>>()
        };
        let mut victims: Vec<Cell> =
            enemies.difference(&strike.pierced).copied().filter(|cell| !pairs_of(cell).is_empty()).collect();
        let count = |victims: &[Cell]| most_kills(&victims.iter().map(pairs_of).collect::<Vec<_>>(), &mut Vec::new());
        let most = if readings["attackers"] == "shared" { victims.len() } else { count(&victims) };
        // From last to first, each is spared whose sparing does not lower the count.
        for index in (0..victims.len()).rev() {
            let others = [&victims[..index], &victims[index + 1..]].concat();
            if victims.len() > most && count(&others) == most {
                victims = others;
            }
        }
        strike.killed = victims.into_iter().collect();
        strike
    }

    /// The fewest steps after which the mover's cells are `wanted`, trying every step of every piece.
    pub fn fewest_steps(&self, wanted: impl Fn(&BTreeSet<Cell>) -> bool) -> Option<usize> {
        let start = self.cells_of("RB");
        let mut seen = BTreeSet::from([start.clone()]);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((pieces, steps)) = queue.pop_front() {
            if wanted(&pieces) {
                return Some(steps);
            }
            for (from, to) in pieces.iter().flat_map(|&from| beside(from).map(|to| (from, to))) {
                if ".RB".contains(self.at(to)) && !pieces.contains(&to) {
                    let next: BTreeSet<Cell> =
                        pieces.iter().map(|&cell| if cell == from { to } else { cell }).collect();
                    queue.extend(seen.insert(next.clone()).then_some((next, steps + 1)));
                }
            }
        }
        None
    }
}

fn most_kills(candidates: &[Vec<[Cell; 2]>], busy: &mut Vec<Cell>) -> usize {
    let Some((pairs, rest)) = candidates.split_first() else { return 0 };
    let mut most = most_kills(rest, busy);
    for pair in pairs {
        if !pair.iter().any(|cell| busy.contains(cell)) {
            busy.extend(pair);
            most = most.max(1 + most_kills(rest, busy));
            busy.truncate(busy.len() - 2);
        }
    }
    most
}

/// `letters` on cells picked at random.
pub fn scattered(cols: i32, rows: i32, letters: &str) -> impl Strategy<Value = Table> + use<> {
    let padded: Vec<char> = letters.chars().chain(std::iter::repeat('.')).take((cols * rows) as usize).collect();
    Just(padded).prop_shuffle().prop_map(move |letters| Table::new(rows, &letters))
}

/// Every table that red-black can step into, with its fewest steps, nearest first.
pub fn reachable(table: &Table) -> Vec<(Table, usize)> {
    let (mut seen, mut all) = (BTreeSet::from([table.letters.clone()]), Vec::new());
    let mut queue = VecDeque::from([(table.clone(), 0)]);
    while let Some((now, steps)) = queue.pop_front() {
        for (from, to) in now.cells_of("RB").into_iter().flat_map(|from| beside(from).map(|to| (from, to))) {
            if now.at(to) == '.' {
                let mut next = now.clone();
                next.letters.remove(&from).map(|letter| next.letters.insert(to, letter));
                queue.extend(seen.insert(next.letters.clone()).then_some((next, steps + 1)));
            }
        }
        all.push((now, steps));
    }
    all
}
