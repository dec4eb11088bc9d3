//! Events: their tournaments side by side, and filling them with categories.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;

use crate::app::core::cache::TournamentCache;
use crate::app::core::change::Change;
use crate::app::core::fields;
use crate::app::{
    Access, App, Applicant, EntryList, Error, Field, Flaw, Identity, NewTournament, Official, Organiser, Result,
    TournamentView, Viewer,
};
use crate::referee::RoundClock;
pub use crate::store::events::Heading;
use crate::store::events::delegations;
use crate::store::{Db, HistoryEvent, events, tournaments};
use crate::tournament::categories::arrangements::Arrangements;
use crate::tournament::categories::delegation::Delegation;
use crate::tournament::categories::{Category, Contest};
use crate::tournament::seating::{Line, TableDemand};
use crate::tournament::{ClubId, Event, EventId, PlayerId, Progress, Setup, TournamentId, TournamentState, Visibility};

#[derive(Clone)]
pub struct EventView {
    pub id: EventId,
    pub details: Event,
    /// How many tables the hall has.
    pub tables: Option<u32>,
    pub categories: Vec<TournamentView>,
    pub visibility: Visibility,
    pub clock: RoundClock,
    pub arrangements: Arrangements,
    pub access: Access,
}

impl TournamentCache {
    pub async fn event(&self, db: &mut Db, viewer: Viewer, id: EventId) -> Result<EventView> {
        self.events(db, viewer, &[id]).await?.pop().ok_or(Error::NotFound)
    }

    /// Loads those of the events with these `ids` that exist, the latest first.
    pub async fn events(&self, db: &mut Db, viewer: Viewer, ids: &[EventId]) -> Result<Vec<EventView>> {
        let held = tournaments::of_events(db, ids).await?;
        let mut categories = HashMap::<EventId, Vec<TournamentView>>::new();
        for state in self.states(db, viewer, &held).await? {
            categories.entry(state.tournament.event_id).or_default().push(state);
        }
        let rights = viewer.rights(db).await?;
        let view = |events::Row { id, event, tables, visibility, clock, arrangements }| {
            let categories = categories.remove(&id).unwrap_or_default();
            EventView {
                id,
                details: event,
                tables,
                categories,
                visibility,
                clock,
                arrangements,
                access: rights.access(id),
            }
        };
        Ok(events::among(db, ids)
            .await?
            .into_iter()
            .filter(|row| rights.sees(row.id, row.visibility))
            .map(view)
            .collect())
    }
}

impl EventView {
    pub fn name(&self) -> &str {
        let first = self.categories.first().map(|first| first.tournament.setup.name.as_str());
        self.details.name.as_deref().or(first).unwrap_or_default()
    }

    /// Returns the event's tournament, if the event is no more than that one tournament.
    pub fn sole(&self) -> Option<&TournamentView> {
        let [sole] = &self.categories[..] else { return None };
        (sole.tournament.setup.event_name().is_none() && !self.takes_entries()).then_some(sole)
    }

    /// Whether schools send it their entries.
    pub fn takes_entries(&self) -> bool {
        self.arrangements.terms.is_some()
    }

    pub fn category(&self, id: TournamentId) -> Option<&TournamentView> {
        self.categories.iter().find(|category| category.tournament.id == id)
    }

    /// Returns each trophy as it stands, with its number.
    pub fn contests(&self) -> Vec<(u32, Contest<'_>)> {
        let states = self.states();
        self.arrangements.trophies.iter().map(|(&number, trophy)| (number, Contest::new(trophy, &states))).collect()
    }

    /// Returns the club that it belongs to, which then decides what visitors see of it.
    pub fn club(&self) -> Option<ClubId> {
        self.categories.iter().find_map(|category| category.tournament.club)
    }

    /// Returns its first and its last day so far, which differ only where it has a ladder.
    pub fn period(&self) -> (NaiveDate, NaiveDate) {
        let periods = self.categories.iter().map(|category| category.period());
        periods.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((self.details.date, self.details.date))
    }

