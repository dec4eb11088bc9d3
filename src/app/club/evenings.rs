//! Running the evenings of a club ladder.

use std::collections::HashMap;

use chrono::NaiveDate;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::ladders::as_ladder;
use crate::app::admin::backups;
use crate::app::core::change::Change;
use crate::app::core::fields;
use crate::app::{App, EntryList, Error, Organiser, Result, TournamentView};
use crate::store::backups::Cause;
use crate::store::{HistoryEvent, matches, tournaments};
use crate::tournament::{
    Closing, DrawError, EntryId, Leaving, Pairing, PlayerId, Reseating, Seeding, TournamentId, Turnover,
};

/// Who has come to the next round, and when.
pub struct RollCall {
    /// Anyone among them who is not on the ladder joins it.
    pub present: EntryList,
    /// Without a date, the round is an evening of its own.
    pub date: Option<NaiveDate>,
    /// These two give the ranking before the first round, and mean nothing after it.
    pub seeding: Seeding,
    pub seeds_by_hand: HashMap<PlayerId, u32>,
}

/// Pairs a round for those who have come, and returns its number. One with an earlier date than others takes its place
/// among them.
pub async fn pair(app: &App, by: &Organiser, id: TournamentId, call: &RollCall) -> Result<u32> {
    backups::back_up_if_possible(app, Cause::Round).await;
    let mut change = app.change(by).await?;
    let round = change.pair_evening(id, call).await?;
    change.commit().await?;
    Ok(round)
}

/// Who has come to a round after it was paired, and who is out of it.
pub struct AttendanceChange {
    /// Anyone among them who is not on the ladder joins it.
    pub come: EntryList,
    pub gone: Vec<PlayerId>,
    pub leaving: Leaving,
}

/// Changes who is in a round, which may be an old one.
pub async fn change_attendance(
    app: &App,
    by: &Organiser,
    id: TournamentId,
    round: u32,
    wanted: &AttendanceChange,
) -> Result<()> {
    let mut change = app.change(by).await?;
    change.change_attendance(id, round, wanted).await?;
    change.commit().await
}

/// Takes back a round that has no result.
pub async fn take_back(app: &App, by: &Organiser, id: TournamentId, round: u32) -> Result<()> {
    let mut change = app.change(by).await?;
    let state = change.ladder(id).await?;
    if !state.can_drop_round(round) {
        return Err(Error::HasResults);
    }
    matches::delete(&mut change, &state.schedule.round(round).iter().map(|each| each.id).collect::<Vec<_>>()).await?;
    change.order_rounds(id, round).await?;
    change.follow_dates(&state).await?;
    change.log(id, HistoryEvent::RoundTakenBack { round }).await?;
    change.commit().await
}

/// Lets two players of a round change places, as long as neither has a result in it.
pub async fn swap(app: &App, by: &Organiser, id: TournamentId, round: u32, players: [PlayerId; 2]) -> Result<()> {
    let mut change = app.change(by).await?;
    let state = change.ladder(id).await?;
    let [one, other] = players.map(|player| state.entrant_of(player));
    let reseating = state.swap(round, one?.id, other?.id).ok_or(Error::ChangedMeanwhile)?;
    change.reseat(id, round, reseating).await?;
    change.commit().await
}

/// Gives this round, and the later rounds of its evening, another date. They move to their place among
/// the others, and this round's new number is returned.
pub async fn set_date(app: &App, by: &Organiser, id: TournamentId, round: u32, date: NaiveDate) -> Result<u32> {
    let date = fields::date(date)?;
    let mut change = app.change(by).await?;
    let state = change.ladder(id).await?;
    let evening = state.schedule.evening_of(round).ok_or(Error::NotFound)?;
    if evening.date() == Some(date) {
        return Ok(round);
    }
    let moved = evening.matches.iter().filter(|each| each.pairing.round >= round);
    let pairings: Vec<Pairing> = moved.map(|each| Pairing { date: Some(date), ..each.pairing }).collect();
    matches::save(&mut change, id, &pairings).await?;
    change.log(id, HistoryEvent::RoundDated { round, date }).await?;
    let round = change.order_rounds(id, round).await?;
    change.follow_dates(&state).await?;
    change.commit().await?;
    Ok(round)
}

