//! The register of players.

use std::collections::HashMap;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;

use super::parts::entry_list::{EntryListForm, Questions};
use super::parts::player_form::PlayerForm;
use crate::app::club::narrowing;
use crate::app::exchange::imports::Target;
use crate::app::players::register;
use crate::app::players::schools::{self, ListedSchool};
use crate::app::{App, Field, Identity, Organiser, PlayerOrder, Result, Search};
use crate::text::names::likeness;
use crate::text::phrases::Named;
use crate::text::t;
use crate::tournament::{Gender, PlayerRecord};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::club::parts::narrower::{Narrower, NarrowingQuery};
use crate::web::pages::exchange::imports;
use crate::web::pages::shared::forms::Posted;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Template)]
#[template(path = "players/register.html")]
struct ListPage<'a> {
    context: &'a PageContext,
    search: &'a Search,
    narrower: Narrower,
    /// Each with whether another has the same name.
    players: Vec<(PlayerRecord, bool)>,
    schools: Vec<ListedSchool>,
    form: PlayerForm,
    entry_list: EntryListForm,
    questions: Option<Questions>,
}

impl<'a> ListPage<'a> {
    /// Returns the query with which a player's page leads back to this search.
    fn way_back(&self) -> String {
        let search = serde_html_form::to_string((("q", &self.search.q), ("order", self.search.order)));
        let here = format!("{}?{}{}", paths::Players, search.unwrap_or_default(), self.narrower.query());
        let next = serde_html_form::to_string([("next", here)]);
        let is_whole_list = !self.is_narrowed() && self.search.order == PlayerOrder::default();
        if is_whole_list { String::new() } else { format!("?{}", next.unwrap_or_default()) }
    }

    fn is_narrowed(&self) -> bool {
        !self.search.q.is_empty() || self.narrower.is_narrowed()
    }

    async fn load(
        app: &App,
        by: &Organiser,
        context: &'a PageContext,
        search: &'a Search,
        wanted: NarrowingQuery,
    ) -> Result<Self> {
        let selection = narrowing::select(app, *by, wanted.into()).await?;
        let mut found = register::search(app, by, search).await?;
        let narrower = Narrower::new(context.l, selection, &found);
        found.retain(|player| narrower.selection.admits(player));
        let names: Vec<String> = found.iter().map(|player| likeness(&player.details.name)).collect();
        let mut bearers: HashMap<&str, usize> = HashMap::new();
        for name in &names {
            *bearers.entry(name).or_default() += 1;
        }
        let players = found.into_iter().zip(names.iter().map(|name| bearers[name.as_str()] > 1)).collect();
        Ok(Self {
            context,
            search,
            narrower,
            players,
            schools: schools::list(app, by).await?,
            form: PlayerForm::default(),
            entry_list: EntryListForm::default(),
            questions: None,
        })
    }
}

pub async fn list(
    _: paths::Players,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    search: Search,
    Query(wanted): Query<NarrowingQuery>,
) -> Result<Response> {
    context.show(&ListPage::load(&app, &by, &context, &search, wanted).await?)
}

pub async fn add(
    _: paths::Players,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form, entry_list)): Posted<(PlayerForm, EntryListForm)>,
) -> Result<Response> {
    let (pasted, needs_preview) = entry_list.read().await?;
    if needs_preview {
        return imports::preview_of(&app, &by, Target::Register, entry_list.names).await;
    }
    let applicants = if form.name.is_some() { entry_list.answered(vec![form.read()]) } else { pasted.applicants };
    let any_new = applicants.iter().any(|applicant| matches!(applicant.identity, None | Some(Identity::New)));
    let error = match register::add(&app, &by, &applicants).await {
        Ok(_) if any_new => return Ok(Notice::Added.at(paths::Players)),
        Ok(_) => return Ok(redirect(paths::Players)),
        Err(error) => error,
    };
    let questions = Questions::raised_by(context.l, &error);
    let search = Search::default();
    let context = context.failed(error)?;
    let page = ListPage::load(&app, &by, &context, &search, NarrowingQuery::default()).await?;
    context.show(&ListPage { form, entry_list, questions, ..page })
}
