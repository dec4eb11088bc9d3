//! A club's evenings, from its founding to the paper at the end of its year.

use chrono::{Days, Local};
use fantoccini::wd::PrintOrientation;
use serde_json::json;

use crate::THIRTEEN;
use crate::client::Api;
use crate::teacher::Teacher;

impl Teacher {
    /// Founds a club of thirteen, whose ladder has had so many weekly evenings of two rounds. Berk missed the last.
    async fn leads_a_club(evenings: u64) -> Self {
        let mut teacher = Self::arrives().await;
        teacher.click("Yeni kulüp").await;
        teacher.fill("name", "Taş Kulübü").await;
        teacher.fill("names", &THIRTEEN.join("\n")).await;
        teacher.click("Kulübü kur").await;
        teacher.sees("Kimler geldi?").await;
        let api = Api::of(&teacher.server);
        for weeks in (1..=evenings).rev() {
            let present: Vec<u64> = (1..=13).filter(|member| member % 12 != (weeks + 1) % 12).collect();
            let date = Local::now().date_naive() - Days::new(7 * weeks);
            for _ in 0..2 {
                api.must("POST", "/tournaments/1/rounds", &json!({"present": present, "date": date}));
                api.play_round("/tournaments/1");
            }
        }
        teacher.open("/").await;
        teacher.clicks = 0;
        teacher
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn an_evening_starts_in_three_clicks_and_one_for_each_change_in_attendance() {
    let mut teacher = Teacher::leads_a_club(1).await;
    let changes = ["Berk Balcı", "Ada Akçay", "Ece Erol"];
    teacher.click("Bugünkü buluşmayı başlat").await;
    for member in changes {
        teacher.click(member).await;
    }
    teacher.click("Eşleştir").await;
    teacher.sees("0 / 5 maç bitti").await;
    assert!(teacher.clicks <= 3 + changes.len(), "{} clicks", teacher.clicks);
    let page = teacher.texts("main").await.concat();
    assert_eq!(changes.map(|member| page.contains(member)), [true, false, false]);

    let pairs = teacher.texts(".match .sides").await;
    teacher.click("Geç gelen").await;
    teacher.click("Ece Erol").await;
    teacher.click("Kaydet ve eşleştir").await;
    teacher.sees("0 / 6 maç bitti").await;
    assert_eq!(teacher.texts(".match .sides").await[..5], pairs);
    teacher.lets_light_win(6).await;
    teacher.click("Bir tur daha eşleştir").await;
    teacher.sees("Son turun oyuncuları işaretli").await;

    teacher.open("/").await;
    teacher.clicks = 0;
    teacher.click("Dostluk maçı").await;
    teacher.click("Şule Şen").await;
    teacher.sees("Rakibi kim?").await;
    teacher.click("Ömer Özen").await;
    teacher.sees("Maç kaydedildi").await;
    assert_eq!((teacher.clicks, teacher.texts(".friendlies .won .name").await), (3, vec!["Şule Şen".to_owned()]));
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn forty_evenings_print_on_a4() {
    let teacher = Teacher::leads_a_club(40).await;
    Api::of(&teacher.server).must("POST", "/tournaments/1/finish", &json!({}));
    for (printout, orientation, sheets) in [
        ("standings", PrintOrientation::Portrait, 1),
        ("bracket", PrintOrientation::Portrait, 1),
        ("attendance", PrintOrientation::Landscape, 2),
    ] {
        teacher.open(&format!("/tournaments/1/print/{printout}")).await;
        let printed = teacher.prints_in(orientation).await;
        assert_eq!(printed.len(), sheets, "{printed:?}");
        assert!(printed.iter().all(|sheet| sheet.contains("Ada Akçay") && sheet.contains("Şule Şen")), "{printed:?}");
    }
    teacher.open("/tournaments/1/print/year-report").await;
    let report = teacher.prints().await;
    assert!(report.len() <= 3 && report[0].contains("40 buluşma yapılmış"), "{report:?}");
}

mod accessibility {
    use super::*;

    #[tokio::test]
    #[ignore = "needs a browser"]
    async fn no_page_of_forty_evenings_has_a_serious_fault_on_a_phone() {
        let mut teacher = Teacher::leads_a_club(40).await;
        teacher.open("/clubs/1/friendlies?first=1").await;
        teacher.click("Berk Balcı").await;
        teacher.sees("Maç kaydedildi").await;
        teacher.resizes((360, 740)).await;
        let of_ladder = ["", "/evening", "/rounds/80/players", "/standings", "/bracket", "/entries", "/entries/1"];
        let of_club = ["", "/members", "/members/1", "/friendlies", "/friendlies?first=1", "/settings"];
        let mut paths = vec!["/".to_owned(), "/clubs/new".to_owned(), "/tournaments/1/print/attendance".to_owned()];
        paths.extend(of_ladder.map(|page| format!("/tournaments/1{page}")));
        paths.extend(of_club.map(|page| format!("/clubs/1{page}")));
        let mut faults = Vec::new();
        for path in paths {
            teacher.open(&path).await;
            let unfold = "document.querySelectorAll('details:not(.menu)').forEach((each) => each.open = true)";
            teacher.browser.execute(unfold, Vec::new()).await.unwrap();
            faults.extend(teacher.faults().await);
        }
        assert_eq!(faults, [""; 0]);
    }
}