    pub fn states(&self) -> Vec<&TournamentState> {
        self.categories.iter().map(|category| &**category).collect()
    }

    /// Counts its pupils, each once however many categories they are in.
    pub fn players(&self) -> usize {
        let entrants = self.categories.iter().flat_map(|category| category.entrants());
        entrants.map(|entrant| entrant.player.id).collect::<HashSet<PlayerId>>().len()
    }

    pub fn progress(&self) -> Progress {
        self.categories.iter().map(|category| category.progress()).sum()
    }

    pub fn is_finished(&self) -> bool {
        TournamentView::are_finished(&self.categories)
    }

    /// Lists the undrawn categories that still wait for someone, once check-in has begun in one of them.
    pub fn awaiting(&self) -> Vec<&TournamentView> {
        let undrawn = || self.categories.iter().filter(|category| !category.schedule.is_drawn());
        let has_begun = undrawn().any(|category| category.checked_in() > 0);
        undrawn().filter(|category| has_begun && category.checked_in() < category.expected()).collect()
    }

    /// Counts the players for whom those categories wait.
    pub fn missing(&self) -> usize {
        self.awaiting().iter().map(|category| category.expected() - category.checked_in()).sum()
    }

    pub fn demands(&self) -> Vec<TableDemand> {
        self.categories
            .iter()
            .map(|category| TableDemand::of(&category.tournament.setup, category.expected()))
            .collect()
    }

    /// Whether its matches wait in a queue for the tables.
    pub fn is_queued(&self) -> bool {
        self.categories.iter().any(|category| category.tournament.hall.is_queued)
    }

    /// Returns who waits for a table. Its categories are the event's, in their order.
    pub fn line(&self) -> Line<'_> {
        Line::of(self.categories.iter().map(|category| &**category))
    }
}

pub enum Destination {
    New { event: Event, tables: Option<u32> },
    Existing(EventId),
}

pub async fn load(app: &App, viewer: impl Into<Viewer>, id: EventId) -> Result<EventView> {
    app.cache.event(&mut *app.store.read().await?, viewer.into(), id).await
}

/// Loads the latest events, the latest first.
pub async fn latest(app: &App, by: Organiser, count: usize) -> Result<Vec<EventView>> {
    let mut db = app.store.read().await?;
    let ids: Vec<EventId> = events::all(&mut db).await?.into_iter().take(count).map(|(id, _)| id).collect();
    app.cache.events(&mut db, by.into(), &ids).await
}

pub async fn headings(app: &App, _: &Organiser) -> Result<Vec<events::Heading>> {
    Ok(events::headings(&mut *app.store.read().await?).await?)
}

/// Saves the event, its categories and their players, or none of them.
pub async fn fill(
    app: &App,
    by: &Organiser,
    to: &Destination,
    applicants: &[Applicant],
    categories: &[Category],
) -> Result<EventId> {
    let mut change = app.change(by).await?;
    let event = change.fill_event(to, applicants, categories).await?;
    change.commit().await?;
    Ok(event)
}

/// Creates an event with the categories, formats, rules, terms, trophies and schools of this one, and no players.
pub async fn copy(app: &App, by: &Organiser, id: EventId, event: Event) -> Result<EventId> {
    let original = load(app, *by, id).await?;
    let mut change = app.change(by).await?;
    let copy = events::insert(&mut change, &fields::event(&event)?).await?;
    change.describe_event(copy, &event, original.tables).await?;
    events::set_visibility(&mut change, copy, original.visibility).await?;
    let mut copies = HashMap::new();
    for category in &original.categories {
        let new = NewTournament::new(category.setup_for_another_field(), Some(copy), EntryList::default());
        let made = change.create_tournament(&new).await?;
        if let Some(club) = category.tournament.club {
            change.give_to_club(made, club, None).await?;
        }
        copies.insert(category.tournament.id, made);
    }
    events::set_arrangements(&mut change, copy, &original.arrangements.for_a_copy(&copies)).await?;
    for Delegation { school, .. } in delegations::of(&mut change, id).await? {
        delegations::save(&mut change, copy, &Delegation::invited(school)).await?;
    }
    change.commit().await?;
    Ok(copy)
}

