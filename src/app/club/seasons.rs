//! Seasons, each of which adds up the events that were chosen for it or that it took in for its club.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use chrono::{Datelike, Days, NaiveDate};

use super::clubs::{self, Club};
use crate::app::admin::backups;
use crate::app::core::change::Change;
use crate::app::core::fields;
use crate::app::core::summaries::LOADED_AT_ONCE;
use crate::app::{App, Error, EventView, Field, Flaw, Organiser, Result, Viewer};
use crate::store::backups::Cause;
pub use crate::store::club::seasons::{Intake, Season};
use crate::store::club::{self, seasons};
use crate::store::{HistoryEvent, entries, events, tournaments};
use crate::tournament::ranking::totals::{self, Total};
use crate::tournament::{ClubId, EventId, PlayerId, PlayerRecord, SeasonId, Tournament, TournamentState};

/// The most results that can count is more than a school year has days.
const MOST_RESULTS: usize = 365;
/// A school year begins on the first of this month.
const SEPTEMBER: u32 = 9;

pub struct SeasonView {
    pub season: Season,
    /// The earliest first.
    pub events: Vec<EventView>,
    /// Some of its events are private, and are left out for this viewer.
    pub lacks_events: bool,
    /// A visitor gets these names, which follow the club's rule where an event has another.
    public_names: HashMap<PlayerId, String>,
}

impl SeasonView {
    /// Works out the table of the players who are `wanted`. A tournament counts once it is finished.
    pub fn table(&self, is_wanted: impl Fn(&PlayerRecord) -> bool) -> Vec<Total<(&PlayerRecord, EventId)>> {
        let finished = self.events.iter().flat_map(|event| &event.categories).filter(|state| state.is_finished());
        let results = finished.flat_map(|state| {
            let worths = state.worths(self.season.measure).into_iter();
            worths.map(|(player, worth)| (player.id, (player, state.tournament.event_id), worth))
        });
        let results: Vec<_> = results.collect();
        // A pupil who has changed class is wanted, or not, with all their results.
        let latest: HashMap<PlayerId, &PlayerRecord> =
            results.iter().map(|&(id, (player, _), _)| (id, player)).collect();
        let wanted = results.into_iter().filter(|(id, ..)| is_wanted(latest[id]));
        totals::totals(wanted, self.season.best.map(|best| best as usize))
    }

    pub fn name_of<'a>(&'a self, player: &'a PlayerRecord) -> &'a str {
        self.public_names.get(&player.id).unwrap_or(&player.details.name)
    }
}

/// Returns the first and the last day of the school year that this day is in.
pub fn school_year(day: NaiveDate) -> (NaiveDate, NaiveDate) {
    let year = day.year() - i32::from(day.month() < SEPTEMBER);
    let start = |year| NaiveDate::from_ymd_opt(year, SEPTEMBER, 1).unwrap_or(day);
    (start(year), start(year + 1) - Days::new(1))
}

/// Names the school year that this day is in, as `2026–27`.
pub fn school_year_name(day: NaiveDate) -> String {
    let (first, last) = school_year(day);
    format!("{}–{:02}", first.year(), last.year() % 100)
}

/// Returns the first day of the season that a club is in `today`, or else of the school year.
pub(super) async fn start(app: &App, club: Option<ClubId>, today: NaiveDate) -> Result<NaiveDate> {
    let all = seasons::all(&mut *app.store.read().await?).await?;
    let mut intakes = all.iter().filter_map(|(_, season)| season.intake);
    let current = intakes.find(|intake| Some(intake.club) == club && intake.covers(today));
    Ok(current.map_or(school_year(today).0, |intake| intake.first_day))
}

