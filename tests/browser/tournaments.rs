//! Whole tournaments and events, from the names to the last printout.

use crate::THIRTEEN;
use crate::support::won_game;
use crate::teacher::Teacher;

#[tokio::test]
#[ignore = "needs a browser"]
async fn thirteen_pasted_names_end_in_a_champion_and_printed_standings() {
    let mut teacher = Teacher::arrives().await;
    teacher.creates("Bahar Kupası", &THIRTEEN).await;
    teacher.click("Tabloyu yazdır").await;
    teacher.sees("Eleme tablosu").await;
    assert!(teacher.clicks <= 5, "{} clicks", teacher.clicks);
    let sheets = teacher.prints().await;
    assert!(sheets.len() == 1 && THIRTEEN.iter().all(|name| sheets[0].contains(name)), "{sheets:?}");
    assert!(sheets[0].contains("Üçüncülük maçı"), "its last column is cut off: {sheets:?}");
    teacher.click_on("//a[@class='back']").await;

    // Table 1: a refused list, then a verified one.
    teacher.click("Ayrıntılar").await;
    teacher.click("Kura çek").await;
    teacher.sees("başlıyor").await;
    teacher.click("Hamleleri gir").await;
    teacher.fill("moves", "1. c3 g1 2. c4 g4 3. c5 a1").await;
    teacher.click("Denetle ve kaydet").await;
    teacher.find("//main/p[@role='alert'][contains(., 'c5 oynanamaz')]").await;
    assert_eq!(teacher.texts("mark").await, ["c5"]);
    teacher.fill("moves", &won_game()).await;
    teacher.click("Denetle ve kaydet").await;
    teacher.sees("Doğrulandı").await;
    teacher.click_on("//a[@id='first-turn']").await;
    teacher.find("//nav/span[starts-with(., '0 /')]").await;
    teacher.click_on("//a[@id='next-turn']").await;
    teacher.find("//nav/span[starts-with(., '1 /')]").await;
    teacher.click("Maçlara dön").await;

    // Table 2: a stone count.
    teacher.counts("5", "8").await;
    teacher.sees("Taş sayımı").await;

    // Table 3: a rematch, which waits in the list, and is then clicked in on the board.
    teacher.counts("6", "6").await;
    teacher.click_on("//li[@class='match needs_rematch']/a").await;
    teacher.click("Tekrar maçının hamlelerini gir").await;
    for point in ["c3", "g1", "c4", "g4", "c5", "g1"] {
        teacher.click_on(&format!("//button[@id='point-{point}']")).await;
    }
    teacher.click_on("//input[@name='starter'][@value='dark']").await;
    teacher.click("Denetle ve kaydet").await;
    teacher.sees("kazandı (İlk taşı aldı)").await;
    teacher.click("Maçlara dön").await;

    // Table 4: all the way to the toss.
    teacher.counts("9", "9").await;
    teacher.click("Kimse alamadı").await;
    teacher.click("Yazı turayı program atsın").await;
    teacher.sees("4 / 5 maç bitti").await;

    teacher.click_on("//li[@class='match open']//button[@value='dark']").await;
    for matches in [4, 2, 2] {
        teacher.click("Sıradaki").await;
        teacher.sees(&format!("0 / {matches} maç bitti")).await;
        teacher.lets_light_win(matches).await;
    }
    let champion = teacher.texts(".match:first-child .won .name").await.concat();
    assert_eq!(teacher.texts(".podium strong").await[0], champion);

    teacher.click("Sıralamayı yazdır").await;
    teacher.sees("Kesin sıralama").await;
    let sheets = teacher.prints().await;
    assert!(sheets.len() == 1 && sheets[0].starts_with("Bahar Kupası"), "{sheets:?}");
    assert!(sheets[0].contains(&format!("Yenilgi 1 {champion}")), "{sheets:?}");
    assert_eq!((sheets[0].matches("5= ").count(), sheets[0].matches("9= ").count()), (4, 5));
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn long_standings_repeat_their_headings_and_split_no_row() {
    let mut teacher = Teacher::arrives().await;
    let names: Vec<String> = (10..80).map(|n| format!("Öğrenci No{n}")).collect();
    teacher.creates("İlçe Finali", &names.iter().map(String::as_str).collect::<Vec<_>>()).await;
    teacher.sees("Tur atlayanlar").await;
    teacher.open("/tournaments/1/print/standings").await;
    let sheets = teacher.prints().await;
    assert!(
        sheets.len() > 1
            && sheets.iter().all(|sheet| sheet.starts_with("İlçe Finali") && sheet.contains("Sıra Oyuncu"))
    );
    assert!(names.iter().all(|name| sheets.iter().any(|sheet| sheet.contains(&format!("{name} 0 0 0")))));
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn eleven_players_play_six_swiss_rounds_with_a_late_entry_and_a_withdrawal() {
    let mut teacher = Teacher::arrives().await;
    teacher.click("Yeni turnuva").await;
    teacher.fill("names", &THIRTEEN[..11].join("\n")).await;
    teacher.click("İsviçre sistemi").await;
    teacher.fill("rounds", "6").await;
    teacher.click("Oluştur ve kurayı çek").await;
    for (round, tables) in [(1, 5), (2, 5), (3, 6), (4, 6), (5, 5), (6, 5)] {
        if round == 3 {
            teacher.picks("Düzeltmeler").await;
            teacher.click("Geç gelen oyuncu ekle").await;
            teacher.fill("name", "Şule Şen").await;
            teacher.click_on("//select[@name='late_halves']/option[.='1']").await;
        } else if round == 5 {
            teacher.click("Katılımcılar").await;
            teacher.click("Ece Erol").await;
            teacher.click_on("//details[@open]//a[contains(@href, 'departure')]").await;
            teacher.find("//select[@name='leaver']").await;
        }
        if round == 3 || round == 5 {
            teacher.click_on("//details[@open]//button").await;
            teacher.click("Onayla").await;
            teacher.sees("Kaydedildi").await;
        }
        if round > 1 {
            teacher.click(&format!("{round}. turu eşleştir")).await;
            teacher.click("Turu yayımla").await;
        }
        teacher.sees(&format!("0 / {tables} maç bitti")).await;
        teacher.lets_light_win(tables).await;
    }
    teacher.sees("Turnuva bitti").await;
    teacher.click("Sıralama").await;
    teacher.sees("Kesin sıralama").await;
    let points: u32 = teacher.texts("tbody .points").await.iter().map(|points| points.parse::<u32>().unwrap()).sum();
    assert_eq!(points, 32 + 4 + 1, "a point for each match, each bye, and the late entry");

    teacher.click("Şule Şen").await;
    teacher.sees("Karşılaştır").await;
    assert_eq!(teacher.texts(".rounds-played .points").await[..2], ["0,5", "1"]);
    teacher.click("Sıralama").await;
    teacher.click("Ece Erol").await;
    teacher.find("//h2[starts-with(., 'Ece Erol')]").await;
    let opponents = teacher.texts(".rounds-played tbody th a").await;
    assert_eq!(opponents.iter().collect::<std::collections::HashSet<_>>().len(), 4, "{opponents:?}");
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn three_categories_with_their_mishaps_end_in_a_school_ranking() {
    let mut teacher = Teacher::arrives().await;
    let schools = ["Göl", "Dağ"].into_iter().cycle();
    let lines = THIRTEEN[..11].iter().zip([5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7]).zip(schools);
    let roster: Vec<String> = lines.map(|((name, grade), school)| format!("{name};{grade}/A;{school}")).collect();
    teacher.click("Yeni etkinlik").await;
    teacher.fill("names", &format!("Adı Soyadı;Sınıf;Okul\n{}", roster.join("\n"))).await;
    teacher.fill("event", "İlçe Şenliği").await;
    teacher.click("Kategorileri göster").await;
    teacher.click_on("//select[@id='format-2']/option[@value='knockout']").await;
    teacher.sees("2 tur · 2 masa").await;
    teacher.click("Etkinliği oluştur").await;
    // In the order of entry, so that every result below is known.
    for id in 1..=3 {
        teacher.open(&format!("/tournaments/{id}/entries")).await;
        teacher.click("Listedeki sırayla").await;
        teacher.click("Kurayı çek").await;
        teacher.sees("maç bitti").await;
    }

    // Grade 5: a latecomer plays whoever would have sat out.
    teacher.open("/tournaments/1/repairs").await;
    teacher.click("Geç gelen oyuncu ekle").await;
    for (field, text) in [("name", "Şule Şen"), ("class", "5/B"), ("school", "Dağ")] {
        teacher.fill(field, text).await;
    }
    teacher.click("Neyin değişeceğini göster").await;
    teacher.sees("1. tur, 6. masa").await;
    teacher.click("Onayla").await;
    for round in 1..=3 {
        teacher.sees(&format!("{round}. tur 0 / 2")).await;
        teacher.lets_light_win(2).await;
        teacher.open("/tournaments/1").await;
    }

    // Grade 6: the first semi-final turns out, after the final, to have gone the other way.
    for _ in 0..2 {
        teacher.open("/tournaments/2").await;
        teacher.lets_light_win(2).await;
    }
    teacher.open("/tournaments/2?round=1").await;
    teacher.click_on("//a[@class='table']").await;
    teacher.click("Sonucu düzelt").await;
    teacher.click("Gökçe Gür").await;
    teacher.sees("Geçersiz olacak sonuçlar").await;
    assert_eq!(teacher.texts(".lost tbody th").await, ["Final, 2. masa", "Üçüncülük maçı, 3. masa"]);
    teacher.click("Değiştir").await;
    teacher.sees("Gökçe Gür kazandı").await;
    teacher.open("/tournaments/2").await;
    teacher.lets_light_win(2).await;

    // Grade 7: nobody comes to the first table.
    teacher.open("/events/1").await;
    assert_eq!(teacher.texts(".out b").await, ["4", "5"]);
    teacher.click_on("//ul[@class='out']//a").await;
    teacher.click("Terk, hükmen").await;
    teacher.click("İki oyuncu da gelmedi").await;
    teacher.click("Onayla").await;
    teacher.click("Maçlara dön").await;
    teacher.click_on("//li[@class='match open']//button[@value='light']").await;
    for _ in 0..2 {
        teacher.click("Sıradaki").await;
        teacher.sees("0 / 2 maç bitti").await;
        teacher.lets_light_win(2).await;
    }

    teacher.click("İlçe Şenliği").await;
    teacher.picks("Okul ve sınıf sıralaması").await;
    teacher.click_on("//a[contains(@href, 'as=paper')]").await;
    teacher.find("//section[@class='sheet']").await;
    let sheets = teacher.prints().await;
    assert!(sheets.len() == 1 && sheets[0].contains("1 Göl 275 ") && sheets[0].contains("2 Dağ 225 "), "{sheets:?}");
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_rounds_and_tables_needed_follow_the_names_as_they_are_typed() {
    let mut teacher = Teacher::arrives().await;
    teacher.click("Yeni turnuva").await;
    for (players, needs) in [(4, "2 tur · 2 masa"), (13, "4 tur · 5 masa")] {
        teacher.fill("names", &THIRTEEN[..players].join("\n")).await;
        teacher.sees(needs).await;
    }
    assert!(teacher.has_focus("[name=names]").await);
}