pub async fn edit(app: &App, by: &Organiser, id: EventId, event: &Event, tables: Option<u32>) -> Result<()> {
    let mut change = app.change(by).await?;
    let before = change.event(id).await?;
    change.describe_event(id, event, tables).await?;
    // The form shows an unnamed event by its tournament's name, and it goes on following that.
    if before.details.name.is_none() && before.sole().is_some() && event.name.as_deref() == Some(before.name()) {
        events::update(&mut change, id, &Event { name: None, ..fields::event(event)? }).await?;
    }
    change.commit().await
}

pub async fn set_visibility(app: &App, by: &Organiser, id: EventId, visibility: Visibility) -> Result<()> {
    let name = load(app, *by, id).await?.name().to_owned();
    let mut change = app.change(by).await?;
    events::set_visibility(&mut change, id, visibility).await?;
    change.log(None, HistoryEvent::VisibilityChanged { name, visibility }).await?;
    change.commit().await
}

/// Loads an event, provided that this official may report in it.
pub async fn load_own(app: &App, by: Official, id: EventId) -> Result<EventView> {
    let view = load(app, by, id).await?;
    if view.access.is_official() { Ok(view) } else { Err(Error::Forbidden) }
}

impl Change {
    pub(in crate::app) async fn fill_event(
        &mut self,
        to: &Destination,
        applicants: &[Applicant],
        categories: &[Category],
    ) -> Result<EventId> {
        let event = match to {
            Destination::Existing(id) => events::get(self, *id).await?.ok_or(Error::UnknownEvent(*id))?.id,
            Destination::New { event, tables } => {
                let id = events::insert(self, &fields::event(event)?).await?;
                self.describe_event(id, event, *tables).await?;
                id
            }
        };
        let admitted = (0..applicants.len()).filter(|&index| applicants[index].identity != Some(Identity::LeftOut));
        let players: HashMap<usize, PlayerId> = admitted.zip(self.admit(applicants).await?).collect();
        for Category { setup, members } in categories {
            let registered = members.iter().filter_map(|index| players.get(index)).copied().collect();
            self.fill_category(event, setup, EntryList { applicants: Vec::new(), registered }).await?;
        }
        Ok(event)
    }

    async fn describe_event(&mut self, id: EventId, typed: &Event, tables: Option<u32>) -> Result<()> {
        let event = fields::event(typed)?;
        let name = event.name.clone().ok_or(Field::EventName.flaw(Flaw::Missing))?;
        self.update_event(id, &event).await?;
        self.set_tables(id, tables).await?;
        self.log(None, HistoryEvent::EventDescribed { name }).await
    }

    /// Saves an event's details. With another date it may belong to another season.
    pub(super) async fn update_event(&mut self, id: EventId, event: &Event) -> Result<()> {
        let is_moved = events::get(self, id).await?.is_some_and(|stored| stored.event.date != event.date);
        let before = if is_moved { self.event(id).await?.categories } else { Vec::new() };
        events::update(self, id, event).await?;
        for category in &before {
            self.follow_dates(category).await?;
        }
        Ok(())
    }

    async fn fill_category(&mut self, event: EventId, setup: &Setup, entry_list: EntryList) -> Result<()> {
        let name = Field::TournamentName.required(&setup.name)?;
        let held = tournaments::of_events(self, &[event]).await?;
        let Some(namesake) = tournaments::among(self, &held).await?.into_iter().find(|held| held.setup.name == name)
        else {
            return self.create_tournament(&NewTournament::new(setup.clone(), Some(event), entry_list)).await.map(drop);
        };
        match self.check_undrawn(namesake.id).await {
            Ok(()) => self.enter(namesake.id, &entry_list).await.map(drop),
            Err(Error::AlreadyDrawn) => Err(Error::CategoryDrawn(name)),
            Err(error) => Err(error),
        }
    }
}
