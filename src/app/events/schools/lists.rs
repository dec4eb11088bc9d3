//! Changing a school's list by hand, and letting a reserve step in.

use std::collections::HashSet;

use super::recognising::{Arrival, List};
use crate::app::admin::backups;
use crate::app::core::change::Change;
use crate::app::core::fields;
use crate::app::{App, EntryList, Error, EventView, Official, Organiser, Result, Topic};
use crate::files::entry_form::Listed;
use crate::store::backups::Cause;
use crate::store::events::delegations;
use crate::store::{HistoryEvent, entries, players};
use crate::tournament::categories::delegation::{Delegation, Member, Nomination, Nominee, Roll};
use crate::tournament::{EventId, PlayerDetails, PlayerId, TournamentId};

/// What the organiser decides about one pupil. No band or limit holds against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Enter(TournamentId),
    MakeReserve,
    /// The pupil stays on the list, so that the school's next file does not bring them back.
    TakeOut,
    Remove,
}

/// The changes to one school's list.
pub struct Amendment {
    pub school: String,
    pub teacher: String,
    pub moves: Vec<(PlayerId, Move)>,
    pub consents: Vec<(PlayerId, Option<bool>)>,
    /// This pupil joins the list, and is placed as one from a file would be.
    pub newcomer: Option<PlayerDetails>,
}

pub async fn amend(app: &App, by: &Organiser, event: EventId, amendment: &Amendment) -> Result<()> {
    let mut change = app.change(by).await?;
    let view = change.event(event).await?;
    let all = delegations::of(&mut change, event).await?;
    let rolls = Roll::all(&view.states(), &all);
    let roll = rolls.iter().find(|roll| roll.is_of(&amendment.school) && !roll.school.is_empty());
    let roll = roll.ok_or(Error::NotFound)?;
    let member = |id: PlayerId| roll.members.iter().find(|each| each.player.id == id).ok_or(Error::ChangedMeanwhile);
    let mut delegation = change.delegation(event, roll.school).await?;
    delegation.teacher = fields::teacher(Some(&amendment.teacher))?;
    for &(player, consent) in &amendment.consents {
        if member(player)?.player.details.consent != consent {
            players::set_consent(&mut change, &[player], consent).await?;
            change.log(None, HistoryEvent::PlayerEdited(player)).await?;
        }
    }
    let mut dropped = Vec::new();
    for &(player, to) in &amendment.moves {
        dropped.extend(change.move_member(&view, &mut delegation, member(player)?, to).await?);
    }
    change.log(None, HistoryEvent::SchoolListChanged { school: delegation.school.clone() }).await?;
    change.save_and_place(event, delegation).await?;
    if let Some(typed) = &amendment.newcomer {
        let earlier = change.delegation(event, roll.school).await?;
        let list = List {
            teacher: earlier.teacher.clone(),
            pupils: vec![(0, Listed::typed(fields::player(typed)?))],
            strangers: HashSet::new(),
            arrival: Arrival::ByHand,
        };
        change.replace_list(event, earlier, list).await?;
    }
    change.forget_unless_used(&dropped).await?;
    change.commit().await
}

/// Takes a school's list out of the event, and leaves the school as one that has not answered. Pupils in a category
/// that is drawn stay in it.
pub async fn remove(app: &App, by: &Organiser, event: EventId, school: &str) -> Result<()> {
    backups::back_up(app, Cause::Deletion).await?;
    let mut change = app.change(by).await?;
    let view = change.event(event).await?;
    let Delegation { school, nominees, answered, .. } = change.delegation(event, school).await?;
    answered.ok_or(Error::NotFound)?;
    for nominee in &nominees {
        change.take_out(&view, nominee.player.id).await?;
    }
    delegations::save(&mut change, event, &Delegation::invited(school.clone())).await?;
    change.forget_unless_used(&nominees).await?;
    change.log(None, HistoryEvent::SchoolListRemoved { school }).await?;
    change.commit().await
}

/// Gives a `missing` pupil's place to a schoolmate, who is checked in. The missing one becomes a reserve, so that the
/// two can change back.
pub async fn step_in(app: &App, by: Official, event: EventId, reserve: PlayerId, missing: PlayerId) -> Result<()> {
    let mut change = app.official_change(by).await?;
    change.check_duty(event).await?;
    let view = change.event(event).await?;
    let all = delegations::of(&mut change, event).await?;
    let rolls = Roll::all(&view.states(), &all);
    let pair = rolls.iter().find_map(|roll| {
        let comes = roll.members.iter().find(|each| each.player.id == reserve && each.entrant.is_none())?;
        let goes =
            roll.playing().find(|each| each.player.id == missing && each.category_id() == comes.category_id())?;
        Some((roll.school, comes, goes, goes.category_id()?))
    });
    let (school, comes, goes, category) = pair.ok_or(Error::ChangedMeanwhile)?;
    let mut delegation = change.delegation(event, school).await?;
    change.move_member(&view, &mut delegation, goes, Move::MakeReserve).await?;
    change.move_member(&view, &mut delegation, comes, Move::Enter(category)).await?;
    change.check_in(category, reserve, true).await?;
    delegations::save(&mut change, event, &delegation).await?;
    change.announce(Topic::All);
    change.commit().await
}

impl Change {
    /// Moves one pupil, in the categories and on the `list`. Returns their line of it, if that is removed.
    async fn move_member(
        &mut self,
        event: &EventView,
        list: &mut Delegation,
        member: &Member<'_>,
        to: Move,
    ) -> Result<Option<Nominee>> {
        let player = member.player;
        let target = match to {
            Move::Enter(id) => Some(&**event.category(id).ok_or(Error::ChangedMeanwhile)?),
            Move::MakeReserve | Move::TakeOut | Move::Remove => None,
        };
        let source = member.entrant.and(member.category);
        if let Some(drawn) = source.into_iter().chain(target).find(|category| category.schedule.is_drawn()) {
            return Err(Error::CategoryDrawn(drawn.tournament.setup.name.clone()));
        }
        if let Some(id) = source.map(|source| source.tournament.id) {
            entries::delete(self, id, player.id).await?;
            self.log(id, HistoryEvent::EntryRemoved(player.id)).await?;
        }
        let index = list.nominees.iter().position(|nominee| nominee.player.id == player.id);
        let (category, nomination) = match to {
            Move::Remove => return Ok(index.map(|index| list.nominees.remove(index))),
            Move::MakeReserve => (member.category_id(), Nomination::Reserve),
            Move::TakeOut => (member.category_id(), Nomination::TakenOut),
            Move::Enter(id) => {
                self.enter(id, &EntryList { applicants: Vec::new(), registered: vec![player.id] }).await?;
                (Some(id), Nomination::Entered)
            }
        };
        match index {
            Some(index) => list.nominees[index] = Nominee { category, nomination, ..list.nominees[index].clone() },
            None => list.nominees.push(Nominee {
                player: player.clone(),
                category,
                nomination,
                request: None,
                is_new: false,
            }),
        }
        Ok(None)
    }
}
