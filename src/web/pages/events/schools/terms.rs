//! The terms of entry: the categories with their grades and limits, the deadline, and the schools that are invited.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use crate::app::events::event;
use crate::app::events::schools::terms::{self, CallForEntries, OpenCategory};
use crate::app::events::schools::{delegations, rolls};
use crate::app::{App, EventView, Field, Organiser, Result};
use crate::game::Variant;
use crate::text::entries::gender_group;
use crate::text::names::tidy;
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::categories::admission::{Admission, Level};
use crate::tournament::formats::Options;
use crate::tournament::{EventId, Format, Gender, Setup, TournamentId};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::events::RECENT;
use crate::web::pages::events::parts::event_form::EventForm;
use crate::web::pages::events::parts::setup_form::SetupForm;
use crate::web::pages::shared::forms::{Posted, number, typed};
use crate::web::pages::shared::words::word;
use crate::web::paths;

/// So many rows are offered for categories that the organiser names.
const BLANK_ROWS: usize = 3;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TermsForm {
    variant: Variant,
    /// A new event gets a category for each of these, or two if it is `by_gender`.
    level: Vec<Level>,
    by_gender: bool,
    /// This is the limit of each new category that has none of its own.
    per_category: String,
    per_school: String,
    deadline: String,
    schools: String,
    /// The table of categories is posted as seven lists of the same order.
    id: Vec<String>,
    category: Vec<String>,
    lowest: Vec<String>,
    highest: Vec<String>,
    gender: Vec<String>,
    limit: Vec<String>,
    places: Vec<String>,
}

/// One row of the table of categories, as it was typed.
#[derive(Clone, Copy, Default)]
struct Row<'a> {
    id: &'a str,
    name: &'a str,
    lowest: &'a str,
    highest: &'a str,
    gender: &'a str,
    limit: &'a str,
    places: &'a str,
}

impl TermsForm {
    fn of(event: &EventView, schools: &[&str]) -> Self {
        let terms = event.arrangements.terms.clone().unwrap_or_default();
        let mut form = Self {
            per_school: typed(terms.per_school),
            deadline: typed(terms.deadline),
            schools: schools.join("\n"),
            ..Self::default()
        };
        for category in event.categories.iter().map(|category| &category.tournament) {
            let admission = terms.admission(category.id);
            form.id.push(category.id.to_string());
            form.category.push(category.setup.name.clone());
            form.lowest.push(typed(admission.lowest_grade));
            form.highest.push(typed(admission.highest_grade));
            form.gender.push(admission.gender.map(word).unwrap_or_default());
            form.limit.push(typed(admission.per_school));
            form.places.push(typed(admission.places));
        }
        form
    }

    /// Returns the rows that have a category, or anything typed.
    fn rows(&self) -> Vec<Row<'_>> {
        fn at(list: &[String], index: usize) -> &str {
            list.get(index).map_or("", |typed| typed.trim())
        }
        let row = |index| Row {
            id: at(&self.id, index),
            name: at(&self.category, index),
            lowest: at(&self.lowest, index),
            highest: at(&self.highest, index),
            gender: at(&self.gender, index),
            limit: at(&self.limit, index),
            places: at(&self.places, index),
        };
        let is_used = |row: &Row| [row.id, row.name, row.lowest, row.highest].iter().any(|typed| !typed.is_empty());
        (0..self.category.len()).map(row).filter(is_used).collect()
    }

    fn read(&self, l: Language, within: Option<&EventView>) -> Result<CallForEntries> {
        let per_category = number(&self.per_category, Field::Limit)?;
        let genders = if self.by_gender { vec![Some(Gender::Female), Some(Gender::Male)] } else { vec![None] };
        let mut categories = Vec::new();
        for (level, &gender) in self.level.iter().flat_map(|level| genders.iter().map(move |gender| (level, gender))) {
            let (lowest, highest) = level.grades().into_inner();
            categories.push(OpenCategory {
                id: None,
                name: gender
                    .map_or_else(|| level.name(l), |gender| format!("{} {}", level.name(l), gender_group(l, gender))),
                admission: Admission {
                    lowest_grade: Some(lowest),
                    highest_grade: Some(highest),
                    gender,
                    per_school: per_category,
                    places: None,
                },
            });
        }
        for row in self.rows() {
            let admission = Admission {
                lowest_grade: number(row.lowest, Field::Grade)?,
                highest_grade: number(row.highest, Field::Grade)?,
                gender: serde_plain::from_str(row.gender).ok(),
                per_school: number(row.limit, Field::Limit)?.or(per_category),
                places: number(row.places, Field::Limit)?,
            };
            categories.push(OpenCategory {
                id: row.id.parse().ok().map(TournamentId),
                name: row.name.to_owned(),
                admission,
            });
        }
        let template = match within.and_then(|event| event.categories.first()) {
            Some(first) => first.setup_for_another_field(),
            None => self.usual_setup(l)?,
        };
        Ok(CallForEntries {
            deadline: number(&self.deadline, Field::Deadline)?,
            per_school: number(&self.per_school, Field::Limit)?,
            categories,
            template,
            schools: self.schools.lines().map(school_on).filter(|school| !school.is_empty()).collect(),
        })
    }

    /// Nobody knows yet how many will come, so a category gets the format for a large field, with schools kept apart.
    fn usual_setup(&self, l: Language) -> Result<Setup> {
        let format = Format::suggested(Format::MOST_PLAYERS);
        let format = format.with_options(Options { schools_apart: true, ..format.options() });
        Ok(Setup { format, ..SetupForm { variant: self.variant, ..SetupForm::blank() }.read(l)? })
    }
}

