//! Following a pairing from another thread.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// Tells how far the pairing of a round has got, and lets it be called off.
#[derive(Debug, Default)]
pub struct Watch {
    placed: AtomicUsize,
    is_called_off: AtomicBool,
}

impl Watch {
    /// Returns how many players have their opponent so far.
    pub fn placed(&self) -> usize {
        self.placed.load(Ordering::Relaxed)
    }

    pub fn set_placed(&self, players: usize) {
        self.placed.store(players, Ordering::Relaxed);
    }

    /// Asks the pairer to stop. Whatever it then returns is to be thrown away.
    pub fn call_off(&self) {
        self.is_called_off.store(true, Ordering::Relaxed);
    }

    pub fn is_called_off(&self) -> bool {
        self.is_called_off.load(Ordering::Relaxed)
    }
}
