//! What each kind of still shows: a turn and a threat.

use super::board_view::{self, BoardView};
use super::figure::{Figure, Panel, Paragraph, Tone, caption, ending, grade, question, remark, variation_caption};
use super::sign::{MoveSign, Sign};
use super::status::Status;
use super::{crop, judged};
use crate::analysis::plan::prospect::Prospect;
use crate::analysis::threat::Threats;
use crate::replay::Node;
use crate::rules::Side;
use crate::rules::turn::victory::Siege;
use crate::scenario::{Address, Panels, Script};
use crate::wording::{plans, remarks};
use crate::words::{Lang, Message, msg, phrases};

pub fn figure<'a>(script: &Script, lang: Lang, panels: Vec<Panel<'a>>, prose: Vec<Paragraph>) -> Figure<'a> {
    Figure {
        title: script.title.get(lang).unwrap_or_default().to_owned(),
        status: None,
        is_sequence: false,
        panels,
        prose,
        lead: 0,
        events: String::new(),
        focus: None,
        auto_crop: None,
    }
}

fn panel(heading: String, view: BoardView<'_>) -> Panel<'_> {
    Panel { heading, view, footer: Vec::new() }
}

/// Pairs at the castle are marked even if they are too few, so that a failed siege can be compared with one that wins.
fn show_siege(view: &mut BoardView, side: Side) {
    view.signs.extend(Siege::of(&view.position, side).iter().flat_map(board_view::siege_signs));
}

/// The diagram of a turn, or of the opening position.
pub fn turn(node: Node<'_>, panels: Option<Panels>, lang: Lang) -> Figure<'_> {
    let mut figure = turn_alone(node, panels, lang);
    figure.prose.splice(..0, node.played.and_then(|played| variation_caption(&played.slot, lang)));
    figure.panels.iter_mut().for_each(|panel| panel.view.is_variation = node.address().depth() > 0);
    figure
}

fn turn_alone(node: Node<'_>, panels: Option<Panels>, lang: Lang) -> Figure<'_> {
    let script = node.replay.script();
    let Some(played) = node.played else {
        let mut view = BoardView::plain(script.position.clone()).with_marks(&script.opening.marks);
        if script.turns.is_empty() {
            Side::ALL.into_iter().for_each(|side| show_siege(&mut view, side));
        }
        return figure(
            script,
            lang,
            vec![panel(String::new(), view)],
            caption(&script.opening, lang).into_iter().collect(),
        );
    };
    let turn = played.slot.turn;
    let record = &played.record;
    let start = node.start().position;
    // A question sets a position of its own, which says nothing about any real table.
    let is_reset = played.slot.reset.is_some() && turn.ask.is_empty();
    let reset = is_reset.then(|| remark(Tone::Aside, &msg!("position-reset"), lang));
    if panels == Some(Panels::Question) {
        let opening = (node.address() == Address::MAIN.child(1)).then_some(&script.opening);
        let view = BoardView::plain(start).with_marks(opening.into_iter().flat_map(|note| &note.marks));
        let prose =
            opening.and_then(|note| caption(note, lang)).into_iter().chain(question(turn, lang)).chain(reset).collect();
        let status = Some((Status::of_task(node, played), 0));
        let auto_crop = Some(crop::question(&view, record));
        return Figure { status, auto_crop, ..figure(script, lang, vec![panel(String::new(), view)], prose) };
    }
    let has_removal = !record.strike.removed().is_empty();
    let panels = panels.unwrap_or(if has_removal { Panels::Both } else { Panels::Before });
    let shows_result = panels != Panels::Before || !has_removal;

    // With no legal moves to show, the table afterwards is all that is known.
    let leap = played.ends_in_a_leap().then(|| judged::leap(node));
    let mut before =
        leap.clone().unwrap_or_else(|| BoardView::before_strike(&start, record)).with_marks(&turn.note.marks);
    if panels == Panels::Before && shows_result {
        before = before.with_marks(&turn.result.marks);
    }
    let mut after = leap.unwrap_or_else(|| BoardView::result(&start, record)).with_marks(&turn.result.marks);
    if record.victory.is_none() && record.foul.is_none() && !record.is_pass {
        show_siege(&mut after, record.side);
        if !has_removal {
            show_siege(&mut before, record.side);
        }
    }
    let heading =
        |message: Message| if has_removal || panels == Panels::Both { lang.say(&message) } else { String::new() };
    let after_heading = if record.strike.rams.is_empty() { msg!("panel-after") } else { msg!("panel-after-rams") };
    let shown = [
        (panels != Panels::After).then(|| panel(heading(msg!("panel-before")), before)),
        (panels != Panels::Before).then(|| panel(heading(after_heading), after)),
    ];

    // With no words for the turn itself, those for the opening position are the author's only ones.
    let mut prose: Vec<Paragraph> =
        caption(&turn.note, lang).into_iter().chain(caption(&turn.result, lang).filter(|_| shows_result)).collect();
    if prose.is_empty() && script.turns.len() == 1 && node.address().depth() == 0 {
        prose.extend(caption(&script.opening, lang));
    }
    prose.splice(..0, question(turn, lang));
    prose.extend(grade(turn, lang).into_iter().chain(ending(node, lang)).filter(|_| shows_result));
    prose.extend(reset);
    prose.extend(remarks::found_moves(played).map(|note| remark(Tone::Aside, &note, lang)));
    let status = Status::of_turn(script, played);
    let events =
        [status.heading.clone(), msg!("steps", steps = record.steps())].into_iter().chain(phrases::strike(record));
    Figure {
        events: events.map(|event| lang.sentence(&event)).collect::<Vec<String>>().join(" "),
        status: Some((status, record.steps())),
        is_sequence: true,
        ..figure(script, lang, shown.into_iter().flatten().collect(), prose)
    }
}

/// The routes by which each side would win.
pub fn threats<'a>(script: &'a Script, threats: &Threats, lang: Lang) -> Figure<'a> {
    let position = &threats.to_move.game.position;
    let routes = |(side, prospect): (Side, &Prospect)| {
        let heading = lang.say(&msg!("panel-threat", side = side));
        if let Some(win) = &prospect.win {
            return Some(panel(heading, BoardView::before_strike(position, &win.turn.record)));
        }
        let ways = &prospect.walk.as_ref()?.ways;
        let mut end = position.clone();
        for way in ways {
            end.shift(way[0], way[way.len() - 1]);
        }
        let siege = Siege::of(&end, side).iter().flat_map(board_view::siege_signs).collect::<Vec<Sign>>();
        let signs = ways
            .iter()
            .zip(1..)
            .map(|(way, number)| Sign::Move(MoveSign::new(number, ways.len(), vec![way.clone()])))
            .chain(siege)
            .collect();
        Some(panel(heading, BoardView { signs, ..BoardView::plain(end) }))
    };
    let mut panels: Vec<Panel> = threats.prospects.iter().filter_map(routes).collect();
    // The boards share one legend, so no number may stand on both.
    let moves = panels.iter_mut().flat_map(|panel| &mut panel.view.signs).filter_map(Sign::as_move);
    moves.zip(1..).for_each(|(sign, number)| sign.number = number);
    if panels.is_empty() {
        panels.push(panel(String::new(), BoardView::plain(position.clone())));
    }
    let sides =
        threats.prospects.iter().map(|(side, found)| remark(Tone::Answer, &plans::threat(position, side, found), lang));
    let prose = sides.chain(plans::after_threats(threats).into_iter().map(|line| remark(Tone::Aside, &line, lang)));
    let focus = crop::past_window(&panels);
    Figure { focus, ..figure(script, lang, panels, prose.collect()) }
}
