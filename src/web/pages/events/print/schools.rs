//! What each school is handed at the door: its list, and its badges.

use std::collections::HashMap;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Response;

use crate::app::admin::letterhead::{self, Letterhead};
use crate::app::events::event;
use crate::app::events::schools::{delegations, rolls};
use crate::app::{App, EventView, Organiser, Result};
use crate::text::phrases::Named;
use crate::text::{Language, entries, t};
use crate::tournament::categories::delegation::{Member, Roll, Status};
use crate::tournament::{EntryId, TournamentState, Visibility};
use crate::web::http::context::PageContext;
use crate::web::pages::events::parts::school_link::SchoolQuery;
use crate::web::pages::hall::parts::qr::Qr;
use crate::web::pages::play::parts::standings::{departure, rank};
use crate::web::paths;

const BADGES_ON_A_SHEET: usize = 8;

#[derive(Template)]
#[template(path = "events/print/day/school_lists.html")]
struct SchoolLists<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    rolls: Vec<Roll<'a>>,
    /// Each entry of a drawn category has its table, or in the end its place.
    news: HashMap<EntryId, String>,
    code: Option<Qr>,
}

impl SchoolLists<'_> {
    fn state_of(&self, pupil: &Member) -> String {
        let news = pupil.entrant.and_then(|entrant| self.news.get(&entrant.id).cloned());
        news.unwrap_or_else(|| pupil.status.name(self.context.l))
    }
}

fn news_of(l: Language, category: &TournamentState) -> HashMap<EntryId, String> {
    let mut news = HashMap::new();
    if category.is_finished() {
        let absentees = category.absentees();
        for row in category.standings() {
            let told = match departure(l, category.entrant(row.entry)) {
                _ if absentees.contains(&row.entry) => t!(l, "attendance-never-came"),
                Some(left) if row.unranked => left,
                _ => t!(l, "effect-standing", rank = rank(&row), points = l.score(row.points)),
            };
            news.insert(row.entry, told);
        }
        return news;
    }
    let round = category.schedule.current_round();
    for each in category.schedule.matches().iter().filter(|each| each.pairing.round == round && !category.is_queued()) {
        if let Some((players, table)) = each.players().zip(each.pairing.table) {
            let told = t!(l, "match-place", round = t!(l, "round-numbered", round = round), table = table);
            news.extend([players.light, players.dark].map(|entry| (entry, told.clone())));
        }
    }
    news
}

/// Prints a sheet for each school, or for the one that is asked for.
pub async fn lists(
    paths::PrintSchoolLists(id): paths::PrintSchoolLists,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
    Query(SchoolQuery { school }): Query<SchoolQuery>,
) -> Result<Response> {
    let event = &event::load(&app, by, id).await?;
    let delegations = delegations(&app, event.access.require()?).await?;
    let mut rolls = rolls(event, &delegations);
    rolls.retain(|roll| !roll.members.is_empty() && (school.is_empty() || roll.is_of(&school)));
    let news = event.categories.iter().flat_map(|category| news_of(context.l, category)).collect();
    let origin =
        context.origin(&app).await?.filter(|_| event.visibility != Visibility::Private && !event.is_finished());
    context.show(&SchoolLists {
        context: &context,
        event,
        rolls,
        news,
        code: Qr::to(origin.as_deref(), paths::ShortFind(id)),
    })
}

struct Badge {
    name: String,
    school: String,
    /// This is a pupil's category, or an adult's office.
    role: String,
    is_an_adults: bool,
}

#[derive(Template)]
#[template(path = "events/print/day/badges.html")]
struct BadgeSheets<'a> {
    context: &'a PageContext,
    event: &'a EventView,
    letterhead: Letterhead,
    badges: Vec<Badge>,
}

/// Prints badges in the order that they are handed out in: school by school, and then the officials'. A reserve's is
/// like a player's, so that it serves once they step in.
pub async fn badges(
    paths::PrintBadges(id): paths::PrintBadges,
    State(app): State<App>,
    by: Organiser,
    context: PageContext,
) -> Result<Response> {
    let l = context.l;
    let event = &event::load(&app, by, id).await?;
    let delegations = delegations(&app, event.access.require()?).await?;
    let mut badges = Vec::new();
    for roll in rolls(event, &delegations).iter().filter(|roll| !roll.members.is_empty()) {
        let teacher = |name: &str| Badge {
            name: name.to_owned(),
            school: roll.school.to_owned(),
            role: t!(l, "field-teacher"),
            is_an_adults: true,
        };
        badges.extend(roll.teachers().map(teacher));
        let is_coming = |pupil: &&Member| {
            matches!(pupil.status, Status::Plays | Status::Reserve) && pupil.entrant.is_none_or(|each| !each.is_erased)
        };
        badges.extend(roll.members.iter().filter(is_coming).map(|pupil| Badge {
            name: pupil.player.details.name.clone(),
            school: pupil.player.details.affiliation(),
            role: pupil.category.map(|category| category.tournament.setup.name.clone()).unwrap_or_default(),
            is_an_adults: false,
        }));
    }
    badges.extend(event.arrangements.officials.iter().map(|official| Badge {
        name: official.name.clone(),
        school: String::new(),
        role: entries::office(l, official),
        is_an_adults: true,
    }));
    context.show(&BadgeSheets { context: &context, event, letterhead: letterhead::load(&app, Some(id)).await?, badges })
}
