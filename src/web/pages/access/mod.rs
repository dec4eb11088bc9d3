//! Logging in, passwords, tokens, arbiters and the choice of language.

pub mod arbiters;
pub mod credentials;
pub mod language;
pub mod login;

use axum::Router;
use axum_extra::routing::RouterExt;

use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .typed_get(language::switch)
        .typed_get(login::login_form)
        .typed_post(login::log_in)
        .typed_post(login::log_out)
        .typed_post(login::forgotten_password)
        .typed_get(login::setup_form)
        .typed_post(login::set_up)
        .typed_get(login::account_form)
        .typed_post(login::change_password)
        .typed_get(credentials::list)
        .typed_post(credentials::submit)
        .typed_get(login::invitation)
        .typed_post(login::accept_invitation)
        .typed_get(arbiters::show)
        .typed_post(arbiters::submit)
}
