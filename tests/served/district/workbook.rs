//! Filling in the entry form, as a school does.

use std::io::{Cursor, Read, Write};

use calamine::{Data, Reader, Xlsx};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const SHEET: &str = "xl/worksheets/sheet1.xml";

/// Returns one part of a workbook or a Word file.
pub fn part(package: &[u8], name: &str) -> String {
    let mut text = String::new();
    ZipArchive::new(Cursor::new(package)).unwrap().by_name(name).unwrap().read_to_string(&mut text).unwrap();
    text
}

/// Types into the blank form's own cells. A pupil is a row's cells from the first name on, parted by commas.
pub fn filled_in(blank: &[u8], school: &str, teacher: &str, pupils: &[&str]) -> Vec<u8> {
    let cells = Xlsx::new(Cursor::new(blank)).unwrap().worksheet_range_at(0).unwrap().unwrap();
    let row_of = |is_wanted: fn(&Data) -> bool| 1 + cells.rows().position(|row| is_wanted(&row[0])).unwrap();
    let first_label = row_of(|cell| cell.to_string().ends_with(':'));
    let first_pupil = row_of(|cell| *cell == Data::Float(1.0));
    let mut typed = vec![(format!("C{first_label}"), school), (format!("C{}", first_label + 1), teacher)];
    for (row, pupil) in (first_pupil..).zip(pupils) {
        typed.extend(('B'..='H').zip(pupil.split(',')).map(|(column, text)| (format!("{column}{row}"), text)));
    }
    let mut sheet = part(blank, SHEET);
    for (cell, text) in typed {
        let start = sheet.find(&format!("<c r=\"{cell}\"")).unwrap();
        let end = start + sheet[start..].find("/>").unwrap();
        sheet.replace_range(end..end + 2, &format!(" t=\"inlineStr\"><is><t>{text}</t></is></c>"));
    }
    let mut old = ZipArchive::new(Cursor::new(blank)).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let file = old.by_index(index).unwrap();
        if file.name().unwrap() != SHEET {
            new.raw_copy_file(file).unwrap();
        }
    }
    new.start_file(SHEET, SimpleFileOptions::default()).unwrap();
    new.write_all(sheet.as_bytes()).unwrap();
    new.finish().unwrap().into_inner()
}
