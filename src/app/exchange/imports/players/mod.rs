//! Importing a class list into the register, and into a tournament.

mod plan;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

pub(in crate::app) use plan::merged;
pub use plan::{RosterChoices, RosterPlan, RosterRow, RowEffect};

use super::{Target, Upload};
use crate::app::admin::backups;
use crate::app::core::blocking::run_blocking;
use crate::app::core::change::Change;
use crate::app::events::drawing::{Drawing, change_with_draws};
use crate::app::{App, EntryList, Error, Identity, Organiser, Result, Topic};
use crate::files::roster;
use crate::store::backups::Cause;
use crate::store::imports::{self, ImportId, ImportKind, Trace};
use crate::store::players::{self, schools};
use crate::store::{Db, HistoryEvent, entries, tournaments};
use crate::tournament::{PlayerDetails, PlayerId, PlayerRecord, TournamentId, school_key};

pub struct Imported {
    pub id: ImportId,
    /// This is the tournament, if the import has made and drawn one.
    pub drawn: Option<TournamentId>,
}

pub async fn plan_roster(
    app: &App,
    _: &Organiser,
    upload: &Arc<Upload>,
    choices: &RosterChoices,
) -> Result<RosterPlan> {
    plan(&mut *app.store.read().await?, upload, choices).await
}

/// Saves the ticked rows, and the tournament that waits for them if there is one. That is drawn too if `draws` says so.
pub async fn import_roster(
    app: &App,
    by: &Organiser,
    upload: &Arc<Upload>,
    choices: &RosterChoices,
    draws: bool,
) -> Result<Imported> {
    backups::back_up(app, Cause::Import).await?;
    let work = async |change: &mut Change, drawing: &mut Drawing| {
        // The same form may have been sent twice, and the first may have been saved while this one waited.
        super::upload(app, by, &upload.key)?;
        let plan = plan(change, upload, choices).await?;
        let tournament = match &upload.target {
            Target::NewTournament(draft) => Some(change.create_tournament(&draft.tournament).await?),
            Target::Entries(id, registered) => {
                change.check_takes_entries(*id).await?;
                change.enter(*id, &EntryList { applicants: Vec::new(), registered: registered.clone() }).await?;
                Some(*id)
            }
            Target::Register | Target::Categories(_) | Target::Results(_) => None,
        };
        let id = change.save_roster(plan, &choices.schools_apart, tournament).await?;
        if let Some((tournament, lesson)) = tournament.zip(upload.target.draft().and_then(|draft| draft.to_plan)) {
            change.follow_best_plan(tournament, lesson).await?;
        }
        let seeding = upload.target.draft().filter(|_| draws).map(|draft| draft.seeding);
        if let Some((tournament, seeding)) = tournament.zip(seeding) {
            change.draw(tournament, seeding, &HashMap::new(), drawing).await?;
        }
        Ok(Imported { id, drawn: seeding.and(tournament) })
    };
    let imported = change_with_draws(app, by, work).await?;
    app.uploads.forget(&upload.key);
    Ok(imported)
}

impl Change {
    async fn save_roster(
        &mut self,
        RosterPlan { mut rows, schools_alike, .. }: RosterPlan,
        schools_apart: &HashSet<String>,
        tournament: Option<TournamentId>,
    ) -> Result<ImportId> {
        rows.retain(|row| row.ticked);
        if rows.is_empty() {
            return Err(Error::NothingToImport);
        }
        if rows.iter().any(|row| matches!(row.effect, RowEffect::Asks)) {
            return Err(Error::NamesakesUnanswered);
        }
        let identities: Vec<Identity> = rows.iter().map(|row| row.identity).collect();
        let in_use: HashSet<String> = rows.iter().filter_map(|row| row.spelling.as_deref()).map(school_key).collect();
        for (spelling, name) in &schools_alike {
            if in_use.contains(&school_key(spelling)) && !schools_apart.contains(spelling) {
                let school = schools::ids_of(self, [Some(name.as_str())]).await?.pop().flatten();
                schools::insert(self, spelling, school).await?;
            }
        }
        let mut new = Vec::new();
        let mut changed = Vec::new();
        let mut updates = HashMap::new();
        for RosterRow { identity, effect, pupil, spelling, .. } in rows {
            let as_spelt = |details: PlayerDetails| PlayerDetails { school: spelling.or(details.school), ..details };
            match (identity, effect) {
                (Identity::Known(id), RowEffect::Updates { before, after }) => {
                    changed.push(PlayerRecord { id, details: as_spelt(after.clone()) });
                    updates.insert(id, [before, after]);
                }
                (_, RowEffect::Registers) => new.push(as_spelt(pupil.details)),
                _ => {}
            }
        }
        let created = players::insert(self, &new).await?;
        self.update_players(&changed).await?;
        let mut everyone = Identity::resolve(identities.into_iter(), &created);
        let mut entered = HashSet::new();
        if let Some(tournament) = tournament {
            entered.extend(self.enter_players(tournament, &everyone).await?);
        }
        everyone.sort_unstable();
        everyone.dedup();
        let trace = |&player: &PlayerId| Trace {
            player,
            created: created.binary_search(&player).is_ok(),
            entered: entered.contains(&player),
            update: updates.remove(&player),
        };
        let traces: Vec<Trace> = everyone.iter().map(trace).collect();
        let id = imports::insert(self, ImportKind::Players, tournament, traces.len()).await?;
        imports::add_traces(self, id, &traces).await?;
        self.log(tournament, HistoryEvent::Imported(ImportKind::Players, traces.len())).await?;
        self.announce(Topic::All);
        Ok(id)
    }
}

async fn plan(db: &mut Db, upload: &Arc<Upload>, choices: &RosterChoices) -> Result<RosterPlan> {
    let register = players::listed(db).await?;
    let schools = schools::all(db).await?;
    let entered = match &upload.target {
        Target::Entries(id, _) => Some(entries::of(db, *id).await?.iter().map(|entrant| entrant.player.id).collect()),
        Target::Categories(Some(event)) => {
            let categories = tournaments::of_events(db, &[*event]).await?;
            Some(entries::of_each(db, &categories).await?.values().flatten().map(|entrant| entrant.player.id).collect())
        }
        Target::NewTournament(_) | Target::Categories(None) => Some(HashSet::new()),
        Target::Register | Target::Results(_) => None,
    };
    let upload = Arc::clone(upload);
    let choices = choices.clone();
    let compare = move || {
        let roster = roster::read(&upload.book, &choices.corrections).map_err(Error::File)?;
        Ok(plan::compare(roster, &choices, &schools, &register, entered.as_ref()))
    };
    run_blocking(compare).await?
}
