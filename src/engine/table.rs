//! The transposition table: what a search has learnt of the positions that it may meet again.

use crate::game::Position;

const FEWEST_SLOTS: u64 = 1 << 8;
/// A slot has 16 bytes at most, so no table is over 32 MB.
const MOST_SLOTS: u64 = 1 << 21;
/// Few positions are worth a slot: most are the ends of lines.
const POSITIONS_FOR_A_SLOT: u64 = 8;

/// A table of fixed size, in which a newer entry pushes out an older one. It keeps whole keys, so it never takes one
/// position for another, and what is proved with it is proved.
pub struct Table<T> {
    slots: Vec<(u64, T)>,
    shift: u32,
}

impl<T: Copy + Default> Table<T> {
    /// Makes a table for a search of so many positions.
    pub fn for_positions(positions: u64) -> Self {
        let bits = (positions / POSITIONS_FOR_A_SLOT).clamp(FEWEST_SLOTS, MOST_SLOTS).next_power_of_two().ilog2();
        Self { slots: vec![(0, T::default()); 1 << bits], shift: u64::BITS - bits }
    }

    pub fn get(&self, position: &Position) -> Option<T> {
        let key = position.key();
        let (own, entry) = self.slots[self.slot(key)];
        (own == key).then_some(entry)
    }

    pub fn put(&mut self, position: &Position, entry: T) {
        let key = position.key();
        let slot = self.slot(key);
        self.slots[slot] = (key, entry);
    }

    /// Spreads the keys by Fibonacci hashing.
    #[expect(clippy::cast_possible_truncation, reason = "the shift leaves 21 bits at most")]
    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> self.shift) as usize
    }
}
