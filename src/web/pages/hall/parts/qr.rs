use std::fmt::{Display, Write};

use askama::Template;
use qrcode::{Color, QrCode};

/// The blank border that a scanner needs, in modules.
const QUIET: usize = 4;

/// A link as a QR code.
#[derive(Template)]
#[template(path = "hall/parts/qr.html")]
pub struct Qr {
    pub url: String,
    side: usize,
    path: String,
}

impl Qr {
    /// Makes the QR code of an address, or returns `None` where there is no `origin` that phones can reach.
    pub fn to(origin: Option<&str>, path: impl Display) -> Option<Self> {
        let url = format!("{}{path}", origin?);
        let code = QrCode::new(&url).ok()?;
        let mut path = String::new();
        for (y, row) in code.to_colors().chunks(code.width()).enumerate() {
            let mut x = QUIET;
            for run in row.chunk_by(PartialEq::eq) {
                if run[0] == Color::Dark {
                    write!(path, "M{x} {}h{}", y + QUIET, run.len()).ok()?;
                }
                x += run.len();
            }
        }
        Some(Self { url, side: code.width() + 2 * QUIET, path })
    }

    /// Returns as much of the address as someone without a camera has to type.
    pub fn to_type(&self) -> &str {
        self.url.strip_prefix("http://").unwrap_or(&self.url)
    }
}
