//! Players who come late, leave, or stand in for another.

use chrono::Utc;

use crate::app::core::change::Change;
use crate::app::{Applicant, Error, Field, Flaw, Identity, Result, TournamentView};
use crate::referee::{Ending, Report};
use crate::store::{HistoryEvent, entries, players};
use crate::tournament::{Attendance, Departure, Match, PlayerId, Readiness, Score, TournamentId};

impl Change {
    /// Returns the player who is to join, and returns them a second time if they are new to the register.
    pub(super) async fn newcomer(
        &mut self,
        state: &TournamentView,
        who: Applicant,
    ) -> Result<(PlayerId, Option<PlayerId>)> {
        let is_new = !matches!(who.identity, Some(Identity::Known(_)));
        let player = self.admit(&[who]).await?.pop().ok_or(Field::PlayerName.flaw(Flaw::Missing))?;
        players::get(self, player).await?.ok_or(Error::UnknownPlayer(player))?;
        if state.entrant_of(player).is_ok() {
            Err(Error::AlreadyEntered)
        } else {
            Ok((player, is_new.then_some(player)))
        }
    }

    /// Admits a latecomer to a tournament that has been drawn, as its last seed.
    pub(super) async fn admit_latecomer(
        &mut self,
        state: &TournamentView,
        player: PlayerId,
        points: Score,
    ) -> Result<()> {
        let id = state.tournament.id;
        let missed = state.rounds_missed();
        if points.halves() > 2 * missed {
            return Err(Field::Points.flaw(Flaw::OutOfRange { least: 0, most: missed as usize }));
        }
        self.enter_players(id, &[player]).await?;
        let entry = entries::of(self, id).await?.pop().ok_or(Error::NotFound)?.id;
        entries::set_seed(self, entry, state.next_seed(), false).await?;
        // Spread evenly, since half points do not cost a player the chance of the bye, and whole ones do.
        let excusals =
            (1..=missed).map(|round| (round, Score::from_halves((points.halves() + missed - round) / missed)));
        entries::set_attendance(self, entry, &Attendance { departure: None, excusals: excusals.collect() }).await?;
        if state.is_queued() {
            entries::set_readiness(self, entry, Readiness::ready(Utc::now())).await?;
        }
        let pairings = state.place_latecomer(entry);
        self.seat(id, &pairings.map_err(Error::Draw)?).await
    }

    /// Withdraws a player. The matches for points that they still have are forfeited. In a bracket their opponents go
    /// through.
    pub(super) async fn withdraw(
        &mut self,
        state: &TournamentView,
        player: PlayerId,
        disqualified: bool,
        annulled: bool,
    ) -> Result<()> {
        let entrant = state.entrant_of(player)?;
        // Someone who has withdrawn can still be disqualified.
        let withdrawal = entrant.attendance.departure;
        if withdrawal.is_some_and(|withdrawal| withdrawal.disqualified || !disqualified) {
            return Err(Error::AlreadyLeft);
        }
        let mut attendance = entrant.attendance.clone();
        let order = withdrawal.map_or(state.next_to_leave(), |withdrawal| withdrawal.order);
        attendance.departure = Some(Departure { order, disqualified, annulled: annulled || attendance.is_annulled() });
        // Someone who has left collects no half points for the rounds after that.
        attendance.excusals.retain(|(round, _)| !state.rounds_ahead().contains(round));
        // Nor do they collect the point for a bye in a round that has not begun.
        let has_bye_in =
            |&round: &u32| state.seated(|each| each.is_bye() && each.pairing.round == round).contains(&entrant.id);
        attendance.excusals.extend(state.open_round().filter(has_bye_in).map(|round| (round, Score::ZERO)));
        entries::set_attendance(self, entrant.id, &attendance).await?;
        // A Swiss round without a result can still be paired again, which is fairer than a free point.
        let spared = state.open_round().filter(|_| !disqualified);
        let is_left = |each: &&Match| {
            each.awaits_result()
                && !each.is_placeholder()
                && !each.pairing.part.is_in_bracket()
                && Some(each.pairing.round) != spared
        };
        let ended = if disqualified { Ending::Disqualification } else { Ending::Forfeit };
        let forfeit = |each: &Match| Some((*each, Report::conceded(!each.side_of(entrant.id)?, ended)));
        let forfeits = state.schedule.matches().iter().filter(is_left).filter_map(forfeit);
        let history_events = self.save_reports(state, forfeits.collect()).await?;
        self.log_all(state.tournament.id, &history_events).await
    }

    /// Withdraws each erased pupil who could still be paired. It is no repair, since it must not be undone.
    pub(in crate::app) async fn withdraw_the_erased(&mut self, id: TournamentId) -> Result<()> {
        while let Some(state) = self.states(&[id]).await?.pop()
            && let Some(player) = erased_in_play(&state)
        {
            self.withdraw(&state, player, false, false).await?;
            self.log(id, HistoryEvent::Withdrawal { player, withdrawn: true }).await?;
        }
        Ok(())
    }

    pub(super) async fn replace(&mut self, state: &TournamentView, old: PlayerId, new: PlayerId) -> Result<()> {
        let entrant = state.entrant_of(old)?;
        if entrant.attendance.departure.is_some() {
            return Err(Error::AlreadyLeft);
        }
        entries::set_player(self, entrant.id, new).await?;
        self.take_onto_ladder(state.tournament.id, &[new]).await
    }
}

fn erased_in_play(state: &TournamentView) -> Option<PlayerId> {
    let mut erased = state.entrants().iter().filter(|each| each.is_erased && each.attendance.departure.is_none());
    let is_still_in = |entry| state.standings().iter().any(|row| row.entry == entry && row.still_in);
    let has_a_match = |entry| state.seated(Match::awaits_result).contains(&entry);
    let plays_on =
        |entry| has_a_match(entry) || !state.is_finished() && (!state.schedule.has_bracket() || is_still_in(entry));
    erased.find(|each| plays_on(each.id)).map(|each| each.player.id)
}
