"""The WoDiS method in plain Python, written from the paper's formulas, to hold the SQL against."""

import math
import statistics
from collections import Counter, defaultdict

INVERSES = {"hyponym": "hypernym", "holo_part": "mero_part"}
EXPANDING = {"hypernym", "category_domain", "mero_part"}


class Reference:
    """A word is a (lemma, pos) pair."""

    def __init__(self, triples, synset_words, relations, stopwords=(), top=200, neighbours=10):
        self.top, self.neighbour_count = top, neighbours
        self.freq, self.pairs = Counter(), defaultdict(Counter)
        for head, head_pos, _, dependent, dependent_pos, count in triples:
            one, other = (head, head_pos), (dependent, dependent_pos)
            for word, context in {(one, other), (other, one)}:
                self.freq[word] += count
                self.pairs[word][context] += count
        total = sum(triple[-1] for triple in triples)
        self.tfidf = {
            word: {
                context: math.log(count) * math.log(total / self.freq[context])
                for context, count in contexts.items()
                if context[1] != "x" and context[0] not in stopwords
            }
            for word, contexts in self.pairs.items()
        }
        self.synsets, self.links = defaultdict(set), defaultdict(set)
        for synset, lemma, pos in synset_words:
            self.synsets[synset].add((lemma, pos))
        for synset, relation, related in relations:
            self.links[synset].add((relation, related))
            self.links[related].add((INVERSES.get(relation), synset))
        self.targets = sorted(set(self.freq).union(*self.synsets.values()))

    def spec(self, words):
        sums = defaultdict(float)
        for word in words:
            for context, weight in self.tfidf.get(word, {}).items():
                sums[context] += weight
        return sums

    def neighbours(self, target):
        def cosine(one, other):
            dot = sum(weight * other.get(context, 0) for context, weight in one.items())
            return dot and dot / math.hypot(*one.values()) / math.hypot(*other.values())

        scored = [
            (word, round(cosine(self.tfidf.get(target, {}), vector), 9))
            for word, vector in self.tfidf.items()
            if word != target and word[1] == target[1]
        ]
        nearest = sorted((pair for pair in scored if pair[1] > 0), key=lambda pair: (-pair[1], pair[0]))
        return nearest[: self.neighbour_count]

    def _linked_words(self, synset, relations):
        linked = [related for relation, related in self.links[synset] if relation in relations]
        return {word for related in linked for word in self.synsets.get(related, ())}

    def offers(self, target):
        """synset -> {candidate: role}"""
        offers = {}
        for synset, words in self.synsets.items():
            if target in words:
                synonyms = dict.fromkeys(words - {target}, "synonym")
                above = dict.fromkeys(self._linked_words(synset, {"hypernym"}) - {target}, "hypernym")
                offers[synset] = synonyms or above
        return {synset: words for synset, words in offers.items() if words}

    def merged(self, target):
        """sense -> its synsets"""
        sets = {synset: frozenset(words) for synset, words in self.offers(target).items()}
        maximal = {words for words in sets.values() if not any(words < other for other in sets.values())}
        return {
            min(s for s in sets if sets[s] == words): [s for s in sets if sets[s] <= words]
            for words in maximal
        }

    def senses(self, target):
        """sense -> {word: role}"""
        offers, senses = self.offers(target), {}
        for sense, synsets in self.merged(target).items():
            roles = {
                word: "synonym" if any(offers[s].get(word) == "synonym" for s in synsets) else "hypernym"
                for word in offers[sense]
            }
            if len(roles) == 1:
                added = set().union(*(self._linked_words(synset, EXPANDING) for synset in synsets))
                roles = dict.fromkeys(added - {target}, "expansion") | roles
            senses[sense] = roles
        return senses or {word[0]: {word: "neighbour"} for word, _ in self.neighbours(target)}

    def sense_spec(self, words):
        positive = [(context, round(spec, 9)) for context, spec in self.spec(words).items() if spec > 0]
        return sorted(positive, key=lambda pair: (-pair[1], pair[0]))

    def space(self, target):
        senses = self.senses(target).values()
        return sorted({context for words in senses for context, _ in self.sense_spec(words)[: self.top]})

    def candidates(self, target):
        """candidate -> origin"""
        roles = [pair for words in self.senses(target).values() for pair in words.items()]
        origins = {word: role for word, role in roles if role != "expansion"}
        return origins | {word: role for word, role in roles if role == "synonym"}

    def vectors(self, target):
        """(candidate, context) -> {representation: component}"""
        space, candidates = self.space(target), list(self.candidates(target))
        count = {(c, w): self.pairs.get(c, {}).get(w, 0) for c in candidates for w in space}
        relative = {(c, w): n and n / self.freq[c] for (c, w), n in count.items()}
        normalized, contrastive = {}, {}
        for candidate in candidates if space else ():
            normalized |= _standardised({(candidate, w): relative[candidate, w] for w in space})
        for context in space:
            contrastive |= _standardised({(c, context): relative[c, context] for c in candidates})
        names = {"count": count, "relative": relative, "normalized": normalized, "contrastive": contrastive}
        return {cell: {name: values[cell] for name, values in names.items()} for cell in count}

    def ranking(self, target, sentence_words, representation):
        """(lemma, score, origin, informed), best first."""
        vectors, present = self.vectors(target), set(sentence_words) & set(self.space(target))
        origins = self.candidates(target)
        scores = {c: round(sum(vectors[c, w][representation] for w in present), 9) for c in origins}
        order = sorted(origins, key=lambda c: (-scores[c], -self.freq[c], c))
        return [(c[0], scores[c], origins[c], bool(present)) for c in order]


def _standardised(values):
    mean, variance = statistics.fmean(values.values()), statistics.pvariance(list(values.values()))
    return {key: variance and (x - mean) / math.sqrt(variance / len(values)) for key, x in values.items()}
