//! A Swiss tournament to and from FIDE's TRF.

use std::collections::HashMap;

use chrono::Local;

use crate::app::admin::backups;
use crate::app::core::change::Change;
use crate::app::events::tournaments;
use crate::app::{App, Applicant, EntryList, Error, Identity, NewTournament, Organiser, Result};
use crate::files::decode;
use crate::files::trf::{self, Letters, Listed, Trf, TrfError};
use crate::referee::{Ending, GameReport, Report, Settings, Side};
use crate::store::backups::Cause;
use crate::store::{HistoryEvent, entries};
use crate::tournament::formats::swiss::Swiss;
use crate::tournament::score_card::{Round, ScoreCard, cards};
use crate::tournament::{
    Event, Format, Lineup, Match, PlayerDetails, Progress, Schedule, Score, Setup, Tournament, TournamentId,
};

/// Writes the rounds that are decided as TRF, with the byes entered for the round after them.
pub async fn export(app: &App, by: &Organiser, id: TournamentId, letters: Letters) -> Result<(Tournament, String)> {
    let state = tournaments::load(app, *by, id).await?;
    let total_rounds = state
        .planned_rounds()
        .filter(|_| state.format().has_score_cards() && state.schedule.is_drawn())
        .ok_or(Error::NotFound)?;
    let is_over = |matches: &[Match]| Progress::of(matches).is_complete();
    let decided =
        state.schedule.main_rounds().take_while(|(_, matches)| is_over(matches)).last().map_or(0, |(round, _)| round);
    let state = state.after_round(decided);
    let entrants = state.entrants();
    let ranks = state.standings().iter().map(|row| (row.entry, row.rank)).collect::<HashMap<_, _>>();
    let mut cards = cards(entrants, &state.schedule);
    for (card, entrant) in cards
        .iter_mut()
        .zip(entrants)
        .filter(|(_, entrant)| decided < total_rounds && !entrant.attendance.plays_in(decided + 1))
    {
        card.push(Round::Excused(entrant.attendance.excusal(decided + 1).unwrap_or_default()));
    }
    let players: Vec<Listed> = (entrants.iter())
        .map(|each| Listed { details: &each.player.details, rank: ranks[&each.id], separations: &each.separations })
        .collect();
    let text = trf::write(&state.tournament.setup.name, total_rounds, decided as usize, &players, &cards, letters);
    Ok((state.into_tournament(), text))
}

/// Makes a new tournament of the file, with new players. It is named `fallback` if the file has no name.
pub async fn import(app: &App, by: &Organiser, bytes: &[u8], fallback: String) -> Result<TournamentId> {
    backups::back_up(app, Cause::Import).await?;
    let file = trf::read(&decode(bytes).map_err(Error::File)?).map_err(Error::Trf)?;
    file.check_pairable().map_err(Error::Trf)?;
    let paired = u32::try_from(file.cards[0].len()).unwrap_or(u32::MAX);
    let stated = file.total_rounds.and_then(|rounds| u32::try_from(rounds).ok());
    let rounds = stated.unwrap_or(Swiss::default().rounds_for(file.players.len())).max(paired);
    let draws = file.cards.iter().flatten().any(|round| round.is_played() && round.score() == Score::HALF);
    let setup = Setup {
        name: file.name.clone().unwrap_or(fallback),
        format: Format::Swiss(Swiss { rounds: Some(rounds), ..Swiss::default() }),
        finals: None,
        settings: Settings { draws, ..Settings::default() },
        event: Event { name: None, date: Local::now().date_naive(), venue: None },
    };
    let applicant = |(number, details): &(u32, PlayerDetails)| Applicant {
        details: if details.name.is_empty() { PlayerDetails::named(number.to_string()) } else { details.clone() },
        identity: Some(Identity::New),
    };
    let entry_list = EntryList { applicants: file.players.iter().map(applicant).collect(), registered: Vec::new() };
    let mut change = app.change(by).await?;
    let id = change.create_tournament(&NewTournament::new(setup, None, entry_list)).await?;
    change.replay_rounds(id, &file).await?;
    change.log(id, HistoryEvent::TrfImported).await?;
    change.commit().await?;
    Ok(id)
}

impl Change {
    async fn replay_rounds(&mut self, id: TournamentId, file: &Trf) -> Result<()> {
        let seeds = entries::of(self, id).await?;
        let mut schedule = Schedule::default();
        for ((entrant, seed), separations) in seeds.iter().zip(1..).zip(&file.separations) {
            entries::add_separations(self, entrant.id, separations).await?;
            entries::set_seed(self, entrant.id, seed, true).await?;
        }
        for (index, round) in (0..file.cards[0].len()).zip(1..) {
            let (lineup, told) = round_of(&file.cards, index);
            if told.is_empty() {
                return Err(Error::Trf(TrfError::EmptyRound { round }));
            }
            self.seat(id, &lineup.pairings(&seeds, &schedule, |_| None)).await?;
            let state = self.state(id).await?;
            let paired = state.schedule.matches().iter().filter(|each| each.pairing.round == round);
            self.save_reports(&state, paired.copied().zip(told).collect()).await?;
            schedule = Schedule::clone(&state.schedule);
            for (player, card) in file.cards.iter().enumerate() {
                // A round has one bye here, so any other keeps its point as an absence.
                if matches!(card[index], Round::Excused(_))
                    || card[index] == Round::Bye && lineup.0.last() != Some(&player)
                {
                    entries::set_excusal(self, seeds[player].id, round, Some(card[index].score())).await?;
                }
            }
        }
        for &(player, round, score) in &file.excused {
            entries::set_excusal(self, seeds[player].id, round, Some(score)).await?;
        }
        Ok(())
    }
}

/// Reads one round's tables, each with its report.
fn round_of(cards: &[ScoreCard], index: usize) -> (Lineup, Vec<Report>) {
    let mut seats = Vec::new();
    let mut told = Vec::new();
    let mut bye = None;
    for (player, card) in cards.iter().enumerate() {
        let (opponent, side, report) = match card[index] {
            Round::Played { opponent, side, score: Score::HALF } if player < opponent => {
                (opponent, side, Report { game: Some(GameReport::new(Ending::Level)), ..Report::default() })
            }
            Round::Played { opponent, side, score: Score::ONE } => {
                (opponent, side, Report { winner: Some(side), ..Report::default() })
            }
            Round::Forfeit { opponent, side, won: true } => (opponent, side, Report::conceded(side, Ending::Forfeit)),
            Round::Forfeit { opponent, side, .. } if player < opponent && cards[opponent][index].is_absence() => {
                (opponent, side, Report::NO_SHOW)
            }
            Round::Bye => {
                bye = Some(player);
                continue;
            }
            _ => continue,
        };
        seats.extend(if side == Side::Light { [player, opponent] } else { [opponent, player] });
        told.push(report);
    }
    seats.extend(bye);
    (Lineup(seats), told)
}
