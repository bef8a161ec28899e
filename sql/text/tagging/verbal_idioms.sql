-- Common verbal expressions, which the wordnets and the thesaurus mostly lack. One row per expression.
select
    unnest([
        'avoir lieu', 'avoir besoin', 'avoir recours', 'donner lieu', 'donner naissance', 'faire appel',
        'faire face', 'faire partie', 'faire preuve', 'faire l''objet', 'mettre à jour', 'mettre au point',
        'mettre en cause', 'mettre en évidence', 'mettre en lumière', 'mettre en œuvre', 'mettre en place',
        'mettre en valeur', 'mettre fin', 'prendre en charge', 'prendre en compte', 'prendre fin',
        'prendre part', 'rendre compte', 'rendre visite', 'tenir compte', 'venir en aide', 'voir le jour'
    ]) as lemma
