//! The schools: their names, their other spellings, and which of them may be one.

use askama::Template;
use axum::Form;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::app::players::schools::{self, ListedSchool};
use crate::app::{App, Error, Field, Organiser, Result};
use crate::text::schools::alike;
use crate::text::t;
use crate::tournament::{School, SchoolId};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::paths;

/// This form is about one `school`, and has one of the other fields.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SchoolForm {
    school: Option<SchoolId>,
    name: Option<String>,
    into: Option<SchoolId>,
    split_off: Option<SchoolId>,
}

#[derive(Template)]
#[template(path = "players/schools.html")]
struct SchoolsPage<'a> {
    context: &'a PageContext,
    schools: Vec<ListedSchool>,
    form: SchoolForm,
}

impl SchoolsPage<'_> {
    /// Returns the school that is being edited.
    fn chosen(&self) -> Option<&School> {
        self.all().find(|school| Some(school.id) == self.form.school)
    }

    /// Lists the schools that are likely another, each with that other.
    fn alike(&self) -> Vec<(&School, &School)> {
        let named = |name| self.all().find(|school| school.name == name);
        let pairs = alike(self.all().map(|school| school.name.as_str()));
        pairs.into_iter().filter_map(|(spelling, name)| named(spelling).zip(named(name))).collect()
    }

    fn all(&self) -> impl Iterator<Item = &School> {
        self.schools.iter().map(|each| &each.school)
    }
}

pub async fn show(
    _: paths::Schools,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(form): Query<SchoolForm>,
) -> Result<Response> {
    context.show(&SchoolsPage { context: &context, schools: schools::list(&app, &by).await?, form })
}

pub async fn submit(
    _: paths::Schools,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Form(form): Form<SchoolForm>,
) -> Result<Response> {
    let done = match &form {
        SchoolForm { split_off: Some(spelling), .. } => schools::split_off(&app, &by, *spelling).await,
        SchoolForm { school: Some(id), into: Some(kept), .. } => schools::merge(&app, &by, *id, *kept).await,
        SchoolForm { school: Some(id), name: Some(name), .. } => schools::rename(&app, &by, *id, name).await,
        _ => Err(Error::NotFound),
    };
    match done {
        Ok(()) => Ok(Notice::Saved.at(paths::Schools)),
        Err(error) => show(paths::Schools, State(app), by, context.failed(error)?, Query(form)).await,
    }
}
