//! Lists in which each school stands under its pupils, as a signature does.

use crate::files::roster::phrase;
use crate::files::sheet::Row;

/// Moves each school above its pupils, where the list starts with pupils and has none after its last school.
pub(super) fn move_up(rows: &mut [Row]) {
    const LONGEST_SIGNATURE: usize = 4;
    let is_school = |row: &Row| row.cells.len() == 1 && phrase::lone_school(row.cell(0)).is_some();
    let has_a_name = |row: &Row| !phrase::has_no_name(&row.text());
    let end = rows.len().saturating_sub(LONGEST_SIGNATURE);
    let Some(last) = rows[end..].iter().rposition(is_school).map(|last| end + last) else { return };
    let schools: Vec<usize> = (0..=last).filter(|&index| is_school(&rows[index])).collect();
    if rows[last..].iter().any(has_a_name) || !rows[..schools[0]].iter().any(has_a_name) {
        return;
    }
    let mut start = 0;
    for school in schools {
        rows[start..=school].rotate_right(1);
        start = school + 1;
    }
}
