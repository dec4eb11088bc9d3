use serde::Deserialize;

use crate::text::names::tidy;
use crate::tournament::PlayerDetails;
use crate::web::pages::shared::words::word;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PlayerForm {
    /// The name is absent where a list of names was posted instead.
    pub name: Option<String>,
    /// The surname is absent where the form has no field for it.
    pub surname: Option<String>,
    pub class: String,
    pub number: String,
    pub gender: String,
    pub school: String,
    /// A parent has refused consent. Only a form that showed the refusal can lift it.
    pub refused: bool,
    pub was_refused: bool,
}

impl PlayerForm {
    pub fn of(details: PlayerDetails) -> Self {
        let refused = details.has_refused_consent();
        Self {
            refused,
            was_refused: refused,
            name: Some(details.name),
            surname: details.surname,
            class: details.class.unwrap_or_default(),
            number: details.number.unwrap_or_default(),
            gender: details.gender.map(word).unwrap_or_default(),
            school: details.school.unwrap_or_default(),
        }
    }

    pub fn read(&self) -> PlayerDetails {
        PlayerDetails {
            name: tidy(self.name.as_deref().unwrap_or_default()),
            surname: self.surname.as_deref().map(tidy),
            class: Some(tidy(&self.class)).filter(|class| !class.is_empty()),
            number: Some(tidy(&self.number)).filter(|number| !number.is_empty()),
            gender: serde_plain::from_str(&self.gender).ok(),
            school: Some(tidy(&self.school)).filter(|school| !school.is_empty()),
            consent: self.refused.then_some(false),
        }
    }
}
