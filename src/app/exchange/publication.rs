//! What an event makes public. Whoever asks, it has only what a visitor may see.

use std::collections::HashMap;

use crate::app::{Access, App, EventView, MatchRecord, Result, TournamentView, Viewer};
use crate::referee::BySide;
use crate::store::archives;
use crate::store::matches::lots::Lots;
use crate::store::matches::reports;
use crate::tournament::{EntryId, EventId, MatchId};

pub struct Publication {
    pub event: EventView,
    /// These are the matches that have a report.
    pub records: HashMap<MatchId, MatchRecord>,
}

/// Returns an event with the names that visitors see, also where it is private and the viewer an official.
pub fn for_the_public(event: EventView) -> EventView {
    let categories = event.categories.into_iter().map(TournamentView::for_visitors).collect();
    EventView { categories, access: Access::Public, ..event }
}

pub async fn load(app: &App, viewer: Viewer, id: EventId) -> Result<Publication> {
    let mut db = app.store.read().await?;
    let event = for_the_public(app.cache.event(&mut db, viewer, id).await?);
    let mut records = HashMap::new();
    for state in &event.categories {
        let mut lots: HashMap<(MatchId, BySide<EntryId>), Lots> = HashMap::new();
        for past in archives::lots(&mut db, state.tournament.id).await? {
            lots.entry((past.match_id, past.players)).or_default().push(past.lot);
        }
        for (id, judged) in reports::all_in_force(&mut db, state.tournament.id).await? {
            let Some(&subject) = state.schedule.get(id) else { continue };
            let lots = subject.players().and_then(|players| lots.remove(&(id, players))).unwrap_or_default();
            let record = MatchRecord {
                state: state.clone(),
                subject,
                judged: Some(judged),
                can_undo: false,
                lots,
                earlier: Vec::new(),
            };
            records.insert(id, record);
        }
    }
    Ok(Publication { event, records })
}
