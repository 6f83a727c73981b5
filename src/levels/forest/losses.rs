//! The least loss of each packed forest that has been met. Making a level spends most of its time
//! here, and an array that is used again and again is several times faster than a hash table.

/// No count may reach this. Of four kinds with 14 each, one can grow to 35.
const SIDE: usize = 36;

/// Only the small part of the array that is ever written to takes any memory.
pub struct Losses {
    /// One more than the loss, or 0 if that is not known.
    slots: Vec<u8>,
    written: Vec<usize>,
}

#[inline]
fn slot(herds: u32) -> usize {
    herds.to_le_bytes().into_iter().fold(0, |slot, count| slot * SIDE + usize::from(count))
}

impl Losses {
    pub fn new() -> Self {
        Self { slots: vec![0; SIDE.pow(4)], written: Vec::new() }
    }

    #[inline]
    pub fn get(&self, herds: u32) -> Option<u8> {
        self.slots[slot(herds)].checked_sub(1)
    }

    #[inline]
    pub fn set(&mut self, herds: u32, loss: u8) {
        self.slots[slot(herds)] = loss + 1;
        self.written.push(slot(herds));
    }

    pub fn forget(&mut self) {
        for slot in self.written.drain(..) {
            self.slots[slot] = 0;
        }
    }
}
