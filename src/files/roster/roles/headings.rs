//! What a column's heading says that it holds, and which rows are headings.

use super::Role;
use crate::files::columns::Words;
use crate::files::roster::class;
use crate::files::roster::phrase::vocabulary::{BOYS, GIRLS};
use crate::files::sheet::Row;

/// Other people, and what we must not store.
const NEVER: &str = "veli* ebeveyn* anne* baba* parent* mother* father* guardian* ogretmen* teacher* antrenor* coach* danisman* \
    refakat* sorumlu* baskan* mudur* tc tckn kimlik* national identity passport citizen* telefon* tel cep phone mobile \
    gsm mail email eposta posta* kullanici* user username adres* address dogum* birth* emergency acil contact iletisim*";
const NAME: &str = "ad adi adin adini adiniz* adlar adlari isim isimler* ismi ismin ismini isminiz* name names firstname \
    forename* fullname adsoyad* adisoyad*";
const WHOLE_NAME: &str = "adsoyad* adisoyad* fullname";
pub(super) const SURNAME: &str = "soyad* soyisim* soyismi* surname* lastname";
const PUPIL: &str = "ogrenci* oyuncu* sporcu* katilimci* yarismaci* cocu* player* pupil* student* participant* entrant* \
    competitor* child* member* uye*";
const FILLER: &str = "ve and of the s your full tam first given last family middle ikinci soy nedir what is lutfen yaziniz giriniz please";
pub(super) const NUMBER: &str = "no nu nosu numara* number nr num id";
const SERIAL: &str = "sira* s sn seri* seed start masa table row lisans* licence license";
const SCHOOL: &str = "okul* kulu* kurum* takim* school* club* team* institution";
const CLASS: &str = "sinif* snf class* grade form year homeroom tutor";
const DETAIL: &str = "sube* section cinsiyet* gender sex ogr duzey* t c tarih* imza aciklama";
/// These tell one pupil of a row from another, as a number does.
const WHICH: &str = "birinci ikinci ucuncu dorduncu besinci second third fourth yedek yedekler asil reserve";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trust {
    /// Among other words, as in `Turnuva adı`.
    Weak,
    Plain,
    /// It says that it is the pupil's, where another column may be a parent's.
    Pupils,
}