/// Ends a ladder, or lets it go on after its end.
pub async fn set_closed(app: &App, by: &Organiser, id: TournamentId, is_closed: bool) -> Result<()> {
    let mut change = app.change(by).await?;
    let state = change.ladder(id).await?;
    if !state.schedule.is_drawn() {
        return Err(Error::ChangedMeanwhile);
    }
    if state.tournament.closing.is_closed == is_closed {
        return Ok(());
    }
    let closing = Closing { ends_at: None, is_closed };
    tournaments::set_closing(&mut change, id, closing).await?;
    change.log(id, HistoryEvent::ClosingChanged(closing)).await?;
    change.withdraw_the_erased(id).await?;
    change.commit().await
}

impl Change {
    async fn ladder(&mut self, id: TournamentId) -> Result<TournamentView> {
        as_ladder(self.state(id).await?)
    }

    pub(in crate::app) async fn pair_evening(&mut self, id: TournamentId, call: &RollCall) -> Result<u32> {
        let date = call.date.map(fields::date).transpose()?;
        if !self.ladder(id).await?.tournament.takes_evenings() {
            return Err(Error::Draw(DrawError::NoRoundsLeft));
        }
        let present = self.welcome(id, &call.present).await?;
        let mut state = self.state(id).await?;
        if !state.schedule.is_drawn() {
            let mut lots = StdRng::from_seed(rand::random());
            self.seed(&state.tournament, state.entrants(), call.seeding, &call.seeds_by_hand, &mut lots).await?;
            self.log(id, HistoryEvent::Drawn(call.seeding)).await?;
            state = self.state(id).await?;
        }
        self.seat(id, &state.pair_present(&present, date).map_err(Error::Draw)?).await?;
        let round = self.order_rounds(id, state.schedule.last_round() + 1).await?;
        self.follow_dates(&state).await?;
        self.log(id, HistoryEvent::RoundPaired { round, concession: None, by_hand: false }).await?;
        self.bring_back_for(id, round, &present).await?;
        Ok(round)
    }

    pub(in crate::app) async fn change_attendance(
        &mut self,
        id: TournamentId,
        round: u32,
        AttendanceChange { come, gone, leaving }: &AttendanceChange,
    ) -> Result<()> {
        if self.ladder(id).await?.schedule.round(round).is_empty() {
            return Err(Error::ChangedMeanwhile);
        }
        let come = self.welcome(id, come).await?;
        self.bring_back_for(id, round, &come).await?;
        let state = self.state(id).await?;
        let gone = gone.iter().map(|&player| Ok(state.entrant_of(player)?.id)).collect::<Result<Vec<_>>>()?;
        if gone.iter().any(|&entry| state.is_fixed_in(round, entry)) {
            return Err(Error::ChangedMeanwhile);
        }
        let reseating = state.reseat(round, &Turnover { come, gone, leaving: *leaving }).map_err(Error::Draw)?;
        self.reseat(id, round, reseating).await
    }

    /// Takes it that those who had left and are in this round are back, unless it is of an earlier evening.
    async fn bring_back_for(&mut self, id: TournamentId, round: u32, present: &[EntryId]) -> Result<()> {
        let is_latest = self.state(id).await?.evenings().last().is_some_and(|last| last.rounds().contains(&round));
        if is_latest { self.bring_back(id, present).await } else { Ok(()) }
    }

    /// Puts the rounds in the order of their dates, and returns the number that this `round` then has.
    async fn order_rounds(&mut self, id: TournamentId, round: u32) -> Result<u32> {
        let mut moves = self.state(id).await?.schedule.numbered_by_date();
        moves.retain(|(old, new)| old != new);
        matches::renumber_rounds(self, id, &moves).await?;
        Ok(moves.iter().find(|&&(old, _)| old == round).map_or(round, |&(_, new)| new))
    }

    async fn reseat(&mut self, id: TournamentId, round: u32, Reseating { dropped, added }: Reseating) -> Result<()> {
        if dropped.is_empty() && added.is_empty() {
            return Ok(());
        }
        matches::delete(self, &dropped).await?;
        self.seat(id, &added).await?;
        self.log(id, HistoryEvent::RoundChanged { round }).await
    }
}
