//! A season's table. Paper and Excel have a column for each event, and the screen folds each player's results away.

use askama::Template;

use super::narrower::Narrower;
use crate::app::{EventView, SeasonView};
use crate::files::export::Value;
use crate::text::namesakes::distinctions;
use crate::text::{Language, phrases, t};
use crate::tournament::{PlayerDetails, PlayerRecord, Score, told_apart};
use crate::web::http::context::PageContext;
use crate::web::pages::play::parts::standings::shared_rank;
use crate::web::pages::shared::listing::{LEADING_COLUMNS, Listing, Mark};
use crate::web::pages::shared::lists::Lists;
use crate::web::paths;

#[derive(Template)]
#[template(path = "club/parts/season_table.html")]
pub struct SeasonTable<'a> {
    l: Language,
    view: &'a SeasonView,
    /// These events have given someone a result, the earliest first.
    events: Vec<&'a EventView>,
    rows: Vec<Row>,
}

struct Row {
    rank: String,
    name: String,
    link: Option<String>,
    sum: Score,
    /// They are in the order of the events.
    results: Vec<Placing>,
}

struct Placing {
    /// This is an index into the table's events.
    event: usize,
    worth: Score,
    counts: bool,
}

impl Row {
    fn counted(&self) -> usize {
        self.results.iter().filter(|result| result.counts).count()
    }

    /// Returns what the player has from one event, and whether that counts. Of two tournaments in it of which one
    /// counts, only that one is given.
    fn cell(&self, event: usize) -> Option<(Score, bool)> {
        let sum = |counts: bool| {
            let own = self.results.iter().filter(|result| result.event == event && result.counts == counts);
            Some((own.map(|result| result.worth).reduce(|a, b| a + b)?, counts))
        };
        sum(true).or_else(|| sum(false))
    }
}

impl<'a> SeasonTable<'a> {
    pub fn new(context: &PageContext, view: &'a SeasonView, narrower: &Narrower) -> Self {
        let table = view.table(|player| narrower.selection.admits(player));
        let has_results =
            |event: &&EventView| table.iter().flat_map(|total| &total.results).any(|&((_, own), _)| own == event.id);
        let events: Vec<&EventView> = view.events.iter().filter(has_results).collect();
        let place = |id| events.iter().position(|event| event.id == id).unwrap_or_default();
        // A pupil is shown in the class that they last played under.
        let latest = table.iter().filter_map(|total| total.results.iter().max_by_key(|((_, event), _)| place(*event)));
        let players: Vec<&PlayerRecord> = latest.map(|((player, _), _)| *player).collect();
        let shown =
            |player: &&PlayerRecord| PlayerDetails { name: view.name_of(player).to_owned(), ..player.details.clone() };
        let details: Vec<PlayerDetails> = players.iter().map(shown).collect();
        let distinctions = distinctions(&details.iter().collect::<Vec<_>>(), |index| players[index].id);
        let own_club =
            narrower.selection.clubs.iter().find(|club| view.season.intake.is_some_and(|own| own.club == club.id));
        let mut rows = Vec::new();
        for (index, total) in table.iter().enumerate() {
            let id = players[index].id;
            let results = total.results.iter().enumerate();
            let mut results: Vec<Placing> = results
                .map(|(nth, &((_, event), worth))| Placing { event: place(event), worth, counts: nth < total.counted })
                .collect();
            results.sort_by_key(|result| result.event);
            let name = told_apart(&details[index].name, details[index].class.as_deref());
            rows.push(Row {
                rank: shared_rank(total.rank, total.shared),
                name: told_apart(&name, distinctions[index].as_deref()),
                link: match own_club.filter(|club| club.members.contains(&id)) {
                    Some(club) => Some(paths::Member(club.id, id).to_string()),
                    None => context.is_organiser().then(|| paths::Player(id).to_string()),
                },
                sum: total.sum,
                results,
            });
        }
        Self { l: context.l, view, events, rows }
    }

    /// Names an event, with its date where another has its name, as a club's evenings often do.
    fn heading(&self, event: &EventView) -> String {
        let has_namesake = self.events.iter().any(|other| other.id != event.id && other.name() == event.name());
        if has_namesake {
            format!("{} ({})", event.name(), self.l.date(event.details.date))
        } else {
            event.name().to_owned()
        }
    }

    pub fn lists<'c>(&self, context: &'c PageContext, narrower: &Narrower) -> Lists<'c> {
        let l = self.l;
        let season = &self.view.season;
        let mut headings = vec![t!(l, "rank"), t!(l, "player"), t!(l, "total")];
        headings.extend(self.events.iter().map(|event| self.heading(event)));
        let mut listing = Listing::new(l, t!(l, "season-table"), headings);
        for row in &self.rows {
            let cells: Vec<Option<(Score, bool)>> = (0..self.events.len()).map(|event| row.cell(event)).collect();
            let worths = cells.iter().map(|cell| Value::from(cell.map(|(worth, _)| worth)));
            let leading = [row.rank.clone().into(), row.name.clone().into(), row.sum.into()];
            listing.push(leading.into_iter().chain(worths).collect::<Vec<_>>(), None);
            for (event, _) in cells.iter().enumerate().filter(|(_, cell)| matches!(cell, Some((_, false)))) {
                listing.mark(LEADING_COLUMNS + event, Mark::NotCounted);
            }
        }
        let counted = match season.best {
            Some(count) => format!("{} {}", t!(l, "season-note-best", count = count), t!(l, "season-note-brackets")),
            None => t!(l, "season-note-all"),
        };
        let lacking = self.view.lacks_events.then(|| t!(l, "season-note-private"));
        let is_tie_broken = |[above, below]: &[Row; 2]| above.sum == below.sum && above.rank != below.rank;
        let ties = self.rows.array_windows().any(is_tie_broken).then(|| t!(l, "season-note-ties"));
        let note = [Some(counted), Some(phrases::measure_meaning(l, season.measure)), ties, lacking];
        Lists {
            context,
            name: narrower.title(season.name.clone()),
            subject: t!(l, "season-table"),
            note: note.into_iter().flatten().collect::<Vec<_>>().join(" "),
            listings: Some(listing).into_iter().filter(|listing| !listing.is_empty()).collect(),
        }
    }
}
