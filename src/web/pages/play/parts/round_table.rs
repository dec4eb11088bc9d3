use std::collections::{HashMap, HashSet};
use std::ops::Range;

use askama::Template;

use super::marks::{Mark, legend};
use super::standings::rank;
use crate::app::TournamentView;
use crate::referee::Side;
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::{EntryId, Match, MatchId, Part, Standing};
use crate::web::pages::shared::words::word;
use crate::web::paths;

/// A cross table in the order of the standings, with a column for each round, or without rounds for each game.
#[derive(Template)]
#[template(path = "play/parts/round_table.html")]
pub(super) struct RoundTable {
    l: Language,
    rounds: u32,
    has_rounds: bool,
    rows: Vec<Row>,
    legend: String,
}

struct Row {
    seed: u32,
    name: String,
    /// A round that the player was left out of gives only its score.
    cells: Vec<Result<Cell, &'static str>>,
    points: String,
    rank: String,
}

struct Cell {
    id: MatchId,
    side: Side,
    /// The seed and the name. `None` is the bye.
    opponent: Option<(u32, String)>,
    score: Option<&'static str>,
    mark: Option<Mark>,
}

impl RoundTable {
    pub fn columns(&self) -> u32 {
        self.rounds
    }

    /// Builds the `shown` rows, which count from 0.
    pub fn new(l: Language, state: &TournamentView, shown: Range<usize>) -> Self {
        let standings: Vec<Standing> =
            state.first_stage().into_iter().flatten().take(shown.end).skip(shown.start).collect();
        let players: HashSet<EntryId> = standings.iter().map(|row| row.entry).collect();
        let is_shown = |each: &&Match| {
            Side::BOTH.iter().filter_map(|&side| each.seats()[side].entry()).any(|own| players.contains(&own))
        };
        let matches: Vec<&Match> = state.schedule.of_part(Part::Main).filter(is_shown).collect();
        let named = |entry| {
            let entrant = state.entrant(entry);
            (entrant.seed.unwrap_or_default(), entrant.label())
        };
        let mut cells: HashMap<(EntryId, u32), Cell> = HashMap::new();
        let has_rounds = state.format().has_rounds();
        let mut games: HashMap<EntryId, u32> = HashMap::new();
        for (each, side) in matches.iter().flat_map(|&each| Side::BOTH.map(|side| (each, side))) {
            let Some(own) = each.seats()[side].entry() else { continue };
            if state.entrant(own).attendance.excusal_at(each, side).is_some() {
                continue;
            }
            let opponent = each.seats()[!side].entry().map(named);
            let score = each.scores().map(|scores| scores[side].symbol());
            let nth = *games.entry(own).and_modify(|count| *count += 1).or_insert(1);
            cells.insert(
                (own, if has_rounds { each.pairing.round } else { nth }),
                Cell { id: each.id, side, opponent, score, mark: Mark::of(l, each, side) },
            );
        }
        let rounds = if has_rounds { state.schedule.last_main_round() } else { games.into_values().max().unwrap_or(0) };
        let rows = standings.into_iter().map(|row| {
            let (seed, name) = named(row.entry);
            let excused = |round| state.entrant(row.entry).attendance.excusal(round).unwrap_or_default().symbol();
            let cell = |round| cells.remove(&(row.entry, round)).ok_or_else(|| excused(round));
            Row { seed, name, cells: (1..=rounds).map(cell).collect(), points: l.score(row.points), rank: rank(&row) }
        });
        Self { l, rounds, has_rounds, rows: rows.collect(), legend: legend(l, matches.into_iter()) }
    }
}
