use proptest::prelude::*;

use super::*;
use crate::files::sheet;
use crate::testing::seeded;

fn roster(bytes: impl AsRef<[u8]>) -> Roster {
    read(&sheet::read(bytes.as_ref()).unwrap(), &Corrections::new())
}

fn players(bytes: impl AsRef<[u8]>) -> Vec<String> {
    roster(bytes).players().map(PlayerDetails::particulars).collect()
}

fn remarks(text: &str) -> Vec<(usize, Remark)> {
    roster(text).remarks.into_iter().map(|(place, remark)| (place.row, remark)).collect()
}

#[test]
fn e_okuls_blocks_take_their_class_from_their_titles() {
    let roster = roster(include_bytes!("../../../tests/fixtures/class-lists.xls"));
    let read: Vec<_> = roster.players().map(PlayerDetails::particulars).collect();
    assert_eq!(read[2..5], ["Işıl Ilgaz · 6/A · 377", "İlker İnan · 6/İ · 58", "Çağla Su Çetin · 6/İ · 461"]);
    assert_eq!((read.len(), roster.layouts.len(), roster.remarks), (6, 1, vec![]));
    assert_eq!(roster.pupils[0].details.gender, Some(Gender::Female));
}

#[test]
fn a_block_never_inherits_the_class_above_it() {
    let (header, footer) = ("S.No;Öğrenci No;Adı;Soyadı\n", "Toplam Öğrenci Sayısı :;1\n");
    for between in [
        format!("{footer}Özel Eğitim\n{header}"),
        format!("{footer}{header}"),
        format!("???\n{header}"),
        "Hazırlık\n".into(),
        header.into(),
    ] {
        let text = format!("5. Sınıf / A Şubesi\n{header}1;11;ADA;AK\n{between}1;22;CAN;ÖZ\n");
        assert_eq!(players(&text), ["Ada Ak · 5/A · 11", "Can Öz · 22"], "{text}");
        assert!(matches!(remarks(&text)[..], [.., (_, Remark::ClassUnknown)]), "{text}");
    }
}

#[test]
fn a_footer_is_checked_against_the_rows_of_all_its_pages() {
    let page = |row: &str| format!("5. Sınıf / A Şubesi\nÖğrenci No;Adı;Soyadı;Cinsiyeti\n{row}\n");
    let pages = page("11;ADA;AK;Kız") + &page("22;CAN;ÖZ;Erkek");
    let footer = |girls, all| {
        format!("{pages}Kız Öğrenci Sayısı :;{girls};Erkek Öğrenci Sayısı : 1;Toplam Öğrenci Sayısı :;{all}")
    };
    assert_eq!(remarks(&footer(1, 2)), []);
    let wrong = |of, stated, read| (7, Remark::WrongTotal { of, stated, read });
    assert_eq!(remarks(&footer(2, 3)), [wrong(Tally::Girls, 2, 1), wrong(Tally::Everyone, 3, 2)]);
}

#[test]
fn headings_are_known_in_any_usual_wording() {
    for text in [
        "SIRA NO;T.C. KİMLİK NO;ADI SOYADI;SINIFI;OKUL NO;OKULU\n1;10000000146;ADA AK;7-a;12;Göl Ortaokulu",
        "Turnuva Adı: Kupa\nOkul Adı;Soyad;İsim;Sınıf;Şube;Numara\nGöl Ortaokulu;Ak;Ada;7;a;12",
        "Last name,First name,Parent's name,Student ID,Grade,School name\nAk,Ada,Veli Ak,12,7 A,Göl Ortaokulu",
        "No\tVeli Adı Soyadı\tÖğrenci\tSınıf/Şube\tÖğrenci Numarası\tKulüp\n1\tVeli Ak\tAda Ak\t7. Sınıf A\t12\tGöl Ortaokulu",
        "Adınız Soyadınız;;Sınıfınız;Okul numaranız;Okulunuz\n;Ada Ak;7A;12.0;Göl Ortaokulu",
        "1\t12\tADA\tAK\tKız\t7/A\tGöl Ortaokulu",
    ] {
        assert_eq!(players(text), ["Ada Ak · 7/A · 12 · Göl Ortaokulu"], "{text}");
    }
}

