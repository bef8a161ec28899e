-- What each label becomes, for Universal Dependencies (less its subtype) and the French Treebank.
-- One row per label. Other labels give no triple: grammatical words, parts of names, asides, repairs.
select role, unnest(labels) as base_label
from (
    values
        ('sujet', ['nsubj', 'csubj', 'nsubjpass', 'csubjpass', 'suj']),
        ('objet', ['obj', 'dobj', 'iobj', 'ccomp', 'a_obj', 'de_obj', 'p_obj', 'p_obj_o', 'p_obj_agt']),
        ('complement', ['xcomp']),
        ('attribut', ['ats', 'ato']),
        (
            'modifieur',
            ['amod', 'advmod', 'neg', 'nmod', 'nummod', 'obl', 'acl', 'advcl', 'appos', 'compound']
        ),
        ('modifieur', ['mod', 'mod_rel', 'mod_app', 'mod_loc', 'dep', 'arg']),
        ('conjunct', ['conj', 'coord'])
) as roles (role, labels)
