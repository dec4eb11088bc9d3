use std::collections::{HashMap, HashSet};
use std::ops::Range;

use askama::Template;

use crate::app::TournamentView;
use crate::referee::Side;
use crate::text::phrases::{self, Named};
use crate::text::{Language, formats, rounds, t};
use crate::tournament::ranking::Column;
use crate::tournament::state::finals::finalists;
use crate::tournament::{Entrant, EntryId, Part, PlayerDetails, Score, Standing, TieBreak};
use crate::web::paths;

/// A list for the public can be cut down to so many places.
pub const TOPS: [usize; 3] = [3, 5, 10];

#[derive(Template)]
#[template(path = "play/parts/standings.html")]
pub struct StandingsTable<'a> {
    l: Language,
    state: &'a TournamentView,
    rows: Vec<Row<'a>>,
    columns: Vec<Column>,
    /// How its rows are ranked, in words.
    ranking: String,
    is_final: bool,
    /// Where it is one of several.
    heading: Option<String>,
    has_note: bool,
    /// Each tie-break is named under the player whom it puts ahead.
    pub names_tie_breaks: bool,
    pub names: Names,
}

/// Names lead to score cards, unless the table stands outside the program.
#[derive(PartialEq, Eq)]
pub enum Names {
    Linked,
    Plain,
}

pub struct Row<'a> {
    pub standing: Standing,
    pub player: &'a PlayerDetails,
    pub affiliation: String,
    is_absent: bool,
    /// The badge says that the player has left, never came, or goes through.
    badge: Option<String>,
}

/// Writes a rank, with a shared one as `5=`.
pub fn shared_rank(rank: usize, shared: bool) -> String {
    format!("{rank}{}", if shared { "=" } else { "" })
}

pub fn rank(of: &Standing) -> String {
    if of.unranked { "–".to_owned() } else { shared_rank(of.rank, of.shared) }
}

pub fn departure(l: Language, of: &Entrant) -> Option<String> {
    Some(if of.attendance.departure?.disqualified {
        t!(l, "attendance-disqualified")
    } else {
        t!(l, "attendance-withdrawn")
    })
}

/// Lists what each player scored in the matches of play-offs.
fn play_off_scores(state: &TournamentView) -> HashMap<EntryId, Vec<Score>> {
    let mut by_player: HashMap<EntryId, Vec<Score>> = HashMap::new();
    for (players, scores) in state.schedule.of_part(Part::PlayOff).filter_map(|each| each.players().zip(each.scores()))
    {
        for side in Side::BOTH {
            by_player.entry(players[side]).or_default().push(scores[side]);
        }
    }
    by_player
}

/// Says that a player goes through, and by what if there was a tie.
fn through_by(l: Language, entrant: &Entrant, play_off: Option<&Vec<Score>>) -> String {
    match play_off {
        _ if entrant.won_cut_lot == Some(true) => t!(l, "standings-through-by-lot"),
        None => t!(l, "standings-through"),
        Some(scores) => {
            t!(l, "standings-through-by-play-off", wins = l.score(scores.iter().copied().sum()), played = scores.len())
        }
    }
}

/// Returns those who took no part, once that is certain.
fn absentees(state: &TournamentView) -> HashSet<EntryId> {
    if state.is_finished() { state.absentees() } else { HashSet::new() }
}

impl<'a> StandingsTable<'a> {
    /// Builds the standings of the whole field.
    pub fn new(l: Language, state: &'a TournamentView) -> Self {
        let mut table = Self {
            is_final: state.is_finished(),
            ..Self::of(l, state, state.standings(), state.columns(), &absentees(state))
        };
        if state.tournament.setup.finals.is_some() && state.schedule.has_bracket() {
            table.ranking = t!(l, "standings-finals-note");
        }
        table
    }

    /// Builds the standings of the whole field once that has a ranking, and then each table of the stage before the
    /// finals.
    pub fn all(l: Language, state: &'a TournamentView) -> Vec<Self> {
        Self::of_groups(l, state, 0..usize::MAX)
    }

    /// Does what [`Self::all`] does for these `groups`, which count from 0. The whole field goes with the first.
    pub fn of_groups(l: Language, state: &'a TournamentView, groups: Range<usize>) -> Vec<Self> {
        let Some(cut) = state.cut() else { return vec![Self::new(l, state)] };
        let is_settled =
            state.schedule.is_finished() && state.round_to_pair().is_none() || state.is_past_the_first_stage();
        let through = if state.schedule.has_bracket() {
            finalists(&state.schedule)
        } else {
            cut.through.into_iter().flatten().collect()
        };
        let absentees = absentees(state);
        let play_offs = play_off_scores(state);
        let has_whole_field = state.schedule.has_bracket() && groups.start == 0;
        let mut tables = Vec::from_iter(has_whole_field.then(|| Self::new(l, state)));
        for rows in state.first_stage().into_iter().take(groups.end).skip(groups.start) {
            let group = rows.first().and_then(|row| row.group).map(|number| rounds::group(l, number));
            let heading = group.or(state.schedule.has_bracket().then(|| state.format().name(l)));
            let mut table =
                Self { heading, has_note: false, ..Self::of(l, state, rows, state.format().columns(), &absentees) };
            for row in table.rows.iter_mut().filter(|row| is_settled && through.contains(&row.standing.entry)) {
                let entry = row.standing.entry;
                row.badge = Some(through_by(l, state.entrant(entry), play_offs.get(&entry)));
            }
            tables.push(table);
        }
        if let Some(last) = tables.last_mut() {
            last.has_note = true;
        }
        tables
    }

