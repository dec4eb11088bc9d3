//! The school's name, logo and signer, for certificates and result forms.

use imagesize::ImageType;

use crate::app::{App, Error, Field, Flaw, Organiser, Result};
use crate::store::HistoryEvent;
pub use crate::store::events::letterheads::Letterhead;
use crate::store::events::{self, letterheads};
use crate::tournament::EventId;

pub const LARGEST_LOGO: usize = 2 << 20;
pub const NOT_A_PICTURE: Flaw = Flaw::NotAPicture { most_megabytes: LARGEST_LOGO >> 20 };
/// A browser would need gigabytes to draw a small file that claims more.
const LONGEST_SIDE: usize = 8_000;

/// Loads an event's letterhead, or without an event the usual one.
pub async fn load(app: &App, event: Option<EventId>) -> Result<Letterhead> {
    Ok(letterheads::get(&mut *app.store.read_once().await?, event).await?)
}

/// Returns the picture, and its media type.
pub async fn logo(app: &App, event: Option<EventId>) -> Result<(Vec<u8>, &'static str)> {
    let logo = load(app, event).await?.logo.ok_or(Error::NotFound)?;
    let media_type = media_type(&logo).ok_or(Error::NotFound)?;
    Ok((logo, media_type))
}

/// Saves the letterhead of an `event`, or the usual one, or both. The usual one never reaches a finished event.
pub async fn save(app: &App, by: &Organiser, event: Option<EventId>, is_usual: bool, typed: &Letterhead) -> Result<()> {
    let letterhead = tidied(typed)?;
    let mut change = app.change(by).await?;
    if let Some(event) = event {
        events::get(&mut change, event).await?.ok_or(Error::NotFound)?;
        letterheads::set(&mut change, Some(event), &letterhead).await?;
    }
    if is_usual {
        change.settle_finished_events().await?;
        letterheads::set(&mut change, None, &letterhead).await?;
    }
    change.log(None, HistoryEvent::LetterheadChanged).await?;
    change.commit().await
}

pub(in crate::app) fn tidied(typed: &Letterhead) -> Result<Letterhead> {
    if typed.logo.as_ref().is_some_and(|logo| media_type(logo).is_none()) {
        return Err(Field::Logo.flaw(NOT_A_PICTURE));
    }
    Ok(Letterhead {
        school: Field::School.optional(typed.school.as_deref())?,
        signer: Field::Signer.optional(typed.signer.as_deref())?,
        signer_title: Field::SignerTitle.optional(typed.signer_title.as_deref())?,
        logo: typed.logo.clone(),
    })
}

/// Returns the media type of a picture, if it is of a format that cannot hold a script.
fn media_type(picture: &[u8]) -> Option<&'static str> {
    let size = imagesize::blob_size(picture).ok()?;
    match imagesize::image_type(picture)
        .ok()
        .filter(|_| picture.len() <= LARGEST_LOGO && size.width.max(size.height) <= LONGEST_SIDE)?
    {
        ImageType::Png => Some("image/png"),
        ImageType::Jpeg => Some("image/jpeg"),
        _ => None,
    }
}
