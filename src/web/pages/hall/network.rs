//! The switch for the local network, the choice of address, and help when phones cannot connect.

use std::net::Ipv4Addr;

use askama::Template;
use axum::Form;
use axum::extract::{Query, State};
use axum::response::Response;
use axum_extra::routing::TypedPath;
use serde::Deserialize;

use super::parts::qr::Qr;
use crate::app::hall::{adapters, network};
use crate::app::{App, Organiser, Result};
use crate::text::t;
use crate::web::http::context::PageContext;
use crate::web::http::security::local_or_home;
use crate::web::pages::shared::replies::redirect;
use crate::web::paths;

#[derive(Template)]
#[template(path = "hall/network.html")]
struct NetworkPage<'a> {
    context: &'a PageContext,
    is_open: bool,
    addresses: Vec<(Ipv4Addr, String)>,
    chosen: Option<Ipv4Addr>,
    code: Option<Qr>,
    next: Option<String>,
}

#[derive(Deserialize)]
pub struct NetworkForm {
    #[serde(default)]
    open: bool,
    address: Option<Ipv4Addr>,
    next: Option<String>,
}

pub async fn show(
    _: paths::Network,
    State(app): State<App>,
    _: Organiser,
    context: PageContext,
    Query(NetworkForm { next, .. }): Query<NetworkForm>,
) -> Result<Response> {
    let chosen = network::address(&app).await?;
    let code = Qr::to(chosen.map(|address| app.network.url(address)).as_deref(), paths::Home);
    let next = next.map(|next| local_or_home(&next).to_owned());
    context.show(&NetworkPage {
        context: &context,
        is_open: app.network.is_open(),
        addresses: adapters::addresses(),
        chosen,
        code,
        next,
    })
}

pub async fn switch(
    _: paths::Network,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Form(form): Form<NetworkForm>,
) -> Result<Response> {
    match network::switch(&app, &by, form.open, form.address).await {
        Ok(()) => Ok(redirect(form.next.as_deref().map_or(paths::Network::PATH, local_or_home))),
        Err(error) => show(paths::Network, State(app), by, context.failed(error)?, Query(form)).await,
    }
}
