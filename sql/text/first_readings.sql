-- One reading for each form.
-- @stored
select form as spelling, first(lemma order by list_position(['x','r','n','a','v','np'], pos), lemma) as lemma,
    first(pos order by list_position(['x','r','n','a','v','np'], pos), lemma) as pos
from lefff_entries group by form
