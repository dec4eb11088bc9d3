//! Pairing the later rounds of a Swiss tournament, and taking them back.

use super::{App, Error, Organiser, Overview, Result, aside};
use crate::store::{Deed, matches};
use crate::tournament::swiss::{NextRound, next_round};
use crate::tournament::{EntryId, TournamentId};

impl App {
    /// Returns whether the colour rule had to give way.
    pub async fn pair_next_round(&self, by: &Organiser, id: TournamentId) -> Result<bool> {
        // Paired from a snapshot, so that results elsewhere are saved meanwhile.
        let before = self.overview(*by, id).await?;
        let rounds = before.swiss_rounds().filter(|_| before.schedule.is_drawn()).ok_or(Error::AlreadyDrawn)?;
        let (seeds, schedule) =
            (before.entrants().iter().map(|entrant| entrant.id).collect::<Vec<EntryId>>(), before.schedule.clone());
        let NextRound { pairings, colours_relaxed } =
            aside(move || next_round(&seeds, &schedule, rounds)).await?.map_err(Error::Draw)?;

        let mut change = self.change(by).await?;
        let now = Overview::load(&mut change, (*by).into(), id).await?;
        if (&now.schedule, now.format()) != (&before.schedule, before.format()) {
            return Err(Error::ChangedMeanwhile);
        }
        matches::insert(&mut change, id, &pairings).await?;
        change.log(id, Deed::RoundPaired { round: now.schedule.last_round() + 1, colours_relaxed }).await?;
        change.commit().await?;
        Ok(colours_relaxed)
    }

    /// Only the last round, and only until its first result. The first round is the draw.
    pub async fn take_back_round(&self, by: &Organiser, id: TournamentId, round: u32) -> Result<()> {
        let mut change = self.change(by).await?;
        let overview = Overview::load(&mut change, (*by).into(), id).await?;
        if overview.round_to_take_back() != Some(round) {
            return Err(Error::HasResults);
        }
        matches::delete_from(&mut change, id, round).await?;
        change.log(id, Deed::RoundTakenBack { round }).await?;
        change.commit().await
    }
}
