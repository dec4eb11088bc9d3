//! The result form that is signed at the end of the day.

use std::collections::HashMap;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::batch::{PrintBatch, Scope};
use crate::app::admin::letterhead::{self, Letterhead};
use crate::app::play::repairs::{self, RepairNote, Repairs};
use crate::app::{App, Organiser, Result, TournamentView};
use crate::text::phrases::Named;
use crate::text::{formats, t};
use crate::tournament::TournamentId;
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::match_card::MatchCard;
use crate::web::pages::play::parts::round::RoundView;
use crate::web::pages::play::parts::standings::StandingsTable;
use crate::web::paths;

#[derive(Template)]
#[template(path = "events/print/result_form.html")]
struct ResultForm<'a> {
    context: &'a PageContext,
    batch: &'a PrintBatch,
    letterhead: Letterhead,
    sheets: Vec<(&'a TournamentView, StandingsTable<'a>)>,
    has_annex: bool,
    /// Says for each category who took over whose place, since its matches all bear the substitute's name.
    substitutions: HashMap<TournamentId, Vec<String>>,
}

impl ResultForm<'_> {
    /// Says who took part and what was played, which leaves out absentees and forfeits.
    fn facts(&self, of: &TournamentView) -> String {
        let l = self.context.l;
        if is_called_off(of) {
            return t!(l, "check-in-called-off", present = of.expected(), total = of.entrants().len());
        }
        let setup = &of.tournament.setup;
        let absent = of.absentees().len();
        let played = of.schedule.matches().iter().filter(|each| each.is_played()).count();
        let walkovers = of.schedule.matches().iter().filter(|each| each.walkover().is_some()).count();
        let unplayed = of.progress().decided - played + walkovers;
        let players = of.entrants().len() - absent;
        let date = l.period(of.period());
        let sentences = [
            Some(t!(
                l,
                "result-form-facts",
                date = date,
                players = players,
                format = formats::plan(l, setup),
                matches = played
            )),
            (unplayed > 0).then(|| t!(l, "result-form-unplayed", count = unplayed)),
            (absent > 0).then(|| t!(l, "result-form-absent", count = absent)),
        ];
        let substitutions = self.substitutions.get(&of.tournament.id).into_iter().flatten().cloned();
        sentences.into_iter().flatten().chain(substitutions).collect::<Vec<_>>().join(" ")
    }

    /// Returns the rounds that the annex lists, which are those with a result.
    fn annex<'o>(&self, of: &'o TournamentView) -> Vec<RoundView<'o>> {
        let mut rounds = RoundView::all(self.context.l, of);
        rounds.retain(|round| self.has_annex && (round.progress.decided > 0 || round.walkovers().next().is_some()));
        rounds
    }

    fn path(&self) -> &str {
        self.context.here.split('?').next().unwrap_or_default()
    }
}

#[derive(Deserialize)]
pub struct Annex {
    /// The list of matches follows the form, unless this is false.
    annex: Option<bool>,
}

pub async fn show<P: Into<Scope>>(
    path: P,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(Annex { annex }): Query<Annex>,
) -> Result<Response> {
    let batch = &PrintBatch::load(&app, by, path.into()).await?;
    let letterhead = letterhead::load(&app, Some(batch.event())).await?;
    let is_any_drawn = batch.categories.iter().any(|category| category.schedule.is_drawn());
    let held = batch.categories.iter().filter(|category| category.schedule.is_drawn() || !is_any_drawn);
    let sheets = held.map(|category| (category, StandingsTable::new(context.l, category))).collect();
    let mut substitutions = HashMap::new();
    for id in batch.categories.iter().map(|category| category.tournament.id) {
        let Repairs { list, names } = repairs::list(&app, &by, id).await?;
        let name = |player| names.get(&player).cloned().unwrap_or_default();
        let tell = |note| {
            let RepairNote::Replacement { old, new } = note else { return None };
            Some(t!(context.l, "result-form-substitute", old = name(old), new = name(new)))
        };
        substitutions.insert(id, list.iter().rev().filter_map(|made| tell(made.note)).collect());
    }
    let has_annex = annex.unwrap_or(true);
    context.show(&ResultForm { context: &context, batch, letterhead, sheets, has_annex, substitutions })
}

/// Whether too few have come for a category to be drawn, so that nobody took part in it.
pub(super) fn is_called_off(of: &TournamentView) -> bool {
    !of.schedule.is_drawn() && of.expected() < 2
}
