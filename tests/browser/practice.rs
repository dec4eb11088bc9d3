//! A pupil's phone: a review, a puzzle and the computer.

use fantoccini::Locator;
use serde_json::json;

use crate::THIRTEEN;
use crate::client::Api;
use crate::teacher::{Teacher, VISITOR};

/// The first player passes up a mill at a7 on the fifth turn.
const MISSED_MILL: &str = "a1 d6 a4 f4 c3 a7 e5 f6 e3 f2xa1";

/// Opens a page on a pupil's phone, after the first match of a knockout of four has been lost by Deniz.
async fn pupil_at(path: &str) -> Teacher {
    let teacher = Teacher::arrives().await;
    let api = Api::of(&teacher.server);
    api.tournament(json!({"format": "knockout", "third_place": false}), &THIRTEEN[..4]);
    let game = json!({"starter": "dark", "moves": MISSED_MILL, "ended": "resignation"});
    assert_eq!(api.report(1, json!({"winner": "light", "game": game})).0, 200);
    teacher.opens_window(VISITOR, path, (360, 740)).await;
    teacher
}

impl Teacher {
    async fn touches(&mut self, point: &str) {
        self.click_on(&format!("//button[@id='point-{point}']")).await;
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_pupil_reviews_a_game_and_solves_its_puzzle() {
    let mut pupil = pupil_at("/matches/1").await;
    pupil.click("Oyunu incele").await;
    pupil.sees("Kim öndeydi?").await;
    assert!(pupil.texts(".moments").await.concat().contains("a7"));
    assert_eq!(pupil.faults().await, [""; 0]);

    pupil.click("Bulmaca çöz").await;
    pupil.click("Kolay").await;
    pupil.find("//a[@aria-current][.='Kolay']").await;
    assert_eq!(pupil.faults().await, [""; 0]);
    pupil.click_on("//ol[contains(@class, 'puzzles')]//a").await;
    pupil.touches("g1").await;
    pupil.sees("Başka bir hamle dene").await;
    pupil.touches("a7").await;
    pupil.sees("Alacağın taşı seç").await;
    pupil.touches("d6").await;
    pupil.sees("Çözdün, aferin!").await;
    assert_eq!(pupil.faults().await, [""; 0]);

    pupil.click("Bulmacalar").await;
    pupil.click("Bu 6 bulmacayı yazdır").await;
    pupil.sees("Yanıtlar").await;
    let sheets = pupil.prints().await;
    assert!(sheets.len() == 2 && !sheets[0].contains("alınır") && sheets[1].contains("alınır"), "{sheets:?}");
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_pupil_who_is_out_plays_the_lowest_level_with_a_hint_and_a_take_back() {
    let mut pupil = pupil_at("/events/1/find?q=Deniz").await;
    pupil.click("Bilgisayara karşı oyna").await;
    pupil.click_on("//button[contains(@formaction, 'beginner')]").await;
    pupil.sees("Sıra sende").await;
    let before = pupil.browser.find_all(Locator::Css("#board .piece")).await.unwrap().len();
    pupil.click("İpucu").await;
    pupil.sees("İpucu:").await;
    assert_eq!(pupil.faults().await, [""; 0]);
    pupil.click_on("//button[@name='point']").await;
    let has_stones = "return document.querySelectorAll('#board .piece').length === arguments[0]";
    pupil.waits_for(has_stones, json!(before + 2)).await;
    pupil.click("Hamleyi geri al").await;
    pupil.waits_for(has_stones, json!(before)).await;
    pupil.sees("Sıra sende").await;
}
