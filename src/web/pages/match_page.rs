//! One match: how it stands, the arbiter's next question, and its replay.

use askama::Template;
use axum::Form;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::round::Choice;
use super::swiss;
use crate::app::{App, Field, MatchFile, Official, Result, Topic};
use crate::referee::{BySide, Ending, Leg, Settings};
use crate::store::incidents::Kind;
use crate::store::lots::Purpose;
use crate::text::phrases::Named;
use crate::text::{Language, rounds, t, verdicts};
use crate::tournament::{self, Duel, IncidentId, MatchId};
use crate::web::notice::Notice;
use crate::web::view::{Card, Incidents, Log, Replay, Story, word};
use crate::web::visit::Visit;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct View {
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
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct IncidentForm {
    kind: Kind,
    /// A side, or blank.
    about: String,
    remark: String,
}

/// Says which match a page is about, and leads back to its round.
pub(super) struct Heading {
    pub topic: Topic,
    pub tournament: String,
    pub place: String,
    pub round_link: String,
}

impl Heading {
    pub fn of(l: Language, MatchFile { overview, subject, .. }: &MatchFile) -> Self {
        let round = rounds::place(l, &overview.schedule, &subject.pairing);
        Self {
            topic: Topic::Tournament(overview.tournament.id),
            tournament: overview.tournament.setup.name.clone(),
            place: subject
                .pairing
                .table
                .map_or(round.clone(), |table| t!(l, "match-place", round = round, table = table)),
            round_link: format!(
                "/tournaments/{}?{}",
                overview.tournament.id,
                Choice::showing(overview, subject).query()
            ),
        }
    }
}

#[derive(Template)]
#[template(path = "pages/match.html")]
struct MatchPage<'a> {
    visit: &'a Visit,
    file: &'a MatchFile,
    view: &'a View,
    heading: Heading,
    card: Card,
    names: BySide<String>,
    settings: Settings,
    story: Option<Story>,
    replay: Option<Replay<'a>>,
    log: Option<Log>,
    has_board: bool,
    /// Those of this match, and of its players in others.
    incidents: Incidents<'a>,
}

impl MatchPage<'_> {
    fn result(&self) -> Option<String> {
        self.file.subject.decision()?;
        Some(verdicts::ruling(self.visit.l, self.file.subject.ruling?, &self.names))
    }

    fn why(&self) -> Option<String> {
        swiss::why(self.visit.l, &self.file.overview, &self.file.subject.pairing)
    }

    /// The matches of its series that have been reached, if it is one of several.
    fn series(&self) -> Vec<Card> {
        let (overview, id) = (&self.file.overview, self.file.subject.id);
        let duel = overview.schedule.duels().find(|duel| duel.matches().iter().any(|each| each.id == id));
        let reached = duel.map(Duel::matches).unwrap_or_default().iter().filter(|each| each.is_due());
        reached.map(|each| Card::new(self.visit.l, overview, each)).collect()
    }

    fn has_rematch(&self) -> bool {
        self.file.judged.as_ref().is_some_and(|judged| judged.report.rematch.is_some())
    }

    /// Who starts, in a sentence, if that is known.
    fn starts(&self, leg: Leg) -> Option<String> {
        Some(t!(self.visit.l, "starter-is", name = self.names[self.file.starter(leg)?]))
    }

    /// A toss that the program made before an undo.
    fn earlier_toss(&self) -> Option<String> {
        Some(t!(self.visit.l, "toss-already", name = self.names[self.file.lots.get(Purpose::Toss)?.side]))
    }

    /// The other ways for a game to end, each with what it says of the loser.
    fn concessions(&self, leg: Leg) -> Vec<(Ending, String)> {
        let l = self.visit.l;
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
    State(app): State<App>,
    visit: Visit,
    Path(id): Path<MatchId>,
    Query(view): Query<View>,
) -> Result<Response> {
    page(&app, &visit, &app.match_file(visit.viewer, id).await?, &view).await
}

pub(super) async fn page(app: &App, visit: &Visit, file: &MatchFile, view: &View) -> Result<Response> {
    let l = visit.l;
    let (history, mut incidents) = (app.match_history(file).await?, app.incidents(&file.overview).await?);
    incidents.retain(|each| {
        each.match_id == file.subject.id || each.about.is_some_and(|entry| file.subject.side_of(entry).is_some())
    });
    let has_board = app.has_board(file).await?;
    visit.show(&MatchPage {
        visit,
        file,
        view,
        heading: Heading::of(l, file),
        card: Card::new(l, &file.overview, &file.subject),
        names: file.names().unwrap_or_default(),
        settings: file.settings(),
        incidents: Incidents { l, overview: &file.overview, list: incidents },
        has_board,
        story: Story::of(l, file),
        replay: Replay::of(l, file, view.leg, view.turn),
        log: history.filter(|history| !history.records.is_empty()).map(|history| Log {
            l,
            history,
            names_tournaments: false,
        }),
    })
}

pub async fn note_incident(
    State(app): State<App>,
    by: Official,
    visit: Visit,
    Path(id): Path<MatchId>,
    Form(form): Form<IncidentForm>,
) -> Result<Response> {
    let Err(error) = app.note_incident(by, id, form.kind, serde_plain::from_str(&form.about).ok(), &form.remark).await
    else {
        return Ok(Notice::Saved.at(&format!("/matches/{id}")));
    };
    page(&app, &visit.failed(error)?, &app.own_match(by, id).await?, &View { incident: Some(form), ..View::default() })
        .await
}

pub async fn strike_incident(
    State(app): State<App>,
    by: Official,
    Path((id, incident)): Path<(MatchId, IncidentId)>,
) -> Result<Response> {
    app.strike_incident(by, id, incident).await?;
    Ok(Notice::Gone.at(&format!("/matches/{id}")))
}
