//! Lines such as `Ada Ak Göl Ortaokulu`, with nothing between the name and the school.
//!
//! Alone, such a line is a school that is named after someone. Several in a row are pupils.

use std::collections::HashMap;

use crate::files::roster::phrase;
use crate::files::sheet::Row;

/// A name and a school each have at least so many words.
const FEWEST_WORDS: usize = 2;

/// Puts a dash before the school in each such line, and returns the numbers of those rows.
pub(super) fn set_apart(rows: &mut [Row]) -> Vec<usize> {
    let schools: Vec<Option<String>> = rows.iter().map(long_school).collect();
    let mut endings: HashMap<&str, usize> = HashMap::new();
    for ending in schools.iter().flatten().flat_map(|school| possible_schools(school)) {
        *endings.entry(ending).or_default() += 1;
    }
    let mut changed = Vec::new();
    for (index, row) in rows.iter_mut().enumerate() {
        if let Some(apart) = at_hyphen(row) {
            row.cells[0] = apart;
            changed.push(row.number);
            continue;
        }
        let has_neighbour =
            [index.wrapping_sub(1), index + 1].iter().any(|&at| matches!(schools.get(at), Some(Some(_))));
        let Some(whole) = schools[index].as_deref().filter(|_| has_neighbour) else { continue };
        // The longest ending that another line shares is the school. Failing that, the name is taken to be two words.
        let shared = possible_schools(whole).find(|ending| endings[ending] > 1);
        if let Some(school) = shared.or(possible_schools(whole).next()) {
            row.cells[0] = row.cells[0].replacen(school, &format!("- {school}"), 1);
            changed.push(row.number);
        }
    }
    changed
}

/// Returns `Ada Ak-Göl Ortaokulu` with spaces around its hyphen.
fn at_hyphen(row: &Row) -> Option<String> {
    let [line] = &row.cells[..] else { return None };
    let school = line.contains('-').then(|| phrase::lone_school(line))??;
    let (name, rest) = school.split_once('-').filter(|(name, rest)| name.contains(' ') && rest.contains(' '))?;
    Some(line.replacen(&school, &format!("{name} - {rest}"), 1))
}

fn long_school(row: &Row) -> Option<String> {
    let [line] = &row.cells[..] else { return None };
    phrase::lone_school(line).filter(|school| possible_schools(school).next().is_some())
}

/// Lists the endings that leave a name before them, the longest first.
fn possible_schools(text: &str) -> impl Iterator<Item = &str> {
    let endings = text.match_indices(' ').skip(FEWEST_WORDS - 1).map(|(at, _)| &text[at + 1..]);
    endings.filter(|ending| ending.split(' ').count() >= FEWEST_WORDS)
}
