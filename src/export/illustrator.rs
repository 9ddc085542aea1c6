//! A replay together with its options: gives the stills and the animation that they ask for.

use super::options::Options;
use crate::analysis::exercise::answer;
use crate::analysis::exercise::tree::AuthorsTurn;
use crate::error::Error;
use crate::picture::animate::acts::Role;
use crate::picture::animate::animation::Animation;
use crate::picture::animate::timeline::Timeline;
use crate::picture::animate::timing::{Pace, Timing};
use crate::picture::content::figures;
use crate::picture::scene::model::Scene;
use crate::picture::style::look::Look;
use crate::picture::style::sizes::Size;
use crate::picture::style::theme_file::Themes;
use crate::replay::{Node, PlayedTurn, Replay};
use crate::rules::Range;
use crate::scenario::{Address, Panels};
use crate::words::Message;

pub struct Illustrator<'a> {
    pub replay: &'a Replay<'a>,
    pub options: &'a Options,
    pub look: Look,
    moving_look: Look,
    gif_look: Look,
}

impl<'a> Illustrator<'a> {
    pub fn new(replay: &'a Replay<'a>, options: &'a Options, themes: &Themes) -> Result<Self, Error> {
        Ok(Self::with_look(replay, options, options.look(replay.scenario, themes)?))
    }

    pub fn with_look(replay: &'a Replay<'a>, options: &'a Options, look: Look) -> Self {
        let moving_look = look.animated(replay.script().position.board());
        let gif_look = Look {
            size: Size { canvas: options.canvas.map(|canvas| canvas.gif), ..moving_look.size },
            ..moving_look.clone()
        };
        Self { replay, options, look, moving_look, gif_look }
    }

    /// The turn that the diagram tells, if one was chosen.
    pub fn chosen_turn(&self) -> Option<Address> {
        self.options.view.turn.or(self.replay.scenario.script.view.turn)
    }

    /// The question of the exercise in which the turns shown end, unless a turn was chosen.
    pub fn closing_question(&self) -> Result<Option<Node<'a>>, Message> {
        let turns = if self.chosen_turn().is_some() { Vec::new() } else { self.turns()? };
        let question = turns.iter().rev().find_map(|played| AuthorsTurn::asking(self.replay.node(played)));
        let ends_there = |&question: &AuthorsTurn| {
            turns.last().is_some_and(|last| answer::tree(question).contains(&last.slot.address))
        };
        Ok(question.filter(ends_there).map(|question| question.node))
    }

    /// The turn asked for, or else the last one shown. For a question, it is the turn that puts it.
    pub fn told_turn(&self) -> Result<Node<'a>, Message> {
        if self.panels() == Some(Panels::Question)
            && let Some(question) = self.closing_question()?
        {
            return Ok(question);
        }
        let last = self.turns()?.last().map_or(self.replay.opening(), |last| self.replay.node(last));
        // A file that has become illegal is drawn up to the broken rule, whatever turn its `view` names.
        let own = self.replay.script().view.turn.map_or(last, |turn| self.replay.nearest(turn));
        self.options.view.turn.map_or(Ok(own), |turn| self.replay.at(turn))
    }

    pub fn diagram(&self) -> Result<Scene, Error> {
        Ok(figures::turn(self.told_turn()?, self.panels(), self.look.lang).scene(&self.look)?)
    }

    pub fn panels(&self) -> Option<Panels> {
        self.options.view.panel.or(self.replay.scenario.script.view.panel)
    }

    pub fn turns(&self) -> Result<Vec<&'a PlayedTurn<'a>>, Message> {
        let Some(turns) = &self.options.turns else { return Ok(self.replay.main_line().turns) };
        let line = self.replay.at(*turns.start())?.address().parent();
        if *turns.end() != line.child(usize::MAX) {
            self.replay.script().turn(*turns.end())?;
        }
        Ok(self.replay.line(line).turns.into_iter().filter(|played| turns.contains(&played.slot.address)).collect())
    }

    fn role(&self) -> Role {
        Role { is_riddle: self.options.is_riddle, ..Role::ALONE }
    }

    fn animate<'l>(&'l self, timing: Timing, look: &'l Look) -> Result<Animation<'l>, Error> {
        Ok(Animation::new(Timeline::of(self.replay, &self.turns()?, self.role(), timing, look))?)
    }

    /// The part of the board for which the animation is laid out.
    pub fn frame(&self) -> Result<Range, Error> {
        Ok(Timeline::of(self.replay, &self.turns()?, self.role(), self.options.timing, &self.moving_look).frame())
    }

    pub fn video(&self) -> Result<Animation<'_>, Error> {
        self.animate(self.options.video_timing(), &self.moving_look)
    }

    /// For a page, which would have to hold every shape again at each size on the way, so its view jumps.
    pub fn animation(&self) -> Result<Animation<'_>, Error> {
        self.animate(Timing { pan_tick: u32::MAX, ..self.options.timing }, &self.moving_look)
    }

    pub fn gif(&self) -> Result<Animation<'_>, Error> {
        self.animate(self.options.timing, &self.gif_look)
    }

    pub fn numbered_stills(&self, pace: Pace) -> Result<Animation<'_>, Error> {
        self.animate(Timing { pace, is_smooth: false, ..self.options.timing }, &self.look)
    }
}
