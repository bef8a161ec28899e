-- `word_links` as a sketch counts them. One row per word, relation, direction, other word and source.
-- Coordination and bag-of-words pairs have no direction, so both of their ends count as heads.
-- @cte not materialized
select
    word,
    relation,
    is_head or is_symmetric(relation) as is_head,
    other,
    source,
    freq
from word_links
where word_links.is_head or word != other or not is_symmetric(relation)
