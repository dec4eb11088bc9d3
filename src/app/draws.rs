//! Making the draw, and making it again until the first result.

use std::collections::HashMap;

use super::change::Change;
use super::{App, Error, Field, Flaw, Organiser, Result};
use crate::store::{Deed, entries, matches, tournaments};
use crate::tournament::swiss::Options;
use crate::tournament::{EntryId, Format, PlayerId, Seeding, TournamentId};

impl App {
    /// Makes the first draw. `by_hand` gives some players, or all, their seeds.
    pub async fn draw(
        &self,
        by: &Organiser,
        id: TournamentId,
        seeding: Seeding,
        by_hand: &HashMap<PlayerId, u32>,
    ) -> Result<()> {
        let mut change = self.change(by).await?;
        change.check_undrawn(id).await?;
        change.draw(id, seeding, by_hand).await?;
        change.commit().await
    }

    /// Replaces the draw with a new lot. Seeds given by hand stay.
    pub async fn redraw(&self, by: &Organiser, id: TournamentId) -> Result<()> {
        let mut change = self.change(by).await?;
        change.discard_matches(id).await?;
        let entrants = entries::of(&mut change, id).await?;
        let by_hand =
            entrants.iter().filter(|each| each.seeded_by_hand).filter_map(|each| Some((each.player.id, each.seed?)));
        change.draw(id, Seeding::Lot, &by_hand.collect()).await?;
        change.commit().await
    }

    pub async fn take_back_draw(&self, by: &Organiser, id: TournamentId) -> Result<()> {
        let mut change = self.change(by).await?;
        if change.discard_matches(id).await? {
            entries::clear_drawn_seeds(&mut change, id).await?;
            entries::clear_attendance(&mut change, id).await?;
            change.release_suggested_rounds(id).await?;
            change.log(id, Deed::DrawTakenBack).await?;
        }
        change.commit().await
    }
}

impl Change {
    pub(super) async fn draw(
        &mut self,
        id: TournamentId,
        seeding: Seeding,
        by_hand: &HashMap<PlayerId, u32>,
    ) -> Result<()> {
        let mut tournament = tournaments::get(self, id).await?.ok_or(Error::NotFound)?;
        let entrants = entries::of(self, id).await?;
        // Otherwise a late entry could change the number of rounds.
        if let Format::Swiss(options) = &mut tournament.setup.format {
            options.rounds = Some(options.rounds_for(entrants.len()));
            tournaments::update(self, &tournament).await?;
        }
        let format = tournament.setup.format;
        if let Some(&stranger) = by_hand.keys().find(|&&player| entrants.iter().all(|each| each.player.id != player)) {
            return Err(Error::UnknownPlayer(stranger));
        }
        let by_hand: HashMap<EntryId, u32> =
            entrants.iter().filter_map(|each| Some((each.id, *by_hand.get(&each.player.id)?))).collect();
        let entered: Vec<EntryId> = entrants.iter().map(|each| each.id).collect();
        let seeds = seeding.order(&entered, &by_hand, &mut rand::rng()).map_err(Error::Seeds)?;
        for (&entry, seed) in seeds.iter().zip(1..) {
            entries::set_seed(self, entry, seed, by_hand.contains_key(&entry)).await?;
        }
        self.lay_down(id, format).await?;
        self.log(id, Deed::Drawn(seeding)).await
    }

    /// Lays down the matches of another format for the same seeds, if there is a draw.
    pub(super) async fn recast(&mut self, id: TournamentId, before: Format, format: Format) -> Result<()> {
        // The number of Swiss rounds may change during play, down to those that are paired.
        let (schedule, players) = (matches::schedule(self, id).await?, entries::of(self, id).await?.len());
        if let Some(rounds) = format.swiss_rounds(players).filter(|_| before.is_swiss() && schedule.is_drawn()) {
            let flaw = Flaw::OutOfRange { least: schedule.last_round() as usize, most: Format::MOST_ROUNDS as usize };
            return if rounds < schedule.last_round() { Err(Field::Rounds.flaw(flaw)) } else { Ok(()) };
        }
        if self.discard_matches(id).await? {
            self.lay_down(id, format).await?;
        }
        Ok(())
    }

    /// A number of Swiss rounds that suits this field follows the next one too.
    async fn release_suggested_rounds(&mut self, id: TournamentId) -> Result<()> {
        let mut tournament = tournaments::get(self, id).await?.ok_or(Error::NotFound)?;
        if let Format::Swiss(options) = &mut tournament.setup.format {
            let suggested = Options::default().rounds_for(entries::of(self, id).await?.len());
            options.rounds = options.rounds.filter(|&rounds| rounds != suggested);
            tournaments::update(self, &tournament).await?;
        }
        Ok(())
    }

    async fn lay_down(&mut self, id: TournamentId, format: Format) -> Result<()> {
        let mut seeds = entries::of(self, id).await?;
        seeds.sort_by_key(|entrant| entrant.seed);
        Ok(matches::insert(self, id, &format.draw(&seeds).map_err(Error::Draw)?).await?)
    }

    /// Returns whether there were any.
    async fn discard_matches(&mut self, id: TournamentId) -> Result<bool> {
        tournaments::get(self, id).await?.ok_or(Error::NotFound)?;
        let schedule = matches::schedule(self, id).await?;
        if schedule.has_results() {
            return Err(Error::HasResults);
        }
        matches::delete_from(self, id, 1).await?;
        Ok(schedule.is_drawn())
    }
}
