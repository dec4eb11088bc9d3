//! Writing what an event file holds into the database, under new ids.

use std::collections::{HashMap, HashSet};

use super::file::{Archive, Category};
use crate::app::core::change::Change;
use crate::app::{App, Error, Official, Result};
use crate::store::club::seasons;
use crate::store::entries::{self, settling};
use crate::store::events::{self, delegations, deletions};
use crate::store::incidents::{self, Incident};
use crate::store::matches::objections;
use crate::store::matches::{self, lots, reports};
use crate::store::players::{self, erasure, merges, schools};
use crate::store::{archives, tournaments};
use crate::text::names::likeness;
use crate::tournament::categories::arrangements::Arrangements;
use crate::tournament::{
    Background, EntryId, EventId, MatchId, Pairing, PlayerDetails, PlayerId, PlayerRecord, Slot, TournamentId,
};

type Renumbering<Id> = HashMap<Id, Id>;

/// Does for a database of version 0.1.0 what no migration can. Its finished events are settled, and the event files in
/// which it kept its deletions become hidden events, so that nothing else has to know of them.
pub(in crate::app) async fn finish_upgrade(app: &App) -> Result<()> {
    let mut change = app.official_change(Official::upkeep()).await?;
    let mut unpacked = Vec::new();
    for packed in deletions::take_packed(&mut change).await? {
        let mut archive: Archive = serde_json::from_str(&packed.archive).map_err(Error::internal)?;
        archive.settle_finished_categories();
        let ids: Vec<PlayerId> = archive.players.iter().map(|player| player.id).collect();
        let mut known = Renumbering::new();
        for PlayerRecord { id, .. } in players::among(&mut change, &ids).await? {
            // One tournament cannot have two records that have since been merged.
            known.insert(id, merges::kept_for(&mut change, id).await?.filter(|kept| !ids.contains(kept)).unwrap_or(id));
        }
        if events::insert_as(&mut change, packed.event, &archive.event).await? {
            change.unpack_event(packed.event, &archive).await?;
        }
        for (id, mut season) in
            seasons::all(&mut change).await?.into_iter().filter(|(id, _)| archive.seasons.contains(id))
        {
            season.events.push(packed.event);
            seasons::save(&mut change, Some(id), &season).await?;
        }
        unpacked.push((change.unpack_categories(packed.event, &archive, known).await?, packed));
    }
    change.settle_finished_events().await?;
    // Only now, so that an event is hidden by the last deletion in it.
    for (categories, packed) in unpacked {
        deletions::insert(&mut change, packed.at, &packed.name, packed.event, &categories).await?;
    }
    change.commit().await
}

impl Change {
    pub(super) async fn unpack_event(&mut self, event: EventId, archive: &Archive) -> Result<()> {
        events::set_tables(self, event, archive.tables).await?;
        events::set_queued(self, event, archive.queued).await?;
        Ok(events::set_visibility(self, event, archive.visibility).await?)
    }

