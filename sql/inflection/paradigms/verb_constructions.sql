-- Verbs that do not simply take `avoir` and an optional `se`. One row per verb.
--   etre: takes être and no se.            either: takes être unless it has an object.
--   intransitive: takes avoir and no se.   pronominal: always takes se.
--   free: often takes se, but needs neither it nor an object.   active: see `verb_usages`.
select
    unnest(string_split(regexp_replace(trim(verbs), '\s+', ' ', 'g'), ' ')) as lemma,
    construction
from (
    values
        (
            'advenir aller apparaître arriver décéder devenir entrer intervenir mourir naître partir
            parvenir provenir réapparaître redevenir renaître repartir rester retomber revenir survenir
            tomber venir',
            'etre'
        ),
        ('descendre monter passer redescendre remonter rentrer ressortir retourner sortir', 'either'),
        (
            'abonder aboutir accéder accourir adhérer agoniser atterrir avoir bavarder bénéficier bondir
            bouger briller capituler céder cesser chanceler cheminer chuter circuler coïncider collaborer
            commencer concourir consister contribuer converser coopérer correspondre courir croître
            débarquer débuter décamper déguerpir déjeuner demeurer démissionner dépendre dépérir déraper
            détaler dialoguer différer dîner disparaître dormir durer échouer éclater émaner émerger empirer
            errer être évoluer exister exploser falloir filer flâner flotter foncer fonctionner frémir fuir
            galoper gémir grandir grimper hésiter insister jaillir lutter marcher nager obéir paraître
            participer patienter penser périr persévérer persister pleurer pleuvoir pouvoir procéder
            profiter progresser protester réagir réfléchir régner remédier renoncer résider résister
            résonner résulter retentir réussir rêver rire ruisseler séjourner sembler songer souffrir
            stagner subsister succomber surgir survivre tarder trembler triompher vaciller veiller vivre
            voyager',
            'intransitive'
        ),
        (
            'absenter abstenir accouder accroupir acharner adonner affairer affaler agenouiller attabler
            attarder avérer bagarrer blottir chamailler démener dépêtrer désister ébattre écrier écrouler
            effondrer efforcer élancer emparer empresser enfuir enquérir ensuivre entraider envoler éprendre
            esclaffer escrimer évader évanouir évaporer évertuer exclamer extasier faufiler fier gausser
            immiscer ingénier insurger lamenter méfier méprendre moquer obstiner pavaner prélasser
            prosterner ratatiner raviser rebeller rebiffer recroqueviller réfugier renfrogner repentir ruer
            soucier souvenir suicider tapir targuer vautrer volatiliser',
            'pronominal'
        ),
        (
            'appuyer approcher attaquer avancer baisser coucher douter échapper pencher plaire plier
            plonger porter pousser reculer rompre rouler tenir tirer tourner traîner',
            'free'
        ),
        ('augmenter changer continuer diminuer doubler finir recommencer récupérer varier', 'active')
) as listed (verbs, construction)
