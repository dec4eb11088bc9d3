//! Lists as they are typed, or copied from a chat or a page.

use super::*;

#[test]
fn a_line_may_have_several_pupils() {
    assert_reads(&[
        ("Ada Ak, Can Er, Efe Su,\nNaz Ay ve Oya Dal.", "Ada Ak; Can Er; Efe Su; Naz Ay; Oya Dal"),
        ("Ada Ak,Can Er;Efe Su & Naz Ay / Oya Dal", "Ada Ak; Can Er; Efe Su; Naz Ay; Oya Dal"),
        ("ada ak, can er ile efe su", "Ada Ak; Can Er; Efe Su"),
        ("Ada, Can, Efe\nNaz, Oya", "Ada; Can; Efe; Naz; Oya"),
        ("1. Ada Ak 2. Can Er 3) Efe Su", "Ada Ak; Can Er; Efe Su"),
        ("Ada Ak     Can Er\nEFE    SU", "Ada Ak; Can Er; Efe Su"),
        (
            "5/A: Ada Ak, Can Er,\nEfe Su\n5-B: Naz Ay 6/C: Oya Dal",
            "Ada Ak · 5/A; Can Er · 5/A; Efe Su · 5/A; Naz Ay · 5/B; Oya Dal · 6/C",
        ),
        ("5/A: Ada Ak; Can Er\n5/B: Efe Su; Naz Ay", "Ada Ak · 5/A; Can Er · 5/A; Efe Su · 5/B; Naz Ay · 5/B"),
        ("Ada Ak (5/A), Can Er (6/B) ve Efe Su (6/B)", "Ada Ak · 5/A; Can Er · 6/B; Efe Su · 6/B"),
        ("Kızlar: Ada Ak, Naz Ay\nErkekler: Can Er", "Ada Ak (K); Naz Ay (K); Can Er (E)"),
        (
            "Göl Ortaokulu: Ada Ak, Can Er\nYedek: Efe Su",
            "Ada Ak · Göl Ortaokulu; Can Er · Göl Ortaokulu; Efe Su · Göl Ortaokulu",
        ),
    ]);
}

#[test]
fn a_surname_may_come_first_before_a_comma() {
    assert_reads(&[
        ("Ak, Ada\nEr, Can Ali\nGökmen Erdem, Oya", "Ada Ak; Can Ali Er; Oya Gökmen Erdem"),
        ("1. Ak, Ada 5/A\n2. ER,Can 6/B", "Ada Ak · 5/A; Can Er · 6/B"),
        ("Ak, Ada; Er, Can", "Ada Ak; Can Er"),
    ]);
    assert_eq!(
        roster("Gökmen Erdem, Oya\nAk, Ada\nEr, Can").pupils[0].details.surname.as_deref(),
        Some("Gökmen Erdem")
    );
}

