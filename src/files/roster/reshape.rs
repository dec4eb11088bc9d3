//! Lists that do not run down one column, turned into ones that do.

use super::{class, roles};
use crate::files::sheet::{Row, Sheet};

/// `None` where the sheet is fine as it is.
pub(super) fn straightened(sheet: &Sheet) -> Option<Vec<Sheet>> {
    one_line(sheet).map(|column| vec![column]).or_else(|| side_by_side(sheet))
}

/// `Ada Ak, Can Er, Efe Su` on one line is three pupils.
fn one_line(sheet: &Sheet) -> Option<Sheet> {
    let [row] = &sheet.rows[..] else { return None };
    let is_name =
        |(_, cell): (usize, &str)| cell.contains(' ') && !cell.contains(char::is_numeric) && !roles::is_school(cell);
    let cells = row.filled().map(|(_, cell)| Row { number: row.number, cells: vec![cell.to_owned()] });
    row.filled().all(is_name).then(|| Sheet { name: sheet.name.clone(), rows: cells.collect() })
}

/// Lists beside each other start where the headings repeat, or under a row of classes.
fn side_by_side(sheet: &Sheet) -> Option<Vec<Sheet>> {
    const TOP_ROWS: usize = 10;
    let starts_in = |row: &Row| {
        let (_, first) = row.filled().next()?;
        let starts: Vec<usize> = if roles::is_header(row) {
            let repeats = |heading| row.filled().filter(move |&(_, cell)| cell == heading).map(|(column, _)| column);
            let has_two_names =
                row.filled().any(|(column, cell)| roles::heads_names(row, column) && repeats(cell).count() > 1);
            repeats(first).filter(|_| has_two_names).collect()
        } else {
            row.filled().map(|(column, cell)| class::parse_unmistakable(cell).map(|_| column)).collect::<Option<_>>()?
        };
        (starts.len() > 1).then_some(starts)
    };
    let top = || sheet.rows.iter().take(TOP_ROWS);
    let mut edges = top().find(|row| roles::is_header(row)).map_or_else(|| top().find_map(starts_in), starts_in)?;
    edges[0] = 0;
    edges.push(usize::MAX);
    let part = |edges: &[usize]| {
        let cut = |row: &Row| Row {
            number: row.number,
            cells: row.cells.iter().take(edges[1]).skip(edges[0]).cloned().collect(),
        };
        Sheet {
            name: sheet.name.clone(),
            rows: sheet.rows.iter().map(cut).filter(|row| row.filled().next().is_some()).collect(),
        }
    };
    Some(edges.windows(2).map(part).collect())
}
