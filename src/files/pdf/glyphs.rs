//! Getting each letter of a page, with its place, from the PDF library.

use pdf_extract::content::{Content, Operation};
use pdf_extract::{Document, MediaBox, Object, OutputDev, OutputError, Transform, output_doc_page};

use super::lines::Glyph;
use crate::files::FileError;

pub(super) fn open(bytes: &[u8]) -> Result<Document, FileError> {
    let mut document = Document::load_mem(bytes).map_err(|_| FileError::Damaged)?;
    if document.is_encrypted() {
        return Err(FileError::Encrypted);
    }
    if document.page_iter().next().is_none() {
        return Err(FileError::Damaged);
    }
    blank_pictures(&mut document);
    spell_out_widths(&mut document);
    spell_out_line_breaks(&mut document).map_err(|_| FileError::Damaged)?;
    Ok(document)
}

/// The library would unpack each picture, and take its dots for commands.
fn blank_pictures(document: &mut Document) {
    for stream in document.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        if stream.dict.get(b"Subtype").and_then(Object::as_name).is_ok_and(|kind| kind == b"Image") {
            stream.set_plain_content(Vec::new());
        }
    }
}

/// The library misreads a font's widths where several letters share one, which would put gaps inside words.
fn spell_out_widths(document: &mut Document) {
    const MOST_LETTERS: usize = 1 << 16;
    let spelt_out = |font: &Object| {
        let mut rest = &font.as_dict().ok()?.get_deref(b"W", document).ok()?.as_array().ok()?[..];
        let mut widths = Vec::new();
        while let [first, second, more @ ..] = rest {
            let (letters, taken) = match (first.as_i64(), second.as_i64(), more.first()) {
                (Ok(first), Ok(last), Some(width)) => {
                    let count = usize::try_from(last.checked_sub(first)?).ok()?.min(MOST_LETTERS) + 1;
                    (Object::Array(vec![width.clone(); count]), 3)
                }
                _ => (second.clone(), 2),
            };
            widths.extend([first.clone(), letters]);
            rest = &rest[taken..];
        }
        Some(widths)
    };
    let fonts: Vec<_> = document.objects.iter().filter_map(|(&id, font)| Some((id, spelt_out(font)?))).collect();
    for (id, widths) in fonts {
        if let Ok(font) = document.get_dictionary_mut(id) {
            font.set("W", widths);
        }
    }
}

/// The library passes over the two commands that start a line and write it at once, which would lose their text.
fn spell_out_line_breaks(document: &mut Document) -> Result<(), pdf_extract::Error> {
    let is_combined = |operation: &Operation| matches!(operation.operator.as_str(), "'" | "\"");
    for page in document.get_pages().into_values() {
        let content = document.get_and_decode_page_content(page)?;
        if !content.operations.iter().any(is_combined) {
            continue;
        }
        let mut operations = Vec::new();
        for mut operation in content.operations {
            if is_combined(&operation) {
                operations.push(Operation::new("T*", Vec::new()));
                operation = Operation::new("Tj", operation.operands.pop().into_iter().collect());
            }
            operations.push(operation);
        }
        document.change_page_content(page, Content { operations }.encode()?)?;
    }
    Ok(())
}

/// Lists a page's letters in the order in which they are drawn.
pub(super) fn of_page(document: &Document, page: u32) -> Result<Vec<Glyph>, FileError> {
    let mut glyphs = Glyphs(Vec::new());
    output_doc_page(document, &mut glyphs, page).map_err(|_| FileError::Damaged)?;
    Ok(glyphs.0)
}

struct Glyphs(Vec<Glyph>);

impl OutputDev for Glyphs {
    fn output_character(
        &mut self,
        at: &Transform,
        width: f64,
        _spacing: f64,
        font_size: f64,
        text: &str,
    ) -> Result<(), OutputError> {
        // Places are measured along the writing and across it, so that a page on its side reads as any other.
        let angle = at.m12.atan2(at.m11);
        let (sine, cosine) = angle.sin_cos();
        let is_unknown = text.chars().all(|letter| letter == '\0');
        self.0.push(Glyph {
            // A letter that the file does not name is marked, for the remark on unusual characters.
            text: if is_unknown { char::REPLACEMENT_CHARACTER.into() } else { text.to_owned() },
            left: at.m31 * cosine + at.m32 * sine,
            baseline: at.m31 * sine - at.m32 * cosine,
            width: width * font_size * at.m11.hypot(at.m12),
            size: (font_size * at.m21.hypot(at.m22)).abs(),
            angle,
        });
        Ok(())
    }

    fn begin_page(&mut self, _: u32, _: &MediaBox, _: Option<(f64, f64, f64, f64)>) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_page(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn begin_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), OutputError> {
        Ok(())
    }
}
