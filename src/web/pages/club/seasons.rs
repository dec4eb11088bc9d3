//! A season's table, and choosing the events that it adds up.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::app::club::seasons::{self, Season};
use crate::app::events::event::{self, Heading};
use crate::app::{App, EventView, Field, Organiser, Result, SeasonView};
use crate::files::export::Value;
use crate::text::namesakes::distinctions;
use crate::text::phrases::{self, Named};
use crate::text::t;
use crate::tournament::ranking::totals::Measure;
use crate::tournament::{EventId, PlayerDetails, PlayerRecord, Score, SeasonId, told_apart};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::play::parts::standings::shared_rank;
use crate::web::pages::shared::forms::{self, Posted};
use crate::web::pages::shared::listing::Listing;
use crate::web::pages::shared::lists::{Lists, Output};
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SeasonForm {
    name: String,
    measure: Measure,
    /// A blank means that all results count.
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
#[template(path = "club/season.html")]
struct SeasonPage<'a> {
    context: &'a PageContext,
    /// This is `None` for a new season.
    saved: Option<(SeasonId, Lists<'a>)>,
    form: SeasonForm,
    events: Vec<Heading>,
}

fn lists<'a>(context: &'a PageContext, view: &SeasonView) -> Lists<'a> {
    let l = context.l;
    let season = &view.season;
    // A club's evenings often have one name.
    let heading = |event: &EventView| {
        let has_namesake = view.events.iter().any(|other| other.id != event.id && other.name() == event.name());
        if has_namesake {
            format!("{} ({})", event.name(), l.date(event.details.date))
        } else {
            event.name().to_owned()
        }
    };
    let headings = [t!(l, "rank"), t!(l, "player"), t!(l, "total")].into_iter().chain(view.events.iter().map(heading));
    let mut listing = Listing::new(l, t!(l, "season-table"), headings.collect::<Vec<_>>());
    let table = view.table();
    // A pupil is shown in the class that they last played under.
    let place = |event: EventId| view.events.iter().position(|each| each.id == event);
    let latest = table.iter().filter_map(|total| total.results.iter().max_by_key(|((_, event), _)| place(*event)));
    let players: Vec<&PlayerRecord> = latest.map(|((player, _), _)| *player).collect();
    let details: Vec<&PlayerDetails> = players.iter().map(|player| &player.details).collect();
    for ((total, player), distinction) in table.iter().zip(players).zip(distinctions(&details, |index| index + 1)) {
        let in_event = |id: EventId| {
            let worths = total.results.iter().filter(|((_, event), _)| *event == id).map(|&(_, worth)| worth);
            Value::from(worths.reduce(|a: Score, b| a + b))
        };
        let name =
            told_apart(&told_apart(&player.details.name, player.details.class.as_deref()), distinction.as_deref());
        let cells = [shared_rank(total.rank, total.shared).into(), name.into(), total.sum.into()];
        let cells = cells.into_iter().chain(view.events.iter().map(|event| in_event(event.id)));
        listing.push(cells.collect::<Vec<_>>(), Some(paths::Player(player.id).to_string()));
    }
    let counted =
        season.best.map_or_else(|| t!(l, "season-note-all"), |count| t!(l, "season-note-best", count = count));
    Lists {
        context,
        name: season.name.clone(),
        subject: t!(l, "season-table"),
        note: format!("{counted} {}", phrases::measure_meaning(l, season.measure)),
        listings: Some(listing).into_iter().filter(|listing| !listing.is_empty()).collect(),
    }
}

pub async fn blank(
    _: paths::NewSeason,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    context.show(&SeasonPage {
        context: &context,
        saved: None,
        form: SeasonForm::default(),
        events: event::headings(&app, &by).await?,
    })
}

pub async fn show(
    paths::Season(id): paths::Season,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(output): Query<Output>,
) -> Result<Response> {
    let view = seasons::load(&app, &by, id).await?;
    let events = event::headings(&app, &by).await?;
    let lists = lists(&context, &view);
    let form = SeasonForm::of(&view.season);
    lists
        .off_screen(&output)
        .unwrap_or_else(|| context.show(&SeasonPage { context: &context, saved: Some((id, lists)), form, events }))
}

pub async fn create(
    _: paths::NewSeason,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form,)): Posted<(SeasonForm,)>,
) -> Result<Response> {
    store(&app, by, context, None, form).await
}

pub async fn save(
    paths::Season(id): paths::Season,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form,)): Posted<(SeasonForm,)>,
) -> Result<Response> {
    store(&app, by, context, Some(id), form).await
}

async fn store(
    app: &App,
    by: Organiser,
    context: PageContext,
    id: Option<SeasonId>,
    form: SeasonForm,
) -> Result<Response> {
    let context = match async { seasons::save(app, &by, id, &form.read()?).await }.await {
        Ok(id) => return Ok(redirect(paths::Season(id))),
        Err(error) => context.failed(error)?,
    };
    let saved = if let Some(id) = id { Some((id, lists(&context, &seasons::load(app, &by, id).await?))) } else { None };
    context.show(&SeasonPage { context: &context, saved, form, events: event::headings(app, &by).await? })
}

pub async fn delete(
    paths::DeleteSeason(id): paths::DeleteSeason,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    seasons::delete(&app, &by, id).await?;
    Ok(Notice::Gone.at(paths::Club))
}
