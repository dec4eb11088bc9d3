use std::collections::HashSet;

use askama::Template;
use serde::Deserialize;

use crate::app::exchange::imports::read_pasted;
use crate::app::players::register;
use crate::app::{App, Applicant, EntryList, Error, Identity, Namesake, Organiser, PlayerOrder, Result, Search};
use crate::files::roster::Roster;
use crate::text::{Language, t};
use crate::tournament::{Entrant, PlayerDetails, PlayerId, PlayerRecord};

/// This form holds pasted names, ticked players, and answers about namesakes.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct EntryListForm {
    pub names: String,
    pub player: Vec<PlayerId>,
    answer: Vec<String>,
}

impl EntryListForm {
    pub fn of(ticked: Vec<PlayerId>) -> Self {
        Self { player: ticked, ..Self::default() }
    }

    /// Reads the ticked players, with the pasted ones if every line is plainly one name. Anything more is left for a
    /// preview, and gives `true`.
    pub async fn read(&self) -> Result<(EntryList, bool)> {
        self.read_if(Roster::is_plain_list).await
    }

    /// Does what [`Self::read`] does, for a page that is itself a preview of everything that reads without a doubt.
    pub async fn read_cells(&self) -> Result<(EntryList, bool)> {
        self.read_if(Roster::is_beyond_doubt).await
    }

    /// Counts the ticked players, and those whom a preview of the pasted text would offer.
    pub async fn count(&self) -> Result<usize> {
        Ok(self.player.len() + read_pasted(&self.names).await?.map_or(0, |roster| roster.players().count()))
    }

    async fn read_if(&self, is_taken: fn(&Roster) -> bool) -> Result<(EntryList, bool)> {
        let roster = read_pasted(&self.names).await?.filter(is_taken);
        let typed = roster.iter().flat_map(Roster::players).cloned().collect();
        Ok((EntryList { applicants: self.answered(typed), registered: self.player.clone() }, roster.is_none()))
    }

    /// Returns the answer about a namesake, which counts only while its line still has the name that was asked about.
    pub fn answered(&self, typed: Vec<PlayerDetails>) -> Vec<Applicant> {
        let mut applicants: Vec<Applicant> =
            typed.into_iter().map(|details| Applicant { details, identity: None }).collect();
        for (index, identity, name) in self.answer.iter().filter_map(|answer| read_answer(answer)) {
            if let Some(applicant) = applicants.get_mut(index).filter(|applicant| applicant.details.name == name) {
                applicant.identity = Some(identity);
            }
        }
        applicants
    }
}

fn write_answer(about: &Namesake, identity: Identity) -> String {
    let identity = match identity {
        Identity::New => "new".to_owned(),
        Identity::LeftOut => "out".to_owned(),
        Identity::Known(id) => id.to_string(),
    };
    format!("{}:{identity}:{}", about.index, about.details.name)
}

fn read_answer(answer: &str) -> Option<(usize, Identity, &str)> {
    let (index, rest) = answer.split_once(':')?;
    let (identity, name) = rest.split_once(':')?;
    let identity = match identity {
        "new" => Identity::New,
        "out" => Identity::LeftOut,
        id => Identity::Known(PlayerId(id.parse().ok()?)),
    };
    Some((index.parse().ok()?, identity, name))
}

/// Asks, for each name that is known already, whether it is the same pupil.
#[derive(Template)]
#[template(path = "players/parts/questions.html")]
pub struct Questions {
    l: Language,
    namesakes: Vec<Namesake>,
}

impl Questions {
    pub fn raised_by(l: Language, error: &Error) -> Option<Self> {
        let Error::Namesakes(namesakes) = error else { return None };
        Some(Self { l, namesakes: namesakes.clone() })
    }

    /// Whether this is just a class entered again: one registered player for each name.
    fn are_routine(&self) -> bool {
        self.namesakes.len() > 3
            && self
                .namesakes
                .iter()
                .all(|about| about.known.len() == 1 && about.identity != Identity::New && !about.is_doubtful)
    }

    /// Lists each answer's value, its words, and whether it is chosen.
    fn choices(&self, about: &Namesake) -> Vec<(String, String, bool)> {
        let same = about.known.iter().map(|PlayerRecord { id, details }| {
            (Identity::Known(*id), t!(self.l, "namesake-same", player = details.particulars()))
        });
        let others =
            [(Identity::New, t!(self.l, "namesake-new")), (Identity::LeftOut, t!(self.l, "namesake-left-out"))];
        same.chain(others)
            .map(|(identity, words)| {
                (write_answer(about, identity), words, identity == about.identity && !about.is_doubtful)
            })
            .collect()
    }
}

/// The registered players who could be entered, by class.
#[derive(Template)]
#[template(path = "players/parts/register.html")]
pub struct Register {
    l: Language,
    players: Vec<PlayerRecord>,
    ticked: HashSet<PlayerId>,
}

impl Register {
    pub async fn load(
        app: &App,
        by: &Organiser,
        l: Language,
        form: &EntryListForm,
        entered: &[Entrant],
    ) -> Result<Self> {
        Self::without(app, by, l, form, &entered.iter().map(|entrant| entrant.player.id).collect()).await
    }

    pub async fn without(
        app: &App,
        by: &Organiser,
        l: Language,
        form: &EntryListForm,
        left_out: &HashSet<PlayerId>,
    ) -> Result<Self> {
        let mut players =
            register::search(app, by, &Search { order: PlayerOrder::School, ..Search::default() }).await?;
        players.retain(|player| !left_out.contains(&player.id));
        let offered: HashSet<PlayerId> = players.iter().map(|player| player.id).collect();
        let ticked = form.player.iter().copied().filter(|player| offered.contains(player)).collect();
        Ok(Self { l, players, ticked })
    }

    pub fn players(&self) -> &[PlayerRecord] {
        &self.players
    }

    pub fn classes(&self) -> impl Iterator<Item = &[PlayerRecord]> {
        self.players.chunk_by(|a, b| (&a.details.school, &a.details.class) == (&b.details.school, &b.details.class))
    }
}
