"""The paper's method with SciPy's sparse matrices: the peer of `--method wodis` (normalized vectors).

It starts from the stored counts and the synsets, and works out only the targets that it is asked about.
"""

from collections import defaultdict

import numpy as np
from scipy import sparse

TOP_CONTEXTS, NEIGHBOURS, ANSWERS = 200, 10, 10
EXPANDING = ("hypernym", "category_domain", "mero_part")


class SparseWodis:
    def __init__(self, session):
        words = session.execute("select * from words order by word").fetchnumpy()
        pairs = session.execute("select word - 1 as word, context - 1 as context, freq from word_pairs")
        pairs = pairs.fetchnumpy()
        self.words = list(zip(words["lemma"], words["pos"], strict=True))
        self.number = {word: index for index, word in enumerate(self.words)}
        self.freq, self.pos = words["freq"], np.asarray(words["pos"], dtype="U2")
        cells = (pairs["freq"].astype(float), (pairs["word"], pairs["context"]))
        self.counts = sparse.csr_array(cells, shape=(len(self.words),) * 2)
        self.tfidf = self.counts.copy()
        self.tfidf.data = np.log(self.tfidf.data) * (words["idf"] * words["is_context"])[self.tfidf.indices]
        self.tfidf.eliminate_zeros()
        self.members, self.synsets, self.links = defaultdict(set), defaultdict(list), defaultdict(list)
        for synset, lemma, pos in session.rows("select * from synset_words"):
            self.members[synset].add((lemma, pos))
            self.synsets[lemma, pos].append(synset)
        for synset, relation, related in session.rows(f"from synset_relations where relation in {EXPANDING}"):
            self.links[synset].append((relation, related))

    def _linked(self, synset, relations):
        return {
            w
            for relation, related in self.links[synset]
            if relation in relations
            for w in self.members[related]
        }

    def _wordnet_senses(self, target):
        """(candidates, describing words) for each sense."""
        offers = {
            synset: frozenset(
                self.members[synset] - {target} or self._linked(synset, ["hypernym"]) - {target}
            )
            for synset in self.synsets[target]
        }
        distinct = set(offers.values()) - {frozenset()}
        for words in (words for words in distinct if not any(words < other for other in distinct)):
            merged = [synset for synset in offers if offers[synset] == words] if len(words) == 1 else []
            yield words, words.union(*(self._linked(synset, EXPANDING) for synset in merged)) - {target}

    def _neighbour_senses(self, targets):
        lengths = np.sqrt(self.tfidf.power(2).sum(axis=1))
        unit = sparse.diags_array(1 / np.maximum(lengths, 1e-12)) @ self.tfidf
        for pos in {pos for _, pos in targets}:
            seeds = [self.number[target] for target in targets if target[1] == pos and target in self.number]
            others = np.flatnonzero(self.pos == pos)
            cosines = unit[seeds] @ unit[others].T.tocsr()
            for row, seed in enumerate(seeds):
                nearest = [n for n in others[_largest(cosines, row, NEIGHBOURS + 1)] if n != seed][
                    :NEIGHBOURS
                ]
                yield self.words[seed], [({self.words[n]}, {self.words[n]}) for n in nearest]

    def answer(self, sentences):
        """The first ten substitutes for each (id, target, other words)."""
        by_target = defaultdict(list)
        for label, target, words in sentences:
            by_target[target].append((label, {self.number[word] for word in words if word in self.number}))
        senses = {target: list(self._wordnet_senses(target)) for target in by_target}
        senses.update(self._neighbour_senses([target for target in senses if not senses[target]]))
        described = [self._numbers(words) for target in senses for _, words in senses[target]]
        starts = np.cumsum([0, *map(len, described)])
        columns = np.array([number for numbers in described for number in numbers], dtype=np.int32)
        shape = (len(described), len(self.words))
        spec = sparse.csr_array((np.ones(len(columns)), columns, starts), shape=shape) @ self.tfidf
        rows, answers = iter(range(len(described))), {}
        for target, own in senses.items():
            if own:
                space = np.unique(np.concatenate([_largest(spec, next(rows), TOP_CONTEXTS) for _ in own]))
                candidates = sorted(set().union(*(words for words, _ in own)))
                answers.update(self._rank(candidates, space, by_target[target]))
        return answers

    def _numbers(self, words):
        return [self.number[word] for word in words if word in self.number]

    def _rank(self, candidates, space, sentences):
        known = np.array([word in self.number for word in candidates])
        numbers = self._numbers(candidates)
        vectors, freq = np.zeros((len(candidates), len(space))), np.zeros(len(candidates))
        freq[known] = self.freq[numbers]
        if len(space) and numbers:
            vectors[known] = self.counts[numbers][:, space].toarray()
            error = vectors.std(axis=1, keepdims=True) / np.sqrt(len(space))
            vectors = (vectors - vectors.mean(axis=1, keepdims=True)) / np.where(error > 0, error, np.inf)
        dimension = dict(zip(space.tolist(), range(len(space)), strict=True))
        for label, words in sentences:
            scores = vectors[:, [dimension[word] for word in words if word in dimension]].sum(axis=1)
            yield label, [candidates[n][0] for n in np.lexsort((-freq, -scores.round(9)))[:ANSWERS]]


def _largest(matrix, row, count):
    """The columns of a row's largest values, ties by column."""
    cut = slice(matrix.indptr[row], matrix.indptr[row + 1])
    columns, values = matrix.indices[cut], matrix.data[cut].round(9)
    if len(values) > count:
        kept = values >= np.partition(values, -count)[-count]
        columns, values = columns[kept], values[kept]
    return columns[np.lexsort((columns, -values))[:count]]
