//! No text is clipped, and none lies over other text or a piece.

use resvg::usvg::{Group, Node, Rect};

use crate::support::{Desk, pixels, project, scenarios_under};

/// Letters are paths in font units, so they alone are scaled down this far.
const LETTER_SCALE: f32 = 0.1;

/// The box of each line of text.
fn lines(group: &Group, found: &mut Vec<Rect>) {
    for node in group.children() {
        match node {
            Node::Group(line) if line.abs_transform().sx < LETTER_SCALE => found.push(line.abs_bounding_box()),
            Node::Group(inner) => lines(inner, found),
            _ => {}
        }
    }
}

fn overlap(a: &Rect, b: &Rect) -> bool {
    a.intersect(b).is_some_and(|both| both.width() > 0.5 && both.height() > 0.5)
}

/// Gives the number of lines.
fn assert_tidy(svg: &str, name: &str) -> usize {
    let tree = pixels::tree(svg);
    let (mut all, mut off_board) = (Vec::new(), Vec::new());
    lines(tree.root(), &mut all);
    for layer in ["title", "headings", "legend", "text", "status", "counter"] {
        if let Some(layer) = pixels::layer(&tree, layer) {
            lines(layer, &mut off_board);
        }
    }
    let page = tree.size();
    for (index, line) in all.iter().enumerate() {
        let is_inside =
            line.left() >= 0.0 && line.top() >= 0.0 && line.right() <= page.width() && line.bottom() <= page.height();
        assert!(is_inside, "{name}: {line:?} is clipped");
        assert!(!all[..index].iter().any(|other| overlap(line, other)), "{name}: {line:?} lies over other text");
    }
    for board in pixels::Board::all_in(svg) {
        let board =
            Rect::from_xywh(board.left as f32, board.top as f32, board.width as f32, board.height as f32).unwrap();
        assert!(!off_board.iter().any(|line| overlap(line, &board)), "{name}: text lies over the board");
    }
    all.len()
}

#[test]
fn long_texts_fit_on_boards_of_every_shape() {
    let text = |en: &str, ru: &str, length: usize| {
        let [en, ru] = [en, ru].map(|words| words.chars().cycle().take(length).collect::<String>());
        format!("{{en: '{en}', ru: '{ru}'}}")
    };
    let (title, caption) =
        (text("Wide WWW words ", "Широкие ЖЩЮ слова ", 90), text("A long caption. ", "Длинная подпись. ", 300));
    let (unbroken, label) = (text("W", "Щ", 300), text("the weak spot ", "слабое место ", 26));
    let desk = Desk::new();
    for size in ["3x1", "3x3", "4x20", "20x2", "9x14", "26x26", "40x3", "40x40"] {
        let yaml = format!(
            "title: {title}\ncaption: {unbroken}\nboard: {{size: {size}}}\nposition: {{silver: a1 c1, black: b1}}\nturns:\n\
             - {{side: silver, roll: [6, 6], caption: {caption}, marks: [{{label: a1, text: {label}}}, {{label: c1, text: {label}}}]}}\n\
             - {{roll: 12, moves: [a1-b1], caption: {caption}, expect: {{illegal: own-piece}}}}"
        );
        desk.write(&format!("in/{size}.yaml"), yaml);
    }
    for (number, flags) in
        ["--lang en", "--lang ru", "--lang ru --cell 12", "--lang en --width 900px --flip"].iter().enumerate()
    {
        desk.batog(&format!("render in -f svg --turn 1 --frames turn -o out/{number} {flags}")).exits(0);
    }
    let pictures = desk.names("out");
    assert!(pictures.len() >= 8 * 4 * 4);
    for name in pictures {
        assert!(assert_tidy(&desk.text(&format!("out/{name}")), &name) > 5);
    }
}

#[test]
fn our_own_figures_are_tidy_in_both_languages() {
    for file in scenarios_under(&project("scenarios")) {
        let scenario = batog::Scenario::open(&file).unwrap();
        for lang in [batog::Lang::En, batog::Lang::Ru] {
            let svg = scenario.replay().unwrap().svg(&batog::DrawOptions::default().lang(lang)).unwrap();
            assert!(assert_tidy(&svg, &format!("{file:?} {lang:?}")) > 5);
        }
    }
}