    /// Adds the file's categories to an event. Some of their players may be `known` by their ids here.
    pub(super) async fn unpack_categories(
        &mut self,
        event: EventId,
        archive: &Archive,
        known: Renumbering<PlayerId>,
    ) -> Result<Vec<TournamentId>> {
        let players = self.unpack_players(archive, known).await?;
        let here = players::among(self, &players.values().copied().collect::<Vec<_>>()).await?;
        let here: HashMap<PlayerId, Background> =
            here.iter().map(|each| (each.id, each.details.background())).collect();
        let schools = schools::all(self).await?;
        let mut outgrown: HashMap<PlayerId, Background> =
            archive.players.iter().map(|each| (each.id, schools.respell(each.details.clone()).background())).collect();
        outgrown.retain(|id, in_the_file| here.get(&players[id]) != Some(in_the_file));
        let mut ids = Vec::new();
        let mut categories = Renumbering::new();
        let mut entries = Renumbering::new();
        for category in &archive.categories {
            let id = tournaments::insert(self, event, &archive.setup(category)).await?;
            entries.extend(self.unpack_category(id, category, &players, &outgrown).await?);
            self.unpack_club(id, archive, category, &players).await?;
            categories.extend(category.id.map(|packed| (packed, id)));
            ids.push(id);
        }
        if archive.arrangements != Arrangements::default() {
            events::set_arrangements(self, event, &archive.arrangements.clone().renumbered(&categories, &entries))
                .await?;
        }
        for delegation in &archive.delegations {
            delegations::save(self, event, &delegation.unpacked(&players, &categories)).await?;
        }
        // A refusal holds also for a pupil who was registered here already.
        let refusing = archive.players.iter().filter(|player| player.details.has_refused_consent());
        players::set_consent(self, &refusing.map(|player| players[&player.id]).collect::<Vec<_>>(), Some(false))
            .await?;
        Ok(ids)
    }

    /// Gives a club's tournament to the club of that name, which is founded if need be. Those who are on a ladder that
    /// goes on join it.
    async fn unpack_club(
        &mut self,
        id: TournamentId,
        archive: &Archive,
        of: &Category,
        players: &Renumbering<PlayerId>,
    ) -> Result<()> {
        let Some(name) = &of.club else { return Ok(()) };
        let known = self.club_named(name).await?;
        let club = match &known {
            Some(club) => club.id,
            None => self.found_club(name.clone(), archive.visibility, archive.event.date).await?.id,
        };
        self.give_to_club(id, club, of.friendly).await?;
        // An old ladder says nothing of who is a member now, but is all that a club without members has to go by.
        if !of.format.plays_by_evenings() || of.closing.is_closed && known.is_some_and(|club| !club.members.is_empty())
        {
            return Ok(());
        }
        let staying = of.entries.iter().filter(|entry| entry.attendance.departure.is_none());
        self.add_members(club, &staying.map(|entry| players[&entry.player]).collect::<Vec<_>>()).await
    }

    /// Returns each player's id here. One who has a registered player's name, school and number is them, and without a
    /// school or a number the class and gender must agree too.
    async fn unpack_players(
        &mut self,
        archive: &Archive,
        mut known: Renumbering<PlayerId>,
    ) -> Result<Renumbering<PlayerId>> {
        let schools = schools::all(self).await?;
        let key = |details: &PlayerDetails| {
            let key = schools.respell(PlayerDetails { surname: None, consent: None, ..details.clone() });
            if key.school.is_some() && key.number.is_some() {
                PlayerDetails { class: None, gender: None, ..key }
            } else {
                key
            }
        };
        let taken: HashSet<PlayerId> = known.values().copied().collect();
        let mut register: HashMap<PlayerDetails, Vec<PlayerId>> = HashMap::new();
        let listed = players::listed(self).await?;
        // A pupil who is here in last year's class gets a second record, which must keep a parent's refusal.
        let pupil = |details: &PlayerDetails| (likeness(&details.name), key(details).school_key());
        let refusing: HashSet<_> =
            listed.iter().filter(|each| each.details.has_refused_consent()).map(|each| pupil(&each.details)).collect();
        let arriving = |details: &PlayerDetails| {
            let refusal = (details.school.is_some() && refusing.contains(&pupil(details))).then_some(false);
            PlayerDetails { consent: details.consent.or(refusal), ..details.clone() }
        };
        for player in listed.iter().rev().filter(|player| !taken.contains(&player.id)) {
            register.entry(key(&player.details)).or_default().push(player.id);
        }
        let mut new = Vec::new();
        for player in &archive.players {
            if known.contains_key(&player.id) {
                continue;
            }
            match register.get_mut(&key(&player.details)).and_then(Vec::pop) {
                Some(same) => known.extend([(player.id, same)]),
                None => new.push(player),
            }
        }
        let ids =
            players::insert(self, &new.iter().map(|player| arriving(&player.details)).collect::<Vec<_>>()).await?;
        let new: Renumbering<PlayerId> = new.iter().map(|player| player.id).zip(ids).collect();
        let here = |ids: &[PlayerId]| ids.iter().filter_map(|id| new.get(id).copied()).collect::<Vec<PlayerId>>();
        players::set_unlisted(self, &here(&archive.unlisted)).await?;
        for player in here(&archive.erased) {
            erasure::mark_erased(self, player).await?;
        }
        known.extend(new);
        Ok(known)
    }

