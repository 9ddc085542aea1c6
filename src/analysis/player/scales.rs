//! What the position after a turn is worth to the side that played it.

use super::level::{PIECE, Temperament};
use super::raid::{Raid, Terms};
use super::sketch::{Sketch, Spot, Square, UNREACHED};
use crate::analysis::plan::start::TurnStart;
use crate::rules::Side;
use crate::rules::turn::dice::{self, LARGEST_BUDGET, STEPS_A_PIP, THROWS};
use crate::rules::turn::ram::DOUBLE_RAM_LENGTH;
use crate::rules::turn::victory::BESIEGERS;

/// A chance of one, in the unit of [`Risk`].
const CERTAIN: i64 = THROWS as i64 * STEPS_A_PIP as i64;
/// A later turn is taken to have the likeliest roll, to see what could be done after it.
const USUAL_STEPS: usize = 70;
/// The exchange is followed for two more turns. Without the second, the player would offer pieces just to lure their
/// killers, whom it counts as dead and unavenged.
const WORTH_OF_A_KILL_NEXT_TURN: i64 = 850;
const COST_OF_A_LOSS_AFTER_THAT: i64 = 600;

// Two players who count only pieces stand still for ever, since whoever comes nearer loses a little. These are the
// reasons to go on.
const WORTH_OF_A_STEP_NEARER: i64 = 20;
/// Pieces that are this near to the enemy gain nothing by coming nearer.
const NEAR_ENOUGH: u16 = 3;
const WORTH_OF_A_SURE_WIN_NEXT_TURN: i64 = 1500;
const WORTH_OF_A_STEP_OFF_THE_SIEGE: i64 = 6;
/// A walk to the castle begins to count as progress once it is shorter than this.
const FAR_SIEGE: usize = 2 * LARGEST_BUDGET;

// Impatience is what the first kill of a turn is worth beyond its piece. The side that is behind cannot win by waiting,
// and the side that is far ahead can afford to trade.
const USUAL_IMPATIENCE: i64 = 350;
const MOST_IMPATIENCE: i64 = 2200;
/// For each hundredth by which the side is behind.
const IMPATIENCE_BEHIND: i64 = 400;
/// For each piece of a lead beyond [`SAFE_LEAD`].
const IMPATIENCE_AHEAD: i64 = 200;
/// After even trades, such a lead is still a Ram that breaks a refuge.
const SAFE_LEAD: i64 = DOUBLE_RAM_LENGTH as i64 + 1;
/// The side to move has just lost pieces, and so seems about so many further behind than it is.
const LEAD_OF_THE_MOVE: i64 = 2;
/// Added to the armies, so that a piece or two does not count for too much when they are small.
const STEADYING_PIECES: i64 = 20;
/// In thirds of the impatience: what no kill, one, two, and three or more are worth.
const THIRDS_BY_KILLS: [i64; 4] = [0, 3, 5, 6];

/// Two pieces between their castle and the edge can be shifted only by a Ram, so a beaten army draws by running there.
/// A piece of ours on one of those cells stops that.
const WORTH_OF_BARRING_THE_REFUGE: i64 = 4 * PIECE;
/// An army of so few may run for it.
const BEATEN_ARMY: i64 = 10;

/// What the enemy's next turn may do, over all its rolls.
#[derive(Clone, Copy)]
pub struct Risk {
    /// The pieces lost on average, times [`CERTAIN`].
    losses: i64,
    /// The chance that the game is lost, times [`CERTAIN`].
    defeat: i64,
}

impl Risk {
    /// Both are added up over the 36 throws.
    pub fn counted(losses: usize, defeats: usize) -> Self {
        let scale = CERTAIN / THROWS as i64;
        Self { losses: losses as i64 * scale, defeat: defeats as i64 * scale }
    }
}

pub struct Scales {
    pub side: Side,
    pub terms: Terms,
    temperament: Temperament,
    impatience: i64,
    /// The enemy's refuge, if it is time to bar it.
    refuge: Vec<Spot>,
    /// For each spot, the steps to the enemy or its castle as the turn begins.
    to_enemy: Vec<u16>,
    /// By a guess at some steps, the chance that a roll pays for them, times [`CERTAIN`].
    chances: Vec<i64>,
}

