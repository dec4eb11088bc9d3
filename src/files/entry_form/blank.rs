//! The blank form, as a workbook that prints on A4.

use rust_xlsxwriter::{DataValidation, Format, FormatAlign, FormatBorder, Formula, Workbook, Worksheet, XlsxError};

use crate::files::sheet::{Book, Row, Unread};
use crate::text::names::loose;
use crate::text::phrases::Named;
use crate::text::{Language, t};
use crate::tournament::Gender;

/// Each column has room for its heading on one line.
const WIDTHS: [u8; 8] = [5, 18, 18, 7, 9, 20, 16, 17];
const LAST_COLUMN: u16 = 7;
const A4: u8 = 9;
/// A line across the form holds about so many characters.
const LINE_LENGTH: usize = 105;
const LINE_HEIGHT: u16 = 15;

pub struct BlankForm {
    pub l: Language,
    pub event: String,
    /// These lines stand under the title, and say when, where and on what terms.
    pub notes: Vec<String>,
    pub categories: Vec<String>,
    pub schools: Vec<String>,
    pub rows: u32,
}

fn headings(l: Language) -> [String; 8] {
    [
        t!(l, "form-serial"),
        t!(l, "form-given-name"),
        t!(l, "field-surname"),
        t!(l, "field-class"),
        t!(l, "field-gender"),
        t!(l, "category"),
        t!(l, "form-nomination"),
        t!(l, "form-consent"),
    ]
}

/// Returns the declaration under the table, and the labels of the two signatures.
fn closing(l: Language) -> [String; 3] {
    [t!(l, "form-declaration"), t!(l, "form-teacher-signs"), t!(l, "form-head-signs")]
}

impl BlankForm {
    pub fn xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        let l = self.l;
        let mut book = Workbook::new();
        let sheet = book.add_worksheet().set_name(t!(l, "form-title"))?;
        sheet
            .set_paper_size(A4)
            .set_print_fit_to_pages(1, 0)
            .set_print_center_horizontally(true)
            .set_screen_gridlines(false);
        sheet.set_margins(0.5, 0.5, 0.6, 0.6, 0.3, 0.3);
        for (column, width) in (0..).zip(WIDTHS) {
            sheet.set_column_width(column, width)?;
        }
        let header = self.write_head(sheet)?;
        self.write_table(sheet, header)?;
        self.write_closing(sheet, header + self.rows + 2)?;

        // A list that is typed into a drop-down cannot have commas or be long, so these two have a sheet.
        let lists = book.add_worksheet().set_name(t!(l, "form-lists"))?.set_hidden(true);
        lists.write_column(0, 0, &self.categories)?.write_column(0, 1, &self.schools)?;
        book.save_to_buffer()
    }

    /// Writes all that stands above the table, and returns the row of its headings.
    fn write_head(&self, sheet: &mut Worksheet) -> Result<u32, XlsxError> {
        let l = self.l;
        let title = Format::new().set_bold().set_font_size(14).set_align(FormatAlign::Center).set_text_wrap();
        across(sheet, 0, &self.event, &title, 2)?;
        across(sheet, 1, &t!(l, "form-title"), &title, 2)?;
        let mut row = 2;
        for note in &self.notes {
            across(sheet, row, note, &note_format(), 1)?;
            row += 1;
        }
        let label = Format::new().set_bold().set_align(FormatAlign::VerticalCenter);
        for (nth, words) in (1..).zip([t!(l, "form-school"), t!(l, "field-teacher")]) {
            sheet.merge_range(row + nth, 0, row + nth, 1, &format!("{words}:"), &label)?;
            sheet.merge_range(
                row + nth,
                2,
                row + nth,
                LAST_COLUMN,
                "",
                &box_format().set_background_color("#FFFBEA"),
            )?;
            sheet.set_row_height(row + nth, 24)?;
        }
        if !self.schools.is_empty() {
            // A school that was not invited types its name.
            let schools = self.listed('B', self.schools.len()).show_error_message(false);
            sheet.add_data_validation(row + 1, 2, row + 1, 2, &schools)?;
        }
        sheet.set_selection(row + 1, 2, row + 1, 2)?;
        Ok(row + 4)
    }

    fn write_table(&self, sheet: &mut Worksheet, header: u32) -> Result<(), XlsxError> {
        let l = self.l;
        // Headings begin where their answers do, since only that ties a short answer to its column in a PDF.
        let heading = box_format().set_bold().set_text_wrap().set_background_color("#EFE2C6");
        sheet
            .write_row_with_format(header, 0, headings(l), &heading)?
            .set_row_height(header, 24)?
            .set_repeat_rows(header, header)?;
        let (first, last) = (header + 1, header + self.rows);
        let (serial, cell) = (box_format().set_num_format("0").set_align(FormatAlign::Left), box_format().set_shrink());
        for (row, number) in (first..=last).zip(1_u32..) {
            sheet.write_number_with_format(row, 0, number, &serial)?.set_row_height(row, 19)?;
            for column in 1..=LAST_COLUMN {
                sheet.write_blank(row, column, &cell)?;
            }
        }
        let either = |words: [String; 2]| DataValidation::new().allow_list_strings(&words);
        let drop_downs = [
            either([Gender::Female, Gender::Male].map(|gender| gender.name(l)))?,
            self.listed('A', self.categories.len().max(1)),
            either([t!(l, "status-main"), t!(l, "status-reserve")])?,
            either([t!(l, "consent-yes"), t!(l, "consent-no")])?,
        ];
        for (column, drop_down) in (4..).zip(&drop_downs) {
            sheet.add_data_validation(first, column, last, column, drop_down)?;
        }
        Ok(())
    }

    fn write_closing(&self, sheet: &mut Worksheet, row: u32) -> Result<(), XlsxError> {
        let [declaration, teacher, head] = closing(self.l);
        across(sheet, row, &declaration, &note_format(), 1)?;
        let signature = Format::new()
            .set_border(FormatBorder::Thin)
            .set_align(FormatAlign::Top)
            .set_align(FormatAlign::Center)
            .set_text_wrap();
        sheet.merge_range(row + 2, 0, row + 2, 2, &teacher, &signature)?;
        sheet.merge_range(row + 2, 4, row + 2, LAST_COLUMN, &head, &signature)?;
        sheet.set_row_height(row + 2, 95).map(drop)
    }

    /// Makes a drop-down of the first cells in a column of the sheet of lists.
    fn listed(&self, column: char, length: usize) -> DataValidation {
        let range = format!("='{}'!${column}$1:${column}${length}", t!(self.l, "form-lists"));
        DataValidation::new().allow_list_formula(Formula::new(range))
    }
}