    /// Returns the new ids of the entries. An entry keeps the details of the file where its player has `outgrown` them in this register.
    async fn unpack_category(
        &mut self,
        id: TournamentId,
        category: &Category,
        players: &Renumbering<PlayerId>,
        outgrown: &HashMap<PlayerId, Background>,
    ) -> Result<Renumbering<EntryId>> {
        let mut entries: Renumbering<EntryId> = HashMap::new();
        for entry in &category.entries {
            entries.insert(entry.id, entries::insert_whole(self, id, &entry.entrant(players)).await?);
        }
        let settled = category.entries.iter().filter_map(|entry| {
            Some((entries[&entry.id], entry.played_as.as_ref().or(outgrown.get(&entry.player))?.clone()))
        });
        settling::settle_as(self, &settled.collect::<Vec<_>>()).await?;
        let slot = |slot| if let Slot::Entry(entry) = slot { Slot::Entry(entries[&entry]) } else { slot };
        let pairings: Vec<Pairing> = category
            .matches
            .iter()
            .map(|each| Pairing { slots: each.pairing.slots.map(slot), ..each.pairing })
            .collect();
        matches::save(self, id, &pairings).await?;
        let timed = category.matches.iter().filter(|each| !each.timing.is_blank());
        matches::set_timings(self, id, &timed.map(|each| (each.pairing.number, each.timing)).collect::<Vec<_>>())
            .await?;
        tournaments::set_closing(self, id, category.closing).await?;
        let schedule = matches::schedule(self, id).await?;
        let matches: Renumbering<MatchId> = category
            .matches
            .iter()
            .filter_map(|each| Some((each.id, schedule.numbered(each.pairing.number)?.id)))
            .collect();

        let results: Vec<_> =
            category.matches.iter().filter_map(|each| Some((matches[&each.id], Some(each.result.as_ref()?)))).collect();
        let filed = reports::insert(self, &results).await?;
        matches::set_reports(
            self,
            &results.iter().zip(filed).map(|(&(id, _), report)| (id, Some(report))).collect::<Vec<_>>(),
        )
        .await?;
        for past in &category.lots {
            if let Some((&subject, pair)) =
                matches.get(&past.match_id).zip(past.players.map(|entry| entries.get(&entry).copied()).both())
            {
                lots::set(self, subject, pair, past.lot).await?;
            }
        }
        for note in &category.incidents {
            incidents::insert(
                self,
                &Incident {
                    match_id: matches[&note.match_id],
                    about: note.about.map(|entry| entries[&entry]),
                    ..note.clone()
                },
            )
            .await?;
        }
        // No row has the id 0, so whoever or whatever is not in the file reads as deleted.
        let mut new_player = |player: &mut PlayerId| *player = players.get(player).copied().unwrap_or(PlayerId(0));
        let mut new_match = |subject: &mut MatchId| *subject = matches.get(subject).copied().unwrap_or(MatchId(0));
        for mut objection in category.objections.iter().cloned() {
            objection.subject.renumber(&mut new_player, &mut new_match);
            objections::insert(self, id, &objection).await?;
        }
        let mut history = category.history.clone();
        for past in &mut history {
            past.history_event.renumber(&mut new_player, &mut new_match);
        }
        archives::insert_history(self, id, &history).await?;
        Ok(entries)
    }
}
