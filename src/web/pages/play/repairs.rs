//! Latecomers, withdrawals and substitutes, and undoing a repair.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::parts::confirm::{ConsentForm, confirm};
use super::parts::incidents::Incidents;
use super::parts::objections::Objections;
use crate::app::events::tournaments;
use crate::app::play::{incidents, objections, repairs};
use crate::app::players::schools::{self, ListedSchool};
use crate::app::{App, Applicant, Error, Field, Flaw, Organiser, Repair, Repairs, Result, TournamentView};
use crate::text::names::compare;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{Gender, PlayerId, PlayerRecord, RepairId, Score, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::admin::parts::log;
use crate::web::pages::players::parts::entry_list::{EntryListForm, Questions, Register};
use crate::web::pages::players::parts::player_form::PlayerForm;
use crate::web::pages::shared::forms::{Fields, Posted, blank_as_none};
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::tabs::Tab;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Latecomer,
    Departure,
    Replacement,
    Undo,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RepairForm {
    repair: Option<Kind>,
    #[serde(deserialize_with = "blank_as_none")]
    leaver: Option<PlayerId>,
    /// A newcomer from the register.
    #[serde(deserialize_with = "blank_as_none")]
    known: Option<PlayerId>,
    late_halves: u32,
    disqualified: bool,
    annulled: bool,
    undo: Option<RepairId>,
}

impl RepairForm {
    fn read(&self, typed: &PlayerForm, entry_list: &EntryListForm) -> Result<Repair> {
        let missing = || Field::PlayerName.flaw(Flaw::Missing);
        let newcomer = || match self.known {
            Some(id) => Ok(Applicant::by_id(id)),
            None => entry_list.answered(vec![typed.read()]).pop().ok_or_else(missing),
        };
        let leaver = || self.leaver.ok_or_else(missing);
        Ok(match self.repair.ok_or(Error::NotFound)? {
            Kind::Latecomer => Repair::Latecomer { who: newcomer()?, points: Score::from_halves(self.late_halves) },
            Kind::Departure => {
                Repair::Departure { player: leaver()?, disqualified: self.disqualified, annulled: self.annulled }
            }
            Kind::Replacement => Repair::Replacement { player: leaver()?, substitute: newcomer()? },
            Kind::Undo => Repair::Undo(self.undo.ok_or(Error::NothingToUndo)?),
        })
    }
}

#[derive(Template)]
#[template(path = "play/repairs.html")]
struct RepairsPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    typed: RepairForm,
    form: PlayerForm,
    questions: Option<Questions>,
    register: Register,
    schools: Vec<ListedSchool>,
    repairs: Repairs,
    incidents: Incidents<'a>,
    objections: Objections<'a>,
}

impl RepairsPage<'_> {
    const TAB: Tab = Tab::Repairs;

    fn is_open(&self, kind: Kind) -> bool {
        self.typed.repair == Some(kind)
    }

    /// Lists the players who are not disqualified, by name.
    fn present(&self) -> Vec<&PlayerRecord> {
        let present = self
            .state
            .entrants()
            .iter()
            .filter(|entrant| entrant.attendance.departure.is_none_or(|left| !left.disqualified));
        let mut players: Vec<&PlayerRecord> = present.map(|entrant| &entrant.player).collect();
        players.sort_by(|a, b| compare(&a.details.name, &b.details.name));
        players
    }
}

async fn page(
    app: &App,
    by: Organiser,
    context: &PageContext,
    id: TournamentId,
    typed: (RepairForm, PlayerForm),
    questions: Option<Questions>,
) -> Result<Response> {
    let state = &tournaments::load(app, by, id).await?;
    if !state.schedule.is_drawn() {
        return Ok(redirect(paths::Entries(id)));
    }
    context.show(&RepairsPage {
        context,
        state,
        typed: typed.0,
        form: typed.1,
        questions,
        register: Register::load(app, &by, context.l, &EntryListForm::default(), state.entrants()).await?,
        schools: schools::list(app, &by).await?,
        repairs: repairs::list(app, &by, id).await?,
        objections: Objections {
            l: context.l,
            cases: objections::list(app, state.access().require()?, std::slice::from_ref(state)).await?,
        },
        incidents: Incidents {
            l: context.l,
            state,
            list: incidents::list(app, state.access().require()?, &state.tournament).await?,
        },
    })
}

pub async fn show(
    paths::Repairs(id): paths::Repairs,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(typed): Query<RepairForm>,
) -> Result<Response> {
    page(&app, by, &context, id, (typed, PlayerForm::default()), None).await
}

pub type Submitted = (RepairForm, PlayerForm, EntryListForm, ConsentForm, Fields);

pub async fn submit(
    paths::Repairs(id): paths::Repairs,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((typed, form, entry_list, consent, fields)): Posted<Submitted>,
) -> Result<Response> {
    let here = paths::Repairs(id).to_string();
    let error =
        match async { repairs::repair(&app, &by, id, typed.read(&form, &entry_list)?, &consent.read()).await }.await {
            Ok(()) if typed.repair == Some(Kind::Undo) => return Ok(Notice::Undone.at(&here)),
            Ok(()) => return Ok(Notice::Saved.at(paths::Tournament(id))),
            Err(Error::Unconfirmed(effect)) => return confirm(&context, &effect, &here, &here, &fields),
            Err(error) => error,
        };
    let questions = Questions::raised_by(context.l, &error);
    page(&app, by, &context.failed(error)?, id, (typed, form), questions).await
}
