//! Dice and the budget of steps that they buy.

pub const LARGEST_BUDGET: usize = 120;
pub const STEPS_A_PIP: usize = 10;
/// The ways in which two dice can fall.
pub const THROWS: usize = 36;

/// A roll as it was written. Whether dice can give it is a matter for the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    Dice(i64, i64),
    /// The sum of the dice, or the budget itself.
    Number(i64),
}

impl Roll {
    /// If it names two that dice have.
    pub fn faces(self) -> Option<[u8; 2]> {
        if let Self::Dice(a @ 1..=6, b @ 1..=6) = self { Some([a as u8, b as u8]) } else { None }
    }
}

/// Gives back a roll that no dice show.
pub fn budget(roll: Option<Roll>) -> Result<usize, Roll> {
    match roll {
        None => Ok(LARGEST_BUDGET),
        Some(Roll::Dice(a @ 1..=6, b @ 1..=6)) => Ok((a + b) as usize * STEPS_A_PIP),
        Some(Roll::Number(sum @ 2..=12)) => Ok(sum as usize * STEPS_A_PIP),
        Some(Roll::Number(steps @ 20..=120)) if steps % 10 == 0 => Ok(steps as usize),
        Some(roll) => Err(roll),
    }
}

/// The lowest sum of the dice that pays for `steps`.
pub fn lowest_sum(steps: usize) -> Option<usize> {
    (steps <= LARGEST_BUDGET).then(|| steps.div_ceil(STEPS_A_PIP).max(2))
}

/// How many of the 36 throws give `sum` or more.
pub fn chances(sum: usize) -> usize {
    (1..=6).map(|a| (1..=6).filter(|b| a + b >= sum).count()).sum()
}

/// How many of the 36 throws pay for `steps`.
pub fn chances_to_pay(steps: usize) -> usize {
    lowest_sum(steps).map_or(0, chances)
}
