//! A zip file of XML parts, which is what xlsx, docx and ods files are.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::Reader;
use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::{BytesRef, BytesStart, Event};
use zip::ZipArchive;

use crate::files::FileError;

/// The most that a file's sheets or pages may unpack to. Twenty thousand real rows take about a quarter of it.
const MOST_UNPACKED_SHEETS: u64 = 60 << 20;
/// The same for its other parts, which calamine holds in memory whole.
const MOST_UNPACKED_OTHER: u64 = 12 << 20;

pub(super) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// These are the parts' paths, in the order of the archive, as [`plain`] writes them.
    paths: Vec<String>,
}

/// One part's reference to another.
pub(super) struct Relation {
    pub id: String,
    /// This is the last word of its type, such as `worksheet`.
    pub kind: String,
    pub path: String,
}

pub(super) fn damaged<E>(_: E) -> FileError {
    FileError::Damaged
}

/// Programs differ in the case of a path, and in the way its slashes lean.
fn plain(path: &str) -> String {
    path.replace('\\', "/").trim_start_matches('/').to_ascii_lowercase()
}

impl<'a> Package<'a> {
    /// Opens the file, unless it unpacks to too much. The sizes that it states may lie, so each part is counted.
    pub fn open(bytes: &'a [u8]) -> Result<Self, FileError> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut paths = Vec::new();
        let mut sheets_left = MOST_UNPACKED_SHEETS;
        let mut other_left = MOST_UNPACKED_OTHER;
        for index in 0..archive.len() {
            let part = archive.by_index(index).map_err(damaged)?;
            let path = plain(&String::from_utf8_lossy(part.name_raw()));
            let is_streamed = ["content.xml", "worksheets/", "word/document"].iter().any(|name| path.contains(name));
            let left = if is_streamed { &mut sheets_left } else { &mut other_left };
            let size = io::copy(&mut part.take(*left + 1), &mut io::sink()).map_err(damaged)?;
            *left = left.checked_sub(size).ok_or(FileError::Inflates)?;
            paths.push(path);
        }
        Ok(Self { archive, paths })
    }

    /// Starts reading a part, in which an empty element comes as a start and an end.
    pub fn xml(&mut self, path: &str) -> Option<Reader<impl BufRead>> {
        let index = self.paths.iter().position(|each| each == path)?;
        let mut reader = Reader::from_reader(BufReader::new(self.archive.by_index(index).ok()?));
        reader.config_mut().expand_empty_elements = true;
        Some(reader)
    }

    /// Shows each event of a part to `visit`. A part that is not there has none.
    pub fn read(&mut self, path: &str, mut visit: impl FnMut(Event) -> Result<(), FileError>) -> Result<(), FileError> {
        let Some(mut reader) = self.xml(path) else { return Ok(()) };
        let mut buffer = Vec::new();
        loop {
            buffer.clear();
            match reader.read_event_into(&mut buffer).map_err(damaged)? {
                Event::Eof => return Ok(()),
                event => visit(event)?,
            }
        }
    }

    /// Returns the path of the workbook or the document in a file of Microsoft's kind.
    pub fn main_part(&mut self) -> Result<Option<String>, FileError> {
        Ok(self.relations("")?.into_iter().find(|each| each.kind == "officeDocument").map(|main| main.path))
    }

    /// Returns the name of a part's outermost element, which is empty if the part is no XML.
    pub fn root_of(&mut self, path: &str) -> Result<String, FileError> {
        let mut reader = self.xml(path).ok_or(FileError::Damaged)?;
        loop {
            match reader.read_event_into(&mut Vec::new()) {
                Ok(Event::Start(tag)) => return Ok(tag.local_name().as_ref().to_owned()),
                Ok(Event::Eof) | Err(_) => return Ok(String::new()),
                Ok(_) => {}
            }
        }
    }

    /// Lists the parts that this one refers to.
    pub fn relations(&mut self, path: &str) -> Result<Vec<Relation>, FileError> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let relation = |tag: &BytesStart| {
            let target = attribute(tag, "Target")?;
            Some(Relation {
                id: attribute(tag, "Id")?,
                kind: attribute(tag, "Type")?.rsplit('/').next()?.to_owned(),
                path: plain(&if target.starts_with('/') { target } else { format!("{folder}/{target}") }),
            })
        };
        let mut relations = Vec::new();
        self.read(&plain(&format!("{folder}/_rels/{name}.rels")), |event| {
            if let Event::Start(tag) = event {
                relations.extend(relation(&tag));
            }
            Ok(())
        })?;
        Ok(relations)
    }
}

/// Returns the attribute that has this name after its prefix.
pub(super) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().with_checks(false).flatten().find(|each| each.key.local_name().as_ref() == name)?;
    Some(unescape(&found.value).ok()?.into_owned())
}

/// Returns what an entity such as `&amp;` stands for.
pub(super) fn entity_text(entity: &BytesRef) -> Result<String, FileError> {
    match entity.resolve_char_ref().map_err(damaged)? {
        Some(letter) => Ok(letter.to_string()),
        None => resolve_xml_entity(&entity.xml10_content()).map(str::to_owned).ok_or(FileError::Damaged),
    }
}
