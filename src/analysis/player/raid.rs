//! A quick guess at what a side could do in its next turn: the cheapest kills one after another, and the walk to the
//! castle. It knows no Rams. The searches of `plan/` are a hundred times slower, and check only the turns that it likes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::sketch::{Sketch, Spot, Square, UNREACHED};
use crate::analysis::plan::start::TurnStart;
use crate::rules::rulebook::readings::{Attackers, Flank};
use crate::rules::turn::dice::LARGEST_BUDGET;
use crate::rules::turn::victory::winning_sets;
use crate::rules::{BySide, Cell, Side};

/// Sides of a piece, as places in [`Sketch::beside`]. The opposite pairs come first.
const PAIRS_OF_SIDES: [[usize; 2]; 6] = [[0, 2], [1, 3], [0, 1], [1, 2], [2, 3], [3, 0]];
const OPPOSITE_PAIRS: usize = 2;

/// What the readings and the board say of killing and of winning.
pub struct Terms {
    pub pairs_of_sides: &'static [[usize; 2]],
    pub are_attackers_shared: bool,
    /// For each side, every six spots from which it takes the enemy's castle.
    pub winning_sets: BySide<Vec<Vec<Spot>>>,
    pub can_annihilate: bool,
}

impl Terms {
    pub fn of(from: TurnStart, sketch: &Sketch) -> Self {
        let judge = from.judge();
        let sets_of = |side| winning_sets(from.position.board(), side, &judge);
        Self {
            pairs_of_sides: match judge.flank() {
                Flank::Any => &PAIRS_OF_SIDES,
                Flank::Opposite => &PAIRS_OF_SIDES[..OPPOSITE_PAIRS],
            },
            are_attackers_shared: judge.attackers() == Attackers::Shared,
            winning_sets: BySide::new(|side| sets_of(side).iter().map(|cells| sketch.spots(cells)).collect()),
            can_annihilate: from.position.is_whole_game(),
        }
    }

    /// Each two spots from which a piece on `victim` is killed.
    pub fn pairs_round(&self, sketch: &Sketch, victim: Spot) -> impl Iterator<Item = [Spot; 2]> + use<> {
        let beside = sketch.beside(victim);
        self.pairs_of_sides.iter().map(move |sides| sides.map(|side| beside[side]))
    }
}

#[derive(Clone, Copy)]
pub struct RaidKill {
    pub victim: Spot,
    pub posts: [Spot; 2],
    /// Where the attackers come from, unless they are on their posts for an earlier kill.
    pub homes: [Option<Spot>; 2],
    /// With those of the kills before it.
    pub steps: usize,
}

#[derive(Clone, Default)]
pub struct Raid {
    /// As far as the largest roll goes.
    pub kills: Vec<RaidKill>,
    /// The steps to the castle, however many, unless the way is blocked.
    pub siege_steps: Option<usize>,
    /// The steps of the shorter win, by that walk or by killing all.
    pub win_steps: Option<usize>,
}

impl Raid {
    pub fn of(sketch: &Sketch, side: Side, terms: &Terms) -> Self {
        let pieces = sketch.pieces_of(side);
        let raiders = Raiders {
            sketch,
            side,
            terms,
            distances: sketch.distances(&pieces, side),
            idle: pieces.iter().map(|&piece| sketch.cell(piece)).collect(),
            manned: Vec::new(),
        };
        let victims = sketch.pieces_of(side.enemy());
        let siege_steps = raiders.siege_steps();
        let kills = raiders.kill(&victims);
        let last_kill = kills.last().filter(|_| terms.can_annihilate && kills.len() == victims.len());
        let win_steps = siege_steps.into_iter().chain(last_kill.map(|kill| kill.steps)).min();
        Self { kills, siege_steps, win_steps }
    }

    /// The position once `side` has made the kills that `most_steps` pay for.
    pub fn played(&self, start: &Sketch, side: Side, most_steps: usize) -> Sketch {
        let mut end = start.clone();
        let kills = || self.kills.iter().take_while(|kill| kill.steps <= most_steps);
        for left in kills().flat_map(|kill| kill.homes.into_iter().flatten().chain([kill.victim])) {
            end.set(left, Square::Free);
        }
        for post in kills().flat_map(|kill| kill.posts) {
            end.set(post, Square::Held(side));
        }
        end
    }
}

