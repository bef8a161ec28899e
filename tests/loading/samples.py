"""A small file in each format. Each holds `œ`, an accent and an apostrophe."""


def conllu(*sentences):
    """A sentence is words such as `chats/chat/NOUN/2/nsubj` between spaces."""
    blocks = []
    for sentence in sentences:
        words = [word.split("/") for word in sentence.split(" ")]
        lines = [
            f"{number}\t{form}\t{lemma}\t{tag}\t_\t_\t{head}\t{label}\t_\t_\n"
            for number, (form, lemma, tag, head, label) in enumerate(words, 1)
        ]
        blocks.append("".join(lines) + "\n")
    return "".join(blocks)


def wolf(*synsets):
    """A synset is (id, words, links), and each link (relation, id)."""
    lines = [
        "<SYNSET>"
        + "".join(f'<ILR type="{relation}">eng-30-{related}</ILR>' for relation, related in links)
        + f"<ID>eng-30-{synset}</ID><SYNONYM>"
        + "".join(f"<LITERAL>{word}</LITERAL>" for word in words)
        + f"</SYNONYM><DEF>sense {synset[:8]}</DEF><POS>{synset[-1]} </POS></SYNSET>\n"
        for synset, words, links in synsets
    ]
    start = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE WN SYSTEM "debvisdic-strict.dtd">\n<WN>\n'
    return start + "".join(lines) + "</WN>\n"


TRIPLES = "cœur_nc\tde\tl'été_nc\t1200\nmanger_v\tobjet\tpomme_de_terre_nc\t3\n"
NAMED_TRIPLES = (
    "head,head_pos,relation,dependent,dependent_pos,freq\n"
    "cœur,n,de,l'été,n,1200\nmanger,v,objet,pomme de terre,n,3\n"
)
TRIPLE_ROWS = [("cœur", "n", "de", "l'été", "n", 1200), ("manger", "v", "objet", "pomme de terre", "n", 3)]
CONLLU = conllu(
    "cœurs/cœur/NOUN/0/root légers/léger/ADJ/1/amod",
    "Partons/partir/VERB/0/root aujourd'hui/aujourd'hui/ADV/1/advmod",
)
WOLF = wolf(
    ("00000001-n", ["cœur", "chef-d'œuvre"], [("holo_part", "00000002-n")]),
    ("00000002-n", ["être"], []),
)
OMW = (
    "# Petit\tfra\thttps://example.org\tCC0\n"
    "00000001-n\tfra:lemma\tcœur\n00000001-n\tfra:lemma\tchef-d'œuvre\n00000002-n\tfra:lemma\têtre\n"
)
WORD_ROWS = [("00000001-n", "chef-d'œuvre", "n"), ("00000001-n", "cœur", "n"), ("00000002-n", "être", "n")]
PRINCETON = (
    "  1 This is where the licence goes.  \n"
    "00000001 08 n 02 heart 0 blood_pump 0 002 @ 00000002 n 0000 #p 00000002 n 0000 | an organ  \n"
    "00000002 03 n 01 being 0 002 ~ 00000001 n 0000 %p 00000001 n 0000 | what lives  \n"
)
LMF = """<?xml version="1.0" encoding="UTF-8"?>
<LexicalResource>
<Lexicon id="fr" label="Petit" language="fr" license="CC0">
<LexicalEntry><Lemma writtenForm="cœur" partOfSpeech="n"/><Sense id="f1" synset="fr-1"/></LexicalEntry>
<LexicalEntry><Lemma writtenForm="chef-d'œuvre"/><Sense id="f2" synset="fr-1"/></LexicalEntry>
<LexicalEntry><Lemma writtenForm="être"/><Sense id="f3" synset="fr-2"/></LexicalEntry>
<Synset id="fr-1" ili="i1" partOfSpeech="n"/>
<Synset id="fr-2" ili="i2" partOfSpeech="n"/>
</Lexicon>
<Lexicon id="omw-en" language="en">
<LexicalEntry><Lemma writtenForm="heart"/>
<Sense id="e1" synset="omw-en-00000001-n"><SenseRelation relType="antonym" target="e2"/></Sense>
</LexicalEntry>
<LexicalEntry><Lemma writtenForm="being"/><Sense id="e2" synset="omw-en-00000002-n"/></LexicalEntry>
<Synset id="omw-en-00000001-n" ili="i1" partOfSpeech="n">
<SynsetRelation relType="domain_topic" target="omw-en-00000002-n"/>
</Synset>
<Synset id="omw-en-00000002-n" ili="i2" partOfSpeech="n"/>
</Lexicon>
</LexicalResource>
"""
MYTHES = "UTF-8\ncœur|2\n(Nom)|centre|âme\n(Nom)|chef-d'œuvre\n"
PAIRS = "cœur\tâme\ncœur\tchef-d'œuvre\n"
FREEDICT = "Petit FreeDict+WikDict\n\ncœur /x/ <n, masc>\nHerz\n\nl'âme /x/ <n, fem>\n1. Herz\n2. Seele\n"
GOLD = "cœur.n 8 :: âme 7; chef-d'œuvre 0.5;\nléger.a 9 :: fin 1;\n"
ANSWERS = "cœur.n 8 :: âme ; chef-d'œuvre\nléger.a 9 :: fin\n"
MAPPING = "# Rewrites\ns'écœurer(lasser.v)-->écœurer\n"
SEMDIS = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE corpus SYSTEM "lexsub.dtd">
<corpus lang="french"><lexelt item="cœur.n">
<instance id="8"><context>l' été au <head>cœur</head> . </context></instance>
</lexelt></corpus>
"""
SENTENCE_TABLE = 'id,sentence,target,pos\n8,"L\'été, au cœur.",cœur,N\n'
SENTENCE_LINES = "L'été, au [cœur].\nUn pas [léger].\n"
