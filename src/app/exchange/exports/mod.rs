//! Players, pairings, results, standings and games, laid out so that they can be imported again.

mod games;
mod matches;
mod players;
mod standings;

use serde::Deserialize;

use super::tournament_reports::TournamentReports;
use crate::app::players::register;
use crate::app::{App, Organiser, Result, Search};
use crate::files::export::Spreadsheet;
use crate::text::Language;
use crate::tournament::{Tournament, TournamentId};

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Subject {
    Players,
    Pairings,
    Results,
    Standings,
}

pub async fn register_spreadsheet(app: &App, by: &Organiser, l: Language) -> Result<Spreadsheet> {
    Ok(players::spreadsheet(
        l,
        register::search(app, by, &Search::default()).await?.iter().map(|player| &player.details),
    ))
}

/// Pairings and results are of one `round`, or of all.
pub async fn spreadsheet(
    app: &App,
    by: &Organiser,
    l: Language,
    id: TournamentId,
    subject: Subject,
    round: Option<u32>,
) -> Result<(Tournament, Spreadsheet)> {
    let recorded = TournamentReports::load(&mut *app.store.read().await?, by, id).await?;
    let table = match subject {
        Subject::Players => {
            players::spreadsheet(l, recorded.state.entrants().iter().map(|entrant| &entrant.player.details))
        }
        Subject::Pairings => matches::pairings(l, &recorded, round),
        Subject::Results => matches::results(l, &recorded, round),
        Subject::Standings => standings::spreadsheet(l, &recorded.state),
    };
    Ok((recorded.state.into_tournament(), table))
}

/// Writes every game that has a legal move list as PGN.
pub async fn pgn(app: &App, by: &Organiser, id: TournamentId) -> Result<(Tournament, String)> {
    let recorded = TournamentReports::load(&mut *app.store.read().await?, by, id).await?;
    let text = games::pgn(&recorded);
    Ok((recorded.state.into_tournament(), text))
}
