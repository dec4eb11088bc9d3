//! Networks that are slow, or on which something other than the program answers.

use std::time::Duration;

use axum::http::StatusCode;
use serde_json::{Value, json};

use crate::THIRTEEN;
use crate::client::Api;
use crate::proxy::{Mood, Proxy};
use crate::teacher::{HOST, Teacher};

const STRANGERS: [Mood; 3] = [
    Mood::Answers(StatusCode::BAD_GATEWAY, "<h1>Bad Gateway</h1>"),
    Mood::Answers(StatusCode::FORBIDDEN, ""),
    Mood::Answers(StatusCode::OK, "<main>Log in to the school's network</main>"),
];

impl Teacher {
    async fn goes_through_a_proxy(&self, path: &str) -> Proxy {
        let proxy = Proxy::before(self.server.port).await;
        self.browser.goto(&format!("http://{HOST}:{}{path}", proxy.port)).await.unwrap();
        proxy
    }

    async fn enters_moves_on_a_slow_network(&mut self) -> Proxy {
        self.creates("Yavaş Kupa", &THIRTEEN[..2]).await;
        self.click("Ayrıntılar").await;
        let link = self.find("//a[starts-with(normalize-space(), 'Hamleleri gir')]").await;
        let proxy = self.goes_through_a_proxy(&link.attr("href").await.unwrap().unwrap()).await;
        proxy.now(Mood::Delays(Duration::from_millis(500)));
        proxy
    }

    /// Clicks each of these, sooner than any reply can come.
    async fn clicks_at_once(&self, selectors: impl IntoIterator<Item = impl Into<Value>>) {
        let clicks = "for (const selector of arguments[0]) document.querySelector(selector).click()";
        self.browser.execute(clicks, vec![selectors.into_iter().collect()]).await.unwrap();
    }

    async fn clicks_points(&self, points: &str) {
        self.clicks_at_once(points.split(' ').map(|point| format!("#point-{point}"))).await;
    }

    async fn reads_moves(&self) -> String {
        self.find("//*[@id='board'][not(.//*[contains(@class, 'unanswered')])]").await;
        let moves = self.find("//*[@name='moves']").await.prop("value").await.unwrap().unwrap();
        moves.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_strangers_reply_loses_neither_the_page_nor_the_result() {
    let mut teacher = Teacher::arrives().await;
    teacher.creates("Vekil Kupası", &THIRTEEN[..8]).await;
    teacher.sees("0 / 4 maç bitti").await;
    let proxy = teacher.goes_through_a_proxy("/tournaments/1").await;
    for (stranger, decided) in STRANGERS.into_iter().zip(0..) {
        proxy.now(stranger);
        teacher.click_on("//li[@class='match open']//button[@value='light']").await;
        // Sending it again too early must keep it as well.
        teacher.find("//*[@id='outbox'][not(@hidden)]").await;
        teacher.click_on("//button[@data-send]").await;
        teacher.find("//*[@id='outbox'][not(@hidden)]/button[not(@disabled)]").await;
        teacher.sees(&format!("{decided} / 4 maç bitti")).await;

        proxy.now(Mood::Passes);
        teacher.click_on("//button[@data-send]").await;
        teacher.sees(&format!("{} / 4 maç bitti", decided + 1)).await;
        assert!(teacher.texts("#outbox li").await.is_empty());
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn results_that_are_on_their_way_outlast_a_reload_and_are_sent_together() {
    let mut teacher = Teacher::arrives().await;
    teacher.creates("Sabır Kupası", &THIRTEEN[..8]).await;
    teacher.sees("0 / 4 maç bitti").await;
    let proxy = teacher.goes_through_a_proxy("/tournaments/1").await;
    proxy.now(Mood::SwallowsReports);
    teacher.clicks_at_once((1..=3).map(|id| format!("#match-{id} [value=dark]"))).await;
    // One of them has arrived, and only its answer is lost.
    let api = Api::of(&teacher.server);
    api.must("PUT", "/matches/2/result", &json!({"version": 0, "winner": "dark"}));
    teacher.browser.refresh().await.unwrap();
    teacher.find("//*[@id='outbox']/details[not(@open)][count(.//li) = 3]").await;

    proxy.now(Mood::Passes);
    teacher.click_on("//button[@data-send]").await;
    teacher.find("//body[contains(., '3 / 4 maç bitti')]//*[@id='outbox'][@hidden]").await;
    assert!(teacher.texts("main [role=alert]").await.is_empty());
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_move_board_takes_every_click_in_its_turn_when_replies_are_late() {
    let mut teacher = Teacher::arrives().await;
    let _proxy = teacher.enters_moves_on_a_slow_network().await;
    teacher.clicks_points("c3 g1 c4 g4 c5 g1 g1 a7").await;
    assert_eq!(teacher.reads_moves().await, "1. c3 g1 2. c4 g4 3. c5xg1 g1 4. a7");

    // What is chosen while the board waits is what is saved.
    teacher.clicks_at_once(["[name=starter][value=light]", "#point-a1", "[name=ended][value=resignation]"]).await;
    let choose_and_save =
        "document.querySelector('[name=winner]').value = 'dark'; document.querySelector('#save').click()";
    teacher.browser.execute(choose_and_save, Vec::new()).await.unwrap();
    teacher.find("//main[not(.//*[@id='move-list'])]").await;
    let saved = Api::of(&teacher.server).get("/matches/1");
    assert_eq!([&saved["winner"], &saved["reason"]], ["dark", "resignation"]);
    assert!(saved["report"]["game"]["moves"].as_str().unwrap().contains("a7 a1"));
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_move_board_halts_after_a_click_that_was_lost_or_only_repeated() {
    let mut teacher = Teacher::arrives().await;
    let proxy = teacher.enters_moves_on_a_slow_network().await;
    teacher.clicks_points("c3 c3 g1 c4 g4 c5 g1 g1").await;
    teacher.find("//*[@id='lost-clicks'][not(@hidden)]").await;
    assert_eq!(teacher.reads_moves().await, "1. c3 g1 2. c4 g4 3. c5xg1");
    teacher.click_on("//*[@id='lost-clicks']/button").await;

    proxy.now(STRANGERS[0]);
    teacher.clicks_points("a1 a4").await;
    teacher.find("//*[@id='lost-clicks'][not(@hidden)]").await;
    proxy.now(Mood::Passes);
    teacher.clicks_points("a7").await;
    teacher.click_on("//*[@id='lost-clicks']/button").await;
    teacher.clicks_points("a1").await;
    assert_eq!(teacher.reads_moves().await, "1. c3 g1 2. c4 g4 3. c5xg1 a1");
}
