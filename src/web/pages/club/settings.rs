//! Founding a club, its name, what visitors see of it, and its deletion.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use super::overview::ladder_name;
use crate::app::club::clubs::{self, Club};
use crate::app::club::ladders::NewLadder;
use crate::app::exchange::imports::Target;
use crate::app::{App, Field, Organiser, Result};
use crate::game::Variant;
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::{ClubId, Visibility};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::exchange::imports;
use crate::web::pages::players::parts::entry_list::{EntryListForm, Questions, Register};
use crate::web::pages::shared::forms::{self, Posted};
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Deserialize)]
#[serde(default)]
pub struct ClubForm {
    name: String,
    visibility: Visibility,
    variant: Variant,
    /// A blank means that there are enough.
    boards: String,
    /// The members are to come from a file.
    from_file: bool,
}

/// Visitors see a club only where the organiser has said so.
impl Default for ClubForm {
    fn default() -> Self {
        Self {
            name: String::new(),
            visibility: Visibility::Private,
            variant: Variant::default(),
            boards: String::new(),
            from_file: false,
        }
    }
}

fn visibilities(l: Language) -> [(Visibility, String); 3] {
    [
        (Visibility::Private, t!(l, "club-private")),
        (Visibility::ShortNames, Visibility::ShortNames.name(l)),
        (Visibility::FullNames, Visibility::FullNames.name(l)),
    ]
}

#[derive(Template)]
#[template(path = "club/new.html")]
struct NewPage<'a> {
    context: &'a PageContext,
    form: ClubForm,
    entry_list: EntryListForm,
    register: Register,
    questions: Option<Questions>,
}

pub async fn blank(_: paths::NewClub, State(app): State<App>, by: Organiser, context: PageContext) -> Result<Response> {
    let entry_list = EntryListForm::default();
    let register = Register::load(&app, &by, context.l, &entry_list, &[]).await?;
    context.show(&NewPage { context: &context, form: ClubForm::default(), entry_list, register, questions: None })
}

pub async fn create(
    _: paths::NewClub,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form, entry_list)): Posted<(ClubForm, EntryListForm)>,
) -> Result<Response> {
    let created = async {
        let (members, needs_preview) = entry_list.read().await?;
        let ladder = NewLadder {
            name: ladder_name(context.l, &form.name),
            variant: form.variant,
            tables: forms::number(&form.boards, Field::Tables)?,
        };
        let ladder = clubs::create(&app, &by, &form.name, form.visibility, &members, &ladder).await?;
        if needs_preview {
            return imports::preview_of(&app, &by, Target::Entries(ladder, Vec::new()), entry_list.names.clone()).await;
        }
        Ok(if form.from_file { redirect(paths::TournamentFiles(ladder)) } else { redirect(paths::Evening(ladder)) })
    };
    let error = match created.await {
        Ok(next) => return Ok(next),
        Err(error) => error,
    };
    let questions = Questions::raised_by(context.l, &error);
    let register = Register::load(&app, &by, context.l, &entry_list, &[]).await?;
    let context = context.failed(error)?;
    context.show(&NewPage { context: &context, form, entry_list, register, questions })
}

#[derive(Template)]
#[template(path = "club/settings.html")]
struct SettingsPage<'a> {
    context: &'a PageContext,
    club: Club,
    form: ClubForm,
    can_delete: bool,
    /// Phones reach the club at this address, while they can connect.
    address: Option<String>,
}

impl SettingsPage<'_> {
    fn tab(&self) -> paths::ClubSettings {
        paths::ClubSettings(self.club.id)
    }
}

async fn page(
    app: &App,
    by: Organiser,
    context: &PageContext,
    id: ClubId,
    typed: Option<ClubForm>,
) -> Result<Response> {
    let club = clubs::load(app, by, id).await?.club;
    let stored = ClubForm { name: club.name.clone(), visibility: club.visibility, ..ClubForm::default() };
    context.show(&SettingsPage {
        context,
        club,
        form: typed.unwrap_or(stored),
        can_delete: clubs::is_unused(app, &by, id).await?,
        address: context.origin(app).await?.map(|origin| format!("{origin}{}", paths::ClubHome(id))),
    })
}

pub async fn form(
    paths::ClubSettings(id): paths::ClubSettings,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    page(&app, by, &context, id, None).await
}

pub async fn save(
    paths::ClubSettings(id): paths::ClubSettings,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Posted((form,)): Posted<(ClubForm,)>,
) -> Result<Response> {
    match clubs::edit(&app, &by, id, &form.name, form.visibility).await {
        Ok(()) => Ok(Notice::Saved.at(paths::ClubSettings(id))),
        Err(error) => page(&app, by, &context.failed(error)?, id, Some(form)).await,
    }
}

pub async fn delete(
    paths::DeleteClub(id): paths::DeleteClub,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    clubs::delete(&app, &by, id).await?;
    Ok(Notice::Gone.at(paths::Club))
}
