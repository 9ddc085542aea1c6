//! A small budget of work is obeyed, and makes an answer less sure but never wrong.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::advice::answer::{Advice, Purpose, RollFit};
use super::dispute;
use super::plan::budget::WorkBudget;
use super::plan::proposal::{BEYOND_ANY_ROLL, NoPlan};
use super::plan::prospect::Prospect;
use super::plan::search::win;
use super::plan::start::TurnStart;
use super::question::{Answer, Question, Situation, ask};
use crate::rules::kills::work::Work;
use crate::rules::turn::dice::Roll;
use crate::rules::{Cell, Readings, Side};
use crate::scenario::Scenario;

const NO_WORK: WorkBudget = WorkBudget { operations: 0 };
const SMALL_BUDGETS: [WorkBudget; 4] = [
    NO_WORK,
    WorkBudget { operations: 20_000 },
    WorkBudget { operations: 200_000 },
    WorkBudget { operations: 2_000_000 },
];

/// Red is beside the last enemy already, and black is two steps from joining it.
const TWO_STEPS: &str = "board: {size: 7x7, castles: {red-black: a1:b2, silver-gold: f6:g7}}\n\
                         position: {red: c4, black: e2, gold: d4}\n";
const VICTIM: Cell = Cell::new(3, 3);

fn advice(scenario: &Scenario, purpose: Purpose, work: WorkBudget) -> Advice {
    let situation = Situation { side: Some(Side::RedBlack), roll: Some(Roll::Number(2)), ..Situation::after(None) };
    match ask(&scenario.replay().unwrap(), Question::Plan(purpose), situation, work, &crate::progress::Silent) {
        Ok(Answer::Plan(advice)) => *advice,
        _ => panic!("no advice"),
    }
}

fn start(scenario: &Scenario) -> TurnStart<'_> {
    TurnStart { position: &scenario.script.position, side: Side::RedBlack, readings: Readings::default() }
}

#[test]
fn with_no_work_a_kill_is_undecided_and_not_impossible() {
    let scenario = Scenario::parse(TWO_STEPS).unwrap();
    let kill = Purpose::Kill { cells: vec![VICTIM] };
    assert_eq!(advice(&scenario, kill.clone(), WorkBudget::default()).found.unwrap().steps(), 2);
    let given_up = advice(&scenario, kill, NO_WORK);
    assert!(matches!(given_up.found, Err(NoPlan::Unfound(0..=2))));
    assert_eq!(given_up.fit(), Some(RollFit::Undecided));
}

#[test]
fn with_no_work_a_threat_says_that_it_was_cut_short() {
    let scenario = Scenario::parse(TWO_STEPS).unwrap();
    let sure = Prospect::of(start(&scenario), WorkBudget::default().for_threat());
    assert!(sure.win.is_some_and(|win| win.steps() == 2) && !sure.is_cut);
    let given_up = Prospect::of(start(&scenario), NO_WORK.for_threat());
    assert!(given_up.win.is_none() && given_up.is_cut);
}

#[test]
fn with_no_work_the_most_kills_and_a_defence_are_to_stand_still() {
    let scenario = Scenario::parse(TWO_STEPS).unwrap();
    for purpose in [Purpose::Most, Purpose::Defend] {
        assert!(advice(&scenario, purpose.clone(), WorkBudget::default()).found.unwrap().wins());
        assert_eq!(advice(&scenario, purpose, NO_WORK).found.unwrap().steps(), 0);
    }
}

#[test]
fn with_no_work_a_legal_turn_is_undecided_and_not_illegal() {
    let text = format!("{TWO_STEPS}turns: [{{side: red-black, roll: 2, reach: {{red: c4, black: e4}}}}]");
    let scenario = Scenario::parse(&text).unwrap();
    let sure = dispute::about_main_line(&scenario.script, WorkBudget::default());
    assert_eq!(sure.by_default().removed(), [[VICTIM]]);
    let given_up = dispute::about_main_line(&scenario.script, NO_WORK);
    assert!(given_up.outcomes.iter().all(|outcome| outcome.undecided.is_some() && outcome.fouls().next().is_none()));
}

#[test]
fn a_search_stops_within_its_budget() {
    // Eight scattered enemies can be killed in very many ways.
    let scenario = Scenario::parse(
        "board: {size: 12x12, castles: {red-black: a1:b2, silver-gold: k11:l12}}\n\
         position: {red: c1:l2, gold: b5 d6 f5 h6 j5 c8 f8 i8}",
    )
    .unwrap();
    let spent = |budget: WorkBudget| {
        let work = Work::default();
        win::shortest(start(&scenario), BEYOND_ANY_ROLL, budget.for_threat(), &work);
        work.spent()
    };
    let small = WorkBudget { operations: 500_000 };
    assert!(spent(WorkBudget::default()) > small.operations);
    assert!(spent(small) <= small.operations);
}

/// A board of 7 by 7 with these letters on the cells of rows 3 to 5.
fn scenario_of(letters: &str, rules: &str) -> Scenario {
    let mut armies = Vec::new();
    for (letter, colour) in [('R', "red"), ('B', "black"), ('G', "gold")] {
        let places = letters.match_indices(letter).map(|(place, _)| Cell::new(place as u8 % 7, 2 + place as u8 / 7));
        let cells: Vec<String> = places.map(|cell| cell.to_string()).collect();
        armies.push(format!("{colour}: [{}]", cells.join(", ")));
    }
    let board = "{size: 7x7, castles: {red-black: a1:b2, silver-gold: f6:g7}}";
    Scenario::parse(format!("{{board: {board}, rules: {{{rules}}}, position: {{{}}}}}", armies.join(", "))).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(31), ..ProptestConfig::default() })]

    /// A turn that the engine has played shows what can be done, so no smaller budget may rule it out.
    #[test]
    fn a_small_budget_rules_out_no_turn_that_exists(
        letters in "G(\\.|\\.|R|B){9}G(\\.|\\.|\\.|R|B|G){6}RBRB",
        rules in "|flank: opposite|attackers: shared",
    ) {
        let scenario = scenario_of(&letters, &rules);
        let from = TurnStart { readings: scenario.script.readings.or_defaults(), ..start(&scenario) };
        let kill = Purpose::Kill { cells: from.enemies()[..2].to_vec() };
        let most = advice(&scenario, Purpose::Most, WorkBudget::default()).found.unwrap();
        let mut witnesses = vec![(Purpose::Reach(most.end.clone()), most.steps())];
        if let Ok(turn) = advice(&scenario, kill.clone(), WorkBudget::default()).found {
            witnesses.push((kill, turn.steps()));
        }
        let win = Prospect::of(from, WorkBudget::default().for_threat()).win;
        for budget in SMALL_BUDGETS {
            for (purpose, steps) in &witnesses {
                let at_least = match advice(&scenario, purpose.clone(), budget).found {
                    Ok(turn) => Some(turn.at_least),
                    Err(why) => why.at_least(),
                };
                prop_assert!(at_least.is_some_and(|at_least| at_least <= *steps), "{purpose:?} with {budget:?}");
            }
            let prospect = Prospect::of(from, budget.for_threat());
            if let Some(win) = &win {
                prop_assert!(prospect.is_cut || prospect.win.is_some_and(|found| found.steps() <= win.steps()));
            }
        }
    }
}
