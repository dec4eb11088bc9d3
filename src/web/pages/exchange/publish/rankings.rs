//! The rankings that are published, which the page, the pictures and the text have in common.

use chrono::NaiveDate;

use std::num::NonZeroUsize;

use serde::Deserialize;
use utoipa::IntoParams;

use crate::app::{EventView, TournamentView};
use crate::text::{Language, phrases, t};
use crate::tournament::categories::Contest;
use crate::tournament::ranking::Column;
use crate::web::pages::play::parts::standings::shared_rank;

/// How much of each ranking is made public.
#[derive(Clone, Copy, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Extent {
    /// Only the players in so many first places are named. Without it, all are.
    #[param(value_type = Option<usize>, minimum = 1)]
    top: Option<NonZeroUsize>,
}

impl Extent {
    pub fn top(self) -> Option<usize> {
        self.top.map(NonZeroUsize::get)
    }

    /// Returns the start of a query that asks for this extent.
    pub fn query(self) -> String {
        self.top.map(|top| format!("top={top}&")).unwrap_or_default()
    }

    fn has(self, rank: usize) -> bool {
        self.top().is_none_or(|top| rank <= top)
    }
}

/// The places of one category or one trophy.
pub struct Ranking {
    /// A tournament on its own has no title but its event's.
    pub title: Option<String>,
    pub is_final: bool,
    /// A ladder is sent week after week, so its text has the points and the movement too.
    is_ladder: bool,
    /// A ladder's table is that after this round, which may be of an earlier evening than the one being played.
    counted: Option<(u32, Option<NaiveDate>)>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub rank: usize,
    pub is_shared: bool,
    pub name: String,
    pub affiliation: String,
    pub points: Option<String>,
    /// A club ladder has the places gained or lost over its last evening, if there are any.
    pub movement: Option<String>,
}

impl Row {
    pub fn place(&self) -> String {
        shared_rank(self.rank, self.is_shared)
    }
}

impl Ranking {
    /// Returns its title, marked if its places can still change.
    pub fn heading(&self, l: Language) -> String {
        match (&self.title, self.is_final) {
            (Some(title), true) => title.clone(),
            (Some(title), false) => t!(l, "provisional", name = title),
            (None, true) => t!(l, "standings-final"),
            (None, false) => match self.counted {
                Some((round, Some(date))) => {
                    format!("{} · {}", t!(l, "standings-after", round = round), l.day_and_month(date))
                }
                Some((round, None)) => t!(l, "standings-after", round = round),
                None => t!(l, "standings-so-far"),
            },
        }
    }

    pub fn of_trophy(l: Language, contest: &Contest, extent: Extent) -> Self {
        let rows = contest.ranking.iter().filter(|team| extent.has(team.rank)).map(|team| Row {
            rank: team.rank,
            is_shared: team.shared,
            name: contest.name_of(team),
            affiliation: String::new(),
            points: Some(l.score(team.sum)),
            movement: None,
        });
        Self {
            title: Some(contest.trophy.name.clone()),
            is_final: contest.is_decided(),
            is_ladder: false,
            counted: None,
            rows: rows.collect(),
        }
    }
}

/// Whether a category has places to show. In a bracket nobody has one before the end.
pub fn has_places(category: &TournamentView) -> bool {
    category.is_finished() || category.schedule.has_results() && !category.is_in_bracket()
}

/// Returns the ranking of each category that has one, and then those of the trophies.
pub fn all(l: Language, event: &EventView, extent: Extent) -> Vec<Ranking> {
    let of_category = |category: &TournamentView| {
        let absentees = category.absentees();
        let mut placed = category.standings();
        placed.retain(|row| !row.unranked && !absentees.contains(&row.entry) && extent.has(row.rank));
        // A place is not shown as shared with someone who never came.
        let steps = placed.chunk_by(|a, b| a.rank == b.rank);
        let rows = steps.flat_map(|step| step.iter().map(|row| (row, row.shared && step.len() > 1)));
        let rows = rows.map(|(row, is_shared)| Row {
            rank: row.rank,
            is_shared,
            name: category.entrant(row.entry).player.details.name.clone(),
            affiliation: category.entrant(row.entry).affiliation(),
            points: (!category.is_in_bracket()).then(|| l.score(row.points)),
            movement: row.movement.filter(|&places| places != 0).map(|_| phrases::cell(l, row, Column::Movement)),
        });
        let title = event.sole().is_none().then(|| category.tournament.setup.name.clone());
        Ranking {
            title,
            is_final: category.is_finished(),
            is_ladder: category.format().plays_by_evenings(),
            counted: category.ladder().and_then(|ladder| ladder.evenings.last()).map(|end| (end.last_round, end.date)),
            rows: rows.collect(),
        }
    };
    let mut rankings: Vec<Ranking> = event.categories.iter().filter(|each| has_places(each)).map(of_category).collect();
    rankings.extend(event.contests().iter().map(|(_, contest)| Ranking::of_trophy(l, contest, extent)));
    rankings.retain(|ranking| !ranking.rows.is_empty());
    rankings
}

/// Says when and where an event is.
pub fn occasion(l: Language, event: &EventView) -> String {
    let date = l.period(event.period());
    event.details.venue.as_ref().map_or(date.clone(), |venue| format!("{date} · {venue}"))
}

/// Writes the rankings as a message, with so many `places` of each or with all.
pub fn text(l: Language, event: &EventView, rankings: &[Ranking], places: Option<usize>) -> String {
    let mut lines = vec![event.name().to_owned(), occasion(l, event)];
    for ranking in rankings {
        lines.extend([String::new(), ranking.heading(l)]);
        for row in ranking.rows.iter().filter(|row| places.is_none_or(|places| row.rank <= places)) {
            let affiliation =
                if row.affiliation.is_empty() { String::new() } else { format!(" ({})", row.affiliation) };
            let place = format!("{}. {}{affiliation}", row.rank, row.name);
            let more = [&row.points, &row.movement].into_iter().flatten().filter(|_| ranking.is_ladder).cloned();
            lines.push([place].into_iter().chain(more).collect::<Vec<_>>().join(" · "));
        }
    }
    lines.join("\n")
}
