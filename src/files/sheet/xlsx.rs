//! Excel's present format, read cell by cell so that a far-away cell costs nothing.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use super::grid::Grid;
use crate::files::FileError;

pub(super) fn read(bytes: &[u8]) -> Result<Grid, FileError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| FileError::Damaged)?;
    let mut grid = Grid::default();
    for name in shown(book.sheets_metadata()) {
        grid.next_sheet(&name);
        let mut cells = book.worksheet_cells_reader(&name).map_err(|_| FileError::Damaged)?;
        while let Some(cell) = cells.next_cell().map_err(|_| FileError::Damaged)? {
            let (row, column) = cell.get_position();
            grid.set(row as usize, column as usize, &text(&cell.get_value().clone().into()))?;
        }
    }
    Ok(grid)
}

pub(super) fn shown(sheets: &[calamine::Sheet]) -> Vec<String> {
    let shown =
        sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    shown.map(|sheet| sheet.name.clone()).collect()
}

pub(super) fn text(value: &Data) -> String {
    let Data::DateTime(moment) = value else { return value.to_string() };
    match moment.to_ymd_hms_milli() {
        (_, _, _, hour, minute, second, _) if moment.as_f64() < 1.0 => format!("{hour:02}:{minute:02}:{second:02}"),
        (year, month, day, ..) => format!("{year:04}-{month:02}-{day:02}"),
    }
}
