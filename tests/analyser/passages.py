"""Runs the analyser on given texts."""


def analysed(session, texts, query):
    """The query's rows, where the passages are these texts, numbered from 0."""
    passages = (
        "select number - 1 as id, text from unnest($1::varchar[]) with ordinality as given (text, number)"
    )
    return session.rows(query, [texts], bind={"passages": passages})
