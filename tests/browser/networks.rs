//! Networks that are slow, or on which something other than the program answers.

use std::time::Duration;

use axum::http::StatusCode;
use serde_json::json;

use crate::THIRTEEN;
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
        let button = teacher.find("//*[@id='outbox']//button[@data-send]").await;
        teacher
            .browser
            .execute("arguments[0].id = 'pressed'; arguments[0].click()", vec![json!(button)])
            .await
            .unwrap();
        teacher.find("//*[@id='outbox']//button[@data-send][not(@id)]").await;
        teacher.sees(&format!("{decided} / 4 maç bitti")).await;

        proxy.now(Mood::Passes);
        teacher.click_on("//*[@id='outbox']//button[@data-send]").await;
        teacher.sees(&format!("{} / 4 maç bitti", decided + 1)).await;
        assert!(teacher.texts("#outbox p").await.is_empty());
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_move_board_takes_every_click_in_its_turn_when_replies_are_late() {
    let mut teacher = Teacher::arrives().await;
    teacher.creates("Yavaş Kupa", &THIRTEEN[..2]).await;
    teacher.click("Ayrıntılar").await;
    let link = teacher.find("//a[starts-with(normalize-space(), 'Hamleleri gir')]").await;
    let proxy = teacher.goes_through_a_proxy(&link.attr("href").await.unwrap().unwrap()).await;
    proxy.now(Mood::Delays(Duration::from_millis(500)));
    let clicks = "for (const point of arguments[0]) document.getElementById(`point-${point}`).click()";
    teacher.browser.execute(clicks, vec![json!(["c3", "g1", "c4", "g4", "a1", "a7"])]).await.unwrap();
    teacher.find("//*[@id='board'][count(.//*[contains(@class, 'piece')]) = 6]").await;
    let moves = teacher.find("//*[@name='moves']").await.prop("value").await.unwrap().unwrap();
    assert_eq!(moves.split_whitespace().collect::<Vec<_>>().join(" "), "1. c3 g1 2. c4 g4 3. a1 a7");
}
