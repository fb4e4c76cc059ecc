"""The public model that training starts from, cut down to what the reader needs."""

import json
from math import sqrt

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer, normalizers
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

from heists.ai.reader import FAULTS, MAX_TOKENS

REPOSITORY = "cross-encoder/nli-deberta-v3-xsmall"
REVISION = "a150876415327c80daeff35ca6f68f5ed8cf5c24"
VOCABULARY_SIZE = 48_000

_SPECIAL_TOKENS = 4
_CONTRADICTION, _ENTAILMENT = 0, 1


def pruned_tokenizer() -> tuple[Tokenizer, list[int]]:
    """The commonest lower-case pieces, with their places in the whole vocabulary."""
    spec = json.loads(Tokenizer.from_file(hf_hub_download(REPOSITORY, "tokenizer.json", revision=REVISION)).to_str())
    pieces = spec["model"]["vocab"]
    usable = [row for row, (piece, _) in enumerate(pieces) if row < _SPECIAL_TOKENS or piece == piece.lower()]
    letters = [row for row in usable if len(pieces[row][0]) == 1 and ord(pieces[row][0]) < 0x600]
    rows = sorted({*letters, *usable[: VOCABULARY_SIZE - len(letters)]})
    spec["model"]["vocab"] = [[pieces[row][0], round(pieces[row][1], 3)] for row in rows]
    spec["added_tokens"] = spec["added_tokens"][:_SPECIAL_TOKENS]
    tokenizer = Tokenizer.from_str(json.dumps(spec))
    tokenizer.normalizer = normalizers.Sequence(
        [normalizers.NFKC(), normalizers.Replace("’", "'"), normalizers.BertNormalizer(strip_accents=False)]
    )
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer, rows


class Network(nn.Module):
    """Gives the log-odds that a pitch works and that it is foreign, then a logit for each fault.

    The stock forward pass projects all 512 relative positions for every line, which costs more than a short line
    does. This one projects only those that occur.
    """

    def __init__(self, rows: list[int]) -> None:
        super().__init__()
        stock = AutoModelForSequenceClassification.from_pretrained(REPOSITORY, revision=REVISION, dtype=torch.float32)
        config, embeddings, encoder = stock.config, stock.deberta.embeddings, stock.deberta.encoder
        # Each word's row is normalised straight away, so its scale need not be kept.
        words = embeddings.word_embeddings.weight.detach()[rows]
        self.register_buffer("words", (127 * words / words.abs().amax(1, keepdim=True)).round().to(torch.int8))
        buckets = make_log_bucket_position(
            torch.arange(1 - MAX_TOKENS, MAX_TOKENS), config.position_buckets, config.max_position_embeddings
        )
        self.register_buffer(
            "distances", encoder.get_rel_embedding().detach()[buckets.long() + config.position_buckets]
        )
        self.norm, self.layers, self.pooler = embeddings.LayerNorm, encoder.layer, stock.pooler.dense
        self.heads, self.width = config.num_attention_heads, config.hidden_size // config.num_attention_heads
        self.answer = nn.Linear(config.hidden_size, 2 + len(FAULTS))
        with torch.no_grad():
            self.answer.weight[0] = (stock.classifier.weight[_ENTAILMENT] - stock.classifier.weight[_CONTRADICTION]) / 2
            self.answer.bias[1] = -4

    def forward(self, ids: Tensor) -> Tensor:
        batch, length = ids.shape
        places = torch.arange(length)
        apart = (places[:, None] - places[None, :] + length - 1).expand(batch, self.heads, length, length)
        distances = self.distances[MAX_TOKENS - length : MAX_TOKENS + length - 1]
        padding = torch.where(ids == 0, -1e4, 0.0)[:, None, None, :]
        state = self.norm(self.words[ids].float())
        for layer in self.layers:
            project = layer.attention.self
            # Words and distances are projected together, since a weight that is used twice would not be quantized.
            both = torch.cat([distances, state.flatten(0, 1)])
            query, query_at = self._parted(project.query_proj(both), batch, length)
            key, key_at = self._parted(project.key_proj(both), batch, length)
            from_query, from_key = query @ key_at.transpose(2, 3), key @ query_at.transpose(2, 3)
            scores = query @ key.transpose(2, 3) + from_query.gather(3, apart)
            scores = scores + from_key.transpose(2, 3).gather(2, apart)
            heard = (scores / sqrt(3 * self.width) + padding).softmax(3) @ self._by_head(project.value_proj(state))
            state = layer.attention.output(heard.transpose(1, 2).flatten(2), state)
            state = layer.output(layer.intermediate(state), state)
        return self.answer(nn.functional.gelu(self.pooler(state[:, 0]))).float()

    def _parted(self, both: Tensor, batch: int, length: int) -> tuple[Tensor, Tensor]:
        words = both[2 * length - 1 :].reshape(batch, length, -1)
        return self._by_head(words), self._by_head(both[None, : 2 * length - 1])

    def _by_head(self, rows: Tensor) -> Tensor:
        return rows.reshape(rows.shape[0], -1, self.heads, self.width).transpose(1, 2)
