//! A place in a tale. Only the passages in sight are ever made, so a frame costs the same anywhere.

use std::rc::Rc;

use crate::view::{AFTERWARDS, Block, Page, PageKind, Passage, Position, Ruler, Shot, Tale};

/// A block of a tale.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub passage: usize,
    pub block: usize,
}

/// How far a reader must move on, in steps or in pages. It is negative if the place is behind.
pub struct Reach {
    /// Until a block's first line is in sight.
    pub start: i32,
    /// Until its last line has been in sight for long enough.
    pub end: i32,
}

pub struct Reader {
    pub tale: Tale,
    ruler: Rc<dyn Ruler>,
    /// Whether it turns pages while it has no captions.
    prefers_pages: bool,
    pub is_captioned: bool,
    /// The first passage in sight.
    number: usize,
    /// The steps of that passage that have scrolled out of sight, or the pages that have been turned.
    offset: i32,
    travelled: i32,
    /// In passages. It is more than the tale has, if that is only a part.
    pub whole_length: usize,
}

impl Reader {
    pub fn new(tale: Tale, ruler: Rc<dyn Ruler>, prefers_pages: bool) -> Self {
        let whole_length = tale.last();
        Self {
            tale,
            ruler,
            prefers_pages,
            is_captioned: false,
            number: 0,
            offset: 0,
            travelled: 0,
            whole_length,
        }
    }

    /// Each caption is a page.
    pub fn is_paging(&self) -> bool {
        self.prefers_pages || self.is_captioned
    }

    /// A stage has captions while there is a voice. A change goes back to the start of the passage.
    pub fn suit(&mut self, has_a_voice: bool) {
        if self.is_captioned != (has_a_voice && self.has_a_stage()) {
            (self.is_captioned, self.offset) = (!self.is_captioned, 0);
        }
    }

    /// Turns to the first caption of the next sentence, or of the one before.
    pub fn step_a_sentence(&mut self, is_back: bool) {
        let (from, step) = (self.first_in_sight(), if is_back { -1 } else { 1 });
        let can_move =
            |reader: &Self| if is_back { reader.place() != (0, 0) } else { !reader.is_at_end() };
        while self.first_in_sight() == from && can_move(self) {
            self.move_by(step);
        }
        self.move_by(self.reach(self.first_in_sight()).start);
    }

    fn passage(&self, number: usize) -> Rc<Passage> {
        Rc::new(self.tale.passage(number))
    }

    /// Of the first passage in sight.
    fn pages(&self) -> Vec<Page> {
        self.pages_of(self.number)
    }

    fn pages_of(&self, number: usize) -> Vec<Page> {
        let kind = if self.is_captioned { PageKind::Caption } else { PageKind::Tale };
        self.ruler.pages(&self.passage(number), kind)
    }

    /// Of the first passage in sight.
    fn length(&self) -> i32 {
        self.length_of(self.number)
    }

    /// In steps or in pages.
    fn length_of(&self, number: usize) -> i32 {
        if self.is_paging() {
            i32::try_from(self.pages_of(number).len()).unwrap_or(i32::MAX)
        } else {
            self.ruler.length(&self.passage(number))
        }
    }

    /// The blocks from a place to the end of the tale.
    pub fn blocks_from(&self, from: Place) -> impl Iterator<Item = (Place, Block)> {
        (from.passage..=self.tale.last()).flat_map(move |passage| {
            let blocks = self.tale.passage(passage).into_iter().enumerate();
            let passed = if passage == from.passage { from.block } else { 0 };
            blocks.skip(passed).map(move |(block, it)| (Place { passage, block }, it))
        })
    }

    /// The first block that has not begun to leave the window, or that fills the page.
    pub fn first_in_sight(&self) -> Place {
        let block = if self.is_paging() {
            self.page().blocks.0
        } else {
            let spans = self.ruler.spans(&self.passage(self.number));
            spans.iter().take_while(|span| span.start < self.offset).count()
        };
        Place { passage: self.number, block }
    }

    /// How far it is to a passage's top, which must be near.
    fn distance_to(&self, number: usize) -> i32 {
        let ahead: i32 = (self.number..number).map(|it| self.length_of(it)).sum();
        let behind: i32 = (number..self.number).map(|it| self.length_of(it)).sum();
        ahead - behind - self.offset
    }

    /// The line that is being read aloud should be near the middle of the window.
    pub fn reach(&self, Place { passage, block }: Place) -> Reach {
        let top = self.distance_to(passage);
        if self.is_paging() {
            let pages = self.pages_of(passage);
            let count = |holds: &dyn Fn(&Page) -> bool| {
                i32::try_from(pages.iter().filter(|page| holds(page)).count()).unwrap_or(0)
            };
            let start = top + count(&|page| page.blocks.1 < block);
            return Reach { start, end: top + count(&|page| page.blocks.0 <= block) - 1 };
        }
        let span = self.ruler.spans(&self.passage(passage)).get(block).cloned().unwrap_or_default();
        let window = self.ruler.window();
        Reach {
            start: top + span.start + self.ruler.line() - window,
            end: top + span.end - window / 2,
        }
    }

    /// How far it is to where the block at a place is acted, or to the end for the last block.
    pub fn distance_to_action(&self, place: Place) -> i32 {
        if place.passage == self.tale.last() {
            self.distance_to(place.passage)
        } else if self.is_paging() {
            self.reach(place).start
        } else {
            let cue = self.ruler.cue(&self.passage(place.passage)).unwrap_or(0);
            self.distance_to(place.passage) + cue - self.ruler.window()
        }
    }

