use super::*;
use crate::files::{pdf, sheet};
use crate::text::Language;
use crate::tournament::Gender;

fn categories() -> Vec<String> {
    ["İlkokul Kızlar", "Ortaokul Kızlar", "Ortaokul Erkekler"].map(str::to_owned).into()
}

fn only(text: &str) -> SchoolList {
    let mut lists = read(text.as_bytes(), &categories()).unwrap();
    assert_eq!(lists.len(), 1, "{lists:#?}");
    lists.remove(0)
}

/// Writes each pupil who is not in doubt as `name|category|R|consent`.
fn pupils(list: &SchoolList) -> Vec<String> {
    let line = |pupil: &Listed| {
        let consent = pupil.details.consent.map_or("", |agrees| if agrees { "yes" } else { "no" });
        let category = pupil.category.as_deref().unwrap_or_default();
        format!("{}|{category}|{}|{consent}", pupil.details.name, if pupil.is_reserve { "R" } else { "" })
    };
    list.pupils.iter().filter(|pupil| pupil.doubt.is_none()).map(line).collect()
}

fn blank(l: Language) -> Vec<u8> {
    let notes = vec!["23 Nisan 2027 · Atatürk Ortaokulu".to_owned(), "Ortaokul Kızlar: 5–8. sınıf".to_owned()];
    let form = BlankForm {
        l,
        event: "=İlçe Kupası".to_owned(),
        notes,
        categories: categories(),
        schools: vec!["Gazi Ortaokulu".to_owned()],
        rows: 6,
    };
    form.xlsx().unwrap()
}

#[test]
fn a_form_that_comes_back_blank_has_no_school_and_no_pupil() {
    for l in Language::ALL {
        let [list] = &read(&blank(l), &categories()).unwrap()[..] else { panic!("several lists") };
        assert_eq!((&list.school, &list.teacher, list.pupils.len()), (&None, &None, 0));
        assert_eq!((list.left_out.len(), list.remarks.len(), list.unread.len()), (0, 0, 0), "{list:?}");
    }
}

#[test]
fn our_form_is_read_whole_in_both_languages() {
    let typed = [
        (Language::Turkish, ["Kız", "Asıl", "Evet", "Yedek", "Hayır"]),
        (Language::English, ["Girl", "Main", "Yes", "Reserve", "No"]),
    ];
    for (l, [girl, main, yes, reserve, no]) in typed {
        let rows = sheet::read(&blank(l)).unwrap().sheets.remove(0).rows;
        let mut labels = ["Gazi Ortaokulu", "Sevgi Ak 0532 111 22 33"].into_iter();
        let line = |row: &Row| match row.cell(0) {
            "1" => format!("1\tNazlı Su\tIşık\t5A\t{girl}\tOrtaokul Kızlar\t{main}\t{yes}"),
            "3" => "3\tEce\tYedek\t6-B\t\tOrtaokul Kızlar\t\t".to_owned(),
            "4" => format!("4\tOya\tÜn\t7/C\t{girl}\t\t{reserve}\t{no}"),
            label if label.ends_with(':') => format!("{label}\t\t{}", labels.next().unwrap()),
            _ => row.cells.join("\t"),
        };
        let list = only(&rows.iter().map(line).collect::<Vec<_>>().join("\n"));
        assert_eq!((list.school.as_deref(), list.teacher.as_deref()), (Some("Gazi Ortaokulu"), Some("Sevgi Ak")));
        assert_eq!(
            pupils(&list),
            ["Nazlı Su Işık|Ortaokul Kızlar||yes", "Ece Yedek|Ortaokul Kızlar||", "Oya Ün||R|no"]
        );
        let first = &list.pupils[0].details;
        assert_eq!(first.number, None);
        assert_eq!(
            (first.surname.as_deref(), first.class.as_deref(), first.gender),
            (Some("Işık"), Some("5/A"), Some(Gender::Female))
        );
        assert_eq!((list.left_out.len(), list.remarks.len()), (0, 0), "{list:?}");
    }
}

#[test]
fn a_schools_own_table_gives_its_teacher_and_no_number() {
    let list = only(
        "Okulun Adı: Çamlık Ortaokulu\nDanışman Öğretmen: Ali Er - Tel: 0555 111 22 33\n\
         No;Adı Soyadı;T.C. Kimlik No;Sınıfı;Cinsiyet;Yedek;Veli İzni\n\
         1;Ada Ak;12345678901;5/A;K;;Var\n2;Can Su;12345678902;6/A;E;X;İzin vermiyor\n3;Efe Öz;;6/B;E;;belki\n",
    );
    assert_eq!((list.school.as_deref(), list.teacher.as_deref()), (Some("Çamlık Ortaokulu"), Some("Ali Er")));
    assert_eq!(pupils(&list), ["Ada Ak|||yes", "Can Su||R|no", "Efe Öz|||"]);
    assert_eq!(list.pupils[2].unclear, ["belki"]);
    assert!(!format!("{list:?}").contains("123456") && !format!("{list:?}").contains("555"));
}

