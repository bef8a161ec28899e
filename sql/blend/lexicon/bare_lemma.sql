-- A lemma less the `se` of a pronominal verb, as the corpus counts it. `s'en aller` stays whole.
-- @function (listed_lemma, listed_pos)
select
    if(
        coalesce(listed_pos, 'v') = 'v' and not regexp_matches(listed_lemma, '^s''(en|y) '),
        regexp_replace(listed_lemma, '^s(e |'')', ''),
        listed_lemma
    )