/// Lists the seasons that this viewer may see, the latest first. A visitor sees those of the clubs that they see.
pub async fn list(app: &App, viewer: impl Into<Viewer>) -> Result<Vec<(SeasonId, Season)>> {
    let viewer = viewer.into();
    let mut db = app.store.read().await?;
    let clubs = clubs::visible(&mut db, viewer).await?;
    let is_public = |intake: Intake| clubs.iter().any(|club| club.id == intake.club);
    let mut all = seasons::all(&mut db).await?;
    all.retain(|(_, season)| viewer.organiser().is_some() || season.intake.is_some_and(is_public));
    Ok(all)
}

/// Lists the seasons that count this event, the latest first.
pub async fn with_event(app: &App, _: &Organiser, event: EventId) -> Result<Vec<(SeasonId, Season)>> {
    let mut all = seasons::all(&mut *app.store.read_once().await?).await?;
    all.retain(|(_, season)| season.events.contains(&event));
    Ok(all)
}

/// Loads a season's events a few at a time, and leaves the cache as it is.
pub async fn load(app: &App, viewer: Viewer, id: SeasonId) -> Result<SeasonView> {
    let (_, season) = list(app, viewer).await?.into_iter().find(|&(own, _)| own == id).ok_or(Error::NotFound)?;
    let mut events = Vec::new();
    for some in season.events.chunks(LOADED_AT_ONCE) {
        let mut db = app.store.read().await?;
        let held = tournaments::of_events(&mut db, some).await?;
        events.extend(app.cache.copy_of(&held).events(&mut db, viewer, some).await?);
    }
    events.sort_by_key(|event| (event.details.date, event.id));
    let lacks_events = events::among(&mut *app.store.read().await?, &season.events).await?.len() > events.len();
    let mut public_names = HashMap::new();
    if let Some(intake) = season.intake {
        let club = clubs::get(&mut *app.store.read().await?, viewer, intake.club).await?;
        let entrants = events.iter().flat_map(|event| &event.categories).flat_map(|category| category.entrants());
        public_names = clubs::public_names(app, viewer, &club, &entrants.collect::<Vec<_>>()).await?;
    }
    Ok(SeasonView { season, events, lacks_events, public_names })
}

/// Saves the season with this `id`, or creates one if there is no `id`.
pub async fn save(app: &App, by: &Organiser, id: Option<SeasonId>, typed: &Season) -> Result<SeasonId> {
    let season = Season { name: Field::SeasonName.required(&typed.name)?, ..typed.clone() };
    Field::BestResults.check_range(season.best.map(|best| best as usize), 1, MOST_RESULTS)?;
    let mut change = app.change(by).await?;
    if let Some(id) = id {
        seasons::get(&mut change, id).await?.ok_or(Error::NotFound)?;
    }
    if let Some(Intake { club, first_day, last_day }) = season.intake {
        club::get(&mut change, club).await?.ok_or(Error::ChangedMeanwhile)?;
        if fields::date(last_day)? < fields::date(first_day)? {
            return Err(Field::LastDay.flaw(Flaw::BeforeTheFirstDay));
        }
    }
    let id = change.save_season(id, season).await?;
    change.commit().await?;
    Ok(id)
}

pub async fn delete(app: &App, by: &Organiser, id: SeasonId) -> Result<()> {
    backups::back_up(app, Cause::Deletion).await?;
    let mut change = app.change(by).await?;
    let season = seasons::get(&mut change, id).await?.ok_or(Error::NotFound)?;
    seasons::delete(&mut change, id).await?;
    change.log(None, HistoryEvent::SeasonDeleted { name: season.name }).await?;
    change.commit().await
}

impl Change {
    async fn save_season(&mut self, id: Option<SeasonId>, season: Season) -> Result<SeasonId> {
        let id = seasons::save(self, id, &season).await?;
        self.log(None, HistoryEvent::SeasonSaved { name: season.name }).await?;
        Ok(id)
    }

