//! Lines whose pieces have only a place on the line, as in a PDF or in columns typed with spaces.

use std::ops::Range;

use crate::files::roster::roles;
use crate::files::sheet::Row;

/// The lines of one cell are at most this far apart, in hundredths of the letters' size.
const WIDEST_LEADING: i32 = 160;
/// A table has no more columns than this.
const MOST_COLUMNS: usize = 100;

/// Puts each piece into its column. Every row of headings sets the columns anew, as they may move from page to page.
pub(super) fn in_columns(rows: &[Row]) -> Vec<Row> {
    let rows = with_paragraphs_joined(rows);
    let tables = rows.chunk_by(|_, next| next.position.is_none() || !roles::heads_several_columns(next));
    tables.flat_map(|table| columns(table).map_or_else(|| table.to_vec(), |columns| aligned(table, &columns))).collect()
}

/// Joins the lines of a paragraph that lists names, since it may break in the middle of one.
fn with_paragraphs_joined(rows: &[Row]) -> Vec<Row> {
    let is_a_list = |line: &str| line.matches(", ").count() > 1 && !line.contains(char::is_numeric);
    let lists_names = |row: &Row| row.cells.len() == 1 && is_a_list(row.cell(0));
    let starts_a_list = |row: &Row| row.cell(0).starts_with(char::is_numeric) || row.text().contains(':');
    let paragraphs =
        rows.chunk_by(|above, row| leading(row) <= WIDEST_LEADING && lists_names(above) && !starts_a_list(row));
    let joined = |lines: &[Row]| match lines {
        [only] => only.clone(),
        _ => Row::new(lines[0].number, vec![lines.iter().map(Row::text).collect::<Vec<_>>().join(" ")]),
    };
    paragraphs.map(joined).collect()
}

fn spans(row: &Row) -> &[Range<i32>] {
    row.position.as_ref().map_or(&[], |position| &position.spans)
}

fn leading(row: &Row) -> i32 {
    row.position.as_ref().and_then(|position| position.leading).unwrap_or(i32::MAX)
}

/// Finds how far each column reaches, from the rows that have a piece for each heading. Without headings, the
/// commonest number of pieces is taken.
fn columns(table: &[Row]) -> Option<Vec<Range<i32>>> {
    let mut widths: Vec<usize> = table.iter().map(|row| spans(row).len()).filter(|&width| width > 1).collect();
    widths.sort_unstable();
    let commonest = widths.chunk_by(PartialEq::eq).max_by_key(|run| run.len())?[0];
    let width = if roles::heads_several_columns(&table[0]) { spans(&table[0]).len() } else { 0 }.max(commonest);
    let full: Vec<&[Range<i32>]> = table.iter().map(spans).filter(|spans| spans.len() == width).collect();
    let column = |index: usize| {
        let middle = |edge: fn(&Range<i32>) -> i32| {
            let mut edges: Vec<i32> = full.iter().map(|spans| edge(&spans[index])).collect();
            edges.sort_unstable();
            edges[edges.len() / 2]
        };
        middle(|span| span.start)..middle(|span| span.end)
    };
    (width <= MOST_COLUMNS).then(|| (0..width).map(column).collect())
}

/// Returns the column that a piece overlaps the most, or else lies nearest to.
fn column_of(span: &Range<i32>, columns: &[Range<i32>]) -> usize {
    let overlap = |column: &Range<i32>| span.end.min(column.end) - span.start.max(column.start);
    (0..columns.len()).rev().max_by_key(|&index| overlap(&columns[index])).unwrap_or_default()
}

fn placed(row: &Row, columns: &[Range<i32>]) -> Row {
    if row.position.is_none() || row.cells.len() == columns.len() {
        return row.clone();
    }
    let mut cells = vec![String::new(); columns.len()];
    for (span, piece) in spans(row).iter().zip(&row.cells) {
        append(&mut cells[column_of(span, columns)], piece);
    }
    Row { cells, ..row.clone() }
}

fn append(cell: &mut String, text: &str) {
    if !cell.is_empty() && !text.is_empty() {
        cell.push(' ');
    }
    cell.push_str(text);
}

/// Places a table's pieces, and joins the lines of a cell that wraps to the row that they stand nearest to.
fn aligned(table: &[Row], columns: &[Range<i32>]) -> Vec<Row> {
    let rows: Vec<Row> = table.iter().map(|row| placed(row, columns)).collect();
    let mut joined: Vec<Row> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let is_wrapped = index > 0 && continues(&rows, index, columns.len());
        match joined.last_mut().filter(|above| is_wrapped && above.cells.len() == row.cells.len()) {
            Some(above) => above.cells.iter_mut().zip(&row.cells).for_each(|(cell, more)| append(cell, more)),
            None => joined.push(row.clone()),
        }
    }
    joined
}

/// Whether this line and the one above it are of one row. A row has one main line, which has most of the columns, and
/// its other lines stand closer to that than to the next row.
fn continues(rows: &[Row], index: usize, width: usize) -> bool {
    let is_main = |row: &Row| {
        let is_numbered = row.cell(0).starts_with(char::is_numeric);
        let filled = row.filled().count();
        let has_only_last_words =
            filled < width && !row.cells.iter().any(|cell| cell.contains(|c: char| c == ' ' || c.is_numeric()));
        let has_most = filled * 2 > width && !row.cell(0).is_empty() || filled + 1 >= width.max(4);
        is_numbered && filled > 1 || has_most && !has_only_last_words
    };
    let is_near = |line: usize| rows.get(line).is_some_and(|row| leading(row) <= WIDEST_LEADING);
    // Lines that are as far apart as the rows are, in a table without a margin in its cells, are rows.
    let is_nearer = |line: usize, other: usize| {
        is_near(line) && rows.get(other).is_none_or(|row| leading(&rows[line]) < leading(row).saturating_sub(5))
    };
    let [above, row] = [&rows[index - 1], &rows[index]];
    let is_numbered_table = || above.cell(0).starts_with(char::is_numeric) && row.cell(0).is_empty();
    match (is_main(above), is_main(row)) {
        _ if index == 1 && roles::is_header(above) => is_near(index) && roles::goes_on_with_headings(row),
        (true, true) => false,
        (true, false) => {
            // A row of its own would have a number, or more than one word.
            let is_no_row = is_numbered_table() || !row.cells.iter().any(|cell| cell.contains(' '));
            is_nearer(index, index + 1) || is_near(index) && is_no_row && !is_nearer(index + 1, index)
        }
        (false, true) => index > 1 && is_nearer(index, index - 1),
        // The lines of a title are as close as a cell's, but have no main line beside them.
        (false, false) => {
            let leads_to_main = is_near(index + 1) && is_main(&rows[index + 1]);
            let follows_main = is_near(index - 1) && index > 2 && is_main(&rows[index - 2]);
            is_near(index) && (leads_to_main || follows_main && !is_nearer(index + 1, index)) && row.cell(0).is_empty()
        }
    }
}