pub(super) fn by_heading(heading: &str) -> Option<(Role, Trust)> {
    let numbered = Words::of(heading).joined("soy");
    let words = unnumbered(&numbered);
    let all_words = Words::with_brackets(heading);
    if class::parse_unmistakable(heading).is_some() {
        return None;
    }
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
        () if words.has("cinsiyet* gender sex")
            || numbered.only(&["kiz erkek k e"]) && numbered.iter().count() == 2 =>
        {
            Role::Gender
        }
        () if numbered != words && words.iter().all(|word| word == "masa") && heading.contains(char::is_alphabetic) => {
            return Some((Role::Name, Trust::Weak));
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
    let is_plain = words.only(&[NAME, SURNAME, PUPIL, FILLER, NUMBER, SCHOOL, CLASS, "sube* ogr duzey*"])
        || says_surname
        || says_name && words.has(PUPIL);
    let trust = match () {
        () if !is_plain || words.has("takim* team*") => Trust::Weak,
        () if all_words.has(PUPIL) && !all_words.has(NEVER) && numbered.iter().count() > 1 => Trust::Pupils,
        () => Trust::Plain,
    };
    Some((role, trust))
}

pub fn of_heading(heading: &str) -> Option<Role> {
    by_heading(heading).map(|(role, _)| role)
}

/// Whether the heading says which of a row's pupils it is about, as `2. Öğrenci` and `Kızlar` do.
pub fn is_numbered_heading(heading: &str) -> bool {
    let words = Words::of(heading);
    heading.contains(char::is_numeric) || words.has(WHICH) || words.has(GIRLS) || words.has(BOYS)
}

/// Whether two headings ask the same about two pupils.
pub(super) fn are_of_a_series(first: &str, second: &str) -> bool {
    let is_explicit = |heading| is_numbered_heading(heading) && !heads_middle_names(heading);
    let is_bare = |heading| unnumbered(&Words::of(heading)).iter().next().is_none();
    unnumbered(&Words::of(first)) == unnumbered(&Words::of(second))
        || is_explicit(second) && (is_explicit(first) || !is_bare(second))
}

fn unnumbered(words: &Words) -> Words {
    words.without(&[WHICH, GIRLS, BOYS])
}

pub fn heads_middle_names(heading: &str) -> bool {
    let words = Words::of(heading);
    words.has("middle ikinci") && !words.has(PUPIL) && !words.has(SURNAME)
}

/// Whether the heading is that of a column which numbers the rows.
pub fn heads_numbering(heading: &str) -> bool {
    let words = Words::of(heading);
    heading == "#" || words.has("sira* s sn") && words.only(&[SERIAL, NUMBER])
}

pub fn is_about_others(label: &str) -> bool {
    Words::of(label).has(NEVER)
}

pub fn is_about_pupils(label: &str) -> bool {
    Words::of(label).has(PUPIL)
}

pub fn is_heading_word(word: &str) -> bool {
    Words::of(word).only(&[NAME, SURNAME, PUPIL, NUMBER, SCHOOL, CLASS, DETAIL])
}

/// Whether the text has only the words that headings are made of.
pub fn is_heading(text: &str) -> bool {
    let words = Words::of(text).joined("soy");
    let is_value = class::parse_unmistakable(text).is_some() || words.only(&["s t c k e"]) && words.iter().count() == 1;
    !is_value && words.only(&[NAME, SURNAME, PUPIL, NUMBER, SCHOOL, CLASS, DETAIL, FILLER, SERIAL, NEVER, WHICH])
}

/// Whether a line just under a row of headings has the rest of those that wrap.
pub fn goes_on_with_headings(row: &Row) -> bool {
    row.filled().all(|(_, cell)| is_heading(cell))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NameOrder {
    GivenFirst,
    SurnameFirst,
}

/// Returns the order of the words in a column of names, if its heading names both, as `Soyadı Adı` does.
pub fn name_order(heading: &str) -> Option<NameOrder> {
    let words = Words::with_brackets(heading).joined("soy");
    let place = |vocabulary| words.iter().position(|word| Words::of(word).has(vocabulary));
    let surname = place(SURNAME).or(place("last family"))?;
    let given = place("first given").or(place(NAME))?;
    Some(if surname < given { NameOrder::SurnameFirst } else { NameOrder::GivenFirst })
}

/// Whether the row is headings, one of them for the name.
pub fn is_header(row: &Row) -> bool {
    let could_head_names = |cell: &str| {
        let words = Words::of(cell);
        words.has(NAME) || words.has(PUPIL) || words.has(SURNAME) || words.only(&["first"])
    };
    let cells = || row.filled().map(|(_, cell)| cell);
    // The standings have a column for each round, whose heading is its number.
    let is_number =
        |(nth, cell): (usize, &str)| cell.bytes().all(|byte| byte.is_ascii_digit()) && (nth == 0 || cell.len() > 1);
    if cells().enumerate().any(is_number)
        || !Words::with_brackets(&row.text())
            .joined("soy")
            .has_any(&[NAME, SURNAME, PUPIL, SCHOOL, CLASS, GIRLS, BOYS, "first"])
        || cells().any(|cell| class::parse_unmistakable(cell).is_some())
    {
        return false;
    }
    // A row that was copied from a PDF has all its headings in one cell.
    if cells().count() == 1 && cells().all(|cell| could_head_names(cell) && is_run_together(cell)) {
        return true;
    }
    let plain = || cells().filter(|cell| matches!(by_heading(cell), Some((_, Trust::Plain | Trust::Pupils))));
    let mut names = cells().filter(|cell| could_head_names(cell) && !is_numbered_heading(cell)).filter_map(by_heading);
    names.any(|(role, trust)| match role {
        Role::Name => trust >= Trust::Plain || plain().next().is_some(),
        _ => role == Role::Surname && cells().all(is_heading),
    }) || has_headings_only(row)
}

/// Whether a text is headings only, or is several known headings with fewer other words.
fn is_run_together(text: &str) -> bool {
    const FEWEST_KNOWN: usize = 4;
    let words = Words::of(text);
    let known = words.iter().filter(|word| is_heading_word(word)).count();
    let is_mostly_known = known >= FEWEST_KNOWN && known * 2 > words.iter().count() && !text.contains(':');
    (is_heading(text) && !is_about_others(text) || is_mostly_known) && !is_numbered_heading(text)
}

/// Whether two or more cells are known headings and none is a value, as in `Okul | Kızlar | Erkekler`.
fn has_headings_only(row: &Row) -> bool {
    let cells = || row.filled().map(|(_, cell)| cell);
    let is_known = |cell: &&str| {
        let words = Words::of(cell).joined("soy");
        is_heading(cell)
            || !words.only(&["kiz erkek"])
                && by_heading(cell).is_some_and(|(role, trust)| role == Role::Name || trust >= Trust::Plain)
    };
    let is_value =
        |cell: &str| !cell.contains(char::is_alphabetic) && cell != "#" || class::parse_unmistakable(cell).is_some();
    let is_about_pupils = || cells().any(|cell| of_heading(cell).is_some());
    cells().nth(1).is_some()
        && !cells().any(is_value)
        && cells().filter(is_known).count() * 2 > cells().count()
        && is_about_pupils()
}

/// Whether the row is headings beyond doubt, since more than one of its cells is.
pub fn heads_several_columns(row: &Row) -> bool {
    let known = row.filled().filter(|(_, cell)| is_heading(cell) || *cell == "#" || by_heading(cell).is_some());
    row.cells.len() > 1 && is_header(row) && known.count() > 1
}

pub fn name_columns(header: &Row) -> impl Iterator<Item = usize> {
    header.filled().filter(|(_, cell)| of_heading(cell) == Some(Role::Name)).map(|(column, _)| column)
}

/// Whether a lone cell in this column could be a pupil's name.
pub fn heads_names(header: &Row, column: usize) -> bool {
    header.cell(column).is_empty() && column > 0
        || of_heading(header.cell(column)) == Some(Role::Name)
        || name_columns(header).next().is_none() && !is_heading(header.cell(column))
}
