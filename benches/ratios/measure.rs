//! Timing a job, and printing a figure beside its target.

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 9;
const LONGEST: Duration = Duration::from_secs(6);

pub fn once<T>(job: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = black_box(job());
    (start.elapsed().as_secs_f64(), result)
}

/// The best times of two jobs, in seconds. They take turns, so that a busy machine slows both.
pub fn race<A, B>(mut first: impl FnMut() -> A, mut second: impl FnMut() -> B) -> (f64, f64) {
    let (start, mut best) = (Instant::now(), (f64::MAX, f64::MAX));
    for _ in (0..ROUNDS).take_while(|&round| round == 0 || start.elapsed() < LONGEST) {
        best = (best.0.min(once(&mut first).0), best.1.min(once(&mut second).0));
    }
    best
}

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub fn report(what: &str, figure: f64, target: Target, detail: &str) {
    let (sign, bound, holds) = match target {
        Target::AtLeast(bound) => ('≥', bound, figure >= bound),
        Target::AtMost(bound) => ('≤', bound, figure <= bound),
    };
    println!("{what:<56}{figure:>8.2}  {sign} {bound:<6}{:<7}{detail}", if holds { "ok" } else { "MISSED" });
}

pub fn times(what: &str, (above, below): (f64, f64), target: Target) {
    report(what, above / below, target, &format!("{:.2} ms / {:.2} ms", above * 1e3, below * 1e3));
}

pub fn sizes(what: &str, above: usize, below: usize, target: Target) {
    report(what, above as f64 / below as f64, target, &format!("{above} / {below} bytes"));
}

/// Peaks in megabytes, if they could be measured.
pub fn memory(what: &str, peaks: [Option<f64>; 2], target: Target) {
    if let [Some(above), Some(below)] = peaks {
        report(what, above / below, target, &format!("{above:.0} / {below:.0} MB"));
    }
}
