"""Sentence embeddings from MiniLM. Only this module needs the `embeddings` extra."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import LocalEntryNotFoundError
from numpy.typing import NDArray
from tokenizers import Tokenizer

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
MODEL_FILE = "onnx/model_quantized.onnx"
TOKENIZER_FILE = "tokenizer.json"

_MAX_TOKENS = 96
_BATCH = 64

Vectors = NDArray[np.float32]


def fetch() -> Path:
    """The model's folder in the Hugging Face cache. The network is used only for a file that is not there yet."""
    for name in (MODEL_FILE, TOKENIZER_FILE):
        try:
            path = hf_hub_download(REPOSITORY, name, local_files_only=True)
        except LocalEntryNotFoundError:
            path = hf_hub_download(REPOSITORY, name)
    return Path(path).parent


class MiniLM:
    """Compares texts with each other, and with a fixed vocabulary. Threads may share it."""

    def __init__(self, folder: Path, vocabulary: Iterable[str]) -> None:
        models = (folder / MODEL_FILE, folder / Path(MODEL_FILE).name)
        model = next((path for path in models if path.is_file()), None)
        if model is None or not (folder / TOKENIZER_FILE).is_file():
            raise FileNotFoundError(f"{folder} must hold {MODEL_FILE} and {TOKENIZER_FILE} from {REPOSITORY}.")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        self._vector = lru_cache(maxsize=4096)(self._embed_alone)
        self._phrases, self._matrix = self._embed_vocabulary(vocabulary)

    def similarity(self, first: str, second: str) -> float:
        return float(self._vector(first) @ self._vector(second))

    def knows(self, word: str) -> bool:
        """Whether it is likely to be a word. The tokenizer has to spell out the ones that it has never met."""
        return len(self._tokenizer.encode(word, add_special_tokens=False).ids) <= 1 + len(word) // 6

    def neighbours(self, text: str, floor: float) -> dict[str, float]:
        """The phrases of the vocabulary that are more similar to the text than `floor`."""
        # einsum, because a matrix product would wake a BLAS thread on every core.
        scores = np.einsum("ij,j->i", self._matrix, self._vector(text))
        return {self._phrases[row]: float(scores[row]) for row in np.flatnonzero(scores > floor)}

    def _embed_alone(self, text: str) -> Vectors:
        # A quantized model's output depends a little on the rest of its batch, and a ruling must not.
        vector: Vectors = self._embed([self._tokenizer.encode(text).ids])[0]
        return vector

    def _embed_vocabulary(self, vocabulary: Iterable[str]) -> tuple[list[str], Vectors]:
        """Phrases of equal length go through together, so that none needs padding."""
        tokens = {phrase: self._tokenizer.encode(phrase).ids for phrase in vocabulary}
        phrases = sorted(tokens, key=lambda phrase: (len(tokens[phrase]), phrase))
        blocks: list[Vectors] = []
        for _, group in groupby((tokens[phrase] for phrase in phrases), key=len):
            rows = list(group)
            blocks.extend(self._embed(rows[start : start + _BATCH]) for start in range(0, len(rows), _BATCH))
        return phrases, np.concatenate(blocks)

    def _embed(self, rows: Sequence[Sequence[int]]) -> Vectors:
        ids = np.array(rows, dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        pooled = self._session.run(None, inputs)[0].mean(axis=1)
        vectors: Vectors = pooled / np.linalg.norm(pooled, axis=1, keepdims=True)
        return vectors
