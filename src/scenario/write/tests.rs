//! Edits, writes and reads back.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::draft::Draft;
use super::edit::{Edit, Key};
use super::print;
use crate::rules::turn::{dice::Roll, moves::Move, record::Orders, strike::Choice};
use crate::rules::{Aim, Cell, Colour, Direction, Position, Range, Side};
use crate::scenario::notation::diagram;
use crate::scenario::{Script, Source, read, yaml};
use crate::words::{Lang, Message};

/// Each `# keep` lies outside every turn and value.
const FILES: [&str; 5] = [
    "# keep\ntitle: Таран # keep\nposition: |\n    a b c\n  3 . . S\n  2 . . .\n  1 R . .\n\n# keep\nturns:\n  # keep\n  - side: red\n    moves:\n      - a1-a2\n\n  # keep\n  - {side: gold}\n# keep\n",
    "```yaml\nTitle:\u{a0}'Таран' # keep\nboard: 3x3\nTurns:\n– side: красные\n  caption: >\n    Два\n    слова\n# keep\n– side: gold\n  roll: [1, 2]\n```\n",
    "# keep\n{board: 3x3, turns: [{side: red}, # keep\n  {side: gold, roll: 7}], position: {red: a1}}",
    "{\n\t\"board\": \"3x3\",\n\t\"title\": \"x\",\n\t\"turns\": []\n}\n",
    "title: {en: x} # keep\nboard: 3x3\nturns:\n-\n  side: red\n- side: gold",
];

fn saved(text: &str, habit: usize) -> Vec<u8> {
    match habit {
        0 => text.into(),
        1 => format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        2 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => encoding_rs::WINDOWS_1251.encode(text).0.into(),
    }
}

fn script(bytes: &[u8]) -> Script {
    read::scenario(yaml::decode(bytes).unwrap())
        .unwrap_or_else(|refusal| panic!("{:?}\n{}", refusal.0, refusal.1.text()))
}

fn edited(source: &Source, path: &[Key], edit: &Edit) -> Result<Vec<u8>, Message> {
    let mut draft = Draft::new(source.clone())?;
    draft.apply(&[(path.to_vec(), edit.clone())])?;
    Ok(draft.source().bytes_to_save().to_vec())
}

fn turns(script: &Script) -> Vec<(Option<Side>, Orders)> {
    script.turns.iter().map(|turn| (turn.side, turn.orders.clone())).collect()
}

fn orders() -> impl Strategy<Value = Orders> {
    let cell = || (0..3u8, 0..3u8).prop_map(|(col, row)| Cell::new(col, row));
    let direction = || select(&Direction::ALL[..]);
    let ends = || (cell(), cell()).prop_filter("a move goes somewhere", |(from, to)| from != to);
    let one_move = prop_oneof![
        ends().prop_map(|(from, to)| Move::Legs(vec![from, to, from])),
        ends().prop_map(|(from, to)| Move::Route { from, to }),
        (cell(), cell(), direction(), 1..4usize).prop_map(|(a, b, direction, distance)| Move::March {
            range: Range::between(a, b),
            direction,
            distance
        }),
    ];
    let roll = prop_oneof![(1..7i64, 1..7i64).prop_map(|(a, b)| Roll::Dice(a, b)), (2..121i64).prop_map(Roll::Number)];
    let aims = prop::collection::vec((cell(), direction()).prop_map(|(head, direction)| Aim { head, direction }), 0..3);
    let rams = prop_oneof![Just(Choice::All), aims.prop_map(Choice::Listed)];
    let remove = prop_oneof![
        Just(Choice::All),
        prop::collection::btree_set(cell(), 0..6).prop_map(|cells| Choice::Listed(Vec::from_iter(cells)))
    ];
    let played = (prop::option::of(roll), prop::collection::vec(one_move, 0..20), prop::option::of(rams), remove);
    let played = played.prop_map(|(roll, moves, rams, remove)| Orders { roll, is_pass: false, moves, rams, remove });
    prop_oneof![9 => played, 1 => Just(Orders { is_pass: true, ..Orders::default() })]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1455), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn edits_read_back_and_leave_the_rest_as_it_was(
        (file, habit) in (select(&FILES[..]), 0..4usize),
        edits in prop::collection::vec((0..5, any::<Index>(), orders(), "[a-zа-я1][ -~а-я\n—«🌹]{0,20}[a-z?:]"), 1..6),
    ) {
        let mut bytes = saved(file, habit);
        for (kind, index, orders, title) in edits {
            let before = script(&bytes);
            let (mut expected, mut position) = (turns(&before), before.position.clone());
            let (turn, count) = (print::turn(Side::SilverGold, &orders), expected.len());
            let (path, edit) = match kind {
                0 => (vec![Key::Name("title")], Edit::Set(title.as_str().into())),
                1 => {
                    position = Position::empty(position.board().clone());
                    position.put(position.board().cell_at(index.index(9)), Colour::Gold);
                    (vec![Key::Name("position")], Edit::Set(diagram::write(&position, |_, text| text.to_owned()).into()))
                }
                2 if count > 0 => {
                    expected[index.index(count)] = (Some(Side::SilverGold), orders);
                    (vec![Key::Name("turns"), Key::Item(index.index(count))], Edit::Set(turn))
                }
                3 if count > 0 => {
                    expected.remove(index.index(count));
                    (vec![Key::Name("turns"), Key::Item(index.index(count))], Edit::Delete)
                }
                _ => {
                    expected.insert(index.index(count + 1), (Some(Side::SilverGold), orders));
                    (vec![Key::Name("turns"), Key::Item(index.index(count + 1))], Edit::Insert(turn))
                }
            };
            let old = before.source.text();
            bytes = edited(&before.source, &path, &edit).unwrap_or_else(|_| panic!("{path:?} {edit:?}\n{old}"));
            let after = script(&bytes);
            let new = after.source.text();
            prop_assert_eq!((turns(&after), &after.position), (expected, &position));
            prop_assert_eq!(after.title.get(Lang::En), if kind == 0 { Some(&*title) } else { before.title.get(Lang::En) });
            prop_assert_eq!(new.matches("# keep").count(), old.matches("# keep").count(), "{}\n{}", old, new);
            prop_assert_eq!(new.replace("\r\n", "").contains('\n'), habit != 1);
        }
    }
}

#[test]
fn only_the_bytes_of_the_value_change() {
    let text = "# Партия\r\nturns:  # all\r\n  - side: red\r\n    ROLL:   [1,2]   # low\r\n";
    let path = [Key::Name("turns"), Key::Item(0), Key::Name("roll")];
    for habit in [0, 2, 3] {
        let changed = edited(&script(&saved(text, habit)).source, &path, &Edit::Set(7.into()));
        assert_eq!(changed.unwrap(), text.replace("[1,2]", "7").as_bytes());
    }
}

#[test]
fn a_value_that_an_alias_repeats_is_not_changed_behind_its_back() {
    let source = script(b"title: &same x\ncaption: *same").source;
    assert!(edited(&source, &[Key::Name("title")], &Edit::Set("z".into())).is_err());
    assert_eq!(
        edited(&source, &[Key::Name("caption")], &Edit::Set("z".into())).unwrap(),
        b"title: &same x\ncaption: z"
    );
}
