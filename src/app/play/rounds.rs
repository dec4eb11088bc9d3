//! Pairing round by round. A draft is never stored: it follows from the results.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use sha2::{Digest, Sha256};

use super::without_rounds;
use crate::app::admin::backups;
use crate::app::club::evenings;
use crate::app::core::blocking::run_blocking;
use crate::app::core::proposals::{PendingProposal, RoundKey};
use crate::app::events::{event, tournaments};
use crate::app::hall::tables::others_in_play;
use crate::app::{App, Error, Organiser, Result, TournamentView};
use crate::store::backups::Cause;
use crate::store::{self, HistoryEvent, MatchEvent, matches};
use crate::tournament::score_card::{ScoreCard, cards};
use crate::tournament::{
    Closing, Concession, DrawError, EventId, Lineup, Match, Pairing, TournamentId, Warning, Watch, Why, seating,
};

/// A round that only the organiser has seen.
pub struct Draft {
    /// The tournament before that round.
    pub state: TournamentView,
    pub cards: Vec<ScoreCard>,
    proposed: Lineup,
    pub concession: Option<Concession>,
    pub lineup: Lineup,
    /// These say why players meet, at the tables that the pairer proposes and those that are published already.
    reasons: HashMap<Vec<usize>, Why>,
    /// The round is published with other players, so its tables could not be kept.
    pub starts_afresh: bool,
    /// Changes with anything that the pairing rests on.
    pub basis: String,
    taken_tables: HashSet<u32>,
}

impl Draft {
    pub fn round(&self) -> u32 {
        self.state.schedule.last_round() + 1
    }

    /// Takes the organiser's lineup, if it has the players of this round.
    pub fn arrange(&mut self, lineup: Lineup) -> bool {
        let fits = lineup.has_the_players_of(&self.proposed);
        if fits {
            self.lineup = lineup;
        }
        fits
    }

    pub fn warnings(&self, seats: &[usize]) -> Vec<Warning> {
        Lineup::warnings(seats, self.state.entrants(), &self.cards, self.state.format().options().schools_apart)
    }

    pub fn has_repeats(&self) -> bool {
        self.lineup.seats().any(|seats| self.warnings(seats).into_iter().any(Warning::breaks_a_rule))
    }

    pub fn pairings(&self) -> Vec<Pairing> {
        let why = |seats: &[usize]| Some(self.reasons.get(seats).copied().unwrap_or(Why::ByHand));
        self.lineup.pairings(self.state.entrants(), &self.state.schedule, why)
    }

    /// Returns the draft's pairings, at the tables that they would get now. In a queue they get none until called.
    pub fn seated_pairings(&self) -> Vec<Pairing> {
        let hall = self.state.tournament.hall;
        let seated = seating::seat(&self.state.schedule, &self.pairings(), &self.taken_tables);
        let fits = !seated.iter().any(|pairing| hall.lacks(pairing.table));
        if fits && !hall.is_queued { seated } else { self.pairings() }
    }

    pub fn is_as_proposed(&self) -> bool {
        self.lineup == self.proposed
    }

    pub fn return_to_proposal(&mut self) {
        self.lineup.clone_from(&self.proposed);
    }
}

fn basis(of: &TournamentView) -> String {
    let entrants: Vec<_> =
        of.entrants().iter().map(|each| (each.id, &each.attendance, &each.player.details.school)).collect();
    let versions: Vec<_> = of.schedule.matches().iter().map(|each| (each.id, each.version)).collect();
    let facts = format!("{:?}{entrants:?}{versions:?}", of.format());
    hex::encode(&Sha256::digest(facts)[..8])
}

/// A draft whose round may still be being paired.
pub struct PendingDraft {
    /// The tournament before that round.
    pub state: TournamentView,
    basis: String,
    /// The tables that the round has already, if it is being paired again.
    published: Vec<(Vec<usize>, Option<Why>)>,
    taken_tables: HashSet<u32>,
    proposal: PendingProposal,
}

impl PendingDraft {
    pub fn round(&self) -> u32 {
        self.state.schedule.last_round() + 1
    }

    /// Counts the players of this round.
    pub fn players(&self) -> usize {
        self.state.entrants().iter().filter(|entrant| entrant.attendance.plays_in(self.round())).count()
    }

