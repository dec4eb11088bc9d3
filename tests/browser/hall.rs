//! Several devices at once.

use fantoccini::key::Key;
use serde_json::json;

use crate::THIRTEEN;
use crate::teacher::{Teacher, VISITOR};

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_slip_from_a_phone_survives_an_outage_and_reaches_the_projector() {
    let mut teacher = Teacher::arrives().await;
    teacher.creates("Salon Kupası", &THIRTEEN[..4]).await;
    teacher.click("Sonuç fişleri").await;
    let (slip, laptop) = (teacher.scans().await, teacher.browser.window().await.unwrap());
    assert_eq!(teacher.prints().await.len(), 1);
    teacher.open("/events/1/queue").await;
    let projector = teacher.opens_window(VISITOR, "/events/1/projector", (1920, 1080)).await;
    let phone = teacher.opens_window(VISITOR, &slip, (360, 740)).await;

    teacher.click_on("//input[@name='winner'][@value='dark']").await;
    teacher.click("Süre doldu").await;
    teacher.fill("light", "5").await;
    teacher.fill("dark", "7").await;
    // A change elsewhere renews the page, and leaves the form as it is.
    let asked = teacher.find("//*[@id='live']").await.attr("data-ask").await.unwrap().unwrap();
    teacher.server.restart();
    teacher.find(&format!("//*[@id='live'][@data-ask != '{asked}']")).await;
    teacher.server.kill();
    teacher.find("//*[@id='lost'][not(@hidden)]").await;
    teacher.click("Hakeme gönder").await;
    teacher.find("//*[@id='outbox'][not(@hidden)]").await;
    teacher.server.start_again();
    teacher.find("//*[@id='lost'][@hidden]").await;
    teacher.browser.refresh().await.unwrap();
    teacher.click_on("//button[@data-send]").await;
    teacher.sees("Hakem onaylayınca").await;

    teacher.turns_to(&laptop).await;
    teacher.sees("(Taş sayımı)").await;
    teacher.click("Onayla").await;
    teacher.turns_to(&projector).await;
    teacher.find("//li[@class='done']/b[.='1'][not(@class)]").await;
    teacher.turns_to(&phone).await;
    teacher.sees("Sonuç kaydedildi").await;
    assert!(teacher.texts("#outbox li").await.is_empty());
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_table_board_goes_through_a_pass_a_tie_a_rematch_and_a_toss_across_a_restart() {
    let mut teacher = Teacher::arrives().await;
    teacher.creates("Tahta Kupası", &THIRTEEN[..2]).await;
    teacher.click("Ayrıntılar").await;
    teacher.click("Ekranda oynat").await;
    let (board, laptop) = (teacher.scans().await, teacher.browser.window().await.unwrap());
    teacher.opens_window(VISITOR, &board, (1024, 768)).await;
    teacher.click("Başla").await;
    teacher.click_on("//button[@id='point-a1']").await;
    teacher.sees("tahtada 1").await;
    teacher.server.wait(3 * 60);
    teacher.sees("sıra rakibine geçti").await;

    teacher.server.kill();
    teacher.server.wait(60 * 60);
    teacher.server.start_again();
    teacher.browser.refresh().await.unwrap();
    teacher.find("//*[@data-clock='1020000'][@data-running]").await;
    // The starter places a second stone, and lets a turn pass while the other draws level.
    for point in ["a4", "g7", "", "g4"] {
        let step = teacher.find("//input[@name='step']").await.attr("value").await.unwrap().unwrap();
        if point.is_empty() {
            teacher.server.wait(3 * 60);
        } else {
            teacher.click_on(&format!("//button[@id='point-{point}']")).await;
        }
        teacher.find(&format!("//input[@name='step'][@value > {step}]")).await;
    }
    teacher.server.wait(14 * 60);
    teacher.sees("İlk taşı alan kazanır").await;
    teacher.click_on("//button[@id='point-d2']").await;
    teacher.sees("tahtada 1").await;
    teacher.server.wait(10 * 60);
    teacher.sees("kazandı (Yazı tura)").await;

    teacher.turns_to(&laptop).await;
    teacher.sees("kazandı (Yazı tura)").await;
    teacher.open("/matches/1").await;
    teacher.sees("Doğrulandı").await;
    assert_eq!(teacher.texts(".ladder strong").await, ["Oyun", "Tekrar maçı", "Yazı tura"]);
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_board_is_played_by_keyboard_alone() {
    let teacher = Teacher::arrives().await;
    teacher.open("/practice").await;
    teacher.tabs_to(".levels + button").await;
    teacher.types(Key::Enter).await;
    teacher.tabs_to(".begin").await;
    teacher.types(Key::Enter).await;
    for (point, stones) in [("a7", 1), ("a1", 2), ("d7", 3), ("d1", 4), ("g7", 5), ("a1", 4)] {
        teacher.find(&format!("//button[@id='point-{point}']")).await;
        teacher.tabs_to(&format!("#point-{point}")).await;
        teacher.types(Key::Enter).await;
        teacher.find(&format!("//*[@id='board'][count(.//*[contains(@class, 'piece')]) = {stones}]")).await;
    }
    teacher.tabs_to("#point-a4").await;
    teacher.types(Key::Right).await;
    assert!(teacher.has_focus("#point-b4").await);
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_live_update_keeps_one_copy_of_what_is_being_typed() {
    let mut teacher = Teacher::arrives().await;
    teacher.creates("Canlı Kupa", &THIRTEEN[..4]).await;
    teacher.click("Ayrıntılar").await;
    teacher.click_on("//details[.//*[@name='remark']]/summary").await;
    teacher.fill("remark", "Taşa dokundu").await;
    let laptop = teacher.browser.window().await.unwrap();
    teacher.opens_window("laptop.local", "/tournaments/1", (800, 900)).await;
    teacher.click_on("//button[@name='side']").await;
    teacher.turns_to(&laptop).await;
    teacher.find("//*[contains(@class, 'result')]").await;
    assert_eq!(teacher.texts("[name=remark]").await.len(), 1);
    assert_eq!(teacher.find("//*[@name='remark']").await.prop("value").await.unwrap().unwrap(), "Taşa dokundu");
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_second_tap_on_the_same_spot_of_a_board_counts_only_after_a_pause() {
    let mut teacher = Teacher::arrives().await;
    teacher.open("/rules").await;
    teacher.click("Ekranda alıştırma yap").await;
    teacher.click("Bu ekranda iki kişi oyna").await;
    teacher.find("//*[@data-one-tap]//button").await;
    // Each tap is given its time, so that the machine's speed plays no part. One that gets through is kept from acting.
    let script = "const button = document.querySelector('[data-one-tap] button');
        return arguments[0].map(([at, clientX]) => {
          let gotThrough = false;
          button.onclick = (event) => { gotThrough = true; event.preventDefault(); event.stopImmediatePropagation(); };
          const tap = new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX });
          button.dispatchEvent(Object.defineProperty(tap, 'timeStamp', { value: at }));
          return gotThrough;
        });";
    let taps = json!([[1_000, 100], [1_600, 105], [1_700, 200], [2_600, 200]]);
    assert_eq!(teacher.browser.execute(script, vec![taps]).await.unwrap(), json!([true, false, true, true]));
}
