-- Whether a sentence is this row of `gold_items`.
-- Its id is enough, unless the gold uses it for several targets.
-- @function (sentence_id, sentence_target, gold_item)
select sentence_id::varchar = gold_item.id and (gold_item.namesakes = 1 or sentence_target = gold_item.target)
