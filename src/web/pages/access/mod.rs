//! Logging in, passwords, tokens, arbiters and the choice of language.

pub mod arbiters;
pub mod credentials;
pub mod language;
pub mod login;

use axum::Router;
use axum::routing::{get, post};

use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/language/{language}", get(language::switch))
        .route("/login", get(login::login_form).post(login::log_in))
        .route("/logout", post(login::log_out))
        .route("/setup/{link}", get(login::setup_form).post(login::set_up))
        .route("/account", get(login::account_form).post(login::change_password))
        .route("/account/access", get(credentials::list).post(credentials::submit))
        .route("/invitation/{link}", get(login::invitation).post(login::accept_invitation))
        .route("/events/{id}/arbiters", get(arbiters::show).post(arbiters::submit))
}