    /// Begins a club's season for the school year of this `day`. It is scored as the one `before` it was.
    pub(super) async fn begin_season(&mut self, club: &Club, day: NaiveDate, before: Option<Season>) -> Result<()> {
        let (first_day, last_day) = school_year(day);
        let before = before.unwrap_or_default();
        let first_day = before.intake.map_or(first_day, |intake| first_day.max(intake.last_day + Days::new(1)));
        let name = format!("{} {}", club.name, school_year_name(day));
        let intake = Some(Intake { club: club.id, first_day, last_day });
        self.save_season(None, Season { name, events: Vec::new(), intake, ..before }).await.map(drop)
    }

    /// Adds the event of a tournament that is played on this `day` to its club's seasons.
    pub(in crate::app) async fn add_to_seasons(&mut self, tournament: &Tournament, day: NaiveDate) -> Result<()> {
        self.move_between_seasons(tournament, None, Some(day)).await
    }

    /// Lets a tournament's season follow its dates, which may have changed since it was as it is `before`.
    pub(in crate::app) async fn follow_dates(&mut self, before: &TournamentState) -> Result<()> {
        let now = self.state(before.tournament.id).await?;
        let (old, new) = (before.season_day(), now.season_day());
        if old == new { Ok(()) } else { self.move_between_seasons(&now.tournament, old, new).await }
    }

    /// Takes a tournament's event out of its club's seasons that cover only the `old` day, and adds it to those that
    /// cover only the `new` one. A season that covers both keeps what the organiser has ticked. A club whose season is
    /// over gets its next one, so that no event is left out for want of that.
    async fn move_between_seasons(
        &mut self,
        tournament: &Tournament,
        old: Option<NaiveDate>,
        new: Option<NaiveDate>,
    ) -> Result<()> {
        let Some(club) = self.host(tournament).await?.filter(|_| tournament.friendly.is_none()) else { return Ok(()) };
        let covers = |season: &Season, day: Option<NaiveDate>| {
            season.intake.zip(day).is_some_and(|(intake, day)| intake.covers(day))
        };
        let last_day = |season: &Season| season.intake.map(|intake| intake.last_day);
        let own: Vec<Season> = self.seasons_of(club.id).await?.into_iter().map(|(_, season)| season).collect();
        let before = own.iter().filter(|season| last_day(season) < new).max_by_key(|season| last_day(season));
        if let Some((day, before)) = new.zip(before)
            && !own.iter().any(|season| covers(season, new))
        {
            self.begin_season(&club, day, Some(before.clone())).await?;
        }
        for (id, mut season) in self.seasons_of(club.id).await? {
            match (covers(&season, old), covers(&season, new)) {
                (false, true) => season.events.push(tournament.event_id),
                (true, false) => season.events.retain(|&event| event != tournament.event_id),
                _ => continue,
            }
            seasons::save(self, Some(id), &season).await?;
        }
        Ok(())
    }

    /// Returns the club that a tournament was made for, or else the one that has the most of its event's players,
    /// provided that this is more than half of them.
    async fn host(&mut self, tournament: &Tournament) -> Result<Option<Club>> {
        let clubs = club::all(self).await?;
        if clubs.is_empty() || tournament.club.is_some() {
            return Ok(clubs.into_iter().find(|club| Some(club.id) == tournament.club));
        }
        let categories = tournaments::of_events(self, &[tournament.event_id]).await?;
        let entrants = entries::of_each(self, &categories).await?;
        let players: HashSet<PlayerId> = entrants.values().flatten().map(|entrant| entrant.player.id).collect();
        let playing = |club: &Club| club.members.iter().filter(|member| players.contains(member)).count();
        let closest = clubs.into_iter().max_by_key(|club| (playing(club), Reverse(club.members.len())));
        Ok(closest.filter(|club| 2 * playing(club) > players.len()))
    }

    async fn seasons_of(&mut self, club: ClubId) -> Result<Vec<(SeasonId, Season)>> {
        let mut all = seasons::all(self).await?;
        all.retain(|(_, season)| season.intake.is_some_and(|intake| intake.club == club));
        Ok(all)
    }
}