impl Scales {
    pub fn new(from: TurnStart, sketch: &Sketch, temperament: Temperament) -> Self {
        let side = from.side;
        let terms = Terms::of(from, sketch);
        let enemies = sketch.pieces_of(side.enemy());
        let own_army = sketch.pieces_of(side).len() as i64;
        let enemy_army = enemies.len() as i64;
        let round_castle = terms.winning_sets[side].concat();
        let to_enemy = sketch.distances(&[&enemies[..], &round_castle].concat(), side);

        let may_run = enemy_army <= BEATEN_ARMY && (0..SAFE_LEAD + enemy_army).contains(&(own_army - enemy_army));
        let closed_sides = |spot| sketch.beside(spot).into_iter().filter(|&it| sketch.at(it) == Square::Closed).count();
        let refuge = round_castle.into_iter().filter(|&spot| may_run && closed_sides(spot) >= 2).collect();

        let is_a_race = from.position.is_whole_game() && own_army >= BESIEGERS as i64;
        let impatience = if is_a_race { impatience(own_army, enemy_army) } else { USUAL_IMPATIENCE };

        // A guess may be some steps out, so its chance is the mean of those within half a pip.
        let near = |steps: usize| (steps..steps + STEPS_A_PIP).map(|it| it.saturating_sub(STEPS_A_PIP / 2));
        let chance_of = |steps: usize| near(steps).map(dice::chances_to_pay).sum::<usize>() as i64;
        let chances = (0..LARGEST_BUDGET + STEPS_A_PIP).map(chance_of).collect();
        Self { side, terms, temperament, impatience, refuge, to_enemy, chances }
    }

    /// None of the steps count once a piece is near enough, or if it is walled in.
    pub fn steps_to_enemy(&self, spot: Spot) -> i64 {
        match self.to_enemy[spot] {
            UNREACHED => 0,
            steps => i64::from(steps.saturating_sub(NEAR_ENOUGH)),
        }
    }

    fn chance(&self, steps: Option<usize>) -> i64 {
        steps.and_then(|steps| self.chances.get(steps)).copied().unwrap_or(0)
    }

    fn mean_kills(&self, raid: &Raid) -> i64 {
        raid.kills.iter().map(|kill| self.chance(Some(kill.steps))).sum()
    }

    pub fn reply_to(&self, end: &Sketch) -> Raid {
        Raid::of(end, self.side.enemy(), &self.terms)
    }

    pub fn risk_of(&self, reply: &Raid) -> Risk {
        Risk { losses: self.mean_kills(reply), defeat: self.chance(reply.win_steps) }
    }

    /// The `risk` may be that of the `reply`, or one that a real search has counted.
    pub fn worth(&self, end: &Sketch, kills: usize, reply: &Raid, risk: Risk) -> i64 {
        let Temperament { lost_piece, lost_game, looks_ahead, .. } = self.temperament;
        let first_kills = self.impatience * THIRDS_BY_KILLS[kills.min(THIRDS_BY_KILLS.len() - 1)] / 3;
        let danger = (lost_piece * risk.losses + lost_game * risk.defeat) / CERTAIN;
        let steps_to_go: i64 = end.pieces_of(self.side).into_iter().map(|piece| self.steps_to_enemy(piece)).sum();
        let next_turn = if looks_ahead { self.worth_of_next_turn(end, reply) } else { 0 };
        PIECE * kills as i64 + first_kills - danger - WORTH_OF_A_STEP_NEARER * steps_to_go + next_turn
    }

    fn worth_of_next_turn(&self, end: &Sketch, reply: &Raid) -> i64 {
        let after_reply = reply.played(end, self.side.enemy(), USUAL_STEPS);
        let raid = Raid::of(&after_reply, self.side, &self.terms);
        let revenge = self.reply_to(&raid.played(&after_reply, self.side, USUAL_STEPS));
        let kills = WORTH_OF_A_KILL_NEXT_TURN * self.mean_kills(&raid) / CERTAIN;
        let losses = COST_OF_A_LOSS_AFTER_THAT * self.mean_kills(&revenge) / CERTAIN;
        let win = WORTH_OF_A_SURE_WIN_NEXT_TURN * self.chance(raid.win_steps) / CERTAIN;
        let steps_off_the_siege = FAR_SIEGE.saturating_sub(raid.siege_steps.unwrap_or(FAR_SIEGE)) as i64;
        let bars_refuge = self.refuge.iter().any(|&spot| end.holds(spot, self.side));
        let refuge = if bars_refuge { WORTH_OF_BARRING_THE_REFUGE } else { 0 };
        kills - losses + win + WORTH_OF_A_STEP_OFF_THE_SIEGE * steps_off_the_siege + refuge
    }
}

/// A part of a table does not show who is ahead, and a handful of pieces has none to spare, so neither asks this.
fn impatience(own_army: i64, enemy_army: i64) -> i64 {
    let lead = own_army - enemy_army;
    let hundredths_behind = -100 * (lead + LEAD_OF_THE_MOVE) / (own_army + enemy_army + STEADYING_PIECES);
    let behind = IMPATIENCE_BEHIND * hundredths_behind.max(0);
    let ahead = IMPATIENCE_AHEAD * (lead - SAFE_LEAD).max(0);
    (USUAL_IMPATIENCE + behind + ahead).min(MOST_IMPATIENCE)
}
