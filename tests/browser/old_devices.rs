//! What goes wrong in the oldest supported browsers. Firefox 115 has no `:has()`, and so tests those parts for real.

use serde_json::json;

use crate::THIRTEEN;
use crate::teacher::{Teacher, VISITOR};

impl Teacher {
    async fn is_shown(&self, xpath: &str) -> bool {
        self.find(xpath).await.is_displayed().await.unwrap()
    }

    /// Takes from the open page what iOS 15.0 lacks.
    async fn has_an_old_phone(&self) {
        let script = "delete AbortSignal.timeout; delete SubmitEvent.prototype.submitter";
        self.browser.execute(script, Vec::new()).await.unwrap();
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn an_old_phone_sends_a_slip_and_sees_it_confirmed() {
    let mut teacher = Teacher::arrives().await;
    teacher.creates("Eski Kupa", &THIRTEEN[..4]).await;
    teacher.click("Sonuç fişleri").await;
    let (slip, laptop) = (teacher.scans().await, teacher.browser.window().await.unwrap());
    let phone = teacher.opens_window(VISITOR, &slip, (375, 667)).await;
    teacher.has_an_old_phone().await;
    teacher.click_on("//input[@name='winner'][@value='dark']").await;
    teacher.click("Hakeme gönder").await;
    teacher.sees("Hakem onaylayınca").await;
    teacher.has_an_old_phone().await;

    teacher.turns_to(&laptop).await;
    teacher.open("/events/1/queue").await;
    teacher.click("Onayla").await;
    teacher.turns_to(&phone).await;
    teacher.sees("Sonuç kaydedildi").await;
    assert!(!teacher.is_shown("//*[@id='lost']").await);
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_winner_buttons_stay_apart_on_a_small_phone() {
    let mut teacher = Teacher::arrives().await;
    teacher.creates("Dar Kupa", &["Muhammed Abdurrahman Büyükçavuşoğlu", "Zeynep Sümeyye Karaosmanoğlu"]).await;
    teacher.sees("0 / 1 maç bitti").await;
    teacher.resizes((375, 667)).await;
    let script = "const [a, b] = [...document.querySelectorAll('button[name=side]')].map((each) => each.getBoundingClientRect());
        return [a.right <= b.left || a.bottom <= b.top, Math.max(a.right, b.right) <= innerWidth]";
    assert_eq!(teacher.browser.execute(script, Vec::new()).await.unwrap(), json!([true, true]));
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_new_tournament_form_shows_only_the_fields_of_its_format() {
    let mut teacher = Teacher::arrives().await;
    teacher.click("Yeni turnuva").await;
    let rounds = "//input[@name='rounds']";
    assert!(!teacher.is_shown(rounds).await);
    teacher.click("İsviçre sistemi").await;
    assert!(teacher.is_shown(rounds).await && !teacher.is_shown("//*[@name='groups']").await);

    // Six players run out of opponents in four rounds more often than not.
    teacher.fill("names", &THIRTEEN[..6].join("\n")).await;
    teacher.fill("rounds", "4").await;
    teacher.click_on("//button[@data-choose]").await;
    teacher.sees("5 tur · 3 masa").await;
    assert!(!teacher.is_shown(rounds).await);
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn check_in_ticks_those_who_have_come() {
    let mut teacher = Teacher::arrives().await;
    teacher.click("Yeni turnuva").await;
    teacher.fill("names", &THIRTEEN[..4].join("\n")).await;
    teacher.click("Oluştur, kurayı sonra çek").await;
    teacher.sees("Kurayı çek").await;
    teacher.open("/events/1/check-in").await;
    teacher.click("Berk Balcı").await;
    teacher.find("//button[@aria-pressed='true']").await;
    let script = "return [...document.querySelectorAll('.roll-call button')]
        .map((each) => getComputedStyle(each, '::before').content.includes('✓'))";
    assert_eq!(teacher.browser.execute(script, Vec::new()).await.unwrap(), json!([false, true, false, false]));
}
