//! Words: the two languages, and names as Turkish writes and sorts them.

pub mod entries;
pub mod formats;
mod language;
pub mod names;
pub mod namesakes;
pub mod phrases;
pub mod rounds;
pub mod schools;
pub mod surnames;
pub mod verdicts;

pub use language::{Language, time_of_day};

/// A message in a [`Language`]. Its key and arguments are checked at compile time, in templates too.
macro_rules! t {
    ($language:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        i18n_embed_fl::fl!($language.messages(), $key $(, $name = $crate::text::Argument::owned(&($value)))*)
    };
}
pub(crate) use t;

/// A text or number in a message, behind however many references a template has put on it.
pub trait Argument {
    type Owned;

    fn owned(&self) -> Self::Owned;
}

impl<T: Argument + ?Sized> Argument for &T {
    type Owned = T::Owned;

    fn owned(&self) -> T::Owned {
        T::owned(self)
    }
}

macro_rules! arguments {
    ($($kind:ty),+) => {$(
        impl Argument for $kind {
            type Owned = <Self as ToOwned>::Owned;

            fn owned(&self) -> Self::Owned {
                self.to_owned()
            }
        }
    )+};
}

arguments!(str, String, u8, u16, u32, u64, i32, usize);
