//! Putting a school's new list in the place of its earlier one, and reading off the differences.

use std::collections::HashMap;

use chrono::Local;

use super::recognising::{Arrival, List, Registered, named, request};
use crate::app::core::change::Change;
use crate::app::{EventView, Result};
use crate::files::entry_form::Listed;
use crate::store::HistoryEvent;
use crate::text::names::{likeness, loose};
use crate::tournament::categories::delegation::{Delegation, Nomination, Nominee, Roll, Status};
use crate::tournament::{EventId, PlayerDetails, PlayerId, PlayerRecord, TournamentId};

/// Where a pupil stands in the event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub status: Status,
    pub category: Option<TournamentId>,
}

/// What a list does to one pupil.
pub struct Line {
    /// A pupil who is only on the earlier list has no row in this one.
    pub row: Option<usize>,
    pub details: PlayerDetails,
    /// A pupil who leaves the event has no placement.
    pub placement: Option<Placement>,
    pub difference: Difference,
    /// The pupil is taken for this registered one, and might be another.
    pub taken_for: Option<PlayerDetails>,
}

#[derive(PartialEq, Eq)]
pub enum Difference {
    None,
    Added,
    Changed(PlayerDetails, Option<Placement>),
    Dropped,
}

impl Change {
    /// Saves the list. What the organiser has decided about a pupil holds, unless the school now asks something else
    /// for them.
    pub(super) async fn replace_list(&mut self, event: EventId, earlier: Delegation, list: List) -> Result<Vec<Line>> {
        let view = self.event(event).await?;
        let before = placements(&view, &earlier);
        let terms = view.arrangements.terms.clone().unwrap_or_default();
        let ids: Vec<TournamentId> = view.categories.iter().map(|category| category.tournament.id).collect();
        let pupils = self.register_list(&view, &earlier, &list).await?;
        let is_a_file = list.arrival != Arrival::ByHand;
        let mut dropped = earlier.nominees.clone();
        let mut nominees = Vec::new();
        for ((_, listed), Registered { player, before }) in list.pupils.iter().zip(&pupils) {
            let old = dropped.extract_if(.., |old| old.player.id == player.id).next();
            let category = terms.category_for(&player.details, named(&view, listed), &ids);
            let request = is_a_file.then(|| request(listed));
            let is_as_before = |old: &&Nominee| match (&old.request, &request) {
                _ if old.nomination == Nomination::TakenOut => is_a_file,
                (Some(was), Some(now)) if was.is_reserve == now.is_reserve => {
                    old.category == category
                        || (&was.category, &was.class, was.gender) == (&now.category, &now.class, now.gender)
                }
                _ => old.category == category && (old.nomination == Nomination::Reserve) == listed.is_reserve,
            };
            if let Some(old) = old.as_ref().filter(is_as_before) {
                nominees.push(Nominee {
                    player: player.clone(),
                    request: request.or(old.request.clone()),
                    ..old.clone()
                });
                continue;
            }
            if old.is_some() || listed.is_reserve {
                self.take_out(&view, player.id).await?;
            }
            let nomination = if listed.is_reserve { Nomination::Reserve } else { Nomination::Waiting };
            let is_new = old.map_or(before.is_none(), |old| old.is_new);
            nominees.push(Nominee { player: player.clone(), category, nomination, request, is_new });
        }
        nominees.splice(..0, dropped.extract_if(.., |old| list.arrival != Arrival::Instead || old.request.is_none()));
        for nominee in &dropped {
            self.take_out(&view, nominee.player.id).await?;
        }

        let school = earlier.school.clone();
        if is_a_file {
            self.log(None, HistoryEvent::SchoolListTaken { school: school.clone(), pupils: nominees.len() }).await?;
        }
        let answered = earlier.answered.filter(|_| !is_a_file).or(Some(Local::now().date_naive()));
        self.save_and_place(event, Delegation { school, teacher: list.teacher, answered, nominees }).await?;
        self.forget_unless_used(&dropped).await?;

        let after = placements(&self.event(event).await?, &self.delegation(event, &earlier.school).await?);
        let line = |((row, _), Registered { player, before: known }): (&(usize, Listed), Registered)| {
            let PlayerRecord { id, details } = player;
            let was_listed = earlier.nominees.iter().any(|old| old.player.id == id);
            let difference = match known.clone().filter(|_| was_listed) {
                None => Difference::Added,
                Some(known) if known == details && before.get(&id) == after.get(&id) => Difference::None,
                Some(known) => Difference::Changed(known, before.get(&id).copied()),
            };
            let is_a_namesake =
                |(_, other): &&(usize, Listed)| likeness(&other.details.name) == likeness(&details.name);
            let taken_for = known.filter(|known| {
                known.class.is_some() && known.class != details.class
                    || loose(&known.name) != loose(&details.name)
                    || !was_listed && list.pupils.iter().filter(is_a_namesake).count() > 1
            });
            Line { row: Some(*row), details, placement: after.get(&id).copied(), difference, taken_for }
        };
        let gone = dropped.into_iter().map(|Nominee { player, .. }| Line {
            row: None,
            placement: after.get(&player.id).copied(),
            details: player.details,
            difference: Difference::Dropped,
            taken_for: None,
        });
        Ok(list.pupils.iter().zip(pupils).map(line).chain(gone).collect())
    }
}

fn placements(event: &EventView, delegation: &Delegation) -> HashMap<PlayerId, Placement> {
    let rolls = Roll::all(&event.states(), std::slice::from_ref(delegation));
    let members = rolls.iter().flat_map(|roll| &roll.members);
    members.map(|each| (each.player.id, Placement { status: each.status, category: each.category_id() })).collect()
}
