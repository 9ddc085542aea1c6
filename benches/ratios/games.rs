//! Scenarios of any size.

use batog::{Lang, Scenario};

pub fn steps(yaml: &str) -> usize {
    let json = Scenario::parse(yaml).unwrap().replay().unwrap().to_json(Lang::En);
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["verdict"], "legal");
    json["turns"].as_array().unwrap().iter().map(|turn| turn["steps"].as_u64().unwrap() as usize).sum()
}

/// A game on the standard board whose turns each take 96 steps, out and then home again.
pub fn marching(turns: usize) -> String {
    let moves = [
        "b7:g7 up 5, t7:y7 up 5, b12:g12 right 6",
        "b20:g20 down 5, t20:y20 down 5, b15:g15 right 6",
        "h12:m12 left 6, b12:g12 down 5, t12:y12 down 5",
        "h15:m15 left 6, b15:g15 up 5, t15:y15 up 5",
    ];
    let lines = moves.iter().cycle().take(turns).map(|moves| format!("- {{roll: [4, 6], moves: [{moves}]}}\n"));
    format!("turns:\n{}", lines.collect::<String>())
}

/// A game of which only the table after each turn is known. A piece of each side steps to and fro.
pub fn photographed(turns: usize) -> String {
    let places = [("b9", "b19"), ("b9", "b18"), ("b8", "b18"), ("b8", "b19")];
    let table = |(red, silver)| format!("{{red: b2:g6 {red}, silver: b21:g25 {silver}}}");
    let lines = places.into_iter().cycle().take(turns).map(|place| format!("- reach: {}\n", table(place)));
    format!("position: {}\nturns:\n{}", table(("b8", "b19")), lines.collect::<String>())
}

/// Columns of black and silver side by side, so that every piece is in a fight.
pub fn battle(rows: usize) -> String {
    format!(
        "position: |\n{}turns: [{{side: black}}, {{side: silver}}]",
        format!("  {}\n", "BS".repeat(10)).repeat(rows)
    )
}

/// Scattered numbers that are the same in every run.
pub fn scatter(index: usize, below: usize) -> usize {
    let mixed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 33) as usize % below
}

/// A chequerboard with holes, which is the hardest fight to judge, and two Rams, which raise the other questions.
pub fn melee(rows: usize) -> String {
    let square =
        |row: usize, col: usize| if scatter(row * 44 + col, 40) == 0 { '.' } else { ['B', 'S'][(row + col) % 2] };
    let fight = (0..rows).map(|row| (0..44).map(|col| square(row, col)).collect::<String>());
    let rams = ["", "RRRRBBBBBS", "", "BBBBBBBBBBBSS"].map(|row| format!("{row:.<44}"));
    format!("position: |\n  {}\nturns: [{{side: black}}]", fight.chain(rams).collect::<Vec<_>>().join("\n  "))
}

/// A turn of six moves under many arrows or labels.
pub fn marked(kind: &str, count: usize, side: usize) -> String {
    let cell = |index: usize| {
        let col = scatter(2 * index, side) as u8;
        let letters =
            [(col / 26).checked_sub(1), Some(col % 26)].into_iter().flatten().map(|letter| char::from(b'a' + letter));
        format!("{}{}", letters.collect::<String>(), 1 + scatter(2 * index + 1, side))
    };
    let mark = |index: usize| match (kind, cell(2 * index), cell(2 * index + 1)) {
        ("arrow", from, to) if from != to => format!("  - arrow: {from}-{to}\n"),
        (_, on, _) => format!("  - {{label: {on}, text: note {index}}}\n"),
    };
    let moves = "[b7-b12, c7-c12, d7-d12, e7-e12, f7-f12, g7-g12]";
    let marks: String = (0..count).map(mark).collect();
    format!("board: {side}x{side}\nposition: {{red: b2:g7}}\nturns:\n- moves: {moves}\n  marks:\n{marks}")
}
