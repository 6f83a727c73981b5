//! A place in a tale. Only the passages in sight are ever made, so a frame costs the same anywhere.

use std::rc::Rc;

use crate::vocabulary::{PageKind, Passage, Position, Ruler, Tale};

pub struct Reader {
    tale: Tale,
    ruler: Rc<dyn Ruler>,
    pub is_paging: bool,
    /// The first passage in sight.
    number: usize,
    /// The steps of that passage that have scrolled out of sight, or the pages that have been turned.
    offset: i32,
    travelled: i32,
}

impl Reader {
    pub fn new(tale: Tale, ruler: Rc<dyn Ruler>, is_paging: bool) -> Self {
        Self { tale, ruler, is_paging, number: 0, offset: 0, travelled: 0 }
    }

    fn passage(&self, number: usize) -> Rc<Passage> {
        Rc::new(self.tale.passage(number))
    }

    /// For each page of the first passage in sight, how much there is to read.
    fn pages(&self) -> Vec<i32> {
        self.ruler.pages(&self.passage(self.number), PageKind::Tale)
    }

    /// Of the first passage in sight, in steps or in pages.
    fn length(&self) -> i32 {
        if self.is_paging {
            i32::try_from(self.pages().len()).unwrap_or(i32::MAX)
        } else {
            self.ruler.length(&self.passage(self.number))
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

    pub fn jump_to_end(&mut self) {
        (self.number, self.offset) = (self.tale.last(), 0);
    }

    /// The finale fills the display, so the tale ends as soon as that reaches the top.
    pub fn is_at_end(&self) -> bool {
        self.number == self.tale.last()
    }

    pub fn percent(&self) -> usize {
        let within = 100 * self.offset / self.length().max(1);
        (100 * self.number + within.unsigned_abs() as usize) / self.tale.last()
    }

    /// The steps of this page that have something to read.
    pub fn steps_to_read(&self) -> i32 {
        self.pages().get(self.page()).copied().unwrap_or(0)
    }

    fn page(&self) -> usize {
        self.offset.unsigned_abs() as usize
    }

    pub fn in_sight(&self) -> (Vec<Rc<Passage>>, Position) {
        if self.is_paging {
            return (vec![self.passage(self.number)], Position::Page(self.page()));
        }
        let (mut passages, mut top) = (Vec::new(), -self.offset);
        for number in self.number..=self.tale.last() {
            if top >= self.ruler.window() {
                break;
            }
            let passage = self.passage(number);
            top += self.ruler.length(&passage);
            passages.push(passage);
        }
        (passages, Position::Scrolled { hidden: self.offset, travelled: self.travelled })
    }
}