#[test]
fn a_line_gives_the_details_that_stand_with_its_name() {
    assert_reads(&[
        (
            "Ada Ak - Göl Ortaokulu\nCan Er (Dağ İlkokulu)\nDağ İ.O. / Efe Su",
            "Ada Ak · Göl Ortaokulu; Can Er · Dağ İlkokulu; Efe Su · Dağ İ.O.",
        ),
        (
            "Ada Ak 5/A 19 Mayıs Ortaokulu\nCan Er, 6-b, 100. Yıl Mesleki ve Teknik Anadolu Lisesi",
            "Ada Ak · 5/A · 19 Mayıs Ortaokulu; Can Er · 6/B · 100. Yıl Mesleki ve Teknik Anadolu Lisesi",
        ),
        ("412 Ada Ak 5/A\n87 Can Er 5/A", "Ada Ak · 5/A · 412; Can Er · 5/A · 87"),
        ("1 Ada Ak 412 Kız\n2 Can Erkek No: 87 E", "Ada Ak · 412 (K); Can Erkek · 87 (E)"),
        ("412 Ada Ak\n415 Can Er", "Ada Ak · 412; Can Er · 415"),
        ("a) Ada Ak (K)\nb) Can Er (E)", "Ada Ak (K); Can Er (E)"),
        ("Ada Ak-Göl Koleji\nAyşe-Ali Er Lisesi\nCan Er", "Ada Ak · Göl Koleji; Can Er · Ayşe-Ali Er Lisesi"),
        ("S.No Öğrenci No Adı Soyadı Pansiyon Durum\n1 412 ADA AK", "Ada Ak · 412"),
        ("A Takımı\tB Takımı\nAda Ak\tCan Er", "Ada Ak; Can Er"),
        ("Ada Ak: 5/A\nVeli Er: 6/B", "Ada Ak · 5/A; Veli Er · 6/B"),
        ("Ada Su Ak Göl Ortaokulu\nCan Er Göl Ortaokulu", "Ada Su Ak · Göl Ortaokulu; Can Er · Göl Ortaokulu"),
        ("Oyuncu 1\nOyuncu 2\nM. Ali Er 2\nOya Gökmen-Erdem", "Oyuncu 1; Oyuncu 2; M. Ali Er 2; Oya Gökmen-Erdem"),
    ]);
    let noted = roster("Ada Ak (yedek)\nCan Er - geç kalır\nEfe Su 0532 123 45 67");
    assert_eq!(described(&noted), ["Ada Ak", "Can Er", "Efe Su"]);
    assert_eq!(left_out(&noted), ["yedek", "geç kalır", "•••• ••• •• ••"]);
}

#[test]
fn a_heading_holds_until_another_of_its_kind_or_an_outer_one() {
    assert_reads(&[
        ("KIZLAR\nAda Ak\nErkek öğrenciler:\nCan Er", "Ada Ak (K); Can Er (E)"),
        ("5/A\nKızlar\nAda Ak\nErkekler\nCan Er\n5/B\nEfe Su", "Ada Ak · 5/A (K); Can Er · 5/A (E); Efe Su · 5/B"),
        (
            "Kızlar\n5/A\nAda Ak\n5/B\nNaz Ay\nErkekler\n5/A\nCan Er",
            "Ada Ak · 5/A (K); Naz Ay · 5/B (K); Can Er · 5/A (E)",
        ),
        (
            "GÖL ORTAOKULU\n5/A\nAda Ak\n5/B\nCan Er\n\nMehmet Akif Ersoy İlkokulu\nEfe Su",
            "Ada Ak · 5/A · Göl Ortaokulu; Can Er · 5/B · Göl Ortaokulu; Efe Su · Mehmet Akif Ersoy İlkokulu",
        ),
        ("5. Sınıf Kızlar\nAda Ak\nYedekler\nNaz Ay", "Ada Ak · 5 (K); Naz Ay · 5 (K)"),
        ("Okul: Göl\nSınıf: 5/A\nÖğretmen: Sevgi Dal\nÖğrenciler:\nAda Ak", "Ada Ak · 5/A · Göl"),
    ]);
}

#[test]
fn a_message_gives_its_pupils_and_nothing_else() {
    assert_reads(&[
        (
            "Merhaba hocam, öğrencilerimiz\n\n1- Ada Ak 6/B\n2- Can Er 6/C\n\nİyi çalışmalar\nSevgi Dal",
            "Ada Ak · 6/B; Can Er · 6/C",
        ),
        ("Günaydın 🌞\n✅ Ada Ak\n👉🏻 *Can Er*\n3️⃣ Efe Su ♟️\nKolay gelsin", "Ada Ak; Can Er; Efe Su"),
        ("Hocam bizden Ada Ak, Can Er ve Efe Su katılacak. Teşekkürler, Sevgi Dal", "Ada Ak; Can Er; Efe Su"),
        (
            "Merhaba Ayşe Hanım, 6/B'den katılacaklar:\nAda Ak\nCan Er\n\nSevgi Dal\nBeden Eğitimi Öğretmeni",
            "Ada Ak · 6/B; Can Er · 6/B",
        ),
        ("Hello everyone, here are our players:\nAda Ak\nCan Er\nThanks!", "Ada Ak; Can Er"),
        (
            "[12.03.2026 10:15:02] Sevgi Dal: 5/A\nAda Ak\n[10:16, 12.03.2026] Sevgi Dal: Can Er, Efe Su\n\
             12.03.2026 10:20 - +90 532 123 45 67: Naz Ay\n3/12/26, 10:21 AM - Ali Kaya: <Medya dahil edilmedi>\n\
             Ali Kaya, [12.03.2026 10:22]\nOya Dal 10:22",
            "Ada Ak · 5/A; Can Er · 5/A; Efe Su · 5/A; Naz Ay; Oya Dal",
        ),
    ]);
}

