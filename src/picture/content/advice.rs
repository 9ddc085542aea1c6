//! What the stills of `plan` and `review` show.

use super::board_view::{self, BoardView};
use super::crop;
use super::figure::{Figure, Panel, Paragraph, Tone, remark};
use super::status::Status;
use crate::analysis::advice::answer::{Advice, Purpose, RollFit};
use crate::analysis::review::turn::{ReviewFinding, TurnReview};
use crate::rules::turn::contour;
use crate::rules::turn::dice::Roll;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{BySide, Position, Side};
use crate::scenario::{Mark, MarkKind, Script};
use crate::wording::{Audience, plans, review};
use crate::words::{Lang, Message, msg, phrases};

static CONTOUR_MARKS: BySide<Mark> = BySide {
    red_black: Mark { kind: MarkKind::Contour(Side::RedBlack), colour: None },
    silver_gold: Mark { kind: MarkKind::Contour(Side::SilverGold), colour: None },
};

/// None if no turn was found.
pub fn plan(script: &Script, advice: &Advice, audience: Audience, lang: Lang) -> Option<Figure<'static>> {
    let proposal = advice.found.as_ref().ok()?;
    let record = &proposal.record;
    let side = advice.side;
    let is_playable = advice.playable().is_some();
    let tone = if advice.fit() == Some(RollFit::Cannot) { Tone::Illegal } else { Tone::Answer };
    let lines = [plans::cost(proposal)].into_iter().chain(plans::conclusions(advice)).chain(plans::dangers(advice));
    let caveats = plans::caveats(advice, audience).into_iter().map(|line| remark(Tone::Aside, &line, lang));
    let prose = lines.map(|line| remark(tone, &line, lang)).chain(caveats).collect();
    let heading = match advice.fit().filter(|_| !is_playable) {
        Some(fit) => msg!(format!("plan-heading-{}", fit.id()), side = side),
        None => msg!("plan-heading", side = side),
    };
    let status = Status { dice: advice.roll.and_then(Roll::faces), budget: advice.budget(), ..status(heading, side) };
    let shows_contour = advice.opens_contour()
        || (matches!(advice.purpose, Purpose::Defend) && contour::is_closed(&proposal.end, side));
    let mark = shows_contour.then_some(&CONTOUR_MARKS[side]);
    let mut figure = of_turn(script, &advice.start, record, status, prose, mark, lang);
    if !is_playable {
        let view =
            BoardView { signs: board_view::wrong_ways(record).collect(), ..BoardView::plain(advice.start.clone()) };
        figure.panels = vec![Panel { heading: String::new(), view, footer: Vec::new() }];
    }
    for panel in &mut figure.panels {
        board_view::add_unseen(&mut panel.view, &advice.unseen, &advice.unseen);
    }
    let views = Vec::from_iter(figure.panels.iter().take(1).map(|panel| &panel.view));
    let is_local = views[0].position.window().is_some() || !is_playable;
    Some(Figure { focus: is_local.then(|| crop::quarrel(&views)), ..figure })
}

/// The turn that could have been played or could follow; for a Contour, the turn itself and the way in.
pub fn finding(script: &Script, turn: &TurnReview, finding: ReviewFinding, lang: Lang) -> Figure<'static> {
    let played = turn.played;
    let side = played.record.side;
    let instead = Status {
        heading: msg!("review-could-have", turn = played.slot.ordinal, side = side),
        has_counter: true,
        ..Status::of_turn(script, played)
    };
    let (start, record, status) = match finding {
        ReviewFinding::MissedWin(win) => (&turn.start, &win.turn.record, instead),
        ReviewFinding::Better(best) => (&turn.start, &best.turn.record, instead),
        ReviewFinding::HandedOver(win) => {
            let heading = msg!("review-could-follow", turn = played.slot.ordinal, side = side.enemy());
            (&turn.end, &win.turn.record, status(heading, side.enemy()))
        }
        ReviewFinding::ContourOpened => (&turn.start, &played.record, Status::of_turn(script, played)),
        ReviewFinding::KillsLeft(fuller) => (&turn.start, fuller, instead),
    };
    let mut words = Vec::new();
    if matches!(finding, ReviewFinding::Better(_)) {
        words.push(review::as_played(turn));
    }
    words.push(review::finding(turn, finding));
    let prose = vec![Paragraph { tone: Tone::Answer, text: lang.sentences(&words) }];
    let mark = matches!(finding, ReviewFinding::ContourOpened).then_some(&CONTOUR_MARKS[side]);
    let figure = of_turn(script, start, record, status, prose, mark, lang);
    Figure { focus: crop::past_window(&figure.panels), ..figure }
}

fn status(heading: Message, side: Side) -> Status {
    Status { side: Some(side), has_counter: true, ..Status::plain(heading) }
}

fn of_turn(
    script: &Script,
    start: &Position,
    record: &TurnRecord,
    status: Status,
    prose: Vec<Paragraph>,
    mark: Option<&'static Mark>,
    lang: Lang,
) -> Figure<'static> {
    let panel = |heading: String, view| Panel { heading, view, footer: Vec::new() };
    let moved = BoardView::before_strike(start, record);
    let panels = if record.strike.removed().is_empty() {
        vec![panel(String::new(), moved.with_marks(mark))]
    } else {
        let after = if record.strike.rams.is_empty() { msg!("panel-after") } else { msg!("panel-after-rams") };
        vec![
            panel(lang.say(&msg!("panel-before")), moved),
            panel(lang.say(&after), BoardView::result(start, record).with_marks(mark)),
        ]
    };
    let events = [status.heading.clone()].into_iter().chain(phrases::strike(record));
    Figure {
        title: script.title.get(lang).unwrap_or_default().to_owned(),
        events: events.map(|event| lang.sentence(&event)).collect::<Vec<String>>().join(" "),
        status: Some((status, record.steps())),
        panels,
        is_sequence: true,
        prose,
        focus: None,
        auto_crop: None,
        lead: 0,
    }
}
