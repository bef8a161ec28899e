-- Sorts (minus_tfidf, lemma) pairs into the `shares` of a context. An ordered `list` is several times slower.
-- @function (pairs)
select
    list_transform(
        list_sort(pairs), lambda pair: { 'lemma': pair.lemma, 'tfidf': round(-pair.minus_tfidf, 9) }
    )
