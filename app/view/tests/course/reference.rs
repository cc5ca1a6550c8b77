//! The reference has words for everything that the engine supports, and finds them.

use ranklab_catalogue::{Catalogue, Piece};
use ranklab_mpi::reference::{constants, functions};
use ranklab_view::reference::{Article, Subject, TOPICS, search, topic_title};

fn articles() -> Vec<Article> {
    let catalogue = Catalogue::english();
    let functions = functions().into_iter().map(|entry| Article::of_function(&entry, &catalogue));
    functions.chain(constants().into_iter().map(|entry| Article::of_constant(&entry, &catalogue))).collect()
}

#[test]
fn every_function_parameter_and_constant_has_words_and_a_topic() {
    let mut wordless = Vec::new();
    for Article { name, topic, summary, subject, .. } in articles() {
        assert!(TOPICS.contains(&topic.as_str()), "{name}: {topic}");
        if let Subject::Function { parameters, .. } = subject {
            let lacking = parameters.iter().filter(|parameter| parameter.meaning.pieces.is_empty());
            wordless.extend(lacking.map(|parameter| format!("{name}.{}", parameter.name)));
        }
        wordless.extend(summary.pieces.is_empty().then_some(name));
    }
    assert_eq!(wordless, [""; 0], "add these to engine/catalogue/locales/en/reference-*.ftl");
    let catalogue = Catalogue::english();
    assert!(TOPICS.iter().all(|topic| catalogue.has(&topic_title(topic).key)));
}

#[test]
fn a_parameter_has_its_functions_words_or_else_the_common_ones() {
    let articles = articles();
    let count_of = |name| match &search(&articles, name)[0].subject {
        Subject::Function { parameters, .. } => parameters[1].meaning.to_string(),
        Subject::Constant { .. } => panic!("{name} is a function"),
    };
    assert_eq!(count_of("MPI_Send"), "The number of elements, not of bytes.");
    assert_eq!(count_of("MPI_Irecv"), "How many elements the buffer has room for.");
    assert!(search(&articles, "MPI_DOUBLE")[0].summary.pieces.contains(&Piece::Code("double".into())));
}

#[test]
fn search_puts_names_before_mentions() {
    let articles = articles();
    let names =
        |query| search(&articles, query).iter().map(|article| article.name.clone()).collect::<Vec<_>>();
    for (query, best) in [("send", "MPI_Send"), ("mpi_bcast(", "MPI_Bcast"), ("Comm split", "MPI_Comm_split")]
    {
        assert_eq!(names(query)[0], best);
    }
    assert!(names("deadlock ring").contains(&"MPI_Sendrecv".into()));
    assert!(names("broadcast").contains(&"MPI_Bcast".into()));
    assert_eq!(names("xylophone"), [""; 0]);
}