#[test]
fn a_school_is_known_however_it_is_written_and_wherever_it_stands() {
    for (typed, school) in [
        ("Prof. Dr. Aziz Sancar Ortaokulu", "Prof. Dr. Aziz Sancar Ortaokulu"),
        ("Ayşe ve Ali Kaya İlkokulu", "Ayşe ve Ali Kaya İlkokulu"),
        ("Çankaya / Fatih Ortaokulu", "Fatih Ortaokulu"),
        ("Mevlana OO", "Mevlana OO"),
        ("Mimar Sinan Ort.", "Mimar Sinan Ort."),
        ("Fatih İmam Hatip", "Fatih İmam Hatip"),
        ("Mevlana Ortaokulundan katılacaklar:", "Mevlana Ortaokulu"),
    ] {
        assert_reads(&[(
            &format!("Göl Koleji\nAda Ak\n{typed}\nCan Er"),
            &format!("Ada Ak · Göl Koleji; Can Er · {school}"),
        )]);
    }
    assert_reads(&[
        (
            "Ada Ak\nNaz Ay\nGöl Koleji\n\nCan Er\nDağ Lisesi",
            "Ada Ak · Göl Koleji; Naz Ay · Göl Koleji; Can Er · Dağ Lisesi",
        ),
        ("Ada Ak\nGöl Koleji 5/A\nCan Er\nDağ Lisesi 9/B", "Ada Ak · 5/A · Göl Koleji; Can Er · 9/B · Dağ Lisesi"),
    ]);
}

#[test]
fn what_only_looks_like_a_pupil_is_none_and_what_only_looks_like_a_greeting_is_one() {
    assert_reads(&[
        (
            "Ada Günaydın\nCan Sayın 6/B\nAyşe Hanım Er\nHanım Ak",
            "Ada Günaydın; Can Sayın · 6/B; Ayşe Hanım Er; Hanım Ak",
        ),
        (
            "Can Er 7/C veli: Hasan Er\nMuhammed emin can ak 6/B\nEce Su",
            "Can Er · 7/C; Muhammed emin can ak · 6/B; Ece Su",
        ),
        (
            "1. Masa Ada Ak 5/A\n2. Masa Can Er 5/A\n3. Masa: Efe Su 5/A\nEline sağlık\nTmm",
            "Ada Ak · 5/A; Can Er · 5/A; Efe Su · 5/A",
        ),
        ("[10:15] Sevgi Dal: Ada Ak\n[10:16] Ali Kaya: Hayırlı cumalar", "Ada Ak"),
        ("Efe Su - Mimar Sinan - 7/A", "Efe Su · 7/A"),
        (
            "Gönderildi: 28 Aralık 2026 Pazartesi 10:15\nAda Ak 5/A\nBilgilerinize arz ederim.\n\nSevgi Dal\nGöl Koleji\nBeden Eğitimi ve Spor Öğretmeni",
            "Ada Ak · 5/A · Göl Koleji",
        ),
        ("Küçük Kızlar\nAda Ak\nYıldız Erkekler\nCan Er\nYedekler\nNaz Ay", "Ada Ak (K); Can Er (E); Naz Ay"),
        (
            "Ada Ak\nİyi Dersler\nAnlaşıldı\nIMG-20261228-WA0003.jpg\nHocam Can Er yerine Efe Su gelecek\nNaz Ay katılamayacak",
            "Ada Ak",
        ),
    ]);
}

