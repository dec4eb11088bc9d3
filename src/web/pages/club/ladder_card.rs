//! A member's card on a ladder, which explains their score line by line.

use askama::Template;
use axum::response::Response;

use super::parts::race::Race;
use crate::app::{Error, Result, TournamentView};
use crate::text::{phrases, rounds, t};
use crate::tournament::formats::keizer::{Credit, Ladder, Line, Share};
use crate::tournament::ranking::Column;
use crate::tournament::{Entrant, PlayerId, Score, Standing};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::standings::rank;
use crate::web::pages::shared::tabs::Tab;
use crate::web::paths;

#[derive(Template)]
#[template(path = "club/ladder_card.html")]
struct CardPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    ladder: &'a Ladder,
    entrant: &'a Entrant,
    row: Standing,
    /// The first line is the member's own value.
    lines: Vec<Line>,
    race: Option<Race>,
}

impl CardPage<'_> {
    const TAB: Tab = Tab::Standings;

    /// Adds the lines up by their kinds, each with its words. A kind without lines is left out.
    fn subtotals(&self) -> Vec<(String, Score)> {
        let l = self.context.l;
        let of = |is_wanted: fn(&Line) -> bool, words: &dyn Fn(usize) -> String| {
            let lines: Vec<&Line> = self.lines.iter().filter(|line| is_wanted(line)).collect();
            (!lines.is_empty()).then(|| (words(lines.len()), lines.iter().map(|line| line.points()).sum()))
        };
        let subtotals = [
            of(|line| line.credit == Credit::OwnValue, &|_| self.what(&self.lines[0])),
            of(|line| result(line) == Some(Score::ONE), &|count| t!(l, "card-wins", count = count)),
            of(|line| result(line) == Some(Score::HALF), &|count| t!(l, "card-draws", count = count)),
            of(|line| result(line) == Some(Score::ZERO), &|count| t!(l, "card-losses", count = count)),
            of(|line| line.credit == Credit::Bye, &|count| t!(l, "card-byes", count = count)),
            of(|line| matches!(line.credit, Credit::Absence { .. }), &|count| t!(l, "card-absences", count = count)),
        ];
        subtotals.into_iter().flatten().collect()
    }

    /// Returns the lines of each evening under its name, the latest evening first.
    fn evenings(&self) -> Vec<(String, &[Line])> {
        let by_evening = self.lines.chunk_by(|a, b| a.evening == b.evening).rev();
        let named = by_evening.filter_map(|lines| {
            let evening = &self.ladder.evenings[lines[0].evening?];
            Some((rounds::evening(self.context.l, evening.date, evening.last_round), lines))
        });
        named.collect()
    }

    /// Whether the first evening gave points for an absence, as it does to everyone who joins later.
    fn begins_with_paid_absence(&self) -> bool {
        self.lines
            .get(1)
            .is_some_and(|line| matches!(line.credit, Credit::Absence { .. }) && line.share != Share::Nothing)
    }

    /// Says what a line is given for.
    fn what(&self, line: &Line) -> String {
        let l = self.context.l;
        match line.credit {
            Credit::OwnValue => t!(l, "card-own-value", place = self.ladder.place_worth(line.value)),
            Credit::Game { opponent, result, .. } => {
                let name = self.state.name(opponent);
                match result {
                    Some(Score::ONE) => t!(l, "card-won", name = name),
                    Some(Score::HALF) => t!(l, "card-drew", name = name),
                    Some(_) => t!(l, "card-lost", name = name),
                    None => t!(l, "card-open", name = name),
                }
            }
            Credit::SatOut => t!(l, "card-sat-out"),
            Credit::Bye => t!(l, "card-bye"),
            Credit::Absence { nth } => t!(l, "card-absent", nth = nth),
        }
    }

    /// Says how a line comes to its points, where it has any or might be thought to.
    fn how(&self, line: &Line) -> Option<String> {
        let l = self.context.l;
        let Line { share, value, .. } = *line;
        let most = self.state.format().options().shares.absences;
        match (line.credit, share) {
            (Credit::Absence { nth }, _) if nth > most => Some(t!(l, "card-beyond", most = most)),
            (Credit::OwnValue | Credit::SatOut, _) | (_, Share::Nothing) => None,
            (Credit::Game { .. }, Share::Whole) => {
                Some(t!(l, "card-their-value", value = value, place = self.ladder.place_worth(value)))
            }
            (Credit::Game { .. }, _) => Some(t!(l, "card-share-of-theirs", share = share.symbol(), value = value)),
            (Credit::Bye | Credit::Absence { .. }, _) => {
                Some(t!(l, "card-share-of-own", share = share.symbol(), value = value))
            }
        }
    }
}

fn result(of: &Line) -> Option<Score> {
    if let Credit::Game { result, .. } = of.credit { result } else { None }
}

pub fn page(context: &PageContext, state: &TournamentView, player: PlayerId) -> Result<Response> {
    let ladder = state.ladder().filter(|_| state.schedule.is_drawn()).ok_or(Error::NotFound)?;
    let entrant = state.entrant_of(player).map_err(|_| Error::NotFound)?;
    let row = state.standings().into_iter().find(|row| row.entry == entrant.id).ok_or(Error::NotFound)?;
    let race = Race::new(context.l, state, Some(entrant.id));
    context.show(&CardPage { context, state, ladder, entrant, row, lines: ladder.card(entrant.id), race })
}
