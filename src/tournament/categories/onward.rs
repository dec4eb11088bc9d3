//! Sending the top finishers on to another event, as from class to school to district.

use std::collections::HashMap;

use super::Category;
use super::turnout::unopposed;
use crate::tournament::formats::Format;
use crate::tournament::model::{EntryId, PlayerRecord};
use crate::tournament::ranking::Standing;
use crate::tournament::state::{Setup, TournamentState};

/// So many ranks beyond the places are offered, for when someone cannot go.
const RESERVES: usize = 3;

/// Returns the rows of those who have one of the `places`, and of the reserves. An unopposed pupil is first.
pub fn candidates(of: &TournamentState, places: usize) -> Vec<Standing> {
    if let Some(only) = unopposed(of) {
        let own = of.standings().into_iter().filter(|row| row.entry == only.id);
        return own.map(|row| Standing { rank: 1, shared: false, unranked: false, ..row }).collect();
    }
    of.standings().into_iter().filter(|row| row.is_in_top(places.saturating_add(RESERVES))).collect()
}

pub fn qualifies(row: &Standing, places: usize) -> bool {
    row.rank <= places
}

/// Whether a shared rank lets more players qualify than there are places.
pub fn is_tied_at_the_cut(candidates: &[Standing], places: usize) -> bool {
    candidates.iter().filter(|row| qualifies(row, places)).count() > places
}

/// Returns the `chosen` players, and the categories that they go to. Each source comes with the name of its
/// players' next category. They are listed best first, so that the order of entry can seed them.
pub fn plan<'a>(
    sources: impl IntoIterator<Item = (&'a TournamentState, &'a str)>,
    chosen: &[EntryId],
) -> (Vec<&'a PlayerRecord>, Vec<Category>) {
    let mut players = Vec::new();
    let mut categories = Vec::new();
    let mut sizes: HashMap<String, usize> = HashMap::new();
    for (source, name) in sources {
        let first = players.len();
        let rows = source.standings().into_iter().filter(|row| chosen.contains(&row.entry));
        players.extend(rows.map(|row| &source.entrant(row.entry).player));
        if players.len() > first {
            let setup = Setup { name: name.to_owned(), finals: None, ..source.tournament.setup.clone() };
            categories.push(Category { setup, members: (first..players.len()).collect() });
            *sizes.entry(name.to_owned()).or_default() += players.len() - first;
        }
    }
    // A bracket suits any field, and the other formats are chosen by its size.
    for Category { setup, .. } in categories.iter_mut().filter(|category| !category.setup.format.starts_in_bracket()) {
        setup.format = Format::suggested(sizes[&setup.name]);
    }
    (players, categories)
}
