-- The wordnet relations that have an inverse. One row per pair; a symmetric relation is its own inverse.
select *
from (
    values
        ('hypernym', 'hyponym'),
        ('instance_hypernym', 'instance_hyponym'),
        ('holo_part', 'mero_part'),
        ('holo_member', 'mero_member'),
        ('holo_portion', 'mero_portion'),
        ('category_domain', 'category_member'),
        ('region_domain', 'region_member'),
        ('usage_domain', 'usage_member'),
        ('near_antonym', 'near_antonym'),
        ('similar_to', 'similar_to'),
        ('verb_group', 'verb_group'),
        ('be_in_state', 'be_in_state'),
        ('eng_derivative', 'eng_derivative')
) as pairs (relation, inverse)
