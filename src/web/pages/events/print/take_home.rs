//! A slip for each player to take home, with their games and something kind.

use std::collections::HashMap;

use askama::Template;
use axum::extract::State;
use axum::response::Response;

use super::batch::{PrintBatch, Scope};
use crate::app::{App, Organiser, Result, TournamentView};
use crate::referee::Side;
use crate::text::names::compare;
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::ranking::highlights::{Highlight, Outing};
use crate::tournament::{Entrant, EntryId, Match, Score};
use crate::web::http::context::PageContext;
use crate::web::paths;

#[derive(Template)]
#[template(path = "events/print/take_home.html")]
struct TakeHomeSheets<'a> {
    context: &'a PageContext,
    batch: &'a PrintBatch,
    sheets: Vec<(&'a TournamentView, Vec<Slip<'a>>)>,
}

struct Slip<'a> {
    entrant: &'a Entrant,
    /// Each game has the name of its opponent.
    games: Vec<(String, Outing)>,
    praise: String,
}

/// Returns how many slips share a sheet, which is fewer where they have more games to list.
fn on_a_sheet(slips: &[Slip]) -> usize {
    match slips.iter().map(|slip| slip.games.len()).max().unwrap_or_default() {
        ..=4 => 8,
        5..=7 => 6,
        8..=14 => 4,
        _ => 2,
    }
}

fn outcome(l: Language, game: &Outing) -> String {
    match game.score {
        Score::ONE => t!(l, "home-won"),
        Score::HALF => t!(l, "home-drew"),
        _ => t!(l, "home-lost"),
    }
}

/// Makes a slip for everyone who has played a game, by name. A bye or a forfeit is no game.
fn slips(l: Language, state: &TournamentView) -> Vec<Slip<'_>> {
    let mut played: Vec<&Match> = state.schedule.matches().iter().filter(|each| each.is_played()).collect();
    // A queue may have called them out of the order of their rounds.
    played.sort_by_key(|each| each.timing.ended);
    let mut games: HashMap<EntryId, Vec<Outing>> = HashMap::new();
    for each in played {
        let Some(((players, scores), decision)) = each.players().zip(each.scores()).zip(each.decision()) else {
            continue;
        };
        for side in Side::BOTH {
            let game = Outing { opponent: players[!side], score: scores[side], reason: decision.reason };
            games.entry(players[side]).or_default().push(game);
        }
    }
    let mut medallists = if state.is_finished() { state.standings() } else { Vec::new() };
    medallists.retain(|row| row.is_in_top(3));
    // A slip goes to one family, and names the children of others.
    let public = state.clone().with_public_full_names();
    let slip = |entrant| {
        let &Entrant { id, is_erased, .. } = entrant;
        let games = games.remove(&id).filter(|_| !is_erased)?;
        let praise = praise(l, &public, Highlight::of(id, &games, &medallists));
        Some(Slip {
            entrant,
            praise,
            games: games.into_iter().map(|game| (public.name(game.opponent), game)).collect(),
        })
    };
    let mut slips: Vec<Slip> = state.entrants().iter().filter_map(slip).collect();
    slips.sort_by(|a, b| compare(&a.entrant.player.details.name, &b.entrant.player.details.name));
    slips
}

fn praise(l: Language, state: &TournamentView, highlight: Highlight) -> String {
    match highlight {
        Highlight::Medal { rank, is_shared: false } => t!(l, "praise-medal", rank = rank),
        Highlight::Medal { rank, is_shared: true } => t!(l, "praise-shared-medal", rank = rank),
        Highlight::Unbeaten { games } => t!(l, "praise-unbeaten", count = games),
        Highlight::BeatMedallist(opponent) => t!(l, "praise-beat-medallist", name = state.name(opponent)),
        Highlight::WinsRunning(wins) => t!(l, "praise-wins-running", count = wins),
        Highlight::WonAfterALoss => t!(l, "praise-came-back"),
        Highlight::Wins(wins) => t!(l, "praise-wins", count = wins),
        Highlight::DrewWith(opponent) => t!(l, "praise-drew", name = state.name(opponent)),
        Highlight::WasLevelWith(opponent) => t!(l, "praise-level", name = state.name(opponent)),
        Highlight::HeldOutAgainst(opponent) => t!(l, "praise-held-out", name = state.name(opponent)),
        Highlight::TookPart { opponents } => t!(l, "praise-took-part", count = opponents),
    }
}

pub async fn show<P: Into<Scope>>(
    path: P,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let batch = &PrintBatch::load(&app, by, path.into()).await?;
    let sheets = batch.categories.iter().map(|category| (category, slips(context.l, category)));
    context.show(&TakeHomeSheets {
        context: &context,
        batch,
        sheets: sheets.filter(|(_, slips)| !slips.is_empty()).collect(),
    })
}