#[test]
fn titles_name_the_category_and_the_reserves() {
    let list = only(
        "Gazi Ortaokulu\nOrtaokul Kızlar\n1. Ada Ak 5/A\n2. Naz Ay 6/A (yedek)\nOrtaokul Erkekler\n1. Can Er 7/A\n\
         Yedekler\n1. Efe Su 7/B\n",
    );
    let wanted = [
        "Ada Ak|Ortaokul Kızlar||",
        "Naz Ay|Ortaokul Kızlar|R|",
        "Can Er|Ortaokul Erkekler||",
        "Efe Su|Ortaokul Erkekler|R|",
    ];
    assert_eq!((list.school.as_deref(), pupils(&list)), (Some("Gazi Ortaokulu"), wanted.map(str::to_owned).into()));
}

#[test]
fn a_table_of_several_schools_gives_a_list_for_each() {
    let text = "Okul;Öğretmen;1. Öğrenci;2. Öğrenci;Yedek Öğrenci\n\
                Gazi İlkokulu;Ali Er;Ada Ak;Can Su;Efe Öz\nGöl Ortaokulu;Nur Ay ve Su Gül;Naz Ün;Oya Al;\n";
    let lists = read(text.as_bytes(), &categories()).unwrap();
    let heads: Vec<_> =
        lists.iter().map(|list| (list.school.as_deref().unwrap(), list.teacher.as_deref().unwrap())).collect();
    assert_eq!(heads, [("Gazi İlkokulu", "Ali Er"), ("Göl Ortaokulu", "Nur Ay, Su Gül")]);
    assert_eq!(pupils(&lists[0]), ["Ada Ak|||", "Can Su|||", "Efe Öz||R|"]);
}

#[test]
fn a_teacher_who_signs_is_no_pupil_and_a_repeated_row_is_in_doubt() {
    let list = only(
        "Sıra;Adı Soyadı;Sınıfı\n1;Ada Ak;5/A\n2;Can Su;5/A\n3;Ada Ak;5/A\n;Sevgi Yıldırım;\n;Danışman Öğretmen;\n",
    );
    assert_eq!(list.teacher.as_deref(), Some("Sevgi Yıldırım"));
    assert_eq!(pupils(&list), ["Ada Ak|||", "Can Su|||"]);
    assert!(matches!(list.pupils[2].doubt, Some(Doubt::Repeats(Place { row: 2, .. }))));
}

#[test]
fn a_schools_own_wording_gives_the_category_and_the_teacher_below_the_table() {
    let list = only(
        "Akif Ortaokulu\nAdı Soyadı;Sınıfı;Kategori\nAsel Özkan;5-A;Ortaokul Kız\nÇınar Şimşek;6-A;Ortaokul Erkek\n\
         Sorumlu Öğretmen\nOya Uzun",
    );
    assert_eq!(pupils(&list), ["Asel Özkan|Ortaokul Kızlar||", "Çınar Şimşek|Ortaokul Erkekler||"]);
    assert_eq!(list.teacher.as_deref(), Some("Oya Uzun"));
    assert_eq!(labels::teachers("Hasan Er - Beden Eğitimi Öğretmeni, Nur Ay").as_deref(), Some("Hasan Er, Nur Ay"));
}

#[test]
fn our_form_is_known_under_another_title() {
    let mut book = sheet::read(&blank(Language::Turkish)).unwrap();
    book.sheets[0].rows[1].cells[0] = "Okulumuzun Listesi".to_owned();
    book.sheets[0].rows[3].cells[0] = crate::text::t!(Language::Turkish, "form-instructions");
    let [list] = &lists(&book, &categories()).unwrap()[..] else { panic!("several lists") };
    assert_eq!((&list.school, list.pupils.len()), (&None, 0));
}

#[test]
fn consent_is_read_from_a_pdf_whose_heading_wraps() {
    let list = &lists(&wrapped_pdf(), &categories()).unwrap()[0];
    assert_eq!(pupils(list), ["Nehir Çetin|||yes", "Berat Korkmaz|||no"]);
}

fn wrapped_pdf() -> Book {
    let columns = [40.0, 200.0, 300.0];
    let lines = [
        (100.0, ["", "", "Veli yayın"]),
        (106.0, ["Adı Soyadı", "Sınıfı", ""]),
        (112.0, ["", "", "izni"]),
        (140.0, ["Nehir Çetin", "5/A", "Evet"]),
        (160.0, ["Berat Korkmaz", "7/A", "Hayır"]),
    ];
    let mut glyphs = Vec::new();
    for (baseline, cells) in lines {
        for (start, cell) in columns.into_iter().zip(cells) {
            glyphs.extend(cell.chars().zip(0_u8..).map(|(letter, nth)| pdf::Glyph {
                text: letter.to_string(),
                left: start + 5.0 * f64::from(nth),
                baseline,
                width: 5.0,
                size: 9.0,
                angle: 0.0,
            }));
        }
    }
    pdf::book([Ok(glyphs)].into_iter()).unwrap()
}
