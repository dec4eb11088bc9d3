//! One match: how it stands, the arbiter's next question, and its replay.

use askama::Template;
use axum::Form;
use axum::extract::{Query, State};
use axum::response::Response;
use chrono::Local;
use serde::Deserialize;

use super::parts::incidents::Incidents;
use super::parts::match_card::MatchCard;
use super::parts::match_heading::MatchHeading;
use super::parts::objections::Objections;
use super::parts::replay::Replay;
use super::parts::story::Story;
use super::parts::why;
use crate::app::admin::history;
use crate::app::hall::boards;
use crate::app::play::incidents::{self, Kind};
use crate::app::play::match_record::Purpose;
use crate::app::play::{match_record, objections};
use crate::app::practice::reviews;
use crate::app::{App, EarlierResult, Field, MatchRecord, Official, Result};
use crate::referee::{BySide, Ending, Leg, Report, Settings, Side};
use crate::text::phrases::Named;
use crate::text::{t, verdicts};
use crate::tournament::{self, Duel};
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::admin::parts::log::Log;
use crate::web::pages::shared::words::word;
use crate::web::paths;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct MatchQuery {
    /// Time is up, so the question is the stone count.
    pub count: bool,
    /// The count as it was typed, where it was refused.
    #[serde(skip)]
    pub typed: BySide<String>,
    pub leg: Option<Leg>,
    pub turn: Option<usize>,
    /// The note as it was typed, where it was refused.
    #[serde(skip)]
    pub incident: Option<IncidentForm>,
    /// The objection as it was typed, where it was refused.
    #[serde(skip)]
    pub objection: Option<ObjectionForm>,
    /// An objection has been upheld, so the ways to repair the match are laid open.
    pub correct: bool,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct ObjectionForm {
    /// A side, or blank.
    pub side: String,
    pub at: String,
    /// This is the time that the form was shown with.
    pub offered: String,
    pub text: String,
}

impl ObjectionForm {
    pub const TIME: &str = "%Y-%m-%dT%H:%M";
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct IncidentForm {
    kind: Kind,
    /// A side, or blank.
    about: String,
    remark: String,
}

#[derive(Template)]
#[template(path = "play/match.html")]
struct MatchPage<'a> {
    context: &'a PageContext,
    record: &'a MatchRecord,
    query: &'a MatchQuery,
    heading: MatchHeading,
    card: MatchCard,
    names: BySide<String>,
    settings: Settings,
    story: Option<Story>,
    replay: Option<Replay<'a>>,
    log: Option<Log>,
    has_board: bool,
    /// These games can be reviewed.
    reviews: Vec<Leg>,
    /// These are the incidents of this match, and of its players in other matches.
    incidents: Incidents<'a>,
    objections: Objections<'a>,
}

impl MatchPage<'_> {
    fn result(&self) -> Option<String> {
        self.record.subject.decision()?;
        Some(verdicts::ruling(self.context.l, self.record.subject.ruling?, &self.names))
    }

    /// Returns the form for an objection, which a tournament on its own does not have.
    fn objection_form(&self) -> Option<ObjectionForm> {
        self.record.state.tournament.setup.event_name().and(self.record.subject.holders())?;
        let now = Local::now().format(ObjectionForm::TIME).to_string();
        Some(self.query.objection.clone().unwrap_or(ObjectionForm {
            at: now.clone(),
            offered: now,
            ..ObjectionForm::default()
        }))
    }

    fn why(&self) -> Option<String> {
        why::why(self.context.l, &self.record.state, &self.record.subject.pairing)
    }

    /// Returns the matches of its series that have been reached, if it is one of several.
    fn series(&self) -> Vec<MatchCard> {
        let state = &self.record.state;
        let id = self.record.subject.id;
        let duel = state.schedule.duels().find(|duel| duel.matches().iter().any(|each| each.id == id));
        let reached = duel.map(Duel::matches).unwrap_or_default().iter().filter(|each| each.is_due());
        reached.map(|each| MatchCard::new(self.context.l, state, each)).collect()
    }

    fn has_rematch(&self) -> bool {
        self.record.judged.as_ref().is_some_and(|judged| judged.report.rematch.is_some())
    }

    fn has_toss(&self) -> bool {
        self.record.judged.as_ref().is_some_and(|judged| judged.report.toss.is_some())
    }

    /// Returns a side's stones as they were typed, or else as they are on record.
    fn counted(&self, side: Side) -> String {
        let stored = self.record.subject.stones.map(|stones| stones[side].to_string());
        Some(self.query.typed[side].clone()).filter(|typed| !typed.is_empty()).or(stored).unwrap_or_default()
    }

    /// Says what a result that can be brought back was.
    fn describe(&self, earlier: &EarlierResult) -> String {
        let l = self.context.l;
        let names = self.record.subject.holders().map(|pair| pair.map(|entry| self.record.state.name(entry)));
        let report = &earlier.judged.report;
        let said = verdicts::reported(l, report, &earlier.judged.settings, &names.unwrap_or_default());
        if report.has_more_moves_than(&Report::default()) { t!(l, "earlier-with-moves", result = said) } else { said }
    }

    /// Says who starts in a sentence, if that is known.
    fn starts(&self, leg: Leg) -> Option<String> {
        Some(t!(self.context.l, "starter-is", name = self.names[self.record.starter(leg)?]))
    }

    /// Returns a toss that the program made before an undo.
    fn earlier_toss(&self) -> Option<String> {
        Some(t!(self.context.l, "toss-already", name = self.names[self.record.lots.get(Purpose::Toss)?.side]))
    }

    /// Returns the other ways for a game to end, each with what it says of the loser.
    fn concessions(&self, leg: Leg) -> Vec<(Ending, String)> {
        let l = self.context.l;
        let mut ways = vec![
            (Ending::Resignation, t!(l, "concede-resignation")),
            (Ending::Forfeit, t!(l, "concede-forfeit")),
            (Ending::Disqualification, t!(l, "concede-disqualification")),
        ];
        ways.extend((leg == Leg::Rematch).then(|| (Ending::Board, t!(l, "concede-blocked"))));
        ways
    }
}