    /// Moves down the tale, or up it, by steps or by pages. It stops at the ends.
    pub fn move_by(&mut self, distance: i32) {
        self.offset += distance;
        while self.offset < 0 && self.number > 0 {
            self.number -= 1;
            self.offset += self.length();
        }
        while !self.is_at_end() && self.offset >= self.length() {
            self.offset -= self.length();
            self.number += 1;
        }
        let overshoot = if self.is_at_end() { self.offset } else { self.offset.min(0) };
        self.offset -= overshoot;
        self.travelled = self.travelled.wrapping_add(distance - overshoot);
    }

    /// The first passage in sight, and how far it has moved out of sight.
    pub fn place(&self) -> (usize, i32) {
        (self.number, self.offset)
    }

    /// Goes as near to such a place as this tale, on this display, allows.
    pub fn jump_to(&mut self, number: usize, offset: i32) {
        self.number = number.min(self.tale.last());
        self.offset = if self.is_at_end() { 0 } else { offset.min(self.length() - 1).max(0) };
    }

    pub fn jump_to_end(&mut self) {
        (self.number, self.offset) = (self.tale.last(), 0);
    }

    /// The finale fills the display, so the tale ends as soon as that reaches the top.
    pub fn is_at_end(&self) -> bool {
        self.number == self.tale.last()
    }

    pub fn is_within_reach_of_the_end(&self, steps: i32) -> bool {
        self.number + self.ahead(steps).len() > self.tale.last()
    }

    pub fn percent(&self) -> usize {
        let within = 100 * self.offset / self.length().max(1);
        (100 * self.number + within.unsigned_abs() as usize)
            / self.whole_length.max(self.tale.last())
    }

    pub fn has_a_stage(&self) -> bool {
        self.ruler.has_a_stage()
    }

    /// The block that the stage follows: the last that has come into sight,
    /// or the one whose scene is acted here.
    pub fn last_in_sight(&self) -> Place {
        if self.is_paging() {
            return Place { passage: self.number, block: self.page().blocks.1 };
        }
        let (mut place, mut top) = (Place { passage: self.number, block: 0 }, -self.offset);
        let bottom = self.ruler.window() - self.ruler.line();
        for (number, (passage, until_cue)) in (self.number..).zip(self.ahead(self.ruler.window())) {
            let begun = self
                .ruler
                .spans(&passage)
                .iter()
                .take_while(|span| top + span.start <= bottom)
                .count();
            if let Some(block) = begun.checked_sub(1) {
                place = Place { passage: number, block };
            }
            if until_cue == Some(0) {
                let block = passage.iter().position(|block| block.frames() > 0).unwrap_or(0);
                return Place { passage: number, block };
            }
            top += self.ruler.length(&passage);
        }
        place
    }

    /// The beat at a place, or the last before it in its passage, with its own place.
    pub fn beat_at(&self, place: Place) -> Option<(Place, Shot)> {
        let blocks = self.tale.passage(place.passage).into_iter().enumerate().take(place.block + 1);
        let shot = |(block, it)| {
            if let Block::Beat(beat) = it {
                Some((Place { block, ..place }, beat.shot))
            } else {
                None
            }
        };
        blocks.rev().find_map(shot)
    }

    pub fn page(&self) -> Page {
        self.pages().get(self.offset.unsigned_abs() as usize).copied().unwrap_or_default()
    }

    /// The passages from the first in sight to the last that begins within `reach` steps of the
    /// window's top. Each has the steps until its action is in full view, if it has one.
    fn ahead(&self, reach: i32) -> Vec<(Rc<Passage>, Option<i32>)> {
        let (mut passages, mut top) = (Vec::new(), -self.offset);
        for number in self.number..=self.tale.last() {
            if top >= reach {
                break;
            }
            let passage = self.passage(number);
            let until_cue = self.ruler.cue(&passage).map(|cue| top + cue - self.ruler.window());
            top += self.ruler.length(&passage);
            passages.push((passage, until_cue));
        }
        passages
    }

    /// Scrolls on by so many steps, or fewer if an action comes into full view first.
    pub fn scroll_on(&mut self, steps: i32) {
        let ahead = self.ahead(self.ruler.window() + steps);
        let cues = ahead.iter().filter_map(|&(_, until)| until).filter(|&until| until > 0);
        self.move_by(cues.fold(steps, i32::min));
    }

    /// The passage whose action is to be acted just here, if there is one.
    pub fn acted_here(&self) -> Option<Rc<Passage>> {
        if self.is_paging() {
            return self.page().is_acted.then(|| self.passage(self.number));
        }
        let here = self.ahead(self.ruler.window()).into_iter().find(|&(_, until)| until == Some(0));
        here.map(|(passage, _)| passage)
    }

    /// `frame` is that of the action here. Earlier ones are over, and later ones are at `later`.
    pub fn in_sight(&self, frame: u32, later: u32) -> (Vec<(Rc<Passage>, u32)>, Position) {
        if self.is_paging() {
            let page = self.offset.unsigned_abs() as usize;
            let page =
                if self.is_captioned { Position::Caption(page) } else { Position::Page(page) };
            return (vec![(self.passage(self.number), frame)], page);
        }
        let framed = |(passage, until_cue)| match until_cue {
            Some(0) => (passage, frame),
            Some(1..) => (passage, later),
            _ => (passage, AFTERWARDS),
        };
        let passages = self.ahead(self.ruler.window()).into_iter().map(framed).collect();
        (passages, Position::Scrolled { hidden: self.offset, travelled: self.travelled })
    }
}
