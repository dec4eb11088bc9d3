//! Lists that stand beside each other, each under headings or a title of its own.

use crate::files::roster::{phrase, roles};
use crate::files::sheet::Row;

/// The lists' headings are looked for in so many rows at the top.
const TOP_ROWS: usize = 10;
/// No sheet has more lists beside each other than this.
const MOST_LISTS: usize = 100;

/// Cuts the rows into one list after the other.
pub(super) fn cut(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let top = || rows.iter().take(TOP_ROWS);
    // Under `Öğrenci | Veli`, the second column of names is no list of pupils.
    let heads_adults =
        |row: &Row| roles::is_header(row) && row.filled().skip(1).any(|(_, cell)| roles::is_about_others(cell));
    if top().zip(top().skip(1)).any(|(upper, lower)| heads_adults(upper) && roles::is_header(lower)) {
        return vec![rows];
    }
    let header = top().find(|row| roles::heads_several_columns(row) && titles(row).is_none());
    let Some(mut edges) = header.map_or_else(|| top().find_map(titles), repeated_headings) else { return vec![rows] };
    if edges.len() > MOST_LISTS {
        return vec![rows];
    }
    edges[0] = 0;
    // A title above the lists is about all of them.
    let shared = rows.iter().take_while(|row| row.filled().count() == 1).count().min(TOP_ROWS);
    let ends = edges.iter().skip(1).copied().chain([usize::MAX]);
    let list = |(&start, end): (&usize, usize)| {
        let part = |row: &Row| Row {
            is_hidden: row.is_hidden,
            merged: (row.merged.iter().filter(|(column, _)| (start..end).contains(column)))
                .map(|(column, text)| (column - start, text.clone()))
                .collect(),
            ..Row::new(row.number, row.cells.iter().take(end).skip(start).cloned().collect())
        };
        let own = rows[shared..].iter().map(part).filter(|row| row.filled().next().is_some());
        rows[..shared].iter().cloned().chain(own).collect()
    };
    edges.iter().zip(ends).map(list).collect()
}

/// Returns the columns at which the first heading comes again, if that of the names does too.
fn repeated_headings(header: &Row) -> Option<Vec<usize>> {
    let repeats = |heading| header.filled().filter(move |&(_, cell)| cell == heading).map(|(column, _)| column);
    let names = header.cell(roles::name_columns(header).next()?);
    let starts: Vec<usize> = repeats(header.filled().next()?.1).collect();
    (starts.len() > 1 && starts.len() == repeats(names).count()).then_some(starts)
}

/// Returns the columns of a row such as `7/A | 7/B` or `Kızlar | Erkekler`, whose cells are titles of one kind.
fn titles(row: &Row) -> Option<Vec<usize>> {
    let titles = || row.filled().skip_while(|&(_, cell)| roles::heads_numbering(cell));
    let mut kinds = titles().map(|(_, cell)| {
        let says = Some(phrase::title(cell)).filter(|_| phrase::has_no_name(cell))?;
        Some([says.class.is_some(), says.gender.is_some(), says.school.is_some()]).filter(|kind| kind.contains(&true))
    });
    let first = kinds.next()??;
    let columns: Vec<usize> = titles().map(|(column, _)| column).collect();
    (columns.len() > 1 && kinds.all(|kind| kind == Some(first))).then_some(columns)
}
