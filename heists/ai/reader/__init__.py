"""A small trained model that reads a pitch and an obstacle together. `training/` makes its two files."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from math import exp
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

Fault = Literal["vague", "futile", "backfires", "off_subject", "empty"]
FAULTS: tuple[Fault, ...] = get_args(Fault)

FOLDER = Path(__file__).parent
MODEL_FILE = "model.onnx"
TOKENIZER_FILE = "tokenizer.json"
MAX_TOKENS = 256
RUNS_HERE = find_spec("onnxruntime") is not None
"""False on the few platforms for which ONNX Runtime is not built."""

_READINGS_REMEMBERED = 4096


@dataclass(frozen=True)
class Reading:
    log_odds: float
    """That the pitch gets past the obstacle."""
    faults: dict[Fault, float]
    """If it does not, the chance of each reason why."""
    foreign: bool
    """Whether it is in another language, in which case the rest means nothing."""


def as_pair(tools: Sequence[str], pitch: str, obstacle: str) -> tuple[str, str]:
    """The model was first taught whether one sentence follows from another, so the question is put that way."""
    return f"With {' and '.join(tools)}: {pitch}", f"This gets us past: {obstacle}"


def one_core_session(model: Path) -> "InferenceSession":
    """An ONNX model that takes one core and as little memory as it can."""
    # It is slow to import, which most commands need not spend, and some platforms lack it.
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    options.add_session_config_entry("session.disable_prepacking", "1")  # It would keep a second copy.
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])


class PitchReader:
    """Threads may share it. Each reading takes one core."""

    def __init__(self, folder: Path = FOLDER) -> None:
        from tokenizers import Tokenizer

        self._session = one_core_session(folder / MODEL_FILE)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        # A player who types "[SEP]" has typed five characters, and not the model's own separator.
        self._tokenizer.encode_special_tokens = True
        self._read = lru_cache(_READINGS_REMEMBERED)(self._run)

    def read(self, tools: Sequence[str], pitch: str, obstacle: str) -> Reading:
        return self._read(*as_pair(tools, pitch, obstacle))

    def _run(self, premise: str, claim: str) -> Reading:
        # One at a time: a quantized model's output depends a little on the rest of its batch, and a ruling must not.
        ids = self._tokenizer.encode(premise, claim).ids
        works, foreign, *faults = self._session.run(None, {"ids": [ids]})[0][0].tolist()
        total = sum(map(exp, faults))
        return Reading(
            works, {fault: exp(odds) / total for fault, odds in zip(FAULTS, faults, strict=True)}, foreign > 0
        )


@cache
def shipped_reader() -> PitchReader:
    return PitchReader()
