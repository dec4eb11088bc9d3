//! A season's table, and choosing the events that it adds up.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::forms::{self, Posted};
use super::go;
use super::lists::{Lists, Output};
use crate::app::{App, Field, Organiser, Result, SeasonFile};
use crate::files::export::Value;
use crate::store::events;
use crate::store::seasons::Season;
use crate::text::phrases::{self, Named};
use crate::text::t;
use crate::tournament::merit::Measure;
use crate::tournament::{EventId, Score, SeasonId};
use crate::web::notice::Notice;
use crate::web::view::{Listing, shared_rank, word};
use crate::web::visit::Visit;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SeasonForm {
    name: String,
    measure: Measure,
    /// Blank for all.
    best: String,
    event: Vec<EventId>,
}

impl SeasonForm {
    fn of(season: &Season) -> Self {
        Self {
            name: season.name.clone(),
            measure: season.measure,
            best: forms::typed(season.best),
            event: season.events.clone(),
        }
    }

    fn read(&self) -> Result<Season> {
        let best = forms::number(&self.best, Field::BestResults)?;
        Ok(Season { name: self.name.clone(), measure: self.measure, best, events: self.event.clone() })
    }
}

#[derive(Template)]
#[template(path = "pages/season.html")]
struct SeasonPage<'a> {
    visit: &'a Visit,
    /// Unless it is new.
    saved: Option<(SeasonId, Lists<'a>)>,
    form: SeasonForm,
    events: Vec<events::Heading>,
}

fn lists<'a>(visit: &'a Visit, file: &SeasonFile) -> Lists<'a> {
    let (l, season) = (visit.l, &file.season);
    let headings = [t!(l, "rank"), t!(l, "player"), t!(l, "total")]
        .into_iter()
        .chain(file.events.iter().map(|event| event.name().to_owned()));
    let mut listing = Listing::new(l, t!(l, "season-table"), headings.collect::<Vec<_>>());
    for total in file.table() {
        let player = total.results[0].0.0;
        let in_event = |id: EventId| {
            let worths = total.results.iter().filter(|((_, event), _)| *event == id).map(|&(_, worth)| worth);
            Value::from(worths.reduce(|a: Score, b| a + b))
        };
        let name = [Some(&player.details.name), player.details.class.as_ref()]
            .into_iter()
            .flatten()
            .cloned()
            .collect::<Vec<_>>()
            .join(" · ");
        let cells = [shared_rank(total.rank, total.shared).into(), name.into(), total.sum.into()];
        let cells = cells.into_iter().chain(file.events.iter().map(|event| in_event(event.id)));
        listing.push(cells.collect::<Vec<_>>(), Some(format!("/players/{}", player.id)));
    }
    let counted =
        season.best.map_or_else(|| t!(l, "season-note-all"), |count| t!(l, "season-note-best", count = count));
    Lists {
        visit,
        name: season.name.clone(),
        subject: t!(l, "season-table"),
        note: format!("{counted} {}", phrases::measure_meaning(l, season.measure)),
        listings: Some(listing).into_iter().filter(|listing| !listing.is_empty()).collect(),
    }
}

pub async fn blank(State(app): State<App>, by: Organiser, visit: Visit) -> Result<Response> {
    visit.show(&SeasonPage {
        visit: &visit,
        saved: None,
        form: SeasonForm::default(),
        events: app.event_headings(&by).await?,
    })
}

pub async fn show(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<SeasonId>,
    Query(output): Query<Output>,
) -> Result<Response> {
    let (file, events) = (app.season(&by, id).await?, app.event_headings(&by).await?);
    let (lists, form) = (lists(&visit, &file), SeasonForm::of(&file.season));
    lists
        .off_screen(&output)
        .unwrap_or_else(|| visit.show(&SeasonPage { visit: &visit, saved: Some((id, lists)), form, events }))
}

pub async fn create(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Posted((form,)): Posted<(SeasonForm,)>,
) -> Result<Response> {
    store(&app, by, visit, None, form).await
}

pub async fn save(
    State(app): State<App>,
    by: Organiser,
    visit: Visit,
    Path(id): Path<SeasonId>,
    Posted((form,)): Posted<(SeasonForm,)>,
) -> Result<Response> {
    store(&app, by, visit, Some(id), form).await
}

async fn store(app: &App, by: Organiser, visit: Visit, id: Option<SeasonId>, form: SeasonForm) -> Result<Response> {
    let visit = match async { app.save_season(&by, id, &form.read()?).await }.await {
        Ok(id) => return Ok(go(&format!("/seasons/{id}"))),
        Err(error) => visit.failed(error)?,
    };
    let saved = if let Some(id) = id { Some((id, lists(&visit, &app.season(&by, id).await?))) } else { None };
    visit.show(&SeasonPage { visit: &visit, saved, form, events: app.event_headings(&by).await? })
}

pub async fn delete(State(app): State<App>, by: Organiser, Path(id): Path<SeasonId>) -> Result<Response> {
    app.delete_season(&by, id).await?;
    Ok(Notice::Gone.at("/club"))
}
