//! The official report of an event: what only the organiser can say for it, and the report on paper and for Word.

mod content;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use crate::app::admin::letterhead::{self, Letterhead};
use crate::app::events::arrangements::{self, ReportDetails};
use crate::app::events::event;
use crate::app::events::schools::delegations;
use crate::app::play::objections::{self, Case};
use crate::app::{App, Error, EventView, Field, Organiser, Result};
use crate::files::document::{Block, Document};
use crate::text::{Language, t};
use crate::tournament::categories::arrangements::Appointment;
use crate::tournament::{EntryId, EventId};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::shared::forms::{Posted, number};
use crate::web::pages::shared::replies::{DOCX, attachment, redirect};
use crate::web::pages::shared::tabs::EventTab;
use crate::web::paths;
use content::{Facts, USUAL_PLACES, sent_on};

const BLANK_ROWS: usize = 3;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct DetailsForm {
    authorities: String,
    places: String,
    /// The officials are posted as two lists of the same order.
    official: Vec<String>,
    office: Vec<String>,
    not_sent: Vec<EntryId>,
    then: Next,
}

/// Where saving leads. The report is reached by saving, so that it has what was just typed.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Next {
    #[default]
    Stay,
    Paper,
    Word,
}

impl DetailsForm {
    fn of(event: &EventView) -> Self {
        let officials = &event.arrangements.officials;
        Self {
            authorities: event.arrangements.authorities.join("\n"),
            places: event.arrangements.reported_places.unwrap_or(USUAL_PLACES).to_string(),
            official: officials.iter().map(|each| each.name.clone()).collect(),
            office: officials.iter().map(|each| each.office.clone().unwrap_or_default()).collect(),
            ..Self::default()
        }
    }

    fn officials(&self) -> impl Iterator<Item = (&str, &str)> {
        let both = self.official.iter().zip(&self.office).map(|(name, office)| (name.as_str(), office.as_str()));
        both.filter(|(name, _)| !name.trim().is_empty())
    }

    fn read(&self) -> Result<ReportDetails> {
        let appointment =
            |(name, office): (&str, &str)| Appointment { name: name.to_owned(), office: Some(office.to_owned()) };
        Ok(ReportDetails {
            authorities: self.authorities.lines().map(str::to_owned).collect(),
            officials: self.officials().map(appointment).collect(),
            places: number(&self.places, Field::Places)?,
            not_sent: self.not_sent.clone(),
        })
    }
}

#[derive(Template)]
#[template(path = "events/report/details.html")]
struct DetailsPage<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    form: DetailsForm,
    letterhead: Letterhead,
    cases: Vec<Case<'a>>,
}

impl DetailsPage<'_> {
    const TAB: EventTab = EventTab::Report;

    fn officials(&self) -> Vec<(&str, &str)> {
        self.form.officials().chain([("", ""); BLANK_ROWS]).collect()
    }
}

async fn page(
    app: &App,
    by: Organiser,
    context: &PageContext,
    id: EventId,
    refused: Option<DetailsForm>,
) -> Result<Response> {
    let event = &event::load(app, by, id).await?;
    let cases = objections::list(app, event.access.require()?, &event.categories).await?;
    context.show(&DetailsPage {
        context,
        event,
        form: refused.unwrap_or_else(|| DetailsForm::of(event)),
        letterhead: letterhead::load(app, Some(id)).await?,
        cases,
    })
}

pub async fn show(
    paths::Report(id): paths::Report,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    page(&app, by, &context, id, None).await
}

pub async fn save(
    paths::Report(id): paths::Report,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form,)): Posted<(DetailsForm,)>,
) -> Result<Response> {
    match async { arrangements::set_report_details(&app, &by, id, form.read()?).await }.await {
        Ok(()) => Ok(match form.then {
            Next::Stay => Notice::Saved.at(paths::Report(id)),
            Next::Paper => redirect(paths::PrintReport(id)),
            Next::Word => redirect(paths::ReportForWord(id)),
        }),
        Err(error) => page(&app, by, &context.failed(error)?, id, Some(form)).await,
    }
}

async fn document(app: &App, l: Language, event: &EventView) -> Result<Document> {
    let duty = event.access.require()?;
    let facts = Facts {
        l,
        event,
        delegations: delegations(app, duty).await?,
        cases: objections::list(app, duty, &event.categories).await?,
    };
    Ok(facts.document(letterhead::load(app, Some(event.id)).await?))
}

#[derive(Template)]
#[template(path = "events/report/paper.html")]
struct ReportSheet<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    document: Document,
}

pub async fn print(
    paths::PrintReport(id): paths::PrintReport,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let event = &event::load(&app, by, id).await?;
    context.show(&ReportSheet { context: &context, event, document: document(&app, context.l, event).await? })
}

pub async fn download(
    paths::ReportForWord(id): paths::ReportForWord,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let event = &event::load(&app, by, id).await?;
    let docx = document(&app, context.l, event).await?.docx().map_err(Error::internal)?;
    Ok(attachment(&format!("{} {}", event.name(), t!(context.l, "report")), "docx", DOCX, docx))
}
