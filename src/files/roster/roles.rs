//! Guessing what each column of a class list holds, from its heading or else from its values.

use serde::{Deserialize, Serialize};

use super::class;
use crate::files::columns::{Layout, Words};
use crate::files::sheet::Row;
use crate::tournament::Gender;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// The whole name, or the given names where there is a surname too.
    Name,
    Surname,
    Class,
    /// The letter of the class, where it has a column of its own.
    Section,
    Number,
    Gender,
    School,
}

impl Role {
    pub const ALL: [Self; 7] =
        [Self::Name, Self::Surname, Self::Class, Self::Section, Self::Number, Self::Gender, Self::School];
}

/// Other people, and what we must not store.
const NEVER: &str = "veli* ebeveyn* anne* baba* parent* mother* father* guardian* ogretmen* teacher* antrenor* coach* danisman* \
    refakat* sorumlu* baskan* mudur* tc tckn kimlik* national identity passport citizen* telefon* tel cep phone mobile \
    gsm mail email eposta posta* kullanici* user username adres* address dogum* birth* emergency acil contact iletisim*";
const NAME: &str = "ad adi adin adini adiniz* adlar adlari isim isimler* ismi ismin ismini isminiz* name names firstname \
    forename* fullname adsoyad* adisoyad*";
const WHOLE_NAME: &str = "adsoyad* adisoyad* fullname";
const SURNAME: &str = "soyad* soyisim* soyismi* surname* lastname";
const PUPIL: &str = "ogrenci* oyuncu* sporcu* katilimci* yarismaci* cocu* player* pupil* student* participant* entrant* \
    competitor* child* member* uye*";
const FILLER: &str = "ve and of the s your full tam first given last family middle ikinci soy nedir what is lutfen yaziniz giriniz please";
const NUMBER: &str = "no nu nosu numara* number nr num id";
const SERIAL: &str = "sira* s sn seri* seed start masa table row lisans* licence license";
const SCHOOL: &str = "okul* kulu* kurum* takim* school* club* team* institution";
const CLASS: &str = "sinif* snf class* grade form year homeroom tutor";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trust {
    /// Among other words, as in `Turnuva adı`.
    Weak,
    Plain,
    /// It says that it is the pupil's, where another column may be a parent's.
    Pupils,
}