/// Returns the school on a line that may have been copied from a table, with a number or a telephone beside it.
fn school_on(line: &str) -> String {
    tidy(line.split('\t').find(|cell| cell.contains(char::is_alphabetic)).unwrap_or_default())
}

#[derive(Template)]
#[template(path = "events/schools/terms.html")]
struct TermsPage<'a> {
    context: &'a PageContext,
    within: Option<EventView>,
    form: EventForm,
    terms: TermsForm,
    /// This is the last event that took entries, whose set-up a new one can copy.
    earlier: Option<EventView>,
}

impl TermsPage<'_> {
    fn rows(&self) -> Vec<Row<'_>> {
        self.terms.rows().into_iter().chain([Row::default(); BLANK_ROWS]).collect()
    }
}

pub async fn new_form(
    _: paths::NewEventForSchools,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let earlier = event::latest(&app, by, RECENT).await?.into_iter().find(EventView::takes_entries);
    let terms = TermsForm { level: Level::ALL.into(), by_gender: true, ..TermsForm::default() };
    context.show(&TermsPage { context: &context, within: None, form: EventForm::blank(), terms, earlier })
}

pub async fn form(
    paths::EntryTerms(id): paths::EntryTerms,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let event = event::load(&app, by, id).await?;
    let delegations = delegations(&app, event.access.require()?).await?;
    let invited: Vec<&str> =
        rolls(&event, &delegations).iter().filter(|roll| roll.delegation.is_some()).map(|roll| roll.school).collect();
    let terms = TermsForm::of(&event, &invited);
    context.show(&TermsPage {
        context: &context,
        within: Some(event),
        form: EventForm::default(),
        terms,
        earlier: None,
    })
}

type Submitted = Posted<(EventForm, TermsForm)>;

pub async fn create(
    _: paths::NewEventForSchools,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    posted: Submitted,
) -> Result<Response> {
    submit(&app, by, context, None, posted).await
}

pub async fn save(
    paths::EntryTerms(id): paths::EntryTerms,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    posted: Submitted,
) -> Result<Response> {
    submit(&app, by, context, Some(id), posted).await
}

async fn submit(
    app: &App,
    by: Organiser,
    context: PageContext,
    id: Option<EventId>,
    Posted((form, terms)): Submitted,
) -> Result<Response> {
    let within = if let Some(id) = id { Some(event::load(app, by, id).await?) } else { None };
    let saved = async { terms::save(app, &by, &form.destination(id)?, &terms.read(context.l, within.as_ref())?).await };
    match saved.await {
        Ok(id) => Ok(Notice::Saved.at(paths::EventSchools(id))),
        Err(error) => {
            let context = context.failed(error)?;
            context.show(&TermsPage { context: &context, within, form, terms, earlier: None })
        }
    }
}