#[test]
fn the_pupil_is_told_from_the_parent() {
    for headings in [
        "Adınız Soyadınız,Çocuğunuzun Adı Soyadı",
        "Your name,Child's name",
        "Ad Soyad (Veli),Ad Soyad (Öğrenci)",
        "Ebeveyn Adı,Adı Soy Adı",
    ] {
        assert_eq!(players(format!("{headings}\nFatma Ak,Ada Ak")), ["Ada Ak"], "{headings}");
    }
}

#[test]
fn other_shapes_give_the_same_two_pupils() {
    for text in [
        "Ad Soyad;Sınıf;;Ad Soyad;Sınıf\nAda Ak;7a;;İsmihan Er;7b",
        "7/A;7/B\nAda Ak;İsmihan Er",
        "7/A Ada Ak\n7-B İsmihan Er",
        "First,Last,Year,Form\nAda,Ak,7,A\nİsmihan,Er,7,B",
        "Öğrencinin;;Sınıfı\nAdı;Soyadı;\nAda;Ak;7a\nİsmihan;Er;7b",
        "Dokuz Taş\n1. Ada Ak 7a\n(2) İsmihan Er 7b\nOkul Müdürü",
    ] {
        assert_eq!(players(text), ["Ada Ak · 7/A", "İsmihan Er · 7/B"], "{text}");
    }
}

#[test]
fn a_bare_list_loses_its_numbers_bullets_and_title() {
    let list = "1. Ada Ak\r\n\r\n2)can  er\n• EFE SU (7-b)\n4\n";
    assert_eq!(players(list), ["Ada Ak", "Can Er", "Efe Su · 7/B"]);
    assert!(roster(list).is_plain_list());
    assert_eq!(players("Ada Ak, Can Er, Efe Su").len(), 3);
    assert_eq!(players("7/A\nAda Ak\n7-B Sınıfı\nCan Er"), ["Ada Ak · 7/A", "Can Er · 7/B"]);
    assert_eq!(remarks("Katılımcı Listesi\nAda Ak"), [(1, Remark::TakenForTitle("Katılımcı Listesi".into()))]);
}

#[test]
fn a_list_without_turkish_letters_is_cased_as_english() {
    assert_eq!(players("ASLI KAYA"), ["Aslı Kaya"]);
    assert_eq!(players(format!("ADI\n{}", "ANIL AKIN\n".repeat(5)))[0], "Anıl Akın");
    assert_eq!(players("ALI KAYA\nWILL SMITH"), ["Ali Kaya", "Will Smith"]);
}

#[test]
fn a_forms_repeated_answer_counts_once_but_namesakes_count_twice() {
    let rows = "\nx,Ada Ak,7/A\ny,ada ak ,7-a\nz,Ada Ak,7/B";
    assert_eq!(players(format!("Zaman damgası,Ad Soyad,Sınıf{rows}")), ["Ada Ak · 7/A", "Ada Ak · 7/B"]);
    assert_eq!(players(format!("Not,Ad Soyad,Sınıf{rows}")).len(), 3);
}

#[test]
fn a_national_id_is_dropped_wherever_it_stands() {
    let sheets = sheet::read("TC;Ad Soyad;No\n10000000146;Ada Ak 10000000146;1,00E+10".as_bytes()).unwrap();
    let roster = read(&sheets, &[((0, 0), Some(Role::School))].into());
    assert_eq!(roster.pupils[0].details, PlayerDetails::named("Ada Ak"));
    assert_eq!(roster.pupils[0].cautions, [const { Caution::NationalIdLeftOut }; 3]);
}

#[test]
fn a_row_without_a_name_is_reported() {
    assert_eq!(remarks("Ad;Sınıf\nAda Ak;7/A\n;7/B"), [(3, Remark::NoName)]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_table_gives_names_and_never_a_national_id(
        text in "(Ad|Soyadı|No|Sınıf|7/A|7\\. Sınıf|Şubesi|Toplam|:|10000000146|İ|ı|[0-9]|\\PC| |;|;|\n|\n){1,60}",
    ) {
        for pupil in sheet::read(text.as_bytes()).iter().flat_map(|sheets| read(sheets, &Corrections::new()).pupils) {
            prop_assert!(pupil.details.name.contains(char::is_alphabetic));
            prop_assert!(!pupil.details.particulars().contains("10000000146"));
        }
    }
}
