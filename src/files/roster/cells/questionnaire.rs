//! Forms of two columns, with a question on the left and its answer on the right.

use crate::files::roster::roles;
use crate::files::sheet::Row;

/// Writes each question and its answer as one line, such as `Sınıfı: 5/A`, where the whole sheet is such a form.
pub(super) fn as_lines(mut rows: Vec<Row>) -> Vec<Row> {
    let is_question = |cell: &str| roles::is_heading(cell.trim_start_matches(|c: char| !c.is_alphabetic()));
    let is_answered =
        |row: &Row| matches!(&row.cells[..], [question, answer] if is_question(question) && !is_question(answer));
    let wide = || rows.iter().filter(|row| row.cells.len() > 1);
    if wide().count() > 1 && wide().all(is_answered) {
        for row in rows.iter_mut().filter(|row| row.cells.len() > 1) {
            row.cells = vec![format!("{}: {}", row.cells[0].trim_end_matches(':'), row.cells[1])];
        }
    }
    rows
}
