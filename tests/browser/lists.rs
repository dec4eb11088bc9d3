//! Lists and score sheets as people write them.

use serde_json::json;

use crate::THIRTEEN;
use crate::teacher::Teacher;

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_chat_message_and_a_pdf_end_in_a_drawn_bracket() {
    let mut teacher = Teacher::arrives().await;
    teacher.click("Yeni turnuva").await;
    teacher.fill("name", "İlçe Kupası").await;
    let message =
        "[12.03.2026 10:15] Sevgi Dal: Merhaba hocam\nGöl İlkokulu\n4/B: Oya Ün, Efe Su ve Işıl Ilgaz\nKolay gelsin";
    teacher.fill("names", message).await;
    teacher.click("Oluştur ve kurayı çek").await;
    teacher.sees("3 oyuncu; 2 satır alınmadı").await;
    teacher.click("Oluştur, kurayı sonra çek").await;
    teacher.sees("3 oyuncu aktarıldı").await;

    teacher.open("/tournaments/1/files").await;
    teacher.chooses("file", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/class-lists.pdf")).await;
    teacher.click("Önizlemeyi göster").await;
    teacher.sees("Alttaki oyuncular için: 23 Nisan Ortaokulu").await;
    teacher.click("İşaretli satırları aktar").await;
    teacher.click("Kuraya geç").await;
    teacher.click("Kurayı çek").await;
    teacher.sees("0 / 4 maç bitti").await;

    // The two schools' Işıl Ilgaz are two pupils.
    teacher.open("/tournaments/1/bracket").await;
    let bracket = teacher.texts("main").await.concat();
    let counts = ["Işıl Ilgaz", "Oya Ün", "Çağla Su Çetin", "Sevgi"].map(|name| bracket.matches(name).count());
    assert_eq!(counts, [2, 1, 1, 0], "{bracket}");
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_refusal_goes_with_its_slip_and_a_reload_keeps_the_starter_and_the_mend() {
    const NO_REFUSAL: &str = "return !document.querySelector('#problem, #keep, .mends')";
    let mut teacher = Teacher::arrives().await;
    teacher.creates("Kupa", &THIRTEEN[..2]).await;
    teacher.open("/matches/1/moves").await;
    teacher.click_on("//label[input[@name='starter'][@value='dark']]").await;
    teacher.click_on("//label[input[@name='ended'][@value='time']]").await;
    teacher.fill("moves", "c3 c3").await;
    teacher.click("Denetle ve kaydet").await;
    teacher.find("//*[@id='problem']").await;
    teacher.fill("moves", "c3 g1").await;
    teacher.waits_for(NO_REFUSAL, json!(null)).await;

    teacher.open("/matches/1/moves").await;
    teacher.fill("moves", "c3 g1 d4 g4 c5xg1").await;
    teacher.find("//li[contains(., 'd4 değil, c4 olabilir mi')]//button[@value='c3 g1 c4 g4 c5xg1']").await;
    teacher.click("Evet, düzelt").await;
    teacher.sees("Liste düzeltildi").await;
    teacher.browser.refresh().await.unwrap();
    teacher.sees("Liste düzeltildi").await;
    teacher.waits_for("return document.querySelector('[name=starter]:checked')?.value === 'dark'", json!(null)).await;
    teacher.click_on("//label[input[@name='ended'][@value='time']]").await;
    teacher.click("Denetle ve kaydet").await;
    teacher.sees("Düzeltmeden sonra doğrulandı").await;
}