#[test]
fn columns_may_be_made_of_spaces_or_lost_in_copying() {
    assert_reads(&[
        (
            "No    Adı Soyadı      Sınıf\n412   Ada Ak          6/B\n      Can Er          6/C\n87    İsmihan Erdoğdu 6/C",
            "Ada Ak · 6/B · 412; Can Er · 6/C; İsmihan Erdoğdu · 6/C · 87",
        ),
        ("Adı      Soyadı   Okulu\nAda Su   Ak       Göl", "Ada Su Ak · Göl"),
        ("Kızlar      Erkekler\nAda Ak      Can Er\n            Efe Su", "Ada Ak (K); Can Er (E); Efe Su (E)"),
        (
            "Merkez / Göl Ortaokulu Müdürlüğü\n6. Sınıf / B Şubesi Sınıf Listesi\nSınıf Öğretmeni: SEVGİ DAL Sınıf Başkanı: ADA AK\n\
             S.No Öğrenci No Adı Soyadı Cinsiyeti\n1 412 ADA SU AK Kız\n2 7 CAN ER Erkek\nKız Öğrenci Sayısı : 1\n12.10.2026 09:14:02 1",
            "Ada Su Ak · 6/B · 412 · Göl Ortaokulu (K); Can Er · 6/B · 7 · Göl Ortaokulu (E)",
        ),
        (
            "Sıra\nAdı\nSoyadı\nSınıfı\n1\nAda\nAk\n6/B\n2\nCan\nEr\n\n3\nEfe\nSu\n5/C",
            "Ada Ak · 6/B; Can Er; Efe Su · 5/C",
        ),
        ("Ada Ak\n6/B\nCan Er\n7/A", "Ada Ak · 6/B; Can Er · 7/A"),
        ("1\n412\nAda Ak\nKız\n2\n87\nCan Er\nErkek", "Ada Ak · 412 (K); Can Er · 87 (E)"),
        ("Adı Soyadı: Ada Ak\nSınıfı: 6/B\n\nAdı Soyadı: Can Er\nSınıfı: 7/A", "Ada Ak · 6/B; Can Er · 7/A"),
    ]);
}

#[test]
fn only_one_plain_name_a_line_needs_no_preview() {
    for text in ["Ada Ak\n\ncan er\nEFE SU", "1. Ada Ak\n2) Can Er\n• Efe Su", "Oyuncu 1\nOyuncu 2", "Ada\nO'Brien"] {
        assert!(roster(text).is_plain_list(), "{text}");
    }
    for text in [
        "Ada Ak 7/A",
        "Ada Ak, Can Er",
        "Ak, Ada",
        "Kızlar\nAda Ak",
        "❌ Ada Ak",
        "I??l Ak",
        "Ada Ak\nGörüşmek üzere",
        "412 Ada Ak",
        "Ada Ak\nAnladım",
        "Ada Su Ak Can Er",
    ] {
        assert!(!roster(text).is_plain_list(), "{text}");
    }
}

#[test]
fn a_name_with_a_word_of_the_vocabulary_is_offered_unticked() {
    let roster = roster("Ada Ak\nSelam Er");
    assert_eq!(
        (roster.pupils[1].details.name.as_str(), &roster.pupils[1].doubt),
        ("Selam Er", &Some(Doubt::MayBeNoPupil))
    );
}

#[test]
fn more_pupils_or_words_than_any_list_has_are_refused() {
    let book = open_pasted("A, B, C\n".repeat(crate::files::MOST_ROWS / 2).as_bytes()).unwrap();
    assert_eq!(read(&book, &Corrections::new()).err(), Some(FileError::TooManyRows));
    assert_eq!(open_pasted(format!("{}\n", "ve ".repeat(1_000)).repeat(501).as_bytes()), Err(FileError::Inflates));
}
