//! Cutting a sheet into blocks: a title, perhaps headings, pupils, and perhaps a footer with totals.

use super::{class, roles};
use crate::files::columns::Words;
use crate::files::sheet::{Row, Sheet};

const TITLE: &str = "listesi list turnuvasi tournament kupasi entries roster sinifi siniflar* subesi mudurlugu valiligi \
    kaymakamligi bakanligi ortaokulu ilkokulu lisesi katilimcilar* oyuncular* ogrenciler*";

#[derive(Default)]
pub(super) struct Block<'a> {
    pub title: Vec<&'a Row>,
    pub header: Option<&'a Row>,
    pub rows: Vec<&'a Row>,
    pub footer: Vec<&'a Row>,
}

impl Block<'_> {
    pub fn class(&self) -> Option<String> {
        let lines: Vec<String> = self.title.iter().map(|row| row.text()).collect();
        class::in_title(&lines.join("\n"))
    }
}

/// A block without headings of its own goes by those of the block above it, but never by its title.
pub(super) fn split(sheet: &Sheet) -> Vec<Block<'_>> {
    let headers: Vec<bool> = sheet.rows.iter().map(roles::is_header).collect();
    let first_header = headers.iter().position(|&is_header| is_header).unwrap_or(0);
    let (mut blocks, mut block) = (Vec::new(), Block::default());
    for (index, (row, is_header)) in sheet.rows.iter().zip(headers).enumerate() {
        let is_over = !block.rows.is_empty() || !block.footer.is_empty();
        if is_header {
            if is_over {
                blocks.push(std::mem::take(&mut block));
            }
            block.header = Some(row);
        } else if index >= first_header && is_footer(row) {
            block.footer.push(row);
        } else {
            let is_title = index < first_header || is_title(row, block.header);
            if is_over && (is_title || !block.footer.is_empty()) {
                let header = block.header;
                blocks.push(std::mem::replace(&mut block, Block { header, ..Block::default() }));
            }
            if is_title { block.title.push(row) } else { block.rows.push(row) }
        }
    }
    blocks.push(block);
    blocks
}

fn is_title(row: &Row, header: Option<&Row>) -> bool {
    let is_label = |cell: &str| {
        cell.split_once(':')
            .is_some_and(|(label, _)| label.contains(char::is_alphabetic) && !label.contains(char::is_numeric))
    };
    let mut cells = row.filled();
    let (Some((column, first)), is_alone) = (cells.next(), cells.next().is_none()) else { return false };
    // A lone value under a later heading is a row that lacks its name.
    let later_headings = header.iter().flat_map(|header| header.filled().skip(1));
    if is_alone && later_headings.into_iter().any(|(under, _)| under == column) && !is_label(first) {
        return false;
    }
    let is_outside_names =
        || header.is_some_and(|header| !roles::heads_names(header, column)) && first.contains(char::is_alphabetic);
    let says_so = || {
        class::parse_unmistakable(first).is_some()
            || class::split_off(first).is_none() && Words::with_brackets(first).has(TITLE)
    };
    row.filled().all(|(_, cell)| is_label(cell)) || is_alone && (is_outside_names() || says_so())
}

fn is_footer(row: &Row) -> bool {
    row.filled().next().is_some_and(|(_, first)| {
        let words = Words::of(first);
        words.has("sayisi mevcudu toplam total") && (row.text().contains(char::is_numeric) || words.iter().count() == 1)
    })
}

/// What a footer counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Girls,
    Boys,
    Everyone,
}

/// Each figure of a footer, which stands in the cell of its label or in the next.
pub(super) fn totals(footer: &Row) -> Vec<(Tally, usize)> {
    let (mut totals, mut label) = (Vec::new(), None);
    for word in Words::with_brackets(&footer.text()).iter() {
        match word {
            "kiz" | "girls" => label = Some(Tally::Girls),
            "erkek" | "boys" => label = Some(Tally::Boys),
            "toplam" | "total" | "sayisi" | "mevcudu" => label = label.or(Some(Tally::Everyone)),
            _ => totals.extend(word.parse().ok().and_then(|count| Some((label.take()?, count)))),
        }
    }
    totals
}