/// A piece that is sent to a post.
#[derive(Clone, Copy)]
struct Errand {
    steps: usize,
    /// Its place among the idle. None if the post is manned already.
    piece: Option<usize>,
}

struct Raiders<'a> {
    sketch: &'a Sketch,
    side: Side,
    terms: &'a Terms,
    /// From the nearest piece, idle or not.
    distances: Vec<u16>,
    idle: Vec<Cell>,
    manned: Vec<Spot>,
}

impl Raiders<'_> {
    /// A lower bound on the steps that man all of `posts`.
    fn least_steps(&self, posts: &[Spot]) -> Option<usize> {
        let distances = posts.iter().map(|&post| self.distances[post]);
        distances.map(|distance| (distance != UNREACHED).then_some(usize::from(distance))).sum()
    }

    /// The piece is chosen as the crow flies, but gets there no sooner than the nearest one could walk.
    fn errand(&self, post: Spot, busy: &[Option<usize>]) -> Option<Errand> {
        if self.manned.contains(&post) {
            return self.terms.are_attackers_shared.then_some(Errand { steps: 0, piece: None });
        }
        let least_steps = self.least_steps(&[post])?;
        let cell = self.sketch.cell(post);
        let mut nearest = Errand { steps: usize::MAX, piece: None };
        for (piece, &from) in self.idle.iter().enumerate() {
            if from.distance(cell) < nearest.steps && !busy.contains(&Some(piece)) {
                nearest = Errand { steps: from.distance(cell), piece: Some(piece) };
            }
        }
        nearest.piece.map(|_| Errand { steps: nearest.steps.max(least_steps), ..nearest })
    }

    fn siege_steps(&self) -> Option<usize> {
        let sets = self.terms.winning_sets[self.side].iter();
        let (_, nearest_set) = sets.filter_map(|set| Some((self.least_steps(set)?, set))).min()?;
        let mut busy = Vec::new();
        let mut steps = 0;
        for &post in nearest_set {
            let errand = self.errand(post, &busy)?;
            busy.push(errand.piece);
            steps += errand.steps;
        }
        Some(steps)
    }

    /// Each kill makes the others dearer, so a victim is priced again when its time seems to have come.
    fn kill(mut self, victims: &[Spot]) -> Vec<RaidKill> {
        let mut waiting = BinaryHeap::new();
        for &victim in victims.iter().filter(|&&victim| self.sketch.sides_open_to(victim, self.side) >= 2) {
            let pairs = self.terms.pairs_round(self.sketch, victim);
            waiting.extend(pairs.filter_map(|posts| self.least_steps(&posts)).min().map(|it| Reverse((it, victim))));
        }
        let mut kills = Vec::new();
        let mut spent = 0;
        while let Some(Reverse((guess, victim))) = waiting.pop()
            && spent + guess <= LARGEST_BUDGET
        {
            let Some((posts, errands)) = self.cheapest_pair(victim) else { continue };
            let steps = errands[0].steps + errands[1].steps;
            if steps > guess {
                waiting.push(Reverse((steps, victim)));
                continue;
            }
            spent += steps;
            let pieces = errands.map(|errand| errand.piece);
            let homes = pieces.map(|piece| piece.map(|piece| self.sketch.spot(self.idle[piece])));
            kills.push(RaidKill { victim, posts, homes, steps: spent });
            self.manned.extend(posts);
            // The later place goes first, so that the earlier one still holds its piece.
            for piece in [pieces[0].max(pieces[1]), pieces[0].min(pieces[1])].into_iter().flatten() {
                self.idle.swap_remove(piece);
            }
        }
        kills
    }

    fn cheapest_pair(&self, victim: Spot) -> Option<([Spot; 2], [Errand; 2])> {
        let beside = self.sketch.beside(victim);
        let alone = beside.map(|post| self.errand(post, &[]));
        let priced = self.terms.pairs_of_sides.iter().filter_map(|&[first, second]| {
            let steps = alone[first]?.steps + alone[second]?.steps;
            Some((steps, first, second))
        });
        let (_, first, second) = priced.min()?;
        let first_errand = alone[first]?;
        let mut second_errand = alone[second]?;
        if second_errand.piece == first_errand.piece {
            second_errand = self.errand(beside[second], &[first_errand.piece])?;
        }
        Some(([beside[first], beside[second]], [first_errand, second_errand]))
    }
}
