//! A book keeps an exercise's whole tree for its answers, and a folder of exercises is a worksheet.

use crate::support::{Desk, Run, command, project, text_of};

fn desk() -> Desk {
    Desk::copy_of("tests/data/learning")
}

/// The page's words that a reader sees at once, those behind its buttons, and the run.
fn read(desk: &Desk, arguments: &str) -> (String, String, Run) {
    let run = desk.batog(&format!("book {arguments} -o a.html")).exits(0);
    let page = desk.text("a.html");
    let text = page.split_once("</defs></svg>").unwrap().1.split_once("</main>").unwrap().0;
    let mut parts = text.split("<section class=\"answers\">").next().unwrap().split("<details>");
    let (mut open, mut hidden) = (parts.next().unwrap().to_owned(), String::new());
    for (answer, rest) in parts.map(|part| part.split_once("</details>").unwrap()) {
        hidden += answer;
        open += rest;
    }
    (open, hidden, run)
}

#[test]
fn a_chapter_keeps_the_variations_and_the_later_turns_for_the_answer() {
    let later = "  - {moves: [b3-b4], caption: Red walks on.}\n  - {position: {red: a1, gold: g1}, moves: [a1-a2], caption: Afresh.}\n";
    let desk = desk().with("long.yaml", text_of("tests/data/learning/spoil.yaml") + later);
    let (open, hidden, _) = read(&desk, "long.yaml");
    assert!(open.contains("Kill the gold piece.") && open.contains("Afresh."));
    for secret in ["Black goes to c2.", "Going to d3 kills too.", "Silver is left alone.", "Red walks on."] {
        assert!(!open.contains(secret) && hidden.contains(secret), "{secret}");
    }
    let (open, hidden, _) = read(&desk, "refuted.yaml");
    assert!(["WHYWRONG", "REFUTATION"].iter().all(|secret| !open.contains(secret) && hidden.contains(secret)));
    assert!(!read(&desk, "refuted.yaml --hide variations").1.contains("WHYWRONG"));
    assert!(read(&desk, "spoil.yaml --panel after").0.contains("Silver is left alone."));
}

#[test]
fn the_real_game_after_a_mistake_is_kept_with_the_answer_even_without_variations() {
    let game = "board: 7x7\nposition: {red: b3 d1, gold: c3, silver: a7}\nturns:\n  - {ask: Kill., moves: [d1-d2], grade: mistake, \
                variations: [{turns: [{moves: [d1-d3], caption: Better.}]}]}\n  - moves: [a7-a6]\n  - {moves: [d2-d3], caption: Late.}\n";
    let (open, hidden, _) = read(&Desk::new().with("a.yaml", game), "a.yaml --hide variations");
    assert!(!open.contains("Better.") && !open.contains("Late."));
    assert!(hidden.find("Better.").unwrap() < hidden.find("Late.").unwrap());
}

#[test]
fn a_scenario_that_ends_in_an_exercise_is_printed_as_its_question() {
    let yaml = text_of("tests/data/learning/two-turns.md").replace("```batog", "").replace("```", "");
    let desk =
        desk().with("two.yaml", yaml).with("linked.md", "![](two.yaml)").with("first.md", "![](two.yaml?turn=1)");
    for book in ["two-turns.md", "linked.md", "first.md"] {
        let (open, hidden, run) = read(&desk, book);
        assert!(
            open.contains("Exercise 1.") && open.contains("Kill both in two turns.") && !open.contains("Figure 1"),
            "{book}"
        );
        assert!(!open.contains("The solution ends so.") && hidden.contains("The solution ends so."), "{book}");
        assert_eq!(run.err, "");
    }
}

#[test]
fn the_question_of_an_exercise_of_two_turns_is_drawn_from_its_first() {
    let desk = Desk::copy_of("scenarios/exercises");
    desk.batog("render 06-which-first.yaml -f svg --panel question").exits(0);
    let picture = desk.text("out/06-which-first.svg");
    assert!(picture.contains("in two turns.") && picture.contains("b6"), "the gold piece is still on the board");
}

#[test]
fn a_book_that_leaves_a_question_out_says_so() {
    let desk = desk().with("two.yaml", text_of("scenarios/lessons/2-killing.yaml"));
    desk.write("a.md", "Words.\n\n![](spoil.yaml?turn=2)\n\n![](two.yaml)\n");
    let said =
        read(&desk, "a.md").2.says("question of turn 1 of this scenario").says("questions of turns 1, 2 of this");
    assert!(said.err.contains("a.md:3") && said.err.contains("a.md:5") && said.words().contains("`?turn=1`"));
    desk.write("a.md", "![](spoil.yaml?turn=1)\n\n![](spoil.yaml?turn=2)\n");
    assert_eq!(read(&desk, "a.md").2.err, "");
}

