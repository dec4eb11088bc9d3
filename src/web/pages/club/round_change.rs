//! Changing a round of a ladder after it is paired: who is in it, who meets whom, and its date.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::roll::{NewcomersForm, Roll, RollForm};
use crate::app::club::evenings::{self, AttendanceChange};
use crate::app::club::ladders;
use crate::app::play::match_record;
use crate::app::{App, Error, Field, Flaw, Organiser, Result, TournamentView};
use crate::referee::Side;
use crate::text::phrases::Named;
use crate::text::{rounds, t};
use crate::tournament::{Entrant, Leaving, Match, PlayerId, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::play::parts::round_query::RoundQuery;
use crate::web::pages::play::parts::why::why;
use crate::web::pages::players::parts::entry_list::{EntryListForm, Questions};
use crate::web::pages::shared::forms::{self, Posted};
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::Tab;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SwapForm {
    /// The player who was clicked first, to change places with the next.
    picked: Option<PlayerId>,
    clicked: Option<PlayerId>,
}

#[derive(Template)]
#[template(path = "club/round_change.html")]
struct ChangePage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    round: u32,
    matches: &'a [Match],
    /// These are in the round as the page is shown, and could be taken out.
    movable: Vec<PlayerId>,
    roll: Roll<'a>,
    leaving: Leaving,
    picked: Option<PlayerId>,
    /// A match of the round has an undone result, which other players would lose.
    has_undone: bool,
}

impl ChangePage<'_> {
    const TAB: Tab = Tab::Matches;

    fn players(&self, of: &Match) -> Vec<(Side, &Entrant)> {
        of.comers().map(|(side, entry)| (side, self.state.entrant(entry))).collect()
    }

    fn open_matches(&self) -> Vec<&Match> {
        self.matches.iter().filter(|each| each.ruling.is_none() && !each.is_sat_out()).collect()
    }

    fn date(&self) -> String {
        forms::typed(self.matches[0].pairing.date)
    }

    fn has_later_rounds(&self) -> bool {
        self.state.schedule.evening_of(self.round).is_some_and(|evening| evening.last_round() > self.round)
    }
}

async fn page(
    app: &App,
    by: Organiser,
    context: &PageContext,
    (id, round): (TournamentId, u32),
    picked: Option<PlayerId>,
    typed: Option<(RollForm, Leaving)>,
) -> Result<Response> {
    let state = &ladders::load(app, by, id).await?;
    let matches = Some(state.schedule.round(round)).filter(|matches| !matches.is_empty()).ok_or(Error::NotFound)?;
    let present = state.schedule.players_of(round);
    let players = |is_wanted: &dyn Fn(&Entrant) -> bool| -> Vec<PlayerId> {
        state.entrants().iter().filter(|each| is_wanted(each)).map(|each| each.player.id).collect()
    };
    let is_fixed = |each: &Entrant| state.is_fixed_in(round, each.id);
    let movable = players(&|each| present.contains(&each.id) && !is_fixed(each));
    let (mut form, leaving) = typed.unwrap_or_else(|| (RollForm::of(movable.clone()), Leaving::default()));
    form.ticks.player.extend(players(&|each| present.contains(&each.id) && is_fixed(each)));
    let mut roll = Roll::load(app, &by, context.l, state, &players(&|each| present.contains(&each.id)), form).await?;
    roll.fixed.extend(players(&is_fixed));
    let undone = match_record::undone(app, state.access().require()?, state).await?;
    let has_undone = matches.iter().any(|each| undone.contains(&each.id));
    context.show(&ChangePage { context, state, round, matches, movable, roll, leaving, picked, has_undone })
}

pub async fn form(
    paths::ChangeRound(id, round): paths::ChangeRound,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(SwapForm { picked, .. }): Query<SwapForm>,
) -> Result<Response> {
    page(&app, by, &context, (id, round), picked, None).await
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ChangeForm {
    /// These were ticked when the page was shown. Only the difference is saved, so a change that came since stays.
    was: Vec<PlayerId>,
    leaving: Leaving,
}

pub async fn save(
    paths::ChangeRound(id, round): paths::ChangeRound,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((ticks, newcomers, ChangeForm { was, leaving })): Posted<(EntryListForm, NewcomersForm, ChangeForm)>,
) -> Result<Response> {
    let roll = RollForm { ticks, newcomers, questions: None };
    let mut come = roll.read();
    let gone: Vec<PlayerId> = was.iter().copied().filter(|player| !come.registered.contains(player)).collect();
    come.registered.retain(|player| !was.contains(player));
    let wanted = AttendanceChange { come, gone, leaving };
    let Err(error) = evenings::change_attendance(&app, &by, id, round, &wanted).await else {
        return Ok(redirect(RoundQuery::of(round).link(id)));
    };
    let roll = RollForm { questions: Questions::raised_by(context.l, &error), ..roll };
    page(&app, by, &context.failed(error)?, (id, round), None, Some((roll, leaving))).await
}

pub async fn swap(
    paths::Swap(id, round): paths::Swap,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form,)): Posted<(SwapForm,)>,
) -> Result<Response> {
    let here = paths::ChangeRound(id, round);
    match (form.picked, form.clicked.ok_or(Field::PlayerName.flaw(Flaw::Missing))?) {
        (None, clicked) => Ok(redirect(format!("{here}?picked={clicked}#pairs"))),
        (Some(picked), clicked) if picked == clicked => Ok(redirect(format!("{here}#pairs"))),
        (Some(picked), clicked) => match evenings::swap(&app, &by, id, round, [picked, clicked]).await {
            Ok(()) => Ok(redirect(format!("{here}#pairs"))),
            Err(error) => page(&app, by, &context.failed(error)?, (id, round), None, None).await,
        },
    }
}

#[derive(Deserialize)]
pub struct DateForm {
    #[serde(default)]
    date: String,
}

pub async fn set_date(
    paths::RoundDate(id, round): paths::RoundDate,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form,)): Posted<(DateForm,)>,
) -> Result<Response> {
    match async { evenings::set_date(&app, &by, id, round, forms::date(&form.date)?).await }.await {
        Ok(round) => Ok(Notice::Saved.at(RoundQuery::of(round).link(id))),
        Err(error) => page(&app, by, &context.failed(error)?, (id, round), None, None).await,
    }
}
