//! A class with too few boards, from the home page to the slips that go home.

use std::time::Duration;

use serde_json::json;

use crate::THIRTEEN;
use crate::client::Api;
use crate::teacher::{HOST, Teacher};

/// The page takes a second tap on the same spot within this time for a slip of the finger.
const BETWEEN_TAPS: Duration = Duration::from_millis(850);

impl Teacher {
    /// Does something, and returns the clicks that it took.
    async fn clicks_for(&mut self, work: impl AsyncFnOnce(&mut Self)) -> usize {
        tokio::time::sleep(BETWEEN_TAPS).await;
        self.clicks = 0;
        work(self).await;
        self.clicks
    }

    async fn names_a_winner(&mut self, played: usize) {
        self.click_on("//li[@class='match open']//button[@value='light']").await;
        self.sees(&format!("{played} maç oynandı")).await;
    }

    async fn at_the_tables(&self) -> Vec<String> {
        self.texts(".tables .side .name").await
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_pasted_class_with_too_few_boards_plays_a_lesson_and_takes_slips_home() {
    let mut teacher = Teacher::arrives().await;
    let class: Vec<String> = THIRTEEN.iter().flat_map(|name| [(*name).to_owned(), format!("{name}oğlu")]).collect();
    teacher.click("Yeni turnuva").await;
    teacher.fill("names", &class.join("\n")).await;
    teacher.fill("boards", "8").await;
    teacher.fill("lesson_minutes", "80").await;
    teacher.sees("Herkes 8 dakikalık yaklaşık 5 maç oynar").await;
    teacher.click("Oluştur ve kurayı çek").await;
    teacher.sees("0 maç oynandı").await;
    assert!(teacher.clicks <= 5, "{} clicks to start", teacher.clicks);
    assert_eq!((teacher.at_the_tables().await.len(), teacher.texts(".match-clock").await.len()), (16, 8));
    // A page that is left and loaded again loses this mark.
    teacher.browser.execute("window.stayed = true", Vec::new()).await.unwrap();

    let before = teacher.at_the_tables().await;
    assert_eq!(teacher.clicks_for(async |teacher| teacher.names_a_winner(1).await).await, 1);
    assert_ne!(teacher.at_the_tables().await[..2], before[..2]);
    teacher.click("Geri al").await;
    teacher.sees("0 maç oynandı").await;
    assert_eq!(teacher.at_the_tables().await, before);

    assert_eq!(teacher.clicks_for(async |teacher| teacher.counts("7", "4").await).await, 3);
    teacher.sees("1 maç oynandı").await;
    teacher.clicks_for(async |teacher| teacher.counts("5", "5").await).await;
    teacher.click("Kimse alamadı").await;
    teacher.sees("Yazı turayı kim kazandı?").await;
    teacher.clicks_for(async |teacher| teacher.click("Yazı turayı program atsın").await).await;
    teacher.sees("2 maç oynandı").await;

    for played in 3..=5 {
        teacher.clicks_for(async |teacher| teacher.names_a_winner(played).await).await;
    }
    teacher.click("Bu maçlardan sonra bitir").await;
    teacher.sees("Son maçlar oynanıyor").await;
    for played in 6..=13 {
        teacher.clicks_for(async |teacher| teacher.names_a_winner(played).await).await;
    }
    teacher.sees("Turnuva bitti").await;
    assert_eq!(teacher.browser.execute("return window.stayed", Vec::new()).await.unwrap(), true);

    teacher.click("Hatıra kartları").await;
    teacher.sees("Rakiplerin").await;
    let sheets = teacher.prints().await;
    assert_eq!((sheets.len(), sheets.concat().matches("Rakiplerin").count()), (4, class.len()), "{sheets:?}");
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_projector_turns_to_a_new_call_and_a_count_outlasts_another_tables_result() {
    let mut teacher = Teacher::arrives().await;
    teacher.click("Yeni turnuva").await;
    teacher.fill("names", &THIRTEEN.join("\n")).await;
    teacher.fill("boards", "3").await;
    teacher.sees("masa boşaldıkça sıradakiler oynar").await;
    teacher.click("Oluştur ve kurayı çek").await;
    teacher.names_a_winner(1).await;
    teacher.click("Süre doldu").await;
    teacher.click_on("//form[@class='count'][not(@hidden)]//input[@name='light'][@value='6']").await;
    let laptop = teacher.browser.window().await.unwrap();

    teacher.opens_window(HOST, "/events/1/projector", (1280, 720)).await;
    teacher.click_on("//button[@data-turn='1']").await;
    teacher.find("//section[contains(@class, 'shown')]//ol[contains(@class, 'ranks')]").await;
    let api = Api::of(&teacher.server);
    api.wins_at(2, "dark");
    teacher.find(&format!("//section[contains(@class, 'shown')]//li[@data-call='{}']", api.called()[1].1)).await;

    teacher.turns_to(&laptop).await;
    teacher.sees("2 maç oynandı").await;
    teacher.click_on("//form[@class='count'][not(@hidden)]//input[@name='dark'][@value='3']").await;
    teacher.sees("3 maç oynandı").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn on_a_phone_the_round_strip_stays_on_the_round_in_play() {
    let mut teacher = Teacher::arrives().await;
    let api = Api::of(&teacher.server);
    api.tournament(json!({"format": "round_robin"}), &THIRTEEN[..12]);
    for id in 1..=54 {
        api.report(id, json!({"winner": "light"}));
    }
    teacher.resizes((360, 740)).await;
    teacher.open("/tournaments/1").await;
    teacher.click_on("//li[@class='match open']//button[@value='light']").await;
    teacher.sees("1 / 6 maç bitti").await;
    let is_in_view = "const { left, right } = document.querySelector('.rounds [aria-current]').getBoundingClientRect();
                      return left >= 0 && right <= innerWidth";
    teacher.waits_for(is_in_view, json!(null)).await;
}
