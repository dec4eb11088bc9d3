//! Players, pairings, results, standings and games, laid out so that they can be imported again.

mod games;
mod matches;

use serde::Deserialize;

use super::tournament_reports::TournamentReports;
use crate::app::players::register;
use crate::app::{App, Organiser, Result, Search, TournamentView};
use crate::files::export::{Spreadsheet, Value};
use crate::text::phrases::Named;
use crate::text::{Language, rounds, t};
use crate::tournament::{PlayerDetails, Tournament, TournamentId};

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
    Ok(players(l, register::search(app, by, &Search::default()).await?.iter().map(|player| &player.details)))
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
        Subject::Players => players(l, recorded.state.entrants().iter().map(|entrant| &entrant.player.details)),
        Subject::Pairings => matches::pairings(l, &recorded, round),
        Subject::Results => matches::results(l, &recorded, round),
        Subject::Standings => standings(l, &recorded.state),
    };
    Ok((recorded.state.tournament, table))
}

/// Every game that has a legal move list.
pub async fn pgn(app: &App, by: &Organiser, id: TournamentId) -> Result<(Tournament, String)> {
    let recorded = TournamentReports::load(&mut *app.store.read().await?, by, id).await?;
    let text = games::pgn(&recorded);
    Ok((recorded.state.tournament, text))
}

fn player_headings(l: Language) -> [String; 5] {
    [
        t!(l, "field-player-name"),
        t!(l, "field-class"),
        t!(l, "field-pupil-number"),
        t!(l, "field-gender"),
        t!(l, "field-school"),
    ]
}

fn player_cells(l: Language, player: &PlayerDetails) -> [Value; 5] {
    let PlayerDetails { name, class, number, gender, school } = player.clone();
    [name.into(), class.into(), number.into(), gender.map(|gender| gender.name(l)).into(), school.into()]
}

fn players<'a>(l: Language, players: impl Iterator<Item = &'a PlayerDetails>) -> Spreadsheet {
    let rows = players.map(|player| player_cells(l, player).into()).collect();
    Spreadsheet { title: t!(l, "players"), headings: player_headings(l).into(), rows, ..Spreadsheet::default() }
}

fn standings(l: Language, state: &TournamentView) -> Spreadsheet {
    let standings = state.standings();
    let mut headings = vec![t!(l, "rank")];
    headings.extend(player_headings(l));
    headings.extend([
        t!(l, "column-played"),
        t!(l, "column-wins"),
        t!(l, "column-draws"),
        t!(l, "column-losses"),
        t!(l, "points"),
    ]);
    if standings.first().is_some_and(|row| row.swiss.is_some()) {
        headings.extend([t!(l, "tie-break-buchholz-cut-1"), t!(l, "tie-break-buchholz")]);
    }
    headings
        .extend(standings.first().and_then(|row| row.sonneborn_berger).map(|_| t!(l, "tie-break-sonneborn-berger")));
    headings.extend(standings.first().and_then(|row| row.group).map(|_| t!(l, "column-group")));
    let rows = standings.iter().map(|row| {
        let mut cells = vec![u32::try_from(row.rank).ok().filter(|_| !row.still_in && !row.unranked).into()];
        cells.extend(player_cells(l, &state.entrant(row.entry).player.details));
        cells.extend([row.played(), row.wins, row.draws, row.losses].map(Value::Count));
        cells.extend(
            [
                Some(row.points),
                row.swiss.map(|values| values.buchholz_cut_1),
                row.swiss.map(|values| values.buchholz),
                row.sonneborn_berger,
            ]
            .into_iter()
            .flatten()
            .map(Value::Score),
        );
        cells.extend(row.group.map(|group| rounds::group_letters(group).into()));
        cells
    });
    Spreadsheet { title: t!(l, "standings"), headings, rows: rows.collect(), ..Spreadsheet::default() }
}
