//! Web pages with tables, and Excel 2003's XML. School systems serve both under the name `.xls`.

use std::collections::BTreeMap;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::grid::Grid;
use crate::files::FileError;

/// Browsers hold a span to about this.
const LONGEST_SPAN: usize = 1_000;

pub(super) fn is_table(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.as_bytes().windows(6).any(|word| word.eq_ignore_ascii_case(b"<table"))
}

#[derive(Default)]
struct Page {
    grid: Grid,
    row: usize,
    column: usize,
    /// How many columns the open cell spans. Outside a cell, each paragraph is a row of its own.
    span: Option<usize>,
    text: String,
    /// For each column under a tall cell, the first row that is free again.
    covered: BTreeMap<usize, usize>,
}

pub(super) fn read(text: &str) -> Result<Grid, FileError> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page::default();
    let mut is_shown = true;
    for Ok(token) in Tokenizer::new_with_emitter(text, emitter) {
        match token {
            Token::StartTag(tag) if is_hidden(&tag.name) => is_shown = tag.self_closing,
            Token::EndTag(tag) if is_hidden(&tag.name) => is_shown = true,
            Token::String(words) if is_shown => {
                page.text.push_str(&String::from_utf8_lossy(&words).replace(['\r', '\n'], " "));
            }
            Token::StartTag(tag) if matches!(&tag.name[..], b"td" | b"th" | b"cell") => page.open_cell(&tag)?,
            Token::StartTag(tag) if matches!(&tag.name[..], b"tr" | b"row") => page.next_row()?,
            Token::StartTag(tag) if &tag.name[..] == b"br" => page.break_line()?,
            Token::EndTag(tag) => match &tag.name[..] {
                b"td" | b"th" | b"cell" => page.close_cell()?,
                b"tr" | b"row" | b"table" => page.next_row()?,
                b"p" | b"div" | b"caption" | [b'h', b'1'..=b'6'] => page.break_line()?,
                _ => {}
            },
            _ => {}
        }
    }
    page.close_cell()?;
    Ok(page.grid)
}

fn is_hidden(tag: &[u8]) -> bool {
    matches!(
        tag,
        b"style" | b"script" | b"title" | b"xml" | b"documentproperties" | b"excelworkbook" | b"worksheetoptions"
    )
}

impl Page {
    fn open_cell(&mut self, tag: &StartTag<()>) -> Result<(), FileError> {
        self.close_cell()?;
        let number = |name: &[u8]| {
            let value: usize = str::from_utf8(tag.attributes.get(name)?).ok()?.trim().parse().ok()?;
            Some(value.clamp(1, LONGEST_SPAN))
        };
        self.column = number(b"ss:index").map_or(self.column, |index| index - 1);
        while self.covered.get(&self.column).is_some_and(|&free| free > self.row) {
            self.column += 1;
        }
        let span = number(b"colspan").or(number(b"ss:mergeacross").map(|more| more + 1)).unwrap_or(1);
        if let Some(height) = number(b"rowspan") {
            self.covered.extend((self.column..LONGEST_SPAN).take(span).map(|column| (column, self.row + height)));
        }
        self.span = Some(span);
        Ok(())
    }

    fn close_cell(&mut self) -> Result<(), FileError> {
        let text = std::mem::take(&mut self.text);
        self.grid.set(self.row, self.column, &text)?;
        self.column += self.span.take().unwrap_or(usize::from(!text.trim().is_empty()));
        Ok(())
    }

    fn next_row(&mut self) -> Result<(), FileError> {
        self.close_cell()?;
        self.row += usize::from(self.column > 0);
        self.column = 0;
        Ok(())
    }

    fn break_line(&mut self) -> Result<(), FileError> {
        self.text.push('\n');
        if self.span.is_some() { Ok(()) } else { self.next_row() }
    }
}
