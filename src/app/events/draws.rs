//! Making the draw, and making it again until the first result.

use std::collections::HashMap;

use chrono::Utc;
use rand::rngs::StdRng;

use super::drawing::{Drawing, change_with_draws};
use crate::app::admin::backups;
use crate::app::core::change::Change;
use crate::app::{App, Error, Field, Flaw, Organiser, Result};
use crate::store::backups::Cause;
use crate::store::{HistoryEvent, entries, matches, repairs, tournaments};
use crate::tournament::ranking::rating::Ratings;
use crate::tournament::{
    CheckIn, Closing, Entrant, EntryId, EventId, Format, NextStep, PlayerId, Seeding, Tournament, TournamentId,
};

/// Which categories of an event are to be drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DrawScope {
    /// Only the categories that wait for nothing else are drawn.
    Ready,
    /// Check-in is closed, and every category to which enough have come is drawn.
    Present,
    Only(TournamentId),
}

/// Whom a draw takes in, where check-in has begun.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turnout {
    /// Everyone who is not known to be absent is drawn.
    Expected,
    CheckedIn,
}

/// Makes the first draw. `by_hand` gives some players, or all, their seeds.
pub async fn draw(
    app: &App,
    by: &Organiser,
    id: TournamentId,
    turnout: Turnout,
    seeding: Seeding,
    by_hand: &HashMap<PlayerId, u32>,
) -> Result<()> {
    backups::back_up_if_possible(app, Cause::Round).await;
    let work = async |change: &mut Change, drawing: &mut Drawing| {
        change.check_undrawn(id).await?;
        if turnout == Turnout::CheckedIn && change.state(id).await?.checked_in() > 0 {
            entries::mark_the_rest_absent(change, id).await?;
        }
        change.draw(id, seeding, by_hand, drawing).await
    };
    change_with_draws(app, by, work).await
}

/// Draws an event's categories. Where the hall has too few tables for all, they share them through the queue.
pub async fn draw_event(app: &App, by: &Organiser, event: EventId, which: DrawScope, seeding: Seeding) -> Result<()> {
    backups::back_up_if_possible(app, Cause::Round).await;
    change_with_draws(app, by, async |change, drawing| draw_categories(change, event, which, seeding, drawing).await)
        .await
}

async fn draw_categories(
    change: &mut Change,
    event: EventId,
    which: DrawScope,
    seeding: Seeding,
    drawing: &mut Drawing,
) -> Result<()> {
    if which == DrawScope::Present {
        change.close_check_in(event).await?;
    }
    let view = change.event(event).await?;
    for category in &view.categories {
        let id = category.tournament.id;
        let is_passed_over = matches!(which, DrawScope::Only(only) if only != id);
        if !is_passed_over && category.next() == NextStep::Draw && category.format().check(category.expected()).is_ok()
        {
            change.draw_around_own_seeds(id, seeding, drawing).await?;
        }
    }
    Ok(())
}

/// Takes out those who have not checked in, and draws the rest by lot.
pub async fn draw_those_present(app: &App, by: &Organiser, id: TournamentId) -> Result<()> {
    backups::back_up_if_possible(app, Cause::Round).await;
    let work = async |change: &mut Change, drawing: &mut Drawing| {
        change.check_undrawn(id).await?;
        entries::mark_the_rest_absent(change, id).await?;
        change.draw_around_own_seeds(id, Seeding::Lot, drawing).await
    };
    change_with_draws(app, by, work).await
}

/// Replaces the draw with a new lot. Seeds given by hand stay.
pub async fn redraw(app: &App, by: &Organiser, id: TournamentId) -> Result<()> {
    let work = async |change: &mut Change, drawing: &mut Drawing| {
        change.discard_matches(id).await?;
        change.draw_around_own_seeds(id, Seeding::Lot, drawing).await
    };
    change_with_draws(app, by, work).await
}

pub async fn take_back(app: &App, by: &Organiser, id: TournamentId) -> Result<()> {
    let mut change = app.change(by).await?;
    if change.discard_matches(id).await? {
        entries::clear_drawn_seeds(&mut change, id).await?;
        entries::clear_attendance(&mut change, id).await?;
        let state = change.state(id).await?;
        tournaments::update(&mut change, id, &state.setup_for_another_field()).await?;
        change.log(id, HistoryEvent::DrawTakenBack).await?;
        change.await_again(&state.tournament).await?;
    }
    change.commit().await
}

