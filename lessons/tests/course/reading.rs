//! Lesson folders become blocks and jobs, and bad ones are refused with their file, line and cause.

use ranklab_catalogue::Catalogue;
use ranklab_lessons::{Block, Inline, Lesson, chapters, pack, plain_text, unpack};
use ranklab_trace::NANOSECOND;

use crate::{FIGURE, FRONT, PING, course, lesson};

const EMBED: &str = "![A *ping*](ping.toml)";

fn blocks(markdown: &str) -> Vec<Block> {
    lesson(markdown, FIGURE).unwrap().lessons.remove(0).lesson.blocks
}

fn words(text: &str) -> Vec<Inline> {
    vec![Inline::Text(text.into())]
}

#[track_caller]
fn assert_refused<T>(result: Result<T, String>, start: &str) {
    let message = result.err().expect("it is refused");
    assert!(message.starts_with(start), "{message}");
}

#[test]
fn markdown_becomes_blocks() {
    let markdown =
        "## One\n\na\nb `c` **d**\n\n3. e\n4. f\n\n| g |\n|---|\n| h |\n\n```c\nint i;\n```\n\n> j";
    let item = |text| vec![Block::Paragraph(words(text))];
    let sentence =
        [words("a b "), vec![Inline::Code("c".into())], words(" "), vec![Inline::Strong(words("d"))]];
    let expected = [
        Block::Section(words("One")),
        Block::Paragraph(sentence.concat()),
        Block::List { first_number: Some(3), items: vec![item("e"), item("f")] },
        Block::Table { head: vec![words("g")], rows: vec![vec![words("h")]] },
        Block::Code { is_c: true, text: "int i;".into() },
        Block::Aside(item("j")),
    ];
    assert_eq!(blocks(markdown), expected);
}

#[test]
fn html_stays_text() {
    assert_eq!(blocks("<script>alert(1)</script>"), [Block::Paragraph(words("<script>alert(1)</script>"))]);
    assert_eq!(blocks("a <b onclick=x>b</b>"), [Block::Paragraph(words("a <b onclick=x>b</b>"))]);
}

#[test]
fn a_prediction_may_reveal_a_figure() {
    for gap in ["", ">\n"] {
        let markdown = format!("> Which?\n>\n> - [ ] This\n{gap}> - [x] That\n>\n> Because.\n>\n> {EMBED}");
        let [Block::Prediction(prediction)] = &blocks(&markdown)[..] else { panic!("not a prediction") };
        let answers = prediction.answers.iter().map(|answer| (plain_text(&answer.text), answer.right));
        assert_eq!(Vec::from_iter(answers), [("This".into(), false), ("That".into(), true)]);
        let [Block::Paragraph(_), Block::Figure(figure)] = &prediction.explanation[..] else {
            panic!("no figure")
        };
        assert_eq!(plain_text(&figure.caption), "A ping");
    }
}

#[test]
fn controls_set_macros_ranks_and_the_machine() {
    let more = "
        [[control]]\nlabel = 'Ranks'\nsets = 'ranks'\nslider = { from = 2, to = 6 }\nstart = 4
        [[control]]\nlabel = 'Latency'\nsets = { machine = 'L' }\nslider = [100, 1500]\nunit = 'nanoseconds'
        [[control]]\nlabel = 'Tag'\nsets = { define = 'SIZ' }
        choices = [{ label = 'none', value = 0 }, { label = 'any', value = 'MPI_ANY_TAG' }]";
    let course = lesson(EMBED, &format!("{FIGURE}{more}")).unwrap();
    let file = &course.lessons[0].figures[0];
    let figure = &file.figure;
    assert_eq!(figure.start(), [0, 2, 0, 0]);
    assert_eq!([&figure.controls[0].stops[2].label, &figure.controls[2].stops[1].label], ["1 KiB", "1.5 µs"]);

    let job = figure.jobs(&figure.values(&[2, 4, 1, 1])).unwrap().remove(0);
    assert_eq!(job.sources[0].text, PING.replace("SIZE 1  // bytes", "SIZE 1024  // bytes"));
    assert_eq!(job.defines, [("SIZ".into(), "MPI_ANY_TAG".into())]);
    assert_eq!((job.ranks, job.machine.latency, job.machine.operation), (6, 1500 * NANOSECOND, 0));
    assert_eq!(file.cases().unwrap().len(), 2 * 2 * 2 * 2 + 1, "every corner, and the start");
}

#[test]
fn lessons_are_ordered_and_grouped_by_their_own_settings() {
    let placed = |order, chapter| FRONT.replace("order = 1", order).replace("Messages", chapter);
    let [a, b, c] =
        [placed("order = 30", "Data"), placed("order = 20", "Basics"), placed("order = 9", "Basics")];
    let index = course(&[("a/lesson.md", &a), ("b/lesson.md", &b), ("c/lesson.md", &c)]).unwrap().index();
    let names =
        chapters(&index).map(|(title, lessons)| (title, lessons.iter().map(|it| &*it.name).collect()));
    assert_eq!(names.collect::<Vec<(_, String)>>(), [("Basics", "cb".into()), ("Data", "a".into())]);
}

