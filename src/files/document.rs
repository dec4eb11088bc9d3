//! An official document, which is printed as a page and downloaded for Word from the same blocks.

use std::io::{self, Cursor, Write};

use askama::Template;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::text::Language;

/// Word measures a picture in English metric units, of which a millimetre has so many.
const MILLIMETRE: usize = 36_000;
const LOGO_HEIGHT: usize = 20 * MILLIMETRE;
const WIDEST_LOGO: usize = 60 * MILLIMETRE;
/// The text is so many twentieths of a point wide, on A4 with margins of 2 cm.
const TEXT_WIDTH: usize = 9_638;
pub const SIGNERS_IN_A_ROW: usize = 3;

#[derive(Template)]
#[template(path = "exchange/word/document.xml")]
pub struct Document {
    pub l: Language,
    /// This is a PNG or a JPEG picture.
    pub logo: Option<Vec<u8>>,
    pub letterhead: Vec<String>,
    pub title: Vec<String>,
    pub blocks: Vec<Block>,
    /// This sentence stays on one page with the signatures.
    pub closing: String,
    pub signers: Vec<Signer>,
}

pub enum Block {
    Heading(String),
    Subheading(String),
    Paragraph(String),
    Table(Table),
}

pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
    /// The last row adds up the others.
    pub has_totals: bool,
}

pub struct Column {
    pub heading: String,
    /// The columns share the width in proportion to this.
    pub share: usize,
    pub is_number: bool,
}

pub struct Signer {
    /// Without a name, the signer writes theirs in.
    pub name: Option<String>,
    pub office: String,
}

impl Column {
    pub fn text(heading: String, share: usize) -> Self {
        Self { heading, share, is_number: false }
    }

    pub fn number(heading: String) -> Self {
        Self { heading, share: 1, is_number: true }
    }
}

impl Table {
    pub fn new(columns: impl Into<Vec<Column>>, rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        Self { columns: columns.into(), rows: rows.into_iter().collect(), has_totals: false }
    }

    /// Whether it is short enough to be kept on one page.
    pub fn is_short(&self) -> bool {
        self.rows.len() <= 12
    }

    fn width(&self, of: &Column) -> usize {
        TEXT_WIDTH * of.share / self.columns.iter().map(|column| column.share).sum::<usize>().max(1)
    }
}

#[derive(Template)]
#[template(path = "exchange/word/styles.xml")]
struct Styles {
    l: Language,
}

#[derive(Template)]
#[template(path = "exchange/word/relationships.xml")]
struct Relationships {
    /// Each has its kind, which is also its id, and its part.
    parts: Vec<(&'static str, String)>,
}

impl Document {
    pub fn docx(&self) -> io::Result<Vec<u8>> {
        let logo = self.logo.as_ref().map(|logo| {
            let is_png = matches!(imagesize::image_type(logo), Ok(imagesize::ImageType::Png));
            (format!("logo.{}", if is_png { "png" } else { "jpeg" }), logo)
        });
        let mut used = vec![("styles", "styles.xml".to_owned()), ("footer", "footer.xml".to_owned())];
        used.extend(logo.as_ref().map(|(name, _)| ("image", name.clone())));
        let parts = [
            ("[Content_Types].xml", xml(&ContentTypes)?),
            ("_rels/.rels", xml(&Relationships { parts: vec![("officeDocument", "word/document.xml".to_owned())] })?),
            ("word/document.xml", xml(self)?),
            ("word/_rels/document.xml.rels", xml(&Relationships { parts: used })?),
            ("word/styles.xml", xml(&Styles { l: self.l })?),
            ("word/footer.xml", xml(&Footer)?),
        ];
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in parts {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(text.as_bytes())?;
        }
        if let Some((name, picture)) = logo {
            zip.start_file(format!("word/{name}"), SimpleFileOptions::default())?;
            zip.write_all(picture)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    /// Returns the width and the height that the logo is shown at.
    fn logo_size(&self) -> Option<(usize, usize)> {
        let size = imagesize::blob_size(self.logo.as_ref()?).ok()?;
        let unit = (LOGO_HEIGHT / size.height.max(1)).min(WIDEST_LOGO / size.width.max(1));
        Some((size.width * unit, size.height * unit))
    }
}

#[derive(Template)]
#[template(path = "exchange/word/footer.xml")]
struct Footer;

#[derive(Template)]
#[template(path = "exchange/word/types.xml")]
struct ContentTypes;

/// Renders a part, without the two characters that a name may hold and XML may not.
fn xml(part: &impl Template) -> io::Result<String> {
    Ok(part.render().map_err(askama::Error::into_io_error)?.replace(['\u{fffe}', '\u{ffff}'], ""))
}
