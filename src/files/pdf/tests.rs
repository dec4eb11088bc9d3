use pdf_extract::{Document, Object, Stream, dictionary};

use super::*;
use crate::files::columns::Corrections;
use crate::files::roster;
use crate::tournament::PlayerDetails;

/// Makes a PDF whose pages have these commands, in a font of ten points whose letters are six wide.
fn pdf(pages: &[&str]) -> Vec<u8> {
    let mut document = Document::with_version("1.5");
    let tree = document.new_object_id();
    let font = dictionary! { "Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Courier", "Encoding" => "WinAnsiEncoding" };
    let page = |commands: &&str| {
        let content =
            document.add_object(Stream::new(dictionary! {}, format!("BT /F 10 Tf {commands} ET").into_bytes()));
        document.add_object(dictionary! { "Type" => "Page", "Parent" => tree, "Contents" => content }).into()
    };
    let kids: Vec<Object> = pages.iter().map(page).collect();
    let size: Vec<Object> = [0, 0, 595, 842].map(Object::from).into();
    let resources = dictionary! { "Font" => dictionary! { "F" => font } };
    document.set_object(
        tree,
        dictionary! { "Type" => "Pages", "Kids" => kids, "MediaBox" => size, "Resources" => resources },
    );
    let catalog = document.add_object(dictionary! { "Type" => "Catalog", "Pages" => tree });
    document.trailer.set("Root", catalog);
    let mut bytes = Vec::new();
    document.save_to(&mut bytes).unwrap();
    bytes
}

/// Writes the commands for texts at their distances from the left and from the top.
fn placed(texts: &[(i32, i32, &str)]) -> String {
    let command = |(left, top, text): &(i32, i32, &str)| format!("1 0 0 1 {left} {} Tm ({text}) Tj", 800 - top);
    texts.iter().map(command).collect::<Vec<_>>().join(" ")
}

fn players(pages: &[&str]) -> Vec<String> {
    let book = read_in_this_process(&pdf(pages)).unwrap();
    roster::read(&book, &Corrections::new()).unwrap().players().map(PlayerDetails::particulars).collect()
}

#[test]
fn rows_are_taken_by_position_and_columns_from_each_pages_headings() {
    let page = |shift: i32, serial, number, name| {
        placed(&[
            (300 + shift, 62, "AK"),
            (60, 59, number),
            (20, 60, serial),
            (150 + shift, 61, name),
            (100, 10, "Merkez / Gol Ortaokulu Mudurlugu"),
            (100, 22, "6. Sinif / A Subesi Sinif Listesi"),
            (20, 40, "S.No"),
            (60, 40, "Ogrenci No"),
            (150 + shift, 40, "Adi"),
            (300 + shift, 40, "Soyadi"),
            (20, 700, "12.10.2026 09:14:02"),
            (500, 700, serial),
        ])
    };
    let read = players(&[&page(0, "1", "412", "ADA SU"), &page(150, "2", "", "CAN")]);
    assert_eq!(read, ["Ada Su Ak · 6/A · 412 · Gol Ortaokulu", "Can Ak · 6/A · Gol Ortaokulu"]);
}

#[test]
fn a_cell_that_wraps_stays_one_cell_however_its_row_is_aligned() {
    for offset in [0, 6, 12] {
        let page = placed(&[
            (20, 20, "Sira"),
            (60, 20, "Adi Soyadi"),
            (200, 20, "Sinifi"),
            (260, 20, "Okul"),
            (260, 32, "No"),
            (20, 50 + offset, "1"),
            (60, 50, "Muhammed Mustafa"),
            (60, 62, "Karaca"),
            (200, 50 + offset, "5/A"),
            (260, 50 + offset, "412"),
            (20, 80, "2"),
            (60, 80, "Can Er"),
            (260, 80, "87"),
        ]);
        assert_eq!(players(&[&page]), ["Muhammed Mustafa Karaca · 5/A · 412", "Can Er · 87"], "{offset}");
    }
}

#[test]
fn a_plain_list_is_read_however_it_is_drawn() {
    for page in [
        "12 TL 20 700 Td (Ada Ak) Tj (Can Er) '",
        "0 1 -1 0 100 20 Tm (Ada Ak) Tj 0 -12 Td (Can Er) Tj",
        "20 700 Td [(Ada) -400 (Ak)] TJ 0 -12 Td [(C) 30 (an) -400 (Er)] TJ",
        "20 700 Td (Ada Ak) Tj 0.3 0 Td (Ada Ak) Tj 0 -12 Td (Can Er) Tj",
        &placed(&[(20, 20, "1."), (50, 20, "Ada Ak"), (20, 32, "2."), (50, 32, "Can Er")]),
    ] {
        assert_eq!(players(&[page]), ["Ada Ak", "Can Er"], "{page}");
    }
}

#[test]
fn a_page_without_text_is_told_and_a_file_without_any_is_a_picture() {
    assert_eq!(read_in_this_process(&pdf(&["", ""])), Err(FileError::Picture));
    assert_eq!(read_in_this_process(&pdf(&["(Ada Ak) Tj", ""])).unwrap().unread, [Unread::Page(2)]);
    assert_eq!(read_in_this_process(b"%PDF-1.7\n1 0 obj"), Err(FileError::Damaged));
}

#[test]
fn a_paragraph_may_break_inside_a_name() {
    let page = placed(&[(20, 20, "Ada Ak, Can Er, Elif"), (20, 32, "Naz Ay ve Efe Su")]);
    assert_eq!(players(&[&page]), ["Ada Ak", "Can Er", "Elif Naz Ay", "Efe Su"]);
}

#[test]
fn widths_that_several_letters_share_are_given_to_each() {
    let mut document = Document::load_mem(&pdf(&[""])).unwrap();
    let numbers = |numbers: &[i64]| numbers.iter().map(|&number| Object::from(number)).collect::<Vec<_>>();
    let font =
        document.add_object(dictionary! { "W" => [numbers(&[3, 5, 600, 9]), vec![numbers(&[250]).into()]].concat() });
    let mut bytes = Vec::new();
    document.save_to(&mut bytes).unwrap();
    let widths: Vec<Object> = vec![3.into(), numbers(&[600; 3]).into(), 9.into(), numbers(&[250]).into()];
    assert_eq!(glyphs::open(&bytes).unwrap().get_dictionary(font).unwrap().get(b"W").unwrap(), &Object::from(widths));
}