    fn of(
        l: Language,
        state: &'a TournamentView,
        standings: Vec<Standing>,
        columns: Vec<Column>,
        absentees: &HashSet<EntryId>,
    ) -> Self {
        let row = |standing: Standing| {
            let entrant = state.entrant(standing.entry);
            // Without rounds, leaving is also how the organiser marks someone who never came.
            let is_absent = absentees.contains(&entrant.id);
            let never_came = is_absent.then(|| t!(l, "attendance-never-came"));
            Row {
                standing,
                is_absent,
                player: &entrant.player.details,
                affiliation: entrant.affiliation(),
                badge: if is_absent && !state.format().has_rounds() {
                    never_came
                } else {
                    departure(l, entrant).or(never_came)
                },
            }
        };
        let rows = standings.into_iter().map(row).collect();
        let ranking = formats::ranking(l, state.format());
        Self {
            l,
            state,
            rows,
            columns,
            ranking,
            is_final: false,
            heading: None,
            has_note: true,
            names_tie_breaks: false,
            names: Names::Linked,
        }
    }

    pub fn length(&self) -> usize {
        self.rows.len()
    }

    pub fn keep_rows(&mut self, shown: Range<usize>) {
        self.rows = self.rows.drain(..).skip(shown.start).take(shown.len()).collect();
    }

    /// Keeps the players of these first `places`, and all who share one of them, unless they never came.
    pub fn keep_top(&mut self, places: usize) {
        self.rows.retain(|row| row.standing.is_in_top(places) && !row.is_absent);
    }

    pub fn entries(&self) -> impl Iterator<Item = EntryId> {
        self.rows.iter().map(|row| row.standing.entry)
    }

    pub fn has_ties_broken(&self) -> bool {
        self.any(|row| row.ahead_by.is_some())
    }

    /// Returns the tie-break to name under a player: if asked, and otherwise only a lot or what decides a medal.
    fn tie_break_of(&self, row: &Standing) -> Option<TieBreak> {
        row.ahead_by.filter(|&by| self.names_tie_breaks || by == TieBreak::Lot || self.is_final && row.rank <= 3)
    }

    pub fn title(&self) -> String {
        match self.state.round_to_pair() {
            _ if self.state.is_finished() => t!(self.l, "standings-final"),
            Some(next) => t!(self.l, "standings-after", round = next - 1),
            None => match self.state.ladder().map(|ladder| ladder.rounds).filter(|&rounds| rounds > 0) {
                Some(round) => t!(self.l, "standings-after", round = round),
                None => t!(self.l, "standings-so-far"),
            },
        }
    }

    /// Returns the first three places, once they are final, unless a crowd shares them.
    pub fn podium(&self) -> &[Row<'a>] {
        const MOST_ON_THE_PODIUM: usize = 4;
        let placed =
            self.rows.iter().take_while(|row| self.is_final && row.standing.is_in_top(3) && !row.is_absent).count();
        &self.rows[..if placed <= MOST_ON_THE_PODIUM { placed } else { 0 }]
    }

    /// Returns those of the podium who have this rank.
    pub fn on_step(&self, rank: usize) -> &[Row<'a>] {
        let mut steps = self.podium().chunk_by(|a, b| a.standing.rank == b.standing.rank);
        steps.find(|step| step[0].standing.rank == rank).unwrap_or_default()
    }

    fn has_tie_breaks(&self) -> bool {
        self.columns.iter().any(|column| column.tie_break().is_some())
    }

    fn any(&self, has: fn(&Standing) -> bool) -> bool {
        self.rows.iter().any(|row| has(&row.standing))
    }

    /// Returns the columns, each with its CSS classes. Those for draws and movement wait until there is any.
    fn shown_columns(&self) -> Vec<(Column, &'static str)> {
        let has_points = self.columns.contains(&Column::Points);
        let first_tie_break = self.columns.iter().find(|column| column.tie_break().is_some());
        // A phone has room for the two columns that say most.
        let classes = |column: Column| match column {
            Column::Points | Column::Movement | Column::Evenings => "number",
            Column::Played | Column::Wins if !has_points => "number",
            Column::TieBreak(_) if Some(&column) == first_tie_break => "number",
            Column::Played | Column::Wins | Column::Draws | Column::Losses | Column::TieBreak(_) => "number roomy",
        };
        let has_draws = self.any(|row| row.draws > 0);
        let has_movement = self.any(|row| row.movement.is_some());
        let shown = self.columns.iter().filter(|&&column| match column {
            Column::Draws => has_draws,
            Column::Movement => has_movement,
            _ => true,
        });
        shown.map(|&column| (column, classes(column))).collect()
    }

    /// Returns the CSS class that a cell has beyond its column's.
    fn accent(row: &Standing, column: Column) -> &'static str {
        match (column, row.movement.unwrap_or_default().signum()) {
            (Column::Points, _) => " points",
            (Column::Movement, 1) => " climbed",
            (Column::Movement, -1) => " dropped",
            _ => "",
        }
    }

    /// Whether each name leads to the card that explains its score.
    fn has_cards(&self) -> bool {
        let format = self.state.format();
        self.names == Names::Linked
            && (format.has_score_cards() || format.plays_by_evenings())
            && self.state.schedule.is_drawn()
    }

    /// Returns what stands for a column whose name is too long for its figures.
    fn short_heading(&self, column: Column) -> Option<String> {
        match column {
            Column::Movement => Some("▲▼".to_owned()),
            _ => {
                column.tie_break().map(|own| phrases::abbreviation(own).map_or_else(|| own.name(self.l), str::to_owned))
            }
        }
    }

    fn has_shared_ranks(&self) -> bool {
        self.any(|row| row.shared && !row.still_in && !row.unranked)
    }
}
