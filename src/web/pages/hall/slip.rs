//! Reporting one match from its slip's QR code.

use askama::Template;
use axum::Form;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::Deserialize;

use crate::app::hall::slips::{self, Claim};
use crate::app::{App, Field, Flaw, MatchRecord, Result};
use crate::referee::{BySide, Report, Side, SlipEnding};
use crate::text::phrases::Named;
use crate::text::{t, verdicts};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::match_card::MatchCard;
use crate::web::pages::play::parts::match_heading::MatchHeading;
use crate::web::pages::shared::forms;
use crate::web::pages::shared::replies::redirect;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SlipForm {
    version: u32,
    winner: Option<Side>,
    way: SlipEnding,
    light: String,
    dark: String,
}

impl SlipForm {
    fn read(&self, record: &MatchRecord) -> Result<Report> {
        let settings = record.settings();
        let stones = if self.way == SlipEnding::Count {
            let typed = forms::stones(BySide { light: &self.light, dark: &self.dark }, &settings)?;
            Some(typed.ok_or(Field::Stones.flaw(Flaw::Missing))?)
        } else {
            None
        };
        let so_far = record.judged.as_ref().map(|judged| judged.report.clone()).unwrap_or_default();
        Ok(self.way.report(&so_far, self.winner, stones, &settings)?)
    }
}

/// What this device has reported, as the address says after it.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Sent {
    /// The version of the match.
    sent: Option<u32>,
    winner: Option<Side>,
}

#[derive(Template)]
#[template(path = "hall/slip.html")]
struct SlipPage<'a> {
    context: &'a PageContext,
    record: &'a MatchRecord,
    heading: MatchHeading,
    card: MatchCard,
    path: &'a str,
    claims: Vec<String>,
    form: SlipForm,
    sent: Sent,
}

impl SlipPage<'_> {
    /// Whether the arbiter has rejected this device's report, or entered another winner.
    fn is_unused(&self) -> bool {
        let subject = &self.record.subject;
        self.sent.sent.is_some()
            && subject.decision().map_or(self.claims.is_empty(), |decision| decision.winner != self.sent.winner)
    }

    fn result(&self) -> Option<String> {
        self.record.subject.decision()?;
        Some(verdicts::ruling(self.context.l, self.record.subject.ruling?, &self.record.names()?))
    }
}

fn page(
    context: &PageContext,
    path: &str,
    (record, claims): &(MatchRecord, Vec<Claim>),
    form: SlipForm,
    sent: Sent,
) -> Result<Response> {
    let l = context.l;
    let names = record.names().unwrap_or_default();
    let claims = claims.iter().map(|claim| verdicts::reported(l, &claim.report, &record.settings(), &names)).collect();
    context.show(&SlipPage {
        context,
        record,
        heading: MatchHeading::of(l, record),
        card: MatchCard::new(l, &record.state, &record.subject),
        path,
        claims,
        form,
        sent,
    })
}

pub async fn show(
    paths::Slip(id, key): paths::Slip,
    State(app): State<App>,
    context: PageContext,
    Query(sent): Query<Sent>,
) -> Result<Response> {
    page(
        &context,
        &paths::Slip(id, key.clone()).to_string(),
        &slips::load(&app, id, &key).await?,
        SlipForm::default(),
        sent,
    )
}

pub async fn submit(
    paths::Slip(id, key): paths::Slip,
    State(app): State<App>,
    context: PageContext,
    Form(form): Form<SlipForm>,
) -> Result<Response> {
    let slip = slips::load(&app, id, &key).await?;
    let path = paths::Slip(id, key.clone()).to_string();
    match async { slips::claim(&app, id, &key, form.version, &form.read(&slip.0)?).await }.await {
        // Where an arbiter was quicker, the page shows what they entered.
        Err(error) if slip.0.subject.decision().is_none() => {
            page(&context.failed_at(error, &slip.0)?, &path, &slip, form, Sent::default())
        }
        _ => {
            let winner = form
                .winner
                .filter(|_| form.way != SlipEnding::Draw)
                .map(|side| format!("&winner={}", word(side)))
                .unwrap_or_default();
            Ok(redirect(format!("{path}?sent={}{winner}", form.version)))
        }
    }
}
