"""A masked language model as a substitution system: the neural peer. Needs torch and transformers."""

import re

import torch
from transformers import AutoModelForMaskedLM, AutoTokenizer

MODEL = "FacebookAI/xlm-roberta-base"
BATCH = 20
PIECES = 100
_TARGET = re.compile(r"\[([^\]]*)\]")


class MaskedModel:
    def __init__(self):
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL)
        self.model = AutoModelForMaskedLM.from_pretrained(MODEL).eval()

    def fillers(self, sentences, *, show_original=False):
        """The likeliest whole words for the bracketed word of each sentence, from one pass each.

        With `show_original` the model reads the intact sentence first, which doubles the work
        and tells it what the word meant.
        """
        # Sentences of like length share a batch, and only the mask goes through the output layer.
        order = sorted(range(len(sentences)), key=lambda index: len(sentences[index]))
        found = {}
        for start in range(0, len(order), BATCH):
            indexes = order[start : start + BATCH]
            texts = [[_TARGET.sub(self.tokenizer.mask_token, sentences[i], count=1) for i in indexes]]
            if show_original:
                texts.insert(0, [_TARGET.sub(r"\1", sentences[i], count=1) for i in indexes])
            encoded = self.tokenizer(*texts, padding=True, truncation=True, return_tensors="pt")
            masks = (encoded["input_ids"] == self.tokenizer.mask_token_id).int().argmax(dim=1)
            with torch.inference_mode():
                hidden = self.model.roberta(**encoded).last_hidden_state[range(len(indexes)), masks]
                best = self.model.lm_head(hidden).topk(PIECES).indices.tolist()
            for index, row in zip(indexes, best, strict=True):
                pieces = self.tokenizer.convert_ids_to_tokens(row)
                found[index] = [
                    piece[1:].lower() for piece in pieces if piece[0] == "▁" and piece[1:].isalpha()
                ]
        return [found[index] for index in range(len(sentences))]
