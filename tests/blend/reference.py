"""The default method's features in plain Python, from the formulas in docs/method.md."""

import itertools
import math
from collections import Counter, defaultdict

SYMMETRIC = {"et", "ou"}


def association(seen, expected):
    return math.log(1 + 2 * seen / expected) * seen / (seen + 0.5)


def scale(strength):
    return math.log(1 + strength / 0.0003)


def synonym_graph(pairs, synsets, translations):
    """Link strengths, from thesaurus pairs and from lists of words that share a synset or a translation."""
    lexicons = [(1, [(*pair, 1) for pair in pairs])]
    for trust, groups in ((0.3, synsets), (1, translations)):
        ties = [(*pair, 1 / len(group)) for group in groups for pair in itertools.combinations(group, 2)]
        lexicons.append((trust, ties))
    graph = defaultdict(Counter)
    for trust, ties in lexicons:
        degree = Counter()
        for one, other, tie in ties:
            degree.update({one: tie, other: tie})
        for one, other, tie in ties:
            graph[one][other] += trust * tie / math.sqrt(degree[one] * degree[other])
            graph[other][one] = graph[one][other]
    return graph


def two_steps(graph, one, other):
    return sum(strength * graph[middle][other] for middle, strength in graph[one].items())


class Corpus:
    def __init__(self, triples):
        self.freq, self.filled, self.places = Counter(), Counter(), Counter()
        for head, head_pos, relation, dependent, dependent_pos, freq in triples:
            ends = (head, head_pos), (dependent, dependent_pos)
            for word, context, is_head in ((*ends, True), (*ends[::-1], False)):
                slot = self.slot(relation, is_head)
                self.freq[word] += freq
                self.filled[word, slot, context] += freq
                self.places[slot, context] += freq

    @staticmethod
    def slot(relation, is_head):
        return relation, is_head or relation in SYMMETRIC

    def strength(self, word, place):
        seen = self.filled[word, *place]
        return seen and association(seen, self.freq[word] * self.places[place] / self.freq.total())

    def similarity(self, one, other):
        """These corpora are too small for the cut at 20 fillers."""
        places = [p for p in self.places if sum(self.strength(word, p) > 0 for word in self.freq) > 4]
        own, others = ([self.strength(word, place) for place in places] for word in (one, other))
        product = sum(a * b for a, b in zip(own, others, strict=True))
        return product and math.sqrt(product / math.hypot(*own) / math.hypot(*others))

    def salience(self, word):
        idf = math.log(self.freq.total() / 2 / self.freq[word])
        return (1 if word[1] == "n" else 0.6) * math.sqrt(max(idf - 3, 1))

    def slot_fit(self, word, links):
        places = [(self.slot(relation, is_head), context) for relation, is_head, context in links]
        return sum(self.strength(word, place) for place in places)
