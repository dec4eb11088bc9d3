//! One match: how it stands, the arbiter's next question, and its replay.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::Deserialize;

use super::swiss;
use crate::app::{App, MatchFile, Result};
use crate::referee::{BySide, Ending, Leg, Settings};
use crate::store::history::Scope;
use crate::store::lots::Purpose;
use crate::text::phrases::{self, Named};
use crate::text::{Language, t};
use crate::tournament::{self, MatchId};
use crate::web::view::{Card, Log, Replay, Story, word};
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
}

/// Says which match a page is about, and leads back to its round.
pub(super) struct Heading {
    pub tournament: String,
    pub place: String,
    pub round_link: String,
}

impl Heading {
    pub fn of(l: Language, MatchFile { overview, subject, .. }: &MatchFile) -> Self {
        let round = phrases::round_of(l, overview.format(), &subject.pairing, overview.schedule.last_round());
        Self {
            tournament: overview.tournament.setup.name.clone(),
            place: subject
                .pairing
                .table
                .map_or(round.clone(), |table| t!(l, "match-place", round = round, table = table)),
            round_link: format!("/tournaments/{}?round={}", overview.tournament.id, subject.pairing.round),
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
}

impl MatchPage<'_> {
    fn result(&self) -> Option<String> {
        self.file.subject.decision()?;
        Some(phrases::ruling(self.visit.l, self.file.subject.ruling?, &self.names))
    }

    fn why(&self) -> Option<String> {
        swiss::why(self.visit.l, &self.file.overview, &self.file.subject.pairing)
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
    let history = match visit.viewer.organiser() {
        Some(by) => Some(app.history(&by, Scope::Match(file.subject.id), None).await?),
        None => None,
    };
    visit.show(&MatchPage {
        visit,
        file,
        view,
        heading: Heading::of(l, file),
        card: Card::new(l, &file.overview, &file.subject),
        names: file.names().unwrap_or_default(),
        settings: file.settings(),
        story: Story::of(l, file),
        replay: Replay::of(l, file, view.leg, view.turn),
        log: history.filter(|history| !history.records.is_empty()).map(|history| Log {
            l,
            history,
            names_tournaments: false,
        }),
    })
}
