//! All that is stored about a pupil: on paper for a parent, as a file for a program, and its erasure.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use chrono::Local;

use crate::app::players::privacy::{self, Erasure, OwnResult, Participation, PersonalData};
use crate::app::{App, Error, Organiser, Result};
use crate::referee::Reason;
use crate::text::phrases::Named;
use crate::text::{entries, t};
use crate::tournament::Background;
use crate::web::http::context::PageContext;
use crate::web::http::notice::Notice;
use crate::web::pages::shared::replies::attachment;
use crate::web::paths;

#[derive(Template)]
#[template(path = "players/personal_data.html")]
struct DataSheet<'a> {
    context: &'a PageContext,
    data: PersonalData,
}

impl DataSheet<'_> {
    /// Lists each detail in the register with its name.
    fn details(&self) -> Vec<(String, String)> {
        let l = self.context.l;
        let details = self.data.player.details.clone();
        let fields = [
            (t!(l, "field-player-name"), Some(details.name)),
            (t!(l, "field-class"), details.class),
            (t!(l, "field-pupil-number"), details.number),
            (t!(l, "field-gender"), details.gender.map(|gender| gender.name(l))),
            (t!(l, "field-school"), details.school),
            (t!(l, "consent"), details.consent.map(|is_given| entries::consent(l, Some(is_given)))),
        ];
        let merged = self.data.merged_records.iter().map(|other| (t!(l, "data-merged"), other.details.particulars()));
        fields.into_iter().map(|(name, value)| (name, value.unwrap_or_else(|| "–".to_owned()))).chain(merged).collect()
    }

    /// Says on one line when and as what the pupil played, and how it went.
    fn summary(&self, of: &Participation) -> String {
        let l = self.context.l;
        let Background { class, gender, school } = of.played_as.clone();
        let left = of.attendance.departure.map(|left| {
            if left.disqualified { t!(l, "attendance-disqualified") } else { t!(l, "attendance-withdrawn") }
        });
        let rank = of.rank.map(|rank| t!(l, "effect-standing", rank = rank, points = l.score(of.points)));
        let excusals = of.attendance.excusals.iter();
        let excusals =
            excusals.map(|&(round, points)| t!(l, "attendance-excused", round = round, points = l.score(points)));
        let facts = [
            Some(l.date(of.event.date)),
            of.event.venue.clone(),
            class,
            gender.map(|gender| gender.name(l)),
            school,
            of.checked_in.then(|| t!(l, "data-checked-in")),
            if of.finished { rank } else { Some(t!(l, "career-under-way")) },
            left,
        ];
        facts.into_iter().flatten().chain(excusals).collect::<Vec<_>>().join(" · ")
    }

    fn result(&self, of: &OwnResult) -> String {
        let l = self.context.l;
        let outcome = match of.score.halves() {
            0 => t!(l, "data-lost"),
            1 => return t!(l, "reason-draw"),
            _ => t!(l, "data-won"),
        };
        // The other reasons are worded from the winner's side.
        let reason =
            of.reason.filter(|reason| !matches!(reason, Reason::Reported | Reason::TwoStones | Reason::Blocked));
        match reason {
            Some(Reason::FirstCapture) => format!("{outcome} ({})", t!(l, "leg-rematch")),
            Some(reason) => format!("{outcome} ({})", reason.name(l)),
            None => outcome,
        }
    }
}

pub async fn print(
    paths::PrintPlayerData(id): paths::PrintPlayerData,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    context.show(&DataSheet { context: &context, data: privacy::personal_data(&app, &by, id).await? })
}

pub async fn export(
    paths::PlayerData(id): paths::PlayerData,
    State(app): State<App>,
    by: Organiser,
) -> Result<Response> {
    let data = privacy::personal_data(&app, &by, id).await?;
    let json = serde_json::to_vec_pretty(&data).map_err(Error::internal)?;
    Ok(attachment(&data.player.details.name, "json", "application/json", json))
}

pub async fn erase(
    paths::ErasePlayer(id): paths::ErasePlayer,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let notice = match privacy::erase(&app, &by, id, &t!(context.l, "erased-player")).await? {
        Erasure::Complete => Notice::Gone,
        Erasure::LeftInTheLog => Notice::ErasurePending,
    };
    Ok(notice.at(paths::Players))
}
