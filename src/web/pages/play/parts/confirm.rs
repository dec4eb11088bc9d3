//! The page that shows what a change would do, and asks for it again with consent.

use std::fmt::Display;

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::changes::Changes;
use crate::app::{Consent, RepairEffect, Result, TournamentView};
use crate::text::t;
use crate::tournament::MatchId;
use crate::web::http::context::PageContext;
use crate::web::pages::shared::forms::Fields;
use crate::web::pages::shared::tabs::Tab;
use crate::web::paths;

/// What a preview adds to the form that it posts again.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ConsentForm {
    confirmed: bool,
    lose: Vec<MatchId>,
}

impl ConsentForm {
    pub fn read(&self) -> Consent {
        if self.confirmed { Consent::ToLose(self.lose.clone()) } else { Consent::Pending }
    }
}

#[derive(Template)]
#[template(path = "play/confirm_repair.html")]
struct ConfirmPage<'a> {
    context: &'a PageContext,
    state: &'a TournamentView,
    changes: Changes,
    lost: &'a [MatchId],
    action: String,
    back: String,
    fields: Vec<&'a (String, String)>,
}

impl ConfirmPage<'_> {
    const TAB: Tab = Tab::Repairs;
}

/// Shows what a repair would change, and offers to post the same form to `action` again.
pub fn confirm(
    context: &PageContext,
    effect: &RepairEffect,
    action: impl Display,
    back: impl Display,
    fields: &Fields,
) -> Result<Response> {
    let fields = fields.iter().filter(|(name, _)| name != "confirmed" && name != "lose").collect();
    let changes = Changes::new(context.l, effect);
    context.show(&ConfirmPage {
        context,
        state: &effect.before,
        changes,
        lost: &effect.lost,
        action: action.to_string(),
        back: back.to_string(),
        fields,
    })
}