#[test]
fn the_player_of_a_figure_stops_at_the_next_question() {
    let game = "board: 7x7\nposition: {red: b3 d1, gold: c3, silver: a7}\nturns:\n  - {moves: [a7-a6], caption: Early.}\n  \
                - {ask: Kill., moves: [d1-d3], caption: Secret.}\n  - moves: [a6-a5]\n  - {ask: Again., moves: [b3-b5, d3-a3-a4], caption: Second.}\n";
    let desk = Desk::new().with("a.yaml", game);
    let (open, hidden, _) = read(&desk, "a.yaml");
    let page = desk.text("a.html");
    let first_reel = |text: &str| {
        let id = text.split_once("href=\"#play-").unwrap().1.split_once("-turn").unwrap().0;
        page.split_once(&format!("id=\"reel-{id}\"")).unwrap().1.split_once("</script>").unwrap().0.to_owned()
    };
    let (early, answer) = (first_reel(&open), first_reel(&hidden));
    assert!(early.contains("Early.") && early.contains("Kill.") && !early.contains("Secret."));
    assert!(answer.contains("Secret.") && answer.contains("Again.") && !answer.contains("Second."));
}

#[test]
fn a_question_has_the_roll_of_its_answer_or_the_book_warns() {
    let game = |roll: &str| {
        format!(
            "board: 7x7\nposition: {{red: b3 d1, gold: c3}}\nturns:\n  - {{ask: Kill., roll: 2, moves: [d1-d2], grade: mistake, \
             variations: [{{turns: [{{{roll}moves: [d1-g1-g6-a6-a1-c1-c2], caption: Long.}}]}}]}}\n"
        )
    };
    let (_, hidden, run) = read(&Desk::new().with("a.yaml", game("")), "a.yaml");
    run.says("cannot be solved: the answer takes 22 steps, and the question's roll gives 20");
    assert!(hidden.contains("<b>Answer.</b> Long."));
    let (open, _, run) = read(&Desk::new().with("a.yaml", game("roll: 6, ")), "a.yaml");
    assert!(open.contains("60\u{a0}steps") && !run.err.contains("warning"));
}

#[test]
fn a_folder_of_exercises_is_one_grid_with_no_chapters() {
    let (open, hidden, _) = read(&Desk::copy_of("scenarios/exercises"), ".");
    assert_eq!(
        (open.matches("class=\"sheet\"").count(), open.matches("<figure").count(), open.matches("<h2").count()),
        (1, 20, 0)
    );
    assert!(open.contains("Exercise 20. Twin Rams.") && hidden.matches("A mistake.").count() >= 20);
    // A lesson has several questions, and stays a chapter.
    assert!(!read(&Desk::copy_of("scenarios/lessons"), ".").0.contains("class=\"sheet\""));
}

/// The page, left edge and top of each question's label.
fn labels(desk: &Desk) -> Vec<(usize, String, String)> {
    let words = desk.printed("pdftotext -bbox a.pdf -");
    let questions = words.split("<page ").skip(1).take_while(|page| !page.contains(">Answers<"));
    let place = |line: &str, name: &str| line.split(name).nth(1).unwrap().split('.').next().unwrap().to_owned();
    let on_page = |(page, words): (usize, &str)| {
        let labels = words.lines().filter(|line| line.contains(">Exercise<"));
        Vec::from_iter(labels.map(|line| (page, place(line, "xMin=\""), place(line, "yMin=\""))))
    };
    questions.enumerate().flat_map(on_page).collect()
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn the_worksheet_has_four_to_a_page_in_the_same_places_and_the_answers_at_the_back() {
    let desk = Desk::new();
    let run = Run::of(command(&project(""), "book scenarios/exercises -o").arg(desk.path("a.pdf"))).exits(0);
    assert_eq!(run.err, "");
    let labels = labels(&desk);
    assert!(labels.len() == 20 && (0..5).all(|page| labels.iter().filter(|label| label.0 == page).count() == 4));
    let places = |page| {
        let mut places =
            Vec::from_iter(labels.iter().filter(|label| label.0 == page).map(|label| (&label.1, &label.2)));
        places.sort();
        places
    };
    // The first page has the title above them.
    assert!((2..5).all(|page| places(page) == places(1)), "{labels:?}");
    let (questions, answers) = (desk.printed("pdftotext -l 5 a.pdf -"), desk.printed("pdftotext -f 6 a.pdf -"));
    assert!(!questions.contains("mistake") && answers.matches("Answer to").count() == 20);
}

#[test]
#[ignore = "needs Typst and Poppler"]
fn whole_boards_make_a_worksheet_too() {
    let exercise = "turns:\n  - {ask: Advance., roll: 7, moves: [b7-b9]}\n";
    let desk = Desk::new().with("a.yaml", exercise).with("b.yaml", exercise).with("c.yaml", exercise);
    assert_eq!(desk.batog("book a.yaml b.yaml c.yaml -o a.pdf").exits(0).err, "");
    assert_eq!(Vec::from_iter(labels(&desk).iter().map(|label| label.0)), [0, 0, 0]);
}