/// Text stays text, so that a class such as `5-1` does not turn into a date.
fn box_format() -> Format {
    Format::new().set_border(FormatBorder::Thin).set_align(FormatAlign::VerticalCenter).set_num_format("@")
}

fn note_format() -> Format {
    Format::new().set_font_size(10).set_text_wrap().set_align(FormatAlign::Top)
}

/// Writes a text across the form, in letters that are so many times the usual `size`. A merged cell does not grow with
/// its text, so its height is worked out here.
fn across(sheet: &mut Worksheet, row: u32, text: &str, format: &Format, size: u16) -> Result<(), XlsxError> {
    let lines = u16::try_from((text.chars().count() * usize::from(size)).div_ceil(LINE_LENGTH)).unwrap_or(1);
    sheet.merge_range(row, 0, row, LAST_COLUMN, text, format)?;
    sheet.set_row_height(row, lines.max(1) * (LINE_HEIGHT + 6 * (size - 1))).map(drop)
}

/// Returns a book without what the blank form prints around its table, and without the rows that are left empty. Any
/// other book is returned as it is.
pub fn filled_in(book: &Book) -> Book {
    let mut book = book.clone();
    for l in Language::ALL {
        let headings = headings(l).map(|heading| loose(&heading));
        // A school may have written over the title.
        let opening = [t!(l, "form-title"), t!(l, "form-instructions")].map(|words| loose(&words));
        let closing = closing(l).map(|words| loose(&words));
        let is_the_header = |row: &Row| {
            let cells: Vec<String> = row.filled().map(|(_, cell)| loose(cell)).collect();
            headings[1..6].iter().all(|heading| cells.contains(heading))
        };
        // A PDF breaks the declaration into lines.
        let is_printed = |cell: &str| {
            let words = loose(cell);
            closing.iter().any(|own| words.contains(' ') && own.contains(&words)) || cell.parse::<u32>().is_ok()
        };
        for sheet in &mut book.sheets {
            let Some(header) = sheet.rows.iter().position(is_the_header) else { continue };
            if sheet.rows[..header].iter().flat_map(Row::filled).any(|(_, cell)| opening.contains(&loose(cell))) {
                sheet.rows.drain(..header);
                sheet.rows.retain(|row| !row.filled().all(|(_, cell)| is_printed(cell)));
                book.unread.retain(|part| *part != Unread::HiddenSheet(t!(l, "form-lists")));
            }
        }
    }
    book
}
