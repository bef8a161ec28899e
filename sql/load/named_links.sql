-- `wordnet_links` under the stored ids. One row per link as written.
-- WordNet 3.0, and so WOLF, makes `restrain` and `inhibit` each other's hypernym. The wrong link is dropped.
with named as (
    select
        file,
        line,
        origins.synset,
        relation,
        coalesce(ends.synset, related) as related,
        may_leave,
        ends.synset is not null as is_defined
    from wordnet_links as given
    inner join wordnet_ids as origins on given.synset = origins.written
    left join wordnet_ids as ends on given.related = ends.written
)

select *
from named
where (synset, relation, related) not in (
        ('02422663-v', 'hypernym', '02423762-v'), ('02423762-v', 'hyponym', '02422663-v')
    )
