//! The school's name, logo and signer, for certificates and result forms.

use imagesize::ImageType;

use crate::app::{App, Error, Field, Flaw, Organiser, Result};
pub use crate::store::installation::Letterhead;
use crate::store::{HistoryEvent, installation};

pub const LARGEST_LOGO: usize = 2 << 20;
/// A browser would need gigabytes to draw a small file that claims more.
const LONGEST_SIDE: usize = 8_000;

pub enum LogoChange<'a> {
    Keep,
    Remove,
    Replace(&'a [u8]),
}

pub async fn load(app: &App) -> Result<Letterhead> {
    Ok(installation::letterhead(&mut *app.store.read().await?).await?)
}

/// Returns the picture, and its media type.
pub async fn logo(app: &App) -> Result<(Vec<u8>, &'static str)> {
    let logo = installation::logo(&mut *app.store.read().await?).await?.ok_or(Error::NotFound)?;
    let media_type = media_type(&logo).ok_or(Error::NotFound)?;
    Ok((logo, media_type))
}

pub async fn save(app: &App, by: &Organiser, typed: &Letterhead, logo: LogoChange<'_>) -> Result<()> {
    let letterhead = Letterhead {
        school: Field::School.optional(typed.school.as_deref())?,
        signer: Field::Signer.optional(typed.signer.as_deref())?,
        signer_title: Field::SignerTitle.optional(typed.signer_title.as_deref())?,
        ..*typed
    };
    let mut change = app.change(by).await?;
    installation::set_letterhead(&mut change, &letterhead).await?;
    match logo {
        LogoChange::Keep => {}
        LogoChange::Remove => installation::set_logo(&mut change, None).await?,
        LogoChange::Replace(logo) if media_type(logo).is_some() => {
            installation::set_logo(&mut change, Some(logo)).await?;
        }
        LogoChange::Replace(_) => {
            return Err(Field::Logo.flaw(Flaw::NotAPicture { most_megabytes: LARGEST_LOGO >> 20 }));
        }
    }
    change.log(None, HistoryEvent::LetterheadChanged).await?;
    change.commit().await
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