impl Change {
    pub(in crate::app) async fn draw(
        &mut self,
        id: TournamentId,
        seeding: Seeding,
        by_hand: &HashMap<PlayerId, u32>,
        drawing: &mut Drawing,
    ) -> Result<()> {
        let mut tournament = tournaments::get(self, id).await?.ok_or(Error::NotFound)?;
        let (absent, entrants): (Vec<Entrant>, Vec<Entrant>) =
            entries::of(self, id).await?.into_iter().partition(|entrant| entrant.check_in == CheckIn::Absent);
        let left_out: Vec<PlayerId> = absent.iter().map(|entrant| entrant.player.id).collect();
        for &player in &left_out {
            entries::delete(self, id, player).await?;
            self.log(id, HistoryEvent::EntryRemoved(player)).await?;
        }
        self.note_absent(&tournament, &left_out).await?;
        tournament.setup.pin_suggestions(entrants.len());
        tournaments::update(self, id, &tournament.setup).await?;
        let format = tournament.setup.format;
        let is_stranger = |player: &&PlayerId| entrants.iter().chain(&absent).all(|each| each.player.id != **player);
        if let Some(&stranger) = by_hand.keys().find(is_stranger) {
            return Err(Error::UnknownPlayer(stranger));
        }
        self.seed(&tournament, &entrants, seeding, by_hand, &mut drawing.lots).await?;
        self.save_draw(id, format, drawing).await?;
        self.add_to_seasons(&tournament, tournament.setup.event.date).await?;
        self.log(id, HistoryEvent::Drawn(seeding)).await
    }

    /// Gives each of the `entrants` a seed.
    pub(in crate::app) async fn seed(
        &mut self,
        tournament: &Tournament,
        entrants: &[Entrant],
        seeding: Seeding,
        by_hand: &HashMap<PlayerId, u32>,
        lots: &mut StdRng,
    ) -> Result<()> {
        let by_hand: HashMap<EntryId, u32> =
            entrants.iter().filter_map(|each| Some((each.id, *by_hand.get(&each.player.id)?))).collect();
        let entered: Vec<EntryId> = entrants.iter().map(|each| each.id).collect();
        let variant = tournament.setup.settings.variant;
        let ratings = if seeding == Seeding::Rating { self.ratings(variant).await? } else { Ratings::default() };
        let rating: HashMap<EntryId, i32> =
            entrants.iter().map(|each| (each.id, ratings.of(each.player.id).value)).collect();
        let seeds = seeding.order(&entered, &by_hand, |entry| rating[&entry], lots).map_err(Error::Seeds)?;
        for (&entry, seed) in seeds.iter().zip(1..) {
            entries::set_seed(self, entry, seed, by_hand.contains_key(&entry)).await?;
        }
        Ok(())
    }

    /// Seeds that were given by hand stay.
    async fn draw_around_own_seeds(&mut self, id: TournamentId, seeding: Seeding, drawing: &mut Drawing) -> Result<()> {
        let by_hand = self.state(id).await?.seeds_by_hand();
        self.draw(id, seeding, &by_hand, drawing).await
    }

    /// Takes everyone who has not come to an undrawn category for absent.
    async fn close_check_in(&mut self, event: EventId) -> Result<()> {
        let view = self.event(event).await?;
        for category in view.awaiting() {
            entries::mark_the_rest_absent(self, category.tournament.id).await?;
            self.log(category.tournament.id, HistoryEvent::CheckInClosed).await?;
        }
        Ok(())
    }

    /// Lays down the matches of another format for the same seeds, if there is a draw.
    pub(in crate::app) async fn change_format(
        &mut self,
        id: TournamentId,
        before: Format,
        format: Format,
        drawing: &mut Drawing,
    ) -> Result<()> {
        // A ladder's scores are worked out afresh, whatever its settings were.
        if format.plays_by_evenings() && format.is_same_kind(before) {
            return Ok(());
        }
        let state = self.state(id).await?;
        let played = state.schedule.last_main_round();
        let players = state.entrants().len();
        // The number of rounds may change during play, down to those that are paired.
        if let Some(rounds) = format.planned_rounds(players).filter(|_| format.is_same_kind(before) && played > 0) {
            let most = if state.is_past_the_first_stage() { played } else { Format::MOST_ROUNDS };
            let flaw = Flaw::OutOfRange { least: played as usize, most: most as usize };
            return if (played..=most).contains(&rounds) { Ok(()) } else { Err(Field::Rounds.flaw(flaw)) };
        }
        if self.discard_matches(id).await? {
            self.save_draw(id, format, drawing).await?;
        }
        Ok(())
    }

    async fn save_draw(&mut self, id: TournamentId, format: Format, drawing: &mut Drawing) -> Result<()> {
        let mut seeds = entries::of(self, id).await?;
        seeds.sort_by_key(|entrant| entrant.seed);
        tournaments::set_closing(self, id, Closing::after(Utc::now(), format.options().minutes)).await?;
        match drawing.pairings(format, seeds)? {
            Some(pairings) => self.seat(id, &pairings).await,
            None => Ok(()),
        }
    }

    /// Returns whether there were any.
    async fn discard_matches(&mut self, id: TournamentId) -> Result<bool> {
        // A friendly game is nothing without its match.
        if tournaments::get(self, id).await?.ok_or(Error::NotFound)?.friendly.is_some() {
            return Err(Error::AlreadyDrawn);
        }
        let schedule = matches::schedule(self, id).await?;
        if schedule.has_results() {
            return Err(Error::HasResults);
        }
        matches::delete_from(self, id, 1).await?;
        repairs::forget_all(self, id).await?;
        entries::clear_cut_lots(self, id).await?;
        Ok(schedule.is_drawn())
    }
}