fn by_heading(heading: &str) -> Option<(Role, Trust)> {
    let words = Words::of(heading).joined("soy");
    let all_words = Words::with_brackets(heading);
    let is_someone_elses =
        words.has(NEVER) || all_words.has(NEVER) && !all_words.has(PUPIL) && !all_words.has("degil not");
    // `Okul: Çamlık Ortaokulu` is a line of a title.
    if is_someone_elses || heading.split_once(':').is_some_and(|(_, value)| !value.trim().is_empty()) {
        return None;
    }
    let says_surname = words.has(SURNAME) || words.has("last family") && words.only(&[NAME, PUPIL, FILLER]);
    let says_name =
        words.has(WHOLE_NAME) || words.has(NAME) && (words.has(SURNAME) || words.has("first given") || !says_surname);
    let role = match () {
        () if words.has("cinsiyet* gender sex") || words.only(&["kiz erkek k e"]) && words.iter().count() == 2 => {
            Role::Gender
        }
        () if words.has(NUMBER) && words.has(SERIAL) => return None,
        () if words.has(NUMBER) && !says_name => Role::Number,
        () if words.has(CLASS) && !words.has("list*") => Role::Class,
        () if words.has("sube* section") => Role::Section,
        () if words.has(SCHOOL) && !says_surname && !words.has("list* turu type") => Role::School,
        () if says_name || words.only(&["first"]) || words.has(PUPIL) && words.only(&[PUPIL, FILLER]) => Role::Name,
        () if says_surname => Role::Surname,
        () => return None,
    };
    let is_plain =
        words.only(&[NAME, SURNAME, PUPIL, FILLER, NUMBER, SCHOOL, CLASS, "sube* ogr duzey*"]) || says_surname;
    let trust = match () {
        () if !is_plain || words.has("takim* team*") => Trust::Weak,
        () if all_words.has(PUPIL) && !all_words.has(NEVER) && words.iter().count() > 1 => Trust::Pupils,
        () => Trust::Plain,
    };
    Some((role, trust))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NameOrder {
    GivenFirst,
    SurnameFirst,
}

/// Returns the order of the words in the column of names, if its heading names both, as `Soyadı Adı` does.
pub(super) fn name_order(layout: &Layout<Role>) -> Option<NameOrder> {
    let column = layout.columns.iter().find(|column| column.role == Some(Role::Name))?;
    let words = Words::with_brackets(&column.heading).joined("soy");
    let place = |vocabulary| words.iter().position(|word| Words::of(word).has(vocabulary));
    let surname = place(SURNAME).or(place("last family"))?;
    let given = place("first given").or(place(NAME))?;
    Some(if surname < given { NameOrder::SurnameFirst } else { NameOrder::GivenFirst })
}

/// Whether the row is headings, one of them for the name.
pub(super) fn is_header(row: &Row) -> bool {
    if row.filled().any(|(_, cell)| cell.len() > 1 && cell.bytes().all(|byte| byte.is_ascii_digit())) {
        return false;
    }
    let mut names = row.filled().filter(|(_, cell)| could_head_names(cell)).filter_map(|(_, cell)| by_heading(cell));
    let plain_roles =
        || row.filled().filter(|(_, cell)| matches!(by_heading(cell), Some((_, Trust::Plain | Trust::Pupils)))).count();
    names.any(|(role, trust)| role == Role::Name && (trust >= Trust::Plain || plain_roles() > 0))
}

/// Whether a lone cell in this column could be a pupil's name.
pub(super) fn heads_names(header: &Row, column: usize) -> bool {
    header.cell(column).is_empty() && column > 0 || matches!(by_heading(header.cell(column)), Some((Role::Name, _)))
}

fn could_head_names(cell: &str) -> bool {
    let words = Words::of(cell);
    words.has(NAME) || words.has(PUPIL) || words.only(&["first"])
}

pub(super) fn from_headings(layout: &mut Layout<Role>, rows: &[&Row]) {
    let mut guesses: Vec<(usize, Role, Trust)> = (layout.columns.iter().enumerate())
        .filter_map(|(nth, column)| by_heading(&column.heading).map(|(role, trust)| (nth, role, trust)))
        .collect();
    guesses.sort_by_key(|&(_, _, trust)| std::cmp::Reverse(trust));
    // The pupil's whole name leaves no room for a surname that may be a parent's.
    let mut has_whole_name = false;
    for (nth, role, trust) in guesses {
        let role = if role == Role::Class && layout.has(role) { Role::Section } else { role };
        let nth = with_values(layout, nth);
        let column = layout.columns[nth].index;
        let words = Words::of(&layout.columns[nth].heading);
        let is_not_a_pupils =
            role == Role::Number && (trust == Trust::Weak || words.only(&[NUMBER]) && counts_up(rows, column));
        has_whole_name |= role == Role::Name && trust == Trust::Pupils && words.has(SURNAME);
        if !(is_not_a_pupils || role == Role::Surname && has_whole_name)
            && (!layout.has(role) || words.has("middle ikinci"))
        {
            layout.columns[nth].role = Some(role);
        }
    }
}

/// A heading in a merged cell may stand beside its values, which then have no heading of their own.
fn with_values(layout: &Layout<Role>, nth: usize) -> usize {
    let is_orphan = |other: &usize| {
        layout.columns.get(*other).is_some_and(|column| column.heading.is_empty() && column.role.is_none())
    };
    let beside = [nth + 1, nth.wrapping_sub(1)].into_iter().find(is_orphan);
    beside.filter(|_| layout.columns[nth].sample.is_empty()).unwrap_or(nth)
}

/// Whether the column just numbers the rows.
fn counts_up(rows: &[&Row], column: usize) -> bool {
    let numbers: Vec<usize> =
        rows.iter().filter_map(|row| row.cell(column).trim_end_matches(['.', ')', '-']).parse().ok()).collect();
    numbers.first() == Some(&1) && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1 || pair[1] == 1)
}

pub(super) fn from_values(layout: &mut Layout<Role>, rows: &[&Row]) {
    let mut names_are_whole = false;
    for nth in 0..layout.columns.len() {
        let column = layout.columns[nth].index;
        let values: Vec<&str> =
            rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).take(200).collect();
        let mostly = |is: &dyn Fn(&str) -> bool| values.iter().filter(|value| is(value)).count() * 2 > values.len();
        let follows = |role| nth > 0 && layout.columns[nth - 1].role == Some(role);
        let role = match () {
            () if counts_up(rows, column) => continue,
            () if mostly(&|value| class::parse_unmistakable(value).is_some()) => Role::Class,
            () if layout.has(Role::Name) && mostly(&|value| gender(value).is_some()) => Role::Gender,
            () if mostly(&|value| value.len() <= 6 && value.parse::<u32>().is_ok()) => Role::Number,
            () if mostly(&is_school) => Role::School,
            () if !mostly(&|value| value.contains(char::is_alphabetic) && !value.contains('@')) => continue,
            () if follows(Role::Name) && !names_are_whole && mostly(&|value| !value.contains(' ')) => Role::Surname,
            () => Role::Name,
        };
        if !layout.has(role) {
            names_are_whole |= role == Role::Name && values.len() > 2 && values.iter().all(|value| value.contains(' '));
            layout.columns[nth].role = Some(role);
        }
    }
}

pub(super) fn is_school(value: &str) -> bool {
    Words::of(value).has("okulu ilkokul* ortaokul* lise* kolej* kulubu school club college academy")
}

pub(super) fn gender(value: &str) -> Option<Gender> {
    let words = Words::of(value);
    let is = |vocabulary| words.only(&[vocabulary]);
    if is("k kiz kadin bayan f female g girl") {
        Some(Gender::Female)
    } else {
        is("e erkek bay m male b boy").then_some(Gender::Male)
    }
}

/// A form's export, where one pupil may have answered twice.
pub(super) fn is_form(layout: &Layout<Role>) -> bool {
    layout.columns.iter().any(|column| Words::of(&column.heading).has("damgasi timestamp"))
}
