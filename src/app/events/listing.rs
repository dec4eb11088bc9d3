//! The lists of all events and of all tournaments, which are made from summaries.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use crate::app::core::summaries;
use crate::app::{App, Result, Summary, Viewer};
use crate::store::{events, tournaments};
use crate::tournament::{Event, EventId, NextStep, Progress};

/// An event as the list of events shows it.
pub struct EventSummary {
    pub id: EventId,
    pub details: Event,
    pub categories: Vec<Arc<Summary>>,
}

impl EventSummary {
    pub fn name(&self) -> &str {
        let first = self.categories.first().map(|first| first.tournament.setup.name.as_str());
        self.details.name.as_deref().or(first).unwrap_or_default()
    }

    /// Returns the event's tournament, if the event is no more than that one tournament.
    pub fn sole(&self) -> Option<&Summary> {
        let [sole] = &self.categories[..] else { return None };
        sole.tournament.setup.event_name().is_none().then_some(sole)
    }

    /// Counts its pupils, each once however many categories they are in.
    pub fn players(&self) -> usize {
        self.categories.iter().flat_map(|category| &category.players).collect::<HashSet<_>>().len()
    }

    /// Whether any category has rounds, and so a number of matches to get through.
    pub fn has_rounds(&self) -> bool {
        self.categories.iter().any(|category| category.tournament.setup.format.has_rounds())
    }

    pub fn progress(&self) -> Progress {
        self.categories.iter().map(|category| category.progress).sum()
    }

    pub fn is_finished(&self) -> bool {
        NextStep::are_finished(self.categories.iter().map(|category| category.next))
    }
}

/// Returns one page of the events that this viewer may see, the latest first, and how many of those there are.
pub async fn events(app: &App, viewer: Viewer, places: Range<usize>) -> Result<(Vec<EventSummary>, usize)> {
    let mut db = app.store.read().await?;
    let rights = viewer.rights(&mut db).await?;
    let mut all = events::all(&mut db).await?;
    all.retain(|&(id, visibility)| rights.sees(id, visibility));
    let ids: Vec<EventId> = all.iter().skip(places.start).take(places.len()).map(|&(id, _)| id).collect();
    let rows = events::among(&mut db, &ids).await?;
    let held = tournaments::of_events(&mut db, &ids).await?;
    drop(db);
    let categories = summaries::of(app, viewer, &held).await?;
    let summary = |row: events::Row| {
        let own = categories.iter().filter(|category| category.tournament.event_id == row.id);
        EventSummary { id: row.id, details: row.event, categories: own.cloned().collect() }
    };
    Ok((rows.into_iter().map(summary).collect(), all.len()))
}

/// Lists every tournament that this viewer may see, the earliest first.
pub async fn tournaments(app: &App, viewer: impl Into<Viewer>) -> Result<Vec<Arc<Summary>>> {
    let ids = tournaments::all(&mut *app.store.read_once().await?).await?;
    summaries::of(app, viewer.into(), &ids).await
}
