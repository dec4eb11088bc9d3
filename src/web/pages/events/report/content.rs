//! What the report says. It names pupils in full, since it goes to the directorate and not to the public.

use std::collections::BTreeSet;

use crate::app::admin::letterhead::Letterhead;
use crate::app::play::objections::{Case, count_open};
use crate::app::{EventView, TournamentView};
use crate::files::document::{Block, Column, Document, Signer, Table};
use crate::text::names::{compare, loose};
use crate::text::phrases::Named;
use crate::text::{Language, entries, formats, t};
use crate::tournament::Entrant;
use crate::tournament::categories::delegation::Delegation;
use crate::tournament::categories::turnout::{Headcount, by_school, participants, unopposed};
use crate::tournament::ranking::prizes::{self, Prize};
use crate::web::pages::play::parts::objections::{outcome, parties};
use crate::web::pages::play::parts::standings::shared_rank;

pub const USUAL_PLACES: usize = 3;

pub struct Facts<'a> {
    pub l: Language,
    pub event: &'a EventView,
    pub delegations: Vec<Delegation>,
    pub cases: Vec<Case<'a>>,
}

/// Lists those who were sent on, best first within each category, with the event that they went to.
pub fn sent_on(event: &EventView) -> Vec<(&TournamentView, &Entrant, &str)> {
    let mut sent = Vec::new();
    for category in event.categories.iter().filter(|_| !event.arrangements.sent_on.is_empty()) {
        let to = |entry| Some((category, category.entrant(entry), event.arrangements.sent_on.get(&entry)?.as_str()));
        sent.extend(category.standings().into_iter().filter_map(|row| to(row.entry)));
    }
    sent
}

