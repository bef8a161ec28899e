-- The words that the method's views describe: all of them, unless bound to a few. One row per word.
select lemma as target, pos, word
from known_words