    /// Counts those who have their opponent so far.
    pub fn placed(&self) -> usize {
        self.proposal.placed()
    }

    /// Waits for the pairer, and returns whether it has finished within this time.
    pub async fn is_ready_within(&mut self, time: Duration) -> bool {
        tokio::time::timeout(time, self.proposal.wait()).await.is_ok()
    }

    pub async fn wait(mut self) -> Result<Draft> {
        let proposal = self.proposal.wait().await?;
        let Self { state, basis, published, taken_tables, .. } = self;
        run_blocking(move || {
            let proposed = proposal.lineup.clone();
            let concession = proposal.concession;
            let cards = cards(state.entrants(), &state.schedule);
            let mut reasons: HashMap<_, _> =
                published.iter().filter_map(|(seats, why)| Some((seats.clone(), (*why)?))).collect();
            reasons.extend(proposal.reasons.clone());
            let published = Lineup(published.into_iter().flat_map(|(seats, _)| seats).collect());
            let fits = published.has_the_players_of(&proposed);
            let starts_afresh = !fits && !published.0.is_empty();
            let lineup = if fits { published } else { proposed.clone() };
            Draft { state, cards, proposed, concession, lineup, reasons, starts_afresh, basis, taken_tables }
        })
        .await
    }
}

/// Asks for the next round to be paired, or with `again` the last one, as long as it has no result.
pub async fn begin_draft(app: &App, by: &Organiser, id: TournamentId, again: bool) -> Result<PendingDraft> {
    let now = tournaments::load(app, *by, id).await?;
    if !now.format().pairs_round_by_round() || !now.schedule.is_drawn() {
        return Err(Error::NotFound);
    }
    let round = match now.round_to_pair().or(now.open_round().filter(|_| again)) {
        Some(round) => round,
        None if now.schedule.is_finished() => return Err(Error::Draw(DrawError::NoRoundsLeft)),
        None => return Err(Error::Draw(DrawError::RoundUndecided)),
    };
    let others = others_in_play(&mut *app.store.read().await?, &now.tournament).await?;
    let taken_tables = others.iter().flat_map(|other| other.tables()).collect();
    let app = app.clone();
    run_blocking(move || {
        let basis = basis(&now);
        let published = published(&now, round);
        let state = now.after_round(round - 1);
        let key = RoundKey::new(state.format(), state.entrants(), &state.schedule);
        let before = state.clone();
        let pair = move |watch: &Watch| before.format().next_round(before.entrants(), &before.schedule, watch);
        PendingDraft { state, basis, published, taken_tables, proposal: app.proposals.ask(key, pair) }
    })
    .await
}

/// Does what [`begin_draft`] does, and waits for the pairer.
pub async fn draft(app: &App, by: &Organiser, id: TournamentId, again: bool) -> Result<Draft> {
    begin_draft(app, by, id, again).await?.wait().await
}

/// Publishes a round. A match or a bye is repeated only where the organiser `accepts_repeats`.
pub async fn publish(app: &App, by: &Organiser, draft: &Draft, accepts_repeats: bool) -> Result<()> {
    backups::back_up_if_possible(app, Cause::Round).await;
    save_round(app, by, draft, accepts_repeats).await
}

async fn save_round(app: &App, by: &Organiser, draft: &Draft, accepts_repeats: bool) -> Result<()> {
    if draft.lineup.0.len() < 2 {
        return Err(Error::Draw(DrawError::TooFewPlayers));
    }
    if draft.has_repeats() && !accepts_repeats {
        return Err(Error::Draw(DrawError::Repeats));
    }
    let id = draft.state.tournament.id;
    let round = draft.round();
    let mut change = app.change(by).await?;
    if basis(&change.state(id).await?) != draft.basis {
        return Err(Error::ChangedMeanwhile);
    }
    let pairings = draft.pairings();
    matches::delete_from(&mut change, id, round).await?;
    change.seat(id, &pairings).await?;
    let by_hand = pairings.iter().any(|pairing| pairing.why == Some(Why::ByHand));
    change.log(id, HistoryEvent::RoundPaired { round, concession: draft.concession, by_hand }).await?;
    change.commit().await
}

