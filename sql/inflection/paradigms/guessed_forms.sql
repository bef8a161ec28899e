-- The slots of `paradigms` for a word that the Lefff lacks, from its ending. In the patterns, @ is the stem
-- and # the stem before a or o (`mange-`, `lanç-`).
-- @function (new_word, new_pos)
-- @define <feminine>: ion|té|ée|ie|[ae]nce|ure|ude|ade|[aeiouy]se|[ei]sse|[eo](?:tt|ll|nn)e|<other>
-- @define <other>: ine|ère|ice|ique|[ae]nte|ale
select
    case
        when new_pos = 'v' and new_word like '%er'
            then replace(
                    replace(
                        '@é|@ée|@és|@ées|@er|#ant|@e|@es|@e|#ons|@ez|@ent|#ais|#ais|#ait|@ions|@iez|#aient|'
                        '#ai|#as|#a|#âmes|#âtes|@èrent|@erai|@eras|@era|@erons|@erez|@eront|'
                        '@erais|@erais|@erait|@erions|@eriez|@eraient|@e|@es|@e|@ions|@iez|@ent|'
                        '#asse|#asses|#ât|#assions|#assiez|#assent||@e||#ons|@ez|', '@', new_word[:-3]
                    ),
                    '#', replace(replace(new_word || '|', 'ger|', 'geer|'), 'cer|', 'çer|')[:-4]
                )
        when new_pos = 'v' and new_word like '%ir'
            then replace(
                    '@i|@ie|@is|@ies|@ir|@issant|@is|@is|@it|@issons|@issez|@issent|'
                    '@issais|@issais|@issait|@issions|@issiez|@issaient|@is|@is|@it|@îmes|@îtes|@irent|'
                    '@irai|@iras|@ira|@irons|@irez|@iront|@irais|@irais|@irait|@irions|@iriez|@iraient|'
                    '@isse|@isses|@isse|@issions|@issiez|@issent|@isse|@isses|@ît|@issions|@issiez|@issent|'
                    '|@is||@issons|@issez|', '@', new_word[:-3]
                )
        when new_pos not in ('n', 'a') then null
        when new_pos = 'n' and regexp_matches(new_word, '(?:<feminine>)$')
            then replace('|@||@s', '@', new_word)
        when new_word like '%eux' then replace('@x|@se|@x|@ses', '@', new_word[:-2])
        when new_word like '%al' then replace('@l|@le|@ux|@les', '@', new_word[:-2])
        when new_word like '%au' then replace('@au|@lle|@aux|@lles', '@', new_word[:-3])
        when new_word like '%eu' then replace('@|@e|@x|@es', '@', new_word)
        when new_word like '%if' then replace('@f|@ve|@fs|@ves', '@', new_word[:-2])
        when new_word like '%ier' then replace('@er|@ère|@ers|@ères', '@', new_word[:-3])
        when new_word like '%ateur' then replace('@eur|@rice|@eurs|@rices', '@', new_word[:-4])
        when new_word like '%eur' then replace('@r|@se|@rs|@ses', '@', new_word[:-2])
        when new_word[-2:] in ('el', 'en', 'on')
            then replace(replace('@|@#e|@s|@#es', '#', new_word[-1]), '@', new_word)
        when new_word[-1] in ('s', 'x', 'z') then replace('@|@e|@|@es', '@', new_word)
        when new_word[-1] in ('e', 'a', 'o', 'y') then replace('@|@|@s|@s', '@', new_word)
        else replace('@|@e|@s|@es', '@', new_word)
    end
