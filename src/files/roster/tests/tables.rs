//! Lists in columns.

use super::*;

#[test]
fn e_okuls_blocks_take_their_class_from_their_titles() {
    let roster = roster(include_bytes!("../../../../tests/fixtures/class-lists.xls"));
    let read: Vec<_> = roster.players().map(PlayerDetails::particulars).collect();
    let read: Vec<_> = read.iter().map(|pupil| pupil.strip_suffix(" · 23 Nisan Ortaokulu").unwrap()).collect();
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
    assert_eq!(players("Ada Ak, Can Er, Efe Su").len(), 3);
    assert_eq!(players("7/A\nAda Ak\n7-B Sınıfı\nCan Er"), ["Ada Ak · 7/A", "Can Er · 7/B"]);
    assert_eq!(left_out(&roster("Katılımcı Listesi\nAda Ak")), ["Katılımcı Listesi"]);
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
    let book = open_pasted("TC;Ad Soyad;No\n10000000146;Ada Ak 10000000146;1,00E+10".as_bytes()).unwrap();
    let roster = read(&book, &[((0, 0), Some(Role::School))].into()).unwrap();
    assert!(!roster.lines[1].text().contains("10000000146"));
    assert_eq!(roster.pupils[0].details, PlayerDetails::named("Ada Ak"));
    assert_eq!(roster.pupils[0].cautions, [const { Caution::NationalIdLeftOut }; 3]);
}

#[test]
fn a_row_without_a_name_is_reported() {
    assert_eq!(remarks("Ad;Sınıf\nAda Ak;7/A\n;7/B"), [(3, Remark::NoName)]);
}

#[test]
fn a_row_may_have_several_pupils_each_with_their_own_details() {
    assert_reads(&[
        ("Kızlar\tErkekler\nAda Ak\tCan Er\nNaz Ay\n\tEfe Su", "Ada Ak (K); Naz Ay (K); Can Er (E); Efe Su (E)"),
        ("Sıra;Kız;Erkek\n1;Ada Ak;Can Er", "Ada Ak (K); Can Er (E)"),
        (
            "Sınıf;Kız Öğrenci;Erkek Öğrenci\n5/A;Ada Ak;Can Er\n5/B;;Efe Su",
            "Ada Ak · 5/A (K); Can Er · 5/A (E); Efe Su · 5/B (E)",
        ),
        ("Okul;Kızlar;Erkekler\nGöl;Ada Ak, Naz Ay;Can Er", "Ada Ak · Göl (K); Naz Ay · Göl (K); Can Er · Göl (E)"),
        (
            "Okul Adı,1. Öğrenci Adı,1. Öğrenci Sınıfı,2. Öğrenci Adı,2. Öğrenci Sınıfı,3. Öğrenci Adı,3. Öğrenci Sınıfı\n\
             Göl,Ada Ak,,Can Er,6/B,yok,\nDağ,Efe Su,7/A,,,Naz Ay,8/C",
            "Ada Ak · Göl; Can Er · 6/B · Göl; Efe Su · 7/A · Dağ; Naz Ay · 8/C · Dağ",
        ),
        (
            "Öğrenci 1;Öğrenci 2;Yedek Öğrenci;Okulu\nAda Ak;Can Er;Efe Su;Göl",
            "Ada Ak · Göl; Can Er · Göl; Efe Su · Göl",
        ),
        ("Okul;Ad;Soyad;Sınıf;Ad;Soyad;Sınıf\nGöl;Ada;Ak;5a;Can;Er;6b", "Ada Ak · 5/A · Göl; Can Er · 6/B · Göl"),
        ("Player 1,Class,Player 2,Class\nAda Ak,5a,Can Er,6b", "Ada Ak · 5/A; Can Er · 6/B"),
        (
            "Ada Ak\t5/A\tCan Er\t6/B\nEfe Su\t5/A\tNaz Ay\t6/C",
            "Ada Ak · 5/A; Can Er · 6/B; Efe Su · 5/A; Naz Ay · 6/C",
        ),
        ("Okul;Öğrenciler;Sınıf\nGöl;\"Ada Ak\nCan Er\";\"5/A\n6/B\"", "Ada Ak · 5/A · Göl; Can Er · 6/B · Göl"),
        ("Okul;Öğrenciler\nGöl;Ada Ak (5/A), Can Er (6/B)", "Ada Ak · 5/A · Göl; Can Er · 6/B · Göl"),
        ("Göl Ortaokulu;Dağ İlkokulu\nAda Ak;Can Er", "Ada Ak · Göl Ortaokulu; Can Er · Dağ İlkokulu"),
        ("First name,Middle name,Last name\nAda,Su,Ak", "Ada Su Ak"),
        ("Adı;Soyadı;Adı Soyadı;Kız;Erkek\nAda;Ak;Ada Ak;X;", "Ada Ak"),
    ]);
}