impl Facts<'_> {
    pub fn document(&self, letterhead: Letterhead) -> Document {
        let l = self.l;
        let entrants: Vec<&Entrant> =
            self.event.categories.iter().flat_map(|category| participants(category)).collect();
        let sections = [
            (t!(l, "report-officials"), self.officials()),
            (t!(l, "report-turnout"), self.turnout(&entrants)),
            (t!(l, "report-places"), self.event.categories.iter().flat_map(|category| self.places(category)).collect()),
            (t!(l, "trophies"), self.trophies()),
            (t!(l, "objections"), self.objections()),
            (t!(l, "report-sent-on"), self.sent_on()),
        ];
        let mut blocks = vec![Block::Paragraph(self.introduction(&entrants))];
        for (number, (heading, section)) in (1..).zip(sections.into_iter().filter(|(_, section)| !section.is_empty())) {
            blocks.push(Block::Heading(format!("{number}. {heading}")));
            blocks.extend(section);
        }
        let is_final = self.event.is_finished() && count_open(&self.cases) == 0;
        let mut heading = self.event.arrangements.authorities.clone();
        heading
            .extend(letterhead.school.clone().filter(|school| heading.iter().all(|line| loose(line) != loose(school))));
        Document {
            l,
            signers: self.signers(&letterhead),
            logo: letterhead.logo,
            letterhead: heading,
            title: vec![self.event.name().to_owned(), t!(l, "report-title")],
            blocks,
            closing: if is_final { t!(l, "report-final") } else { t!(l, "report-provisional") },
        }
    }

    fn introduction(&self, entrants: &[&Entrant]) -> String {
        let l = self.l;
        let held = || self.event.categories.iter().filter(|category| category.schedule.is_drawn());
        let games: BTreeSet<String> = held().map(|category| category.variant().name(l)).collect();
        let schools = by_school(entrants).into_iter().filter(|(school, _)| school.is_some()).count();
        let matches = held().flat_map(|category| category.schedule.matches()).filter(|each| each.is_played()).count();
        let sentences = [
            Some(t!(l, "report-held", date = l.period(self.event.period()))),
            self.event.details.venue.as_ref().map(|venue| t!(l, "report-venue", venue = venue)),
            games
                .into_iter()
                .reduce(|all, next| format!("{all}, {next}"))
                .map(|games| t!(l, "report-games", games = games)),
            Some(t!(
                l,
                "report-numbers",
                schools = schools,
                pupils = Headcount::of(entrants.iter().copied()).total(),
                categories = held().count(),
                matches = matches
            )),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn officials(&self) -> Vec<Block> {
        let l = self.l;
        let rows =
            self.event.arrangements.officials.iter().map(|each| vec![each.name.clone(), entries::office(l, each)]);
        table([Column::text(t!(l, "field-official-name"), 4), Column::text(t!(l, "field-office"), 4)], rows)
    }

    fn turnout(&self, entrants: &[&Entrant]) -> Vec<Block> {
        let l = self.l;
        let all = Headcount::of(entrants.iter().copied());
        let has_teachers = self.delegations.iter().any(|delegation| delegation.teacher.is_some());
        let mut columns = vec![Column::text(t!(l, "teams-school"), 4)];
        columns.extend(has_teachers.then(|| Column::text(t!(l, "field-teacher"), 3)));
        columns.extend([t!(l, "report-girls"), t!(l, "report-boys")].map(Column::number));
        columns.extend((all.others > 0).then(|| Column::number(t!(l, "report-no-gender"))));
        columns.push(Column::number(t!(l, "total")));
        let row = |name: String, teacher: Option<String>, count: Headcount| {
            let numbers =
                [Some(count.girls), Some(count.boys), (all.others > 0).then_some(count.others), Some(count.total())];
            let words = [Some(name), has_teachers.then(|| teacher.unwrap_or_default())];
            words.into_iter().chain(numbers.map(|number| number.map(|number| number.to_string()))).flatten().collect()
        };
        let mut schools = by_school(entrants);
        schools.sort_by(|(a, _), (b, _)| {
            a.is_none().cmp(&b.is_none()).then_with(|| compare(a.unwrap_or_default(), b.unwrap_or_default()))
        });
        let of_school = |(school, count): (Option<&str>, Headcount)| {
            let delegation = self.delegations.iter().find(|each| school.is_some_and(|school| each.is_of(school)));
            row(
                school.map_or_else(|| t!(l, "schools-without"), str::to_owned),
                delegation.and_then(|each| each.teacher.clone()),
                count,
            )
        };
        let rows = schools.into_iter().map(of_school).chain([row(t!(l, "total"), None, all)]);
        vec![Block::Table(Table { has_totals: true, ..Table::new(columns, rows) })]
    }

    fn places(&self, category: &TournamentView) -> Vec<Block> {
        let l = self.l;
        let setup = &category.tournament.setup;
        if let Some(only) = unopposed(category) {
            let note = [Block::Subheading(setup.name.clone()), Block::Paragraph(t!(l, "report-unopposed"))];
            return note.into_iter().chain(table(pupil_columns(l), [pupil(only).into()])).collect();
        }
        if !category.schedule.is_drawn() {
            // A category that nobody entered is not worth a line.
            let note = [Block::Subheading(setup.name.clone()), Block::Paragraph(t!(l, "report-not-held"))];
            return note.into_iter().filter(|_| !category.entrants().is_empty()).collect();
        }
        let players = t!(l, "player-count", count = participants(category).len());
        let mut blocks = vec![Block::Subheading(format!("{} ({players}; {})", setup.name, formats::plan(l, setup)))];
        if !category.is_finished() {
            blocks.push(Block::Paragraph(t!(l, "report-unfinished")));
            return blocks;
        }
        let absentees = category.absentees();
        let awarded =
            prizes::award(category.standings(), self.event.arrangements.reported_places.unwrap_or(USUAL_PLACES));
        let has_points = !category.is_in_bracket();
        let row = |Prize { place, shared, standing }| {
            let cells = [shared_rank(place, shared)].into_iter().chain(pupil(category.entrant(standing.entry)));
            cells.chain(has_points.then(|| l.score(standing.points))).collect()
        };
        let mut columns = vec![Column::number(t!(l, "rank"))];
        columns.extend(pupil_columns(l).into_iter().chain(has_points.then(|| Column::number(t!(l, "points")))));
        blocks.extend(table(
            columns,
            awarded.into_iter().filter(|prize| !absentees.contains(&prize.standing.entry)).map(row),
        ));
        blocks
    }

    fn trophies(&self) -> Vec<Block> {
        let l = self.l;
        let mut blocks = Vec::new();
        for (_, contest) in self.event.contests().iter().filter(|(_, contest)| !contest.ranking.is_empty()) {
            let trophy = contest.trophy;
            let held = contest.categories.iter().filter(|each| each.schedule.is_drawn());
            let names: Vec<&str> = held.map(|each| each.tournament.setup.name.as_str()).collect();
            blocks.push(Block::Subheading(format!("{} ({})", trophy.name, names.join(", "))));
            if contest.is_decided() {
                let columns = [
                    Column::number(t!(l, "rank")),
                    Column::text(trophy.team.name(l), 8),
                    Column::text(trophy.measure.name(l), 2),
                ];
                let rows = contest
                    .placed()
                    .map(|team| vec![shared_rank(team.rank, team.shared), contest.name_of(team), l.score(team.sum)]);
                blocks.push(Block::Paragraph(t!(l, "teams-note", count = trophy.best)));
                blocks.extend(table(columns, rows));
            } else {
                blocks.push(Block::Paragraph(t!(l, "report-unfinished")));
            }
        }
        blocks
    }

    fn objections(&self) -> Vec<Block> {
        let l = self.l;
        if self.cases.is_empty() {
            return vec![Block::Paragraph(t!(l, "report-no-objections"))];
        }
        let row = |case: &Case| {
            let text = case.objection.text.clone().unwrap_or_else(|| t!(l, "objection-erased"));
            vec![l.moment(case.objection.at), parties(l, case), text, outcome(l, case)]
        };
        let columns = [
            Column::text(t!(l, "field-time"), 2),
            Column::text(t!(l, "report-match"), 3),
            Column::text(t!(l, "field-objection"), 3),
            Column::text(t!(l, "objection-decision"), 3),
        ];
        table(columns, self.cases.iter().map(row))
    }

    fn sent_on(&self) -> Vec<Block> {
        let sent = sent_on(self.event);
        let mut blocks = Vec::new();
        for destination in sent.iter().map(|&(.., to)| to).collect::<BTreeSet<_>>() {
            let own = sent.iter().filter(|&&(.., to)| to == destination);
            let rows = own.map(|(category, entrant, _)| {
                [category.tournament.setup.name.clone()].into_iter().chain(pupil(entrant)).collect()
            });
            let columns: Vec<Column> =
                [Column::text(t!(self.l, "category"), 3)].into_iter().chain(pupil_columns(self.l)).collect();
            blocks.push(Block::Subheading(destination.to_owned()));
            blocks.extend(table(columns, rows));
        }
        blocks
    }

    /// The officials who have an office of their own sign, and then the letterhead's signer.
    fn signers(&self, letterhead: &Letterhead) -> Vec<Signer> {
        let l = self.l;
        let officials = self.event.arrangements.officials.iter().filter(|each| {
            loose(&entries::office(l, each)) != loose(&t!(l, "paper-arbiter"))
                && Some(&each.name) != letterhead.signer.as_ref()
        });
        let mut signers: Vec<Signer> =
            officials.map(|each| Signer { name: Some(each.name.clone()), office: entries::office(l, each) }).collect();
        if signers.is_empty() {
            signers.extend(
                [t!(l, "paper-chief-arbiter"), t!(l, "paper-arbiter")].map(|office| Signer { name: None, office }),
            );
        }
        let office = letterhead.signer_title.clone().unwrap_or_else(|| t!(l, "organiser"));
        signers.push(Signer { name: letterhead.signer.clone(), office });
        signers
    }
}

fn pupil_columns(l: Language) -> [Column; 3] {
    [
        Column::text(t!(l, "field-player-name"), 4),
        Column::number(t!(l, "field-class")),
        Column::text(t!(l, "teams-school"), 4),
    ]
}

fn pupil(entrant: &Entrant) -> [String; 3] {
    let details = entrant.player.details.clone();
    [details.name, details.class.unwrap_or_default(), details.school.unwrap_or_default()]
}

/// Makes a table, unless it would have no row.
fn table(columns: impl Into<Vec<Column>>, rows: impl IntoIterator<Item = Vec<String>>) -> Vec<Block> {
    Some(Table::new(columns, rows)).filter(|table| !table.rows.is_empty()).map(Block::Table).into_iter().collect()
}
