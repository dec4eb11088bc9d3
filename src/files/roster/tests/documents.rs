//! Lists in workbooks and Word files, with what those can hide and merge.

use rust_xlsxwriter::{Format, Workbook};

use super::*;
use crate::files::sheet::samples::{docx, ods, zip};

const TWO_SCHOOLS: [&str; 3] = ["Ada Ak · Göl", "Can Er · Göl", "Efe Su · Dağ"];

/// Checks a list in which the first two pupils share a merged school, and the fourth pupil's row is hidden.
#[track_caller]
fn assert_merged_and_filtered(bytes: &[u8]) {
    let roster = roster(bytes);
    assert_eq!(described(&roster), TWO_SCHOOLS);
    assert_eq!((roster.pupils[3].details.name.as_str(), &roster.pupils[3].doubt), ("Naz Ay", &Some(Doubt::HiddenRow)));
}

#[test]
fn a_workbook_gives_merged_cells_to_each_row_and_says_what_it_hides() {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().write_column(0, 0, ["Ad Soyad", "Ada Ak", "Can Er", "Efe Su", "Naz Ay"]).unwrap();
    sheet.write_column(0, 1, ["Okulu", "", "", "Dağ"]).unwrap().set_row_hidden(4).unwrap();
    sheet.merge_range(1, 1, 2, 1, "Göl", &Format::new()).unwrap();
    book.add_worksheet().set_name("Eski").unwrap().set_hidden(true).write(0, 0, "Oya Dal").unwrap();
    let bytes = book.save_to_buffer().unwrap();
    assert_merged_and_filtered(&bytes);
    assert_eq!(roster(bytes).unread, [Unread::HiddenSheet("Eski".into())]);
}

#[test]
fn libreoffice_and_web_pages_merge_and_hide_too() {
    let row = |row: &str, cell: &str, name: &str, school: &str| {
        format!(
            "<table:table-row {row}><table:table-cell><text:p>{name}</text:p></table:table-cell>
             <table:table-cell {cell}><text:p>{school}</text:p></table:table-cell></table:table-row>"
        )
    };
    let rows = [
        row("", "", "Ad Soyad", "Okulu"),
        row("", "table:number-rows-spanned='2'", "Ada Ak", "Göl"),
        row("", "", "Can Er", ""),
        row("", "", "Efe Su", "Dağ"),
        row("table:visibility='filter'", "", "Naz Ay", ""),
    ];
    assert_merged_and_filtered(&ods(&rows.concat()));
    assert_merged_and_filtered(
        "<table><tr><td>Ad Soyad<td>Okulu<tr><td>Ada Ak<td rowspan=2>Göl<tr><td>Can Er<tr><td>Efe Su<td>Dağ\
         <tr style='display: none'><td>Naz Ay</table>"
            .as_bytes(),
    );
    let hidden = "<o><style:style style:name='ta2'><style:table-properties table:display='false'/></style:style>
        <table:table table:name='A'>ROW</table:table><table:table table:name='B' table:style-name='ta2'>ROW</table:table></o>";
    let roster = roster(zip(&[("content.xml", &hidden.replace("ROW", &row("", "", "Ada Ak", "")))]));
    assert_eq!((roster.pupils.len(), roster.unread), (1, vec![Unread::HiddenSheet("B".into())]));
}

#[test]
fn a_sheets_name_is_a_title_and_a_sheet_of_notes_is_left_unticked() {
    let mut book = Workbook::new();
    book.add_worksheet().set_name("7-A").unwrap().write_column(0, 0, ["Ad Soyad", "Ada Ak"]).unwrap();
    book.add_worksheet().set_name("Erkekler").unwrap().write(0, 0, "Can Er").unwrap();
    book.add_worksheet().set_name("Notlar").unwrap().write(0, 0, "Spor Salonu").unwrap();
    let roster = roster(book.save_to_buffer().unwrap());
    assert_eq!(described(&roster), ["Ada Ak · 7/A", "Can Er (E)"]);
    assert_eq!(roster.pupils[2].doubt, Some(Doubt::SheetWithoutHeadings));
}

#[test]
fn a_word_file_gives_its_tables_and_its_lines() {
    let line = |text: &str| format!("<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>");
    let row = |name: &str, merge: &str, school: &str| {
        format!("<w:tr><w:tc>{}</w:tc><w:tc><w:tcPr>{merge}</w:tcPr>{}</w:tc></w:tr>", line(name), line(school))
    };
    let rows = [
        row("Adı Soyadı", "", "Okulu"),
        row("Ada</w:t></w:r><w:del><w:r><w:t>x</w:t></w:r></w:del><w:r><w:t> Ak", "<w:vMerge w:val='restart'/>", "Göl"),
        row("Can Er", "<w:vMerge/>", ""),
        row("Efe Su", "", "Dağ"),
    ];
    let form = format!("{}<w:tbl>{}</w:tbl>{}", line("Başvuru Formu"), rows.concat(), line("Danışman: Sevgi Dal"));
    assert_eq!(described(&roster(docx(&form))), TWO_SCHOOLS);
    let lines = [line("Okul Adı: Göl"), line("Ada Ak</w:t><w:br/><w:t>Can Er &amp; Efe Su")].concat();
    let lines = lines + &line("</w:t></w:r><w:r><w:rPr><w:strike/></w:rPr><w:t>Naz Ay");
    assert_eq!(described(&roster(docx(&lines))), ["Ada Ak · Göl", "Can Er · Göl", "Efe Su · Göl"]);
}
