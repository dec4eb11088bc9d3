//! Tables written for a spreadsheet, in which text stays text.

use rust_xlsxwriter::{DataValidation, Format, Formula, Workbook, XlsxError};

use crate::text::Language;
use crate::tournament::ranking::Figure;
use crate::tournament::{Mean, Score};

/// In CSV, Excel takes a cell that starts with one of these for a formula.
pub(super) const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];
/// The longest text that a cell of a workbook holds.
const LONGEST_CELL: usize = 32_767;
const WIDEST_COLUMN: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Count(u32),
    Difference(i32),
    Score(Score),
    Mean(Mean),
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<u32> for Value {
    fn from(count: u32) -> Self {
        Self::Count(count)
    }
}

impl From<Score> for Value {
    fn from(score: Score) -> Self {
        Self::Score(score)
    }
}

impl From<Figure> for Value {
    fn from(figure: Figure) -> Self {
        match figure {
            Figure::Count(count) => Self::Count(count),
            Figure::Difference(difference) => Self::Difference(difference),
            Figure::Score(score) => Self::Score(score),
            Figure::Mean(mean) => Self::Mean(mean),
        }
    }
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Text(String::new()), Into::into)
    }
}

impl Value {
    pub fn text(&self, l: Language) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Count(count) => count.to_string(),
            Self::Difference(difference) => difference.to_string(),
            Self::Score(score) => l.score(*score),
            Self::Mean(mean) => l.mean(*mean),
        }
    }

    /// Marks text that Excel would take for a formula. A negative number stays a number.
    fn csv_cell(&self, l: Language) -> String {
        match self {
            Self::Text(text) if text.starts_with(FORMULA_STARTS) => format!("'{text}"),
            Self::Text(_) | Self::Count(_) | Self::Difference(_) | Self::Score(_) | Self::Mean(_) => self.text(l),
        }
    }
}

#[derive(Debug, Default)]
pub struct Spreadsheet {
    /// The name of its sheet.
    pub title: String,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Value>>,
    /// Columns that offer the two names in columns C and D of their row as a list to pick from.
    pub name_pickers: Vec<u16>,
}

impl Spreadsheet {
    /// As Excel expects it in that language: Turkish has decimal commas, and so semicolons between cells.
    pub fn csv(&self, l: Language) -> csv::Result<Vec<u8>> {
        // Without the mark, Excel takes UTF-8 for the system's code page.
        let marked = "\u{feff}".as_bytes().to_vec();
        let separator = if l == Language::Turkish { b';' } else { b',' };
        let mut writer =
            csv::WriterBuilder::new().delimiter(separator).terminator(csv::Terminator::CRLF).from_writer(marked);
        writer.write_record(&self.headings)?;
        for row in &self.rows {
            writer.write_record(row.iter().map(|value| value.csv_cell(l)))?;
        }
        writer.into_inner().map_err(|error| error.into_error().into())
    }

    pub fn xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet().set_name(&self.title)?.set_freeze_panes(1, 0)?.set_repeat_rows(0, 0)?;
        // An empty cell gets this format too, so that `1-0` typed into it does not turn into a date.
        let heading = Format::new().set_bold().set_background_color("#EFE2C6");
        let text = Format::new().set_num_format("@");
        for (column, title) in (0..).zip(&self.headings) {
            sheet.write_string_with_format(0, column, title, &heading)?;
            let widths = self
                .rows
                .iter()
                .filter_map(|row| row.get(usize::from(column)))
                .map(|value| value.text(Language::English).chars().count());
            let least = if self.name_pickers.contains(&column) { WIDEST_COLUMN / 2 } else { 0 };
            let width = widths.chain([title.chars().count(), least]).max().unwrap_or_default().min(WIDEST_COLUMN);
            sheet.set_column_width(column, u8::try_from(width + 2).unwrap_or(u8::MAX))?;
        }
        let mut last_row = 0;
        for (row, values) in (1..).zip(&self.rows) {
            for (column, value) in (0..).zip(values) {
                match value {
                    Value::Text(words) => sheet.write_string_with_format(
                        row,
                        column,
                        &words[..words.floor_char_boundary(LONGEST_CELL)],
                        &text,
                    ),
                    Value::Count(count) => sheet.write_number(row, column, *count),
                    Value::Difference(difference) => sheet.write_number(row, column, *difference),
                    Value::Score(score) => sheet.write_number(row, column, score.to_f64()),
                    Value::Mean(mean) => sheet.write_number(row, column, mean.to_f64()),
                }?;
            }
            last_row = row;
        }
        let names = DataValidation::new().allow_list_formula(Formula::new("=$C2:$D2")).show_error_message(false);
        for &column in self.name_pickers.iter().filter(|_| last_row > 0) {
            sheet.add_data_validation(1, column, last_row, column, &names)?;
        }
        book.save_to_buffer()
    }
}
