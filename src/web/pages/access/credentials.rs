//! The sessions, tokens and links that still hold, and revoking them.

use askama::Template;
use axum::Form;
use axum::extract::{Query, State};
use axum::response::Response;
use axum_extra::extract::CookieJar;
use serde::Deserialize;

use crate::app::access::accounts::{self, Credential, CredentialKind, ORGANISER};
use crate::app::access::unstored;
use crate::app::hall::boards;
use crate::app::{App, Organiser, Result, Secret};
use crate::text::t;
use crate::web::http::context::{PageContext, SESSION_COOKIE};
use crate::web::http::notice::Notice;
use crate::web::pages::shared::forms::JustMade;
use crate::web::pages::shared::replies::redirect;
use crate::web::paths;

#[derive(Template)]
#[template(path = "access/credentials.html")]
struct AccessPage<'a> {
    context: &'a PageContext,
    credentials: Vec<Credential>,
    /// One that has just been made.
    token: Option<String>,
}

impl AccessPage<'_> {
    fn describe(&self, of: &Credential) -> String {
        let l = self.context.l;
        let kind = match of.kind {
            CredentialKind::Session => t!(l, "access-session"),
            CredentialKind::ApiToken => t!(l, "access-token"),
            CredentialKind::SetupLink => t!(l, "access-setup-link"),
            CredentialKind::Invitation => t!(l, "invitation"),
        };
        let who = if of.user == ORGANISER { Some(t!(l, "organiser")) } else { of.name.clone() };
        [Some(kind), who, of.label.clone()].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

pub async fn list(
    _: paths::Credentials,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    cookies: CookieJar,
    Query(query): Query<JustMade>,
) -> Result<Response> {
    let own = cookies.get(SESSION_COOKIE).map(|cookie| cookie.value().to_owned()).unwrap_or_default();
    let credentials = accounts::credentials(&app, &by, &own).await?;
    let token = unstored::to_show(&app, &by, &query.made).map(Secret::reveal);
    context.show(&AccessPage { context: &context, credentials, token })
}

/// Revokes one or all the QR codes, or makes a token.
#[derive(Deserialize)]
pub struct CredentialForm {
    revoke: Option<i64>,
    #[serde(default)]
    revoke_codes: bool,
    purpose: Option<String>,
}

pub async fn submit(
    _: paths::Credentials,
    State(app): State<App>,
    by: Organiser,
    Form(form): Form<CredentialForm>,
) -> Result<Response> {
    if let Some(id) = form.revoke {
        accounts::revoke(&app, &by, id).await?;
        return Ok(Notice::Saved.at(paths::Credentials));
    }
    if form.revoke_codes {
        boards::revoke_keys(&app, &by).await?;
        return Ok(Notice::Saved.at(paths::Credentials));
    }
    let token = accounts::make_api_token(&app, &by, &form.purpose.unwrap_or_default()).await?;
    Ok(redirect(format!("{}?made={}", paths::Credentials, unstored::keep_to_show(&app, &by, token))))
}
