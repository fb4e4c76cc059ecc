"""Sentence embeddings from MiniLM, which say what a card with no tags is like."""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import huggingface_hub
import numpy as np
from huggingface_hub.constants import HF_HUB_CACHE
from numpy.typing import NDArray
from tokenizers import Tokenizer

from heists.ai.reader import one_core_session

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL_FILE = "onnx/model_quantized.onnx"
TOKENIZER_FILE = "tokenizer.json"

_MAX_TOKENS = 96
_BATCH = 64

Vectors = NDArray[np.float32]


def fetch() -> Path:
    """The model's folder in the Hugging Face cache. The network is used only for a file that is not there yet."""
    # The downloader would find them too, but importing it costs a server 13 MB.
    folder = Path(HF_HUB_CACHE, f"models--{REPOSITORY.replace('/', '--')}", "snapshots", REVISION)
    for name in (MODEL_FILE, TOKENIZER_FILE):
        if not (folder / name).is_file():
            huggingface_hub.hf_hub_download(REPOSITORY, name, revision=REVISION)
    return folder


class MiniLM:
    """Compares texts with each other, and with a fixed vocabulary. Threads may share it."""

    def __init__(self, folder: Path, vocabulary: Iterable[str], cache: Path | None = None) -> None:
        models = (folder / MODEL_FILE, folder / Path(MODEL_FILE).name)
        model = next((path for path in models if path.is_file()), None)
        if model is None or not (folder / TOKENIZER_FILE).is_file():
            raise FileNotFoundError(f"{folder} must hold {MODEL_FILE} and {TOKENIZER_FILE} from {REPOSITORY}.")
        self._session = one_core_session(model)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        self._vector = lru_cache(maxsize=4096)(self._embed_alone)
        self._centres = lru_cache(self._find_centres)
        self._phrases = sorted(vocabulary, key=lambda phrase: (len(self._tokens(phrase)), phrase))
        self._matrix = self._vocabulary_vectors(model, cache)

    def similarity(self, first: str, second: str) -> float:
        return float(self._vector(first) @ self._vector(second))

    def neighbours(self, text: str, floor: float) -> dict[str, float]:
        """The phrases of the vocabulary that are more similar to the text than `floor`."""
        scores = _against(self._matrix, self._vector(text))
        return {self._phrases[row]: float(scores[row]) for row in np.flatnonzero(scores > floor)}

    def likeness(self, text: str, groups: tuple[frozenset[str], ...]) -> list[float]:
        """The text's similarity to the centre of each group of the vocabulary's phrases."""
        return list(_against(self._centres(groups), self._vector(text)).tolist())

    def _embed_alone(self, text: str) -> Vectors:
        # A quantized model's output depends a little on the rest of its batch, and a ruling must not.
        vector: Vectors = self._embed([self._tokens(text)])[0]
        return vector

    def _find_centres(self, groups: tuple[frozenset[str], ...]) -> Vectors:
        rows = {phrase: row for row, phrase in enumerate(self._phrases)}
        return _unit(
            np.stack([self._matrix[sorted(rows[phrase] for phrase in group)].mean(axis=0) for group in groups])
        )

    def _vocabulary_vectors(self, model: Path, cache: Path | None) -> Vectors:
        """They take seconds to work out, so they are kept on disk, under a name that changes when they would."""
        if cache is None:
            return self._embed_vocabulary()
        digest = hashlib.sha256("\n".join([str(model.stat().st_size), *self._phrases]).encode()).hexdigest()[:16]
        path = cache / f"vocabulary-{digest}.npy"
        with suppress(OSError, ValueError, EOFError):
            stored: Vectors = np.load(path)
            return stored
        vectors = self._embed_vocabulary()
        with suppress(OSError):
            cache.mkdir(parents=True, exist_ok=True)
            for outdated in cache.glob("vocabulary-*.npy"):
                outdated.unlink()
            # A reader that meets half a file fails to load it, and works the vectors out for itself.
            np.save(path, vectors)
        return vectors

    def _embed_vocabulary(self) -> Vectors:
        """The phrases are in order of length, and equal lengths go through together, so that none needs padding."""
        blocks: list[Vectors] = []
        for _, group in groupby(map(self._tokens, self._phrases), key=len):
            rows = list(group)
            blocks.extend(self._embed(rows[start : start + _BATCH]) for start in range(0, len(rows), _BATCH))
        return np.concatenate(blocks)

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids)

    def _embed(self, rows: Sequence[Sequence[int]]) -> Vectors:
        ids = np.array(rows, dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return _unit(self._session.run(None, inputs)[0].mean(axis=1))


def _unit(rows: Vectors) -> Vectors:
    scaled: Vectors = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return scaled


def _against(rows: Vectors, vector: Vectors) -> Vectors:
    # einsum, because a matrix product would wake a BLAS thread on every core.
    scores: Vectors = np.einsum("ij,j->i", rows, vector)
    return scores