#[test]
fn files_saved_on_windows_read_the_same() {
    let saved = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let markdown = format!("a\nb\n\n{EMBED}\n");
    let [text, figure, program] = [&format!("{FRONT}{markdown}"), FIGURE, PING].map(saved);
    let files = [("ping/lesson.md", &*text), ("ping/ping.toml", &figure), ("ping/ping.c", &program)];
    assert_eq!(
        course(&files).unwrap().lessons[0].lesson,
        lesson(&markdown, FIGURE).unwrap().lessons[0].lesson
    );
}

#[test]
fn bad_markdown_is_refused_on_its_line() {
    for (markdown, start) in [
        ("a\n\n[b](javascript:alert(1))", "lesson.md:11: `javascript:alert(1)` is not a link"),
        ("[b](//example.org)", "lesson.md:9: `//example.org` is not a link"),
        ("# Title", "lesson.md:9: Use `##`"),
        ("![a](cat.png)", "lesson.md:9: A figure is a paragraph of its own"),
        ("---", "lesson.md:9: Lessons do not support"),
        ("> Which?\n> - [ ] a\n> - [ ] b\n>\n> Because.", "lesson.md:9: A prediction is"),
        ("> Which?\n> - [x] a\n> - [ ] b", "lesson.md:9: A prediction is"),
        (&">".repeat(100_000), "lesson.md:9: Lists, quotations and emphasis may be nested at most 24 deep"),
        (&"a".repeat(2 << 20), "lesson.md: A lesson's file may hold at most 1,048,576 bytes"),
        ("![a](gone.toml)", "gone.toml: This cannot be used"),
        ("![a](../other/ping.toml)", "ping: `../other/ping.toml` is not in the lesson's own folder"),
    ] {
        assert_refused(lesson(markdown, FIGURE), start);
    }
}

#[test]
fn bad_settings_are_refused() {
    let newer = FRONT.replace("format = 1", "format = 2\nvideo = true");
    assert_refused(course(&[("a/lesson.md", &newer)]), "lesson.md: This is written in lesson format 2");
    assert_refused(course(&[("a/lesson.md", "Hello")]), "lesson.md:1: A lesson starts with its settings");
    assert_refused(course(&[("My lesson/lesson.md", FRONT)]), "My lesson: `My lesson` cannot name a lesson");
    let misspelt = FRONT.replace("minutes", "minuts");
    assert_refused(
        course(&[("a/lesson.md", &misspelt)]),
        "lesson.md:7: These settings cannot be read: unknown",
    );
    for (old, new, start) in [
        ("'program'", "'movie'", "ping.toml:1: These settings cannot be read: unknown variant `movie`"),
        ("[8, 9, 1024]", "'8'", "ping.toml:6: These settings cannot be read: expected a list"),
        ("[8, 9, 1024]", "{ from = 0, to = 9000000000 }", "ping.toml: The control for `SIZE` must have"),
        ("slider = [8, 9, 1024]", "", "ping.toml: The control for `SIZE` needs either"),
        ("unit = 'bytes'", "start = 3", "ping.toml: The `start` of the control for `SIZE`"),
        ("ranks = 2", "", "ping.toml: Give each run its `ranks`"),
        ("ranks = 2", "ranks = 0", "ping.toml: `0` is not a number of ranks"),
        ("ranks = 2", "[[run]]\nprogram = 'ping.c'", "ping.toml: This view shows exactly one"),
        ("= 2", "= 2\nfindings = [{ kind = 'abort', when = { N = 1 } }]", "ping.toml: No control of this"),
        ("ping.c", "pong.c", "pong.c: This cannot be used"),
    ] {
        assert_refused(lesson(EMBED, &FIGURE.replace(old, new)), start);
    }
    assert!(lesson(EMBED, &FIGURE.replace("op =", "speed =")).err().unwrap().contains("speed"));
}

#[test]
fn a_packed_lesson_is_the_same_lesson_and_is_checked_again() {
    let lesson = lesson(&format!("[a](#/course)\n\n{EMBED}"), FIGURE).unwrap().lessons.remove(0).lesson;
    let packed = pack(&lesson);
    let unpacked = |json: &str| unpack::<Lesson>(json).map_err(|text| Catalogue::english().string(&text));
    assert_eq!(unpacked(&packed), Ok(lesson));
    assert_refused(unpacked(&packed.replace("#/course", "javascript:x")), "This course file is damaged");
    assert_refused(unpacked(&packed[..100]), "This course file is damaged");
    assert_refused(unpacked(r#"{"format":2,"content":7}"#), "This is written in lesson format 2");
}
