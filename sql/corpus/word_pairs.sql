-- freq(c, w) of Gábor 2014, 3.2: how often two words are linked, in either direction, by any relation.
-- One row per ordered pair of words.
-- @stored
select word, other as context, sum(freq)::bigint as freq
from word_links
where is_head or word != other
group by all
order by word, context
