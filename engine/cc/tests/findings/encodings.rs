//! Files as editors really save them.

use ranklab_catalogue::Catalogue;

use crate::compile_text;

const PROGRAM: &str = "#include <stdio.h>\n#define TWICE(x) \\\n    (2 * (x))\n// COMMENT\nint n = 4; /* COMMENT */\n\
    int main(void) {\n    printf(\"%f\\n\", TWICE(n));\n}\n";

#[test]
fn line_ends_marks_and_comments_in_other_encodings_change_nothing() {
    let clean = compile_text(PROGRAM);
    assert!(clean.program.is_some() && clean.findings.len() == 1);
    // The last byte of this GBK text is that of a backslash.
    let gbk = String::from_utf8_lossy(b"\xd6\xd0\xce\xc4\x95\x5c");
    for saved in [
        PROGRAM.replace('\n', "\r\n"),
        PROGRAM.replace('\n', "\r"),
        format!("\u{feff}{PROGRAM}"),
        PROGRAM.replace("COMMENT", &gbk),
        PROGRAM.replace("COMMENT", &gbk).replace('\n', "\r\n"),
        PROGRAM.replace("\\\n", "\\ \n"),
        format!("{PROGRAM}\x1a"),
        PROGRAM.trim_end().into(),
    ] {
        let compilation = compile_text(&saved);
        assert_eq!(compilation.findings, clean.findings, "{saved:?}");
        assert_eq!(compilation.program, clean.program, "{saved:?}");
    }
}

fn first_message(bytes: &[u8]) -> String {
    Catalogue::english().wording(&compile_text(&String::from_utf8_lossy(bytes)).findings[0]).paragraph()
}

#[test]
fn utf16_and_binary_files_are_named_as_such() {
    let units = || format!("\u{feff}// 一个程序\n{PROGRAM}").encode_utf16().collect::<Vec<u16>>();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = units().into_iter().flat_map(order).collect();
        assert!(first_message(&bytes).starts_with("`main.c` is saved as UTF-16"));
    }
    assert!(first_message(b"\x7fELF\x02\x01\x01\0\0\0\0\0").starts_with("`main.c` is not a text file"));
}

#[test]
fn characters_that_cannot_be_seen_are_named() {
    for (bytes, phrase) in [
        ("int\u{a0}n;".as_bytes(), "a no-break space (U+00A0)"),
        ("int\u{3000}n;".as_bytes(), "a full-width space (U+3000)"),
        ("int n\u{200b};".as_bytes(), "an invisible character (U+200B)"),
        ("#include\u{a0}<stdio.h>".as_bytes(), "a no-break space"),
        ("#define\u{a0}N 1".as_bytes(), "a no-break space"),
        ("\u{a0}#include <stdio.h>".as_bytes(), "a no-break space"),
        (b"int n\xa3\xbb", "not UTF-8"),
    ] {
        assert!(first_message(bytes).contains(phrase), "{}", first_message(bytes));
    }
}

#[test]
fn columns_count_characters() {
    let place = compile_text("int main(void) { /* größe */ return missing; }").findings[0].place().unwrap();
    assert_eq!((place.column, place.length), (37, 7));
}