pub async fn show(
    paths::Match(id): paths::Match,
    State(app): State<App>,
    context: PageContext,
    Query(query): Query<MatchQuery>,
) -> Result<Response> {
    page(&app, &context, &match_record::load(&app, context.viewer, id).await?, &query).await
}

pub async fn page(app: &App, context: &PageContext, record: &MatchRecord, query: &MatchQuery) -> Result<Response> {
    let l = context.l;
    let (history, mut incidents) = match record.state.access().duty() {
        Some(duty) => (
            Some(history::of_match(app, duty, record).await?),
            incidents::list(app, duty, &record.state.tournament).await?,
        ),
        None => (None, Vec::new()),
    };
    incidents.retain(|each| {
        each.match_id == record.subject.id || each.about.is_some_and(|entry| record.subject.side_of(entry).is_some())
    });
    let mut cases = match record.state.access().duty() {
        Some(duty) => objections::list(app, duty, std::slice::from_ref(&record.state)).await?,
        None => Vec::new(),
    };
    cases.retain(|case| case.objection.subject.id == record.subject.id);
    let has_board = boards::exists(app, record).await?;
    context.show(&MatchPage {
        context,
        record,
        query,
        heading: MatchHeading::of(l, record),
        card: MatchCard::new(l, &record.state, &record.subject),
        names: record.names().unwrap_or_default(),
        settings: record.settings(),
        incidents: Incidents { l, state: &record.state, list: incidents },
        objections: Objections { l, cases },
        has_board,
        reviews: reviews::offered(app, context.viewer, record).await?,
        story: Story::of(l, record),
        replay: Replay::of(l, record, query.leg, query.turn),
        log: history.filter(|history| !history.records.is_empty()).map(|history| Log {
            l,
            history,
            names_tournaments: false,
        }),
    })
}

pub async fn note_incident(
    paths::Incidents(id): paths::Incidents,
    State(app): State<App>,
    by: Official,
    context: PageContext,
    Form(form): Form<IncidentForm>,
) -> Result<Response> {
    let Err(error) =
        incidents::note(&app, by, id, form.kind, serde_plain::from_str(&form.about).ok(), &form.remark).await
    else {
        return Ok(Notice::Saved.at(paths::Match(id)));
    };
    page(
        &app,
        &context.failed(error)?,
        &match_record::load_own(&app, by, id).await?,
        &MatchQuery { incident: Some(form), ..MatchQuery::default() },
    )
    .await
}

pub async fn strike_incident(
    paths::StrikeIncident(id, incident): paths::StrikeIncident,
    State(app): State<App>,
    by: Official,
) -> Result<Response> {
    incidents::strike(&app, by, id, incident).await?;
    Ok(Notice::Gone.at(paths::Match(id)))
}
