//! Making a draw in one transaction, without holding the write lock while a first round is paired.
//!
//! Who is in a draw, and with which seed, is known only inside the change that makes it. So a change that needs the
//! pairer is rolled back, its rounds are paired, and it is made again with the same lots.

use std::collections::HashMap;
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::app::core::change::Change;
use crate::app::core::proposals::RoundKey;
use crate::app::{App, Error, Organiser, Result};
use crate::tournament::{Entrant, Format, Pairing, Proposal, Schedule};

/// Two attempts are enough, unless the entries change in between.
const MOST_ATTEMPTS: usize = 5;

/// The lots and the first rounds of one attempt at a change.
pub(in crate::app) struct Drawing {
    pub lots: StdRng,
    paired: HashMap<RoundKey, Arc<Proposal>>,
    unpaired: Vec<(RoundKey, Format, Vec<Entrant>)>,
}

impl Drawing {
    /// Lays down the matches for these seeds. It returns `None` if the pairer is needed first, and the change is then
    /// not committed.
    pub fn pairings(&mut self, format: Format, seeds: Vec<Entrant>) -> Result<Option<Vec<Pairing>>> {
        if !format.pairs_round_by_round() {
            return format.draw(&seeds).map(Some).map_err(Error::Draw);
        }
        format.check(seeds.len()).map_err(Error::Draw)?;
        let key = RoundKey::new(format, &seeds, &Schedule::default());
        let Some(proposal) = self.paired.get(&key) else {
            self.unpaired.push((key, format, seeds));
            return Ok(None);
        };
        proposal.as_first_round(&seeds).map(Some).map_err(Error::Draw)
    }
}

/// Carries out and commits a change that may make draws. The `work` can run more than once.
pub(in crate::app) async fn change_with_draws<T>(
    app: &App,
    by: &Organiser,
    work: impl AsyncFnOnce(&mut Change, &mut Drawing) -> Result<T> + Clone,
) -> Result<T> {
    let lots = rand::random();
    let mut paired = HashMap::new();
    for _ in 0..MOST_ATTEMPTS {
        let mut drawing = Drawing { lots: StdRng::from_seed(lots), paired, unpaired: Vec::new() };
        let mut change = app.change(by).await?;
        let outcome = work.clone()(&mut change, &mut drawing).await?;
        if drawing.unpaired.is_empty() {
            change.commit().await?;
            return Ok(outcome);
        }
        drop(change);
        paired = drawing.paired;
        for (key, format, seeds) in drawing.unpaired {
            let mut pending =
                app.proposals.ask(key, move |watch| format.next_round(&seeds, &Schedule::default(), watch));
            paired.insert(key, pending.wait().await?);
        }
    }
    Err(Error::ChangedMeanwhile)
}
