//! How long a search may go on.

/// A search asks whether to stop once in so many positions, which is several thousand times a second.
const POSITIONS_BETWEEN_ASKING: u64 = 1_024;

/// The search was stopped before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// A number of positions to visit, and a caller who may stop the search sooner. A search that only the number stops
/// gives the same answer on every machine.
pub struct Budget<'a> {
    most: u64,
    spent: u64,
    must_stop: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(positions: u64, must_stop: &'a dyn Fn() -> bool) -> Self {
        Self { most: positions, spent: 0, must_stop }
    }

    /// Returns a budget that only its number of positions ends.
    pub fn of(positions: u64) -> Self {
        Self::new(positions, &|| false)
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn left(&self) -> u64 {
        self.most - self.spent
    }

    /// Pays for one position. Once it has refused, it always does.
    pub(super) fn spend(&mut self) -> Result<(), Stopped> {
        if self.spent == self.most {
            return Err(Stopped);
        }
        self.spent += 1;
        if self.spent.is_multiple_of(POSITIONS_BETWEEN_ASKING) && (self.must_stop)() {
            self.most = self.spent;
        }
        Ok(())
    }
}
