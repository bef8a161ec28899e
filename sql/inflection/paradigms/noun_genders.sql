-- Nouns whose gender the Lefff leaves open or has wrong. One row per noun, with its usual gender.
-- `has_both` marks those that take the other gender in another sense (`un tour`, `une tour`).
select
    unnest(string_split(regexp_replace(trim(nouns), '\s+', ' ', 'g'), ' ')) as lemma,
    usual_gender,
    has_both
from (
    values
        (
            'abondance alvéole amarante améthyste arène aune auto barbe bourre bulle bure câpre carène cave
            chèvre claque colonie cotte crudité curie dendrite enzyme esthétique fin flèche garenne gauche
            gaufre gêne gueule holding jarre jonquille laque louche mangue manucure marine mort moufle
            musette nonne orge paillasse paille palabre palme pantomime part période pervenche pistache
            plume poche princesse prune pub quote-part rade réclame rencontre romance silicone teneur topaze
            turquoise vidéo volte-face',
            'f', false
        ),
        (
            'aide boum cartouche casse crème crêpe critique enseigne faune finale foudre garde greffe manche
            manœuvre mémoire mode mousse mystique ombre œuvre orange ordonnance page passe pendule physique
            platine poêle politique ponte pupille radio relâche rose somme symbolique trompette vague
            vapeur',
            'f', true
        ),
        (
            'arrière baume bienvenu champagne chaume chlore couple crampon emplâtre entête espace exode gîte
            harem homicide hymne légume liquide litre manque million office ovule parasite pied prétexte
            réaménagement sarrasin suspense tome ton triomphe trouble',
            'm', false
        ),
        ('barde cache geste livre moule parallèle poste solde tour vase voile', 'm', true)
) as listed (nouns, usual_gender, has_both)
