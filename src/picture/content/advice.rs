//! What the stills of `plan` and `review` show.

use super::board_view::BoardView;
use super::figure::{Figure, Panel, Paragraph, Tone, ending, remark};
use super::status::Status;
use crate::analysis::plan::advice::{Advice, TurnStart};
use crate::analysis::plan::wording;
use crate::analysis::review::{ReviewFinding, TurnReview};
use crate::analysis::threat::Threat;
use crate::rules::turn::record::TurnRecord;
use crate::rules::turn::strike::Choice;
use crate::rules::{Position, Side};
use crate::scenario::{Mark, MarkKind, Script};
use crate::words::{Lang, Message, msg, phrases};

static GAPS: [Mark; 2] = [
    Mark { kind: MarkKind::Contour(Side::RedBlack), colour: None },
    Mark { kind: MarkKind::Contour(Side::SilverGold), colour: None },
];

/// None if no turn was found.
pub fn plan(script: &Script, advice: &Advice, lang: Lang) -> Option<Figure<'static>> {
    let proposal = advice.found.as_ref().ok()?;
    let (record, is_opened) = (&proposal.record, advice.opens_contour());
    let lines = [wording::cost(proposal)].into_iter().chain(wording::conclusions(advice));
    let warning = is_opened.then(|| msg!("opens-contour", side = record.side));
    let prose = lines.chain(warning).map(|line| remark(Tone::Answer, &line, lang)).chain(ending(record, lang));
    let status = Status {
        budget: proposal.orders.roll.map(|_| record.budget),
        ..status(msg!("plan-heading", side = record.side), record.side)
    };
    Some(of_turn(script, &advice.start, record, status, prose.collect(), is_opened, lang))
}

/// The turn that could have been played or could follow; for a Contour, the turn itself and the way in.
pub fn finding(script: &Script, turn: &TurnReview, finding: ReviewFinding, lang: Lang) -> Figure<'static> {
    let (played, side, readings) = (turn.played, turn.played.record.side, turn.readings);
    let walked = |position, side, threat: &Threat| {
        let won = TurnStart { position, side, readings }.strike(&threat.plan, Vec::new(), Choice::Listed(Vec::new()));
        won.map(|won| won.record)
    };
    let instead = Status {
        heading: msg!("review-could-have", turn = played.slot.ordinal, side = side),
        has_counter: true,
        ..Status::of_turn(script, played)
    };
    let (start, record, status) = match finding {
        ReviewFinding::MissedWin(win) => (&turn.start, walked(&turn.start, side, win), instead),
        ReviewFinding::HandedOver(threat) => {
            let heading = msg!("review-could-follow", turn = played.slot.ordinal, side = side.enemy());
            (&turn.end, walked(&turn.end, side.enemy(), threat), status(heading, side.enemy()))
        }
        ReviewFinding::ContourOpened => (&turn.start, None, Status::of_turn(script, played)),
        ReviewFinding::KillsLeft(fuller) => (&turn.start, Some(fuller.clone()), instead),
    };
    let prose = vec![remark(Tone::Answer, &wording::finding(turn, finding), lang)];
    let shows_gap = matches!(finding, ReviewFinding::ContourOpened);
    of_turn(script, start, record.as_ref().unwrap_or(&played.record), status, prose, shows_gap, lang)
}

fn status(heading: Message, side: Side) -> Status {
    Status { heading, side: Some(side), has_counter: true, ..Status::before(None) }
}

fn of_turn(
    script: &Script,
    start: &Position,
    record: &TurnRecord,
    status: Status,
    prose: Vec<Paragraph>,
    shows_gap: bool,
    lang: Lang,
) -> Figure<'static> {
    let gap = shows_gap.then_some(&GAPS[record.side as usize]);
    let panel = |heading: String, view| Panel { heading, view, footer: Vec::new() };
    let moved = BoardView::before_strike(start, record);
    let panels = if record.strike.removed().is_empty() {
        vec![panel(String::new(), moved.with_marks(gap))]
    } else {
        let after = if record.strike.rams.is_empty() { msg!("panel-after") } else { msg!("panel-after-rams") };
        vec![
            panel(lang.say(&msg!("panel-before")), moved),
            panel(lang.say(&after), BoardView::after_strike(start, record).with_marks(gap)),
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
    }
}
