-- The tagger's weights as one row of lists, which a token indexes with no join.
-- Each weight packs a byte for each class, so that one addition serves all sixteen.
-- @stored small
with packed as (
    select
        clue,
        value,
        list_reduce( -- noqa: PRS
            list_reverse(weights)::uhugeint[], lambda high, low: high * 256::uhugeint + low
        ) as weight
    from source_context_weights
)

select
    list(weight order by value, clue) filter (clue < 4) as word_weights,
    list(weight order by value, clue) filter (clue >= 4) as pair_weights
from packed
