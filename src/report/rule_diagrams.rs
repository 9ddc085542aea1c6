//! A small diagram for each rule. The words that go with it are the message `rule-ID-example`.

use crate::rules::Rule;
use crate::words::Lang;

/// Its lines, with the pieces in the letters that a reader of `lang` would type.
pub fn of(rule: Rule, lang: Lang) -> Vec<String> {
    let in_own_letters = |letter| match (lang, letter) {
        (Lang::Ru, 'R') => 'К',
        (Lang::Ru, 'B') => 'Ч',
        (Lang::Ru, 'S') => 'С',
        (Lang::Ru, 'G') => 'З',
        _ => letter,
    };
    in_latin_letters(rule).iter().map(|line| line.chars().map(in_own_letters).collect()).collect()
}

#[rustfmt::skip]
fn in_latin_letters(rule: Rule) -> &'static [&'static str] {
    match rule {
        Rule::Sides | Rule::Setup | Rule::Board => &[
            "S S . # # . G G",
            "S S . # # . G G",
            ". . . . . . . .",
            "R R . # # . B B",
            "R R . # # . B B",
        ],
        Rule::Terrain => &[
            "# # S B .",
            "# # . ^ .",
        ],
        Rule::TurnOrder => &["R B  ->  S G  ->  R B"],
        Rule::Dice => &["[3] + [4]  ->  70"],
        Rule::Budget => &["R . . B . . .  ->  . . R . . . B"],
        Rule::Pass => &["B S B  ->  B S B"],
        Rule::OwnPiece => &["R . S .  ->  . R S ."],
        Rule::PieceCount => &["R R . B  ->  R . R B"],
        Rule::OrthogonalStep => &[
            ". * .",
            "* R *",
            ". * .",
        ],
        Rule::FreeCell => &[
            "* * *",
            "R S *",
        ],
        Rule::GameOver | Rule::Castle => &[
            ". R . .      . R . .",
            "R # # .      . # # .",
            "R # # R      R # # R",
            ". R R .      . R R .",
        ],
        Rule::RamContact => &[
            "B B B B B B B B B S .",
            "B B B B B B B B B . S",
        ],
        Rule::RamDepth | Rule::RamOrder => &[
            ". . . . . . . . . . . . . R",
            "B B B B B B B B B B B S S S",
            ". . . . . . . . . . . . . R",
        ],
        Rule::RamLength => &[
            ". . B B B B B B B B B S .",
            "B B B B B B B B B B B S S",
        ],
        Rule::RamColours => &["R R R R B B B B B S"],
        Rule::RamLine => &[
            "S S S S S S S S S B S",
            ". . . . . . . . . B .",
        ],
        Rule::RamTarget | Rule::RamChoice => &["B B B B B B B B B S ."],
        Rule::RamAdvance => &[
            ". . B B B B B B B B B S . .  ->  . . . B B B B B B B B B . .",
            "B B B B B B B B B B B S S .  ->  . . . B B B B B B B B B B B",
        ],
        Rule::RamOverlap => &["S B B B B B B B B B S"],
        Rule::PairKill => &[
            ". . .      . B .      B . .",
            "B S B      B S .      . S B",
        ],
        Rule::OneKillEach => &["B S B S B"],
        Rule::CapturedColumn => &[
            "S B G      S . G",
            "S B G  ->  S . G",
            "S B .      S B .",
        ],
        Rule::TwinRams => &[
            "B B B B B B B B B S      B B B B B B B B B S",
            ". . . . . . . . . S      . . . . . . . . . S",
            "R R R R R R R R R S      . . . . . . . . . S",
            ". . . . . . . . . .      R R R R R R R R R S",
        ],
        Rule::NoDraw => &[
            "# # . . . . # #",
            "# # R . . S # #",
        ],
        Rule::Removal => &["B S B  ->  B . B"],
        Rule::RamFlank => &[
            ". . . . . . . . . R      . . . . . . . . . R",
            ". . . . . . . . . S  ->  . . . . . . . . . .",
            "B B B B B B B B B S      . B B B B B B B B B",
        ],
        Rule::Annihilation => &[
            "# # . . .",
            "# # B S B",
        ],
        Rule::Contour => &[
            ". # # . .      . # # . .",
            "S # # . .      S # # . .",
            ". S S S S      . S S . S",
            ". . R . .      . . R . .",
        ],
    }
}
