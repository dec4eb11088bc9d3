//! Tables that were copied so that each cell stands on a line of its own.

use crate::files::roster::phrase::{self, Sole};
use crate::files::roster::{Role, class, roles};
use crate::files::sheet::Row;

/// Joins each pupil's lines into a row.
pub(super) fn joined(rows: Vec<Row>) -> Vec<Row> {
    if rows.iter().any(|row| row.cells.len() > 1) {
        return rows;
    }
    let mut start = 0;
    for run in rows.chunk_by(|a, b| is_heading(a) && is_heading(b)) {
        let header = side_by_side(run);
        if roles::heads_several_columns(&header) {
            let table = under_headings(&header, &rows[start + run.len()..]);
            return rows[..start].iter().cloned().chain([header]).chain(table).collect();
        }
        start += run.len();
    }
    with_details_below(rows)
}

fn is_heading(row: &Row) -> bool {
    roles::is_heading(row.cell(0))
}

fn side_by_side(lines: &[Row]) -> Row {
    Row::new(lines[0].number, lines.iter().map(Row::text).collect())
}

/// Gives each line the next column that it could be a value of. An empty cell has left no line.
fn under_headings(header: &Row, lines: &[Row]) -> Vec<Row> {
    let width = header.cells.len();
    let is_number = |text: &str| text.trim_end_matches(['.', ')', '-']).bytes().all(|byte| byte.is_ascii_digit());
    let columns: Vec<(Option<Role>, bool)> =
        header.cells.iter().map(|heading| (roles::of_heading(heading), roles::heads_numbering(heading))).collect();
    let fits = |column: usize, text: &str| {
        let is_class = class::parse_unmistakable(text).is_some();
        let is_words = text.contains(char::is_alphabetic) && !is_class && roles::gender(text).is_none();
        match columns[column] {
            (_, true) | (Some(Role::Number), _) => is_number(text),
            (Some(Role::Class), _) => {
                is_class || header.cells.len() > column + 1 && columns[column + 1].0 == Some(Role::Section)
            }
            (Some(Role::Section), _) => text.chars().count() == 1,
            (Some(Role::Gender), _) => roles::gender(text).is_some(),
            (Some(Role::School), _) => is_words,
            (Some(Role::Name), _) => is_words && !phrase::has_no_name(text),
            (Some(Role::Surname), _) => is_words && !roles::is_school(text),
            (None, _) => !is_class,
        }
    };
    let mut rows: Vec<Row> = Vec::new();
    let mut next = width;
    for run in lines.chunk_by(|a, b| is_heading(a) && is_heading(b)) {
        if run.len() > 1 {
            rows.push(side_by_side(run));
            next = width;
            continue;
        }
        let text = run[0].cell(0);
        let column = (next..width).chain(0..next).find(|&column| fits(column, text));
        if column.is_none_or(|column| column < next) {
            rows.push(Row::new(run[0].number, Vec::new()));
        }
        if let Some(row) = rows.last_mut() {
            row.cells.resize(column.unwrap_or_default(), String::new());
            row.cells.push(text.to_owned());
        }
        next = column.map_or(width, |column| column + 1);
    }
    rows
}

/// Without headings, a class or the like on a line of its own is a title for the names below it, unless such lines
/// start after the first name and follow most names.
fn with_details_below(rows: Vec<Row>) -> Vec<Row> {
    let soles: Vec<Option<Sole>> = rows.iter().map(|row| phrase::sole(row.cell(0))).collect();
    let names: Vec<usize> = (0..rows.len()).filter(|&index| soles[index] == Some(Sole::Name)).collect();
    let (Some(&first), Some(&last)) = (names.first(), names.last()) else { return rows };
    let details_after =
        |name: usize| soles[name + 1..].iter().map_while(|sole| sole.filter(|&sole| sole != Sole::Name));
    let trails = |kind: Sole| {
        let follows = |&name: &usize| details_after(name).any(|sole| sole == kind);
        let leads = soles[..first].iter().rev().map_while(|sole| *sole).any(|sole| sole == kind);
        let ends_the_list = follows(&last) && (!leads || kind == Sole::Number);
        let followed = names.iter().filter(|name| follows(name)).count();
        // A school under several names is that of them all.
        ends_the_list && followed * 2 > names.len() && (kind != Sole::School || followed == names.len() && followed > 1)
    };
    let trailing: Vec<Sole> = Sole::DETAILS.into_iter().filter(|&kind| trails(kind)).collect();
    let numbers_before = soles[..first].iter().rev().take_while(|&&sole| sole == Some(Sole::Number)).count();
    let leads_a_name = |index: usize| {
        let numbers = soles[index..].iter().take(numbers_before + 1).take_while(|&&sole| sole == Some(Sole::Number));
        let count = numbers.count();
        (1..=numbers_before).contains(&count) && soles.get(index + count) == Some(&Some(Sole::Name))
    };
    let mut joined: Vec<Row> = Vec::new();
    let mut is_in_a_record = false;
    for (index, row) in rows.into_iter().enumerate() {
        let is_detail = is_in_a_record && soles[index].is_some_and(|sole| trailing.contains(&sole));
        let goes_on = index > 0 && leads_a_name(index - 1) || is_detail && !leads_a_name(index);
        is_in_a_record = goes_on || soles[index] == Some(Sole::Name);
        match joined.last_mut().filter(|_| goes_on) {
            Some(record) => record.cells[0].extend(["\t", row.cell(0)]),
            None => joined.push(row),
        }
    }
    joined
}
