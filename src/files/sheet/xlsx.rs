//! Excel's present format, read cell by cell so that a far-away cell costs nothing.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::Event;

use super::grid::Grid;
use super::package::{Package, attribute, damaged};
use crate::files::FileError;

pub(super) fn read(bytes: &[u8], package: &mut Package, main: &str) -> Result<Grid, FileError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut paths = sheet_paths(package, main)?;
    let mut grid = Grid::default();
    for name in shown(book.sheets_metadata(), &mut grid)? {
        grid.next_sheet(&name)?;
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            grid.set(row as usize, column as usize, &text(&cell.get_value().clone().into()))?;
        }
        drop(cells);
        merge(&mut grid, &book.merge_cells_by_sheet_name(&name).unwrap_or_default())?;
        if let Some(path) = paths.remove(&name) {
            hide_rows(&mut grid, package, &path)?;
        }
    }
    Ok(grid)
}

/// Returns the names of the sheets that show, and tells the `grid` of the others.
pub(super) fn shown(sheets: &[calamine::Sheet], grid: &mut Grid) -> Result<Vec<String>, FileError> {
    let mut names = Vec::new();
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        if sheet.visible == SheetVisible::Visible {
            names.push(sheet.name.clone());
        } else {
            grid.skip_hidden_sheet(&sheet.name)?;
        }
    }
    Ok(names)
}

pub(super) fn merge(grid: &mut Grid, areas: &[Dimensions]) -> Result<(), FileError> {
    areas.iter().try_for_each(|&Dimensions { start: (top, left), end: (bottom, _) }| {
        grid.merge(left as usize, top as usize..(bottom as usize).saturating_add(1))
    })
}

/// Finds each sheet's part by the sheet's name.
fn sheet_paths(package: &mut Package, main: &str) -> Result<HashMap<String, String>, FileError> {
    let mut by_id: HashMap<String, String> =
        package.relations(main)?.into_iter().map(|relation| (relation.id, relation.path)).collect();
    let mut paths = HashMap::new();
    package.read(main, |event| {
        if let Event::Start(tag) = event
            && tag.local_name().as_ref() == "sheet"
        {
            paths.extend(attribute(&tag, "name").zip(attribute(&tag, "id").and_then(|id| by_id.remove(&id))));
        }
        Ok(())
    })?;
    Ok(paths)
}

/// calamine does not say which rows are hidden, so the sheet is read once more for that.
fn hide_rows(grid: &mut Grid, package: &mut Package, path: &str) -> Result<(), FileError> {
    let mut number = 0_usize;
    package.read(path, |event| {
        if let Event::Start(tag) = event
            && tag.local_name().as_ref() == "row"
        {
            number = attribute(&tag, "r").and_then(|stated| stated.parse().ok()).unwrap_or(number.saturating_add(1));
            if matches!(attribute(&tag, "hidden").as_deref(), Some("1" | "true")) {
                grid.hide(number.saturating_sub(1));
            }
        }
        Ok(())
    })
}

pub(super) fn text(value: &Data) -> String {
    let Data::DateTime(moment) = value else { return value.to_string() };
    match moment.to_ymd_hms_milli() {
        (_, _, _, hour, minute, second, _) if moment.as_f64() < 1.0 => format!("{hour:02}:{minute:02}:{second:02}"),
        (year, month, day, ..) => format!("{year:04}-{month:02}-{day:02}"),
    }
}
