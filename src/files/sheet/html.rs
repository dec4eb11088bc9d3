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
    is_row_hidden: bool,
}

pub(super) fn read(text: &str) -> Result<Grid, FileError> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page::default();
    let mut is_shown = true;
    // In Excel's XML a line break in a cell is one. In a web page it is a space.
    let mut line_break = " ";
    let text = without_cdata(text);
    for Ok(token) in Tokenizer::new_with_emitter(&text, emitter) {
        match token {
            Token::StartTag(tag) if is_hidden(&tag.name) => is_shown = tag.self_closing,
            Token::EndTag(tag) if is_hidden(&tag.name) => is_shown = true,
            Token::String(words) if is_shown => {
                page.text.push_str(&String::from_utf8_lossy(&words).replace(['\r', '\n'], line_break));
            }
            Token::StartTag(tag) if &tag.name[..] == b"worksheet" => {
                line_break = "\n";
                page.grid.next_sheet(attribute(&tag, b"ss:name").unwrap_or_default())?;
                page = Page { grid: page.grid, ..Page::default() };
            }
            Token::StartTag(tag) if matches!(&tag.name[..], b"td" | b"th" | b"cell") => page.open_cell(&tag)?,
            Token::StartTag(tag) if matches!(&tag.name[..], b"tr" | b"row") => page.open_row(&tag)?,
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

/// Writes XML's `<![CDATA[…]]>` as ordinary text, since HTML takes it for a comment.
fn without_cdata(text: &str) -> String {
    let mut parts = text.split("<![CDATA[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (literal, rest) = part.split_once("]]>").unwrap_or(("", part));
        plain.extend([&*quick_xml::escape::escape(literal), rest]);
    }
    plain
}

fn is_hidden(tag: &[u8]) -> bool {
    const HIDDEN: [&str; 8] =
        ["style", "script", "title", "xml", "comment", "documentproperties", "excelworkbook", "worksheetoptions"];
    HIDDEN.iter().any(|hidden| hidden.as_bytes() == tag)
}

fn attribute<'a>(tag: &'a StartTag<()>, name: &[u8]) -> Option<&'a str> {
    Some(str::from_utf8(tag.attributes.get(name)?).ok()?.trim())
}

impl Page {
    fn open_row(&mut self, tag: &StartTag<()>) -> Result<(), FileError> {
        self.next_row()?;
        self.is_row_hidden = attribute(tag, b"ss:hidden") == Some("1")
            || attribute(tag, b"style").is_some_and(|style| style.replace(' ', "").contains("display:none"));
        Ok(())
    }

    fn open_cell(&mut self, tag: &StartTag<()>) -> Result<(), FileError> {
        self.close_cell()?;
        let number = |name: &[u8]| Some(attribute(tag, name)?.parse::<usize>().ok()?.clamp(1, LONGEST_SPAN));
        self.column = number(b"ss:index").map_or(self.column, |index| index - 1);
        while self.covered.get(&self.column).is_some_and(|&free| free > self.row) {
            self.column += 1;
        }
        let span = number(b"colspan").or(number(b"ss:mergeacross").map(|more| more + 1)).unwrap_or(1);
        if let Some(height) = number(b"rowspan") {
            self.covered.extend((self.column..LONGEST_SPAN).take(span).map(|column| (column, self.row + height)));
        }
        let height = number(b"rowspan").or(number(b"ss:mergedown").map(|more| more + 1)).unwrap_or(1);
        self.grid.merge(self.column, self.row..self.row + height)?;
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
        if std::mem::take(&mut self.is_row_hidden) {
            self.grid.hide(self.row);
        }
        self.row += usize::from(self.column > 0);
        self.column = 0;
        Ok(())
    }

    fn break_line(&mut self) -> Result<(), FileError> {
        self.text.push('\n');
        if self.span.is_some() { Ok(()) } else { self.next_row() }
    }
}
