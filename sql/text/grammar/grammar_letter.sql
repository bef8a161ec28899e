-- The letter under which the grammar sees a word: its symbol, but for names, pronouns and a few words.
-- @function (word_symbol, word_lemma)
select
    case
        when word_lemma = '%' or word_symbol in ('M', 'P') then 'N'
        when word_lemma in ('parce', 'tandis', 'afin') then 'u'
        -- Treebanks differ on whether `être` is a verb in `le chat est dans le jardin`.
        when word_symbol = 'V' and word_lemma = 'être' then 'e'
        when word_symbol = 'A' and word_lemma = 'tout' then 'a'
        when word_symbol = 'R' and word_lemma in ('pas', 'jamais', 'point', 'guère') then 'y'
        -- Adverbs that take `de`.
        when
            word_symbol = 'R' and word_lemma in (
                'lors', 'près', 'auprès', 'autour', 'loin', 'hors', 'beaucoup', 'tant', 'autant', 'combien',
                'davantage', 'au-delà', 'au-dessus', 'au-dessous', 'vis-à-vis'
            )
            then 'L'
        when
            word_symbol = 'N' and word_lemma in (
                'janvier', 'février', 'mars', 'avril', 'mai', 'juin', 'juillet', 'août', 'septembre',
                'octobre', 'novembre', 'décembre'
            )
            then 'Y'
        -- Verbs of speech, whose subject follows them after a quotation.
        when
            word_symbol = 'V' and word_lemma in (
                'dire', 'répondre', 'écrier', 'demander', 'reprendre', 'ajouter', 'murmurer', 'répliquer',
                'crier', 'continuer', 'répéter', 'penser', 'déclarer', 'expliquer', 'affirmer', 'préciser',
                'conclure', 'exclamer', 'interrompre', 'repartir', 'souligner', 'raconter', 'estimer', 'faire'
            )
            then 'j'
        -- Participles that take `être` in the active.
        when
            word_symbol = 'K' and word_lemma in (
                'aller', 'venir', 'devenir', 'revenir', 'parvenir', 'intervenir', 'survenir', 'arriver',
                'partir', 'repartir', 'entrer', 'rentrer', 'sortir', 'monter', 'descendre', 'naître',
                'mourir', 'décéder', 'rester', 'demeurer', 'tomber', 'retourner', 'passer', 'apparaître'
            )
            then 'k'
        else word_symbol
    end
