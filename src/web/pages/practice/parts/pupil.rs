//! A pupil who practises while they wait in an event, and must not miss their next match.

use serde::Serialize;

use crate::app::events::event;
use crate::app::{App, Error, Result, Topic, TournamentView, Viewer};
use crate::text::{Language, rounds, t};
use crate::tournament::{EntryId, EventId, Match};
use crate::web::paths;

#[derive(Serialize)]
struct FindQuery<'a> {
    q: &'a str,
}

pub struct Pupil {
    /// The address of "Where do I play?" with their name in it.
    pub find: String,
    /// Says which match is waiting for them, if one is.
    pub call: Option<String>,
    pub topic: Topic,
}

impl Pupil {
    /// Returns nothing if the event or the entry has gone, which is no reason to end a game.
    pub async fn load(
        app: &App,
        viewer: Viewer,
        l: Language,
        from: Option<(EventId, EntryId)>,
    ) -> Result<Option<Self>> {
        let Some((id, entry)) = from else { return Ok(None) };
        let event = match event::load(app, viewer, id).await {
            Err(Error::NotFound) => return Ok(None),
            loaded => loaded?,
        };
        Ok(event.categories.iter().find_map(|category| {
            let name = &category.entrants().iter().find(|entrant| entrant.id == entry)?.player.details.name;
            let query = serde_html_form::to_string(FindQuery { q: name }).ok()?;
            let place = |due: &Match| rounds::place_and_table(l, &category.schedule, &due.pairing);
            Some(Self {
                find: format!("{}?{query}", paths::Find(id)),
                call: match_due_now(category, entry).map(|due| t!(l, "practice-called", place = place(due))),
                topic: Topic::Tournament(category.tournament.id),
            })
        }))
    }
}

/// Returns the match at which a player should be sitting.
pub fn match_due_now(category: &TournamentView, entry: EntryId) -> Option<&Match> {
    let round = category.schedule.current_round();
    let is_now = |each: &Match| if category.is_queued() { each.is_running() } else { each.pairing.round <= round };
    category
        .schedule
        .matches()
        .iter()
        .find(|each| each.side_of(entry).is_some() && each.awaits_result() && is_now(each))
}