#[test]
fn a_cell_is_read_for_what_it_means() {
    assert_reads(&[
        ("Ad Soyad;Sınıf\n#YOK;5/A\nAda Ak;#BAŞV!\n#N/A;#N/A\n-;5/B", "Ada Ak"),
        ("Ad Soyad;Sınıf\nAk, Ada;AL - 9. Sınıf / A Şubesi (ALANI YOK)", "Ada Ak · 9/A"),
        ("Ad Soyad;Sınıf\n\"Ada Su\nAk\";5/A\nAli Can Erkek;5/A", "Ada Su Ak · 5/A; Ali Can Erkek · 5/A"),
        ("Adı Soyadı;Sınıfı\nWALID AMIR;5/A\nIŞIL AKIN;5/A", "Walid Amir · 5/A; Işıl Akın · 5/A"),
        ("Soyadı\nAk\nEr", "Ak; Er"),
        ("Sıra;Katılacaklar;Sınıf\n1;Ada Ak;5/A", "Ada Ak · 5/A"),
        ("Öğrenciler\n1\tAda Ak\t5/A\n2\tCan Er\t5/B", "Ada Ak · 5/A; Can Er · 5/B"),
        (
            "Okul;Ad Soyad\nGöl;Ada Ak\n;Can Er\nDağ;Efe Su\n;Naz Ay",
            "Ada Ak · Göl; Can Er · Göl; Efe Su · Dağ; Naz Ay · Dağ",
        ),
        ("Ad Soyad\t\tSınıf\nAda Ak\t\t\t5/A\nİsmihan Erdoğdu\t5/B", "Ada Ak · 5/A; İsmihan Erdoğdu · 5/B"),
        ("Ada,Ak,5/A\nCan,Er,5/B", "Ada Ak · 5/A; Can Er · 5/B"),
    ]);
}

#[test]
fn a_title_gives_its_school_and_a_form_its_other_answers_to_nobody() {
    let table = "Sıra;Adı Soyadı;Sınıfı\n1;Ada Ak;5/A\n2;Can Er;5/B\n3;;\n";
    let both = "Ada Ak · 5/A · Göl Ortaokulu; Can Er · 5/B · Göl Ortaokulu";
    for title in [
        "T.C.\nÖRNEK VALİLİĞİ\nMerkez / Göl Ortaokulu Müdürlüğü\nSınıf Öğretmeni:;SEVGİ DAL;Sınıf Başkanı:;ADA AK",
        "2026-2027 EĞİTİM ÖĞRETİM YILI GÖL ORTAOKULU DOKUZ TAŞ TURNUVASI KATILIM LİSTESİ",
        "Bahar Buluşması\nOkulun Adı;Göl Ortaokulu\nAdı Soyadı;Sevgi Dal\nTelefon;0532 123 45 67",
    ] {
        assert_reads(&[(&format!("{title}\n{table};Sevgi Dal;\nDanışman Öğretmen;Sevgi Dal"), both)]);
    }
    assert_reads(&[
        ("Göl Ortaokulu Turnuvası\nAd Soyad;Okulu\nAda Ak;Dağ\nCan Er;", "Ada Ak · Dağ; Can Er"),
        ("5/A\nNo;Ad Soyad\n1;Ada Ak\nNo;Ad Soyad\n2;Can Er", "Ada Ak · 5/A; Can Er · 5/A"),
    ]);
}

#[test]
fn the_adults_of_a_form_are_not_its_pupils() {
    assert_reads(&[
        ("S.N.;Adı Soyadı;Sınıfı;Görevi\n1;Sevgi Dal;;Öğretmen\n2;Ada Ak;5/A;Sporcu", "Ada Ak · 5/A"),
        ("Adı Soyadı;Görevi\nSevgi Dal;Antrenör\nAda Ak;Sporcu", "Ada Ak"),
        ("Öğrencinin;;;Velisinin;\nAdı;Soyadı;Sınıfı;Adı;Soyadı\nAda;Ak;5/A;Ali;Ak", "Ada Ak · 5/A"),
        ("Öğrenci;;Danışman Öğretmen;\nAdı Soyadı;Sınıfı;Adı Soyadı;Telefon\nAda Ak;5/A;Sevgi Dal;", "Ada Ak · 5/A"),
        (
            "Adı Soyadı;Sınıfı\nAda Ak;5/A\nSevgi DAL;Kemal TUNÇ\nGÖREVLİLER\nAdı Soyadı;Telefon\nAli Kaya;",
            "Ada Ak · 5/A",
        ),
        ("Ad Soyad;Okul;Katılacak öğrencilerin isimleri\nSevgi Dal;Göl;Ada Ak, Can Er", "Ada Ak · Göl; Can Er · Göl"),
        ("1. Öğrenci;Ada Ak\nSınıfı;5/A\n2. Öğrenci;Can Er\nSınıfı;6/B", "Ada Ak · 5/A; Can Er · 6/B"),
    ]);
}

#[test]
fn columns_with_spaces_after_their_commas_are_columns_where_one_is_of_classes() {
    assert_reads(&[
        ("Ada, Ak, 5/A\nNaz Su, Ay, 6/B", "Ada Ak · 5/A; Naz Su Ay · 6/B"),
        ("Ak, Ada, 5/A\nAy, Naz Su, 6/B", "Ada Ak · 5/A; Naz Su Ay · 6/B"),
        ("Ada Ak, 5/A, Mimar Sinan\nCan Er, 6/B, Mimar Sinan", "Ada Ak · 5/A; Can Er · 6/B"),
    ]);
}
