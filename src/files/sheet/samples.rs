//! Small zipped files for tests.

#![allow(clippy::unwrap_used, reason = "a helper of a test fails the test by panicking")]

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

pub fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in parts {
        archive.start_file(*path, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[cfg(test)]
pub fn ods(rows: &str) -> Vec<u8> {
    let content =
        format!("<office:spreadsheet><table:table table:name='Liste'>{rows}</table:table></office:spreadsheet>");
    zip(&[("content.xml", &content)])
}

/// Makes a Word file of this body, with one picture.
pub fn docx(body: &str) -> Vec<u8> {
    let relation = |kind, target| {
        format!("<Relationships><Relationship Id='1' Type='a/{kind}' Target='{target}'/></Relationships>")
    };
    zip(&[
        ("_rels/.rels", &relation("officeDocument", "word/document.xml")),
        ("word/_rels/document.xml.rels", &relation("image", "media/1.png")),
        ("word/document.xml", &format!("<w:document><w:body>{body}</w:body></w:document>")),
    ])
}