/// Publishes the next round of each category that waits for one, unless its pairing had to bend a rule.
/// Returns the first that had to, for the organiser to look over.
pub async fn pair_event(app: &App, by: &Organiser, event: EventId) -> Result<Option<TournamentId>> {
    backups::back_up_if_possible(app, Cause::Round).await;
    let mut held_back = None;
    for category in event::load(app, *by, event).await?.categories.iter().filter(|each| each.round_to_pair().is_some())
    {
        let draft = draft(app, by, category.tournament.id, false).await?;
        if draft.concession.is_none() && draft.lineup.0.len() >= 2 {
            save_round(app, by, &draft, false).await?;
        } else {
            held_back = held_back.or(Some(category.tournament.id));
        }
    }
    Ok(held_back)
}

/// Takes back the last round, which is possible until its first result. The first round goes with the draw.
/// On a club ladder it can be any round without a result.
pub async fn take_back(app: &App, by: &Organiser, id: TournamentId, round: u32) -> Result<()> {
    if tournaments::load(app, *by, id).await?.format().plays_by_evenings() {
        return evenings::take_back(app, by, id, round).await;
    }
    let mut change = app.change(by).await?;
    if change.state(id).await?.round_to_take_back() != Some(round) {
        return Err(Error::HasResults);
    }
    matches::delete_from(&mut change, id, round).await?;
    change.log(id, HistoryEvent::RoundTakenBack { round }).await?;
    change.commit().await
}

/// Ends the tournament with the rounds that have been played, or without rounds with the matches that are called.
/// A club ladder is finished once the games of its last round are decided.
pub async fn finish_early(app: &App, by: &Organiser, id: TournamentId) -> Result<()> {
    let state = tournaments::load(app, *by, id).await?;
    if state.format().plays_by_evenings() {
        return evenings::set_closed(app, by, id, true).await;
    }
    if !state.format().has_rounds() {
        return without_rounds::set_closing(app, by, id, Closing { is_closed: true, ..state.tournament.closing }).await;
    }
    let mut setup = state.tournament.setup.clone();
    setup.format = setup.format.with_rounds(Some(state.schedule.last_main_round()));
    tournaments::edit(app, by, id, &setup).await
}

/// Ends the rounds in the middle of one. Its open matches are called off, but for those that slips have reported,
/// and a round without any result goes whole.
pub async fn break_off(app: &App, by: &Organiser, id: TournamentId) -> Result<()> {
    backups::back_up_if_possible(app, Cause::Round).await;
    let mut change = app.change(by).await?;
    let state = change.state(id).await?;
    let (round, in_round) =
        state.schedule.rounds().last().filter(|_| state.can_break_off()).ok_or(Error::ChangedMeanwhile)?;
    let claimed = change.claimed(state.tournament.event_id).await?;
    let is_unplayed = |each: &&Match| each.decision().is_none() && !claimed.contains(&each.id);
    let goes_whole = in_round.iter().all(|each| is_unplayed(&each));
    let dropped: Vec<&Match> =
        in_round.iter().filter(is_unplayed).filter(|each| goes_whole || !each.is_bye()).collect();
    matches::delete(&mut change, &dropped.iter().map(|each| each.id).collect::<Vec<_>>()).await?;
    let mut setup = state.tournament.setup.clone();
    setup.format = setup.format.with_rounds(Some(round - u32::from(goes_whole)));
    store::tournaments::update(&mut change, id, &setup).await?;
    let notes = dropped.iter().filter_map(|each| state.note(each));
    let called_off = notes.map(|note| HistoryEvent::Match(note, MatchEvent::CalledOff));
    change.log_all(id, &called_off.chain([HistoryEvent::FormatChanged(setup.format)]).collect::<Vec<_>>()).await?;
    change.commit().await
}

/// Returns the players of each table that `round` has now, and why they meet.
fn published(state: &TournamentView, round: u32) -> Vec<(Vec<usize>, Option<Why>)> {
    let seeds: HashMap<_, usize> = state.entrants().iter().map(|entrant| entrant.id).zip(0..).collect();
    let seats = |each: &Match| {
        [each.seats().light, each.seats().dark]
            .into_iter()
            .filter_map(|seat| seeds.get(&seat.entry()?).copied())
            .collect()
    };
    state
        .schedule
        .matches()
        .iter()
        .filter(|each| each.pairing.round == round)
        .map(|each| (seats(each), each.pairing.why))
        .collect()
}
