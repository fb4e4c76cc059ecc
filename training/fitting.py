"""The passes over the lines."""

import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from heists.ai.reader import FAULTS, as_pair
from training.lines import Contrast, Line
from training.network import Network
from training.variations import varied

LEARNING_RATE = 1.2e-4
_DECAY_BY_LAYER = 0.93
_FROZEN_LAYERS = 3
_WARM_UP = 0.04
_LINES_IN_A_BATCH = 28
_TARGETS = {"works": 0.98, "vague": 0.4}
_STEPS_BETWEEN_SAVES = 100

Batch = list[Contrast]


def question(line: Line) -> tuple[tuple[str, ...], str, str]:
    return line.tools, line.pitch, f"{line.obstacle}. {line.text}".strip()


def fit(network: Network, tokenizer: Tokenizer, sets: list[Contrast], *, passes: int, checkpoint: Path) -> None:
    """Goes on from `checkpoint`, if there is one."""
    rng = Random(0)
    batches = [batch for _ in range(passes) for batch in _batches(varied(sets, rng), tokenizer, rng)]
    for part in (network.norm, *network.layers[:_FROZEN_LAYERS]):
        part.requires_grad_(False)
    depths = [*network.layers[_FROZEN_LAYERS:], network.pooler]
    groups = [
        {"params": part.parameters(), "lr": LEARNING_RATE * _DECAY_BY_LAYER**depth}
        for depth, part in enumerate(reversed(depths))
    ]
    optimizer = torch.optim.AdamW([*groups, {"params": network.answer.parameters(), "lr": 5e-4}], fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (_WARM_UP * len(batches)), 1 - step / len(batches))
    )
    parts = (network, optimizer, schedule)
    if checkpoint.exists():
        for part, state in zip(parts, torch.load(checkpoint), strict=True):
            part.load_state_dict(state)
    began = time.monotonic()
    # Dropout stays off: its random numbers are slow to draw on a CPU.
    network.eval()
    for batch in batches[schedule.last_epoch :]:
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            answers = network(_ids(tokenizer, [line for lines in batch for line in lines]))
        _loss(answers, batch).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        if schedule.last_epoch % _STEPS_BETWEEN_SAVES == 0 or schedule.last_epoch == len(batches):
            torch.save([part.state_dict() for part in parts], checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
            print(f"Step {schedule.last_epoch} of {len(batches)}, after {time.monotonic() - began:.0f} s", flush=True)


def _ids(tokenizer: Tokenizer, lines: list[Line]) -> Tensor:
    rows = [torch.tensor(tokenizer.encode(*as_pair(*question(line))).ids) for line in lines]
    return torch.nn.utils.rnn.pad_sequence(rows, batch_first=True)


def _batches(sets: Iterable[Contrast], tokenizer: Tokenizer, rng: Random) -> Iterator[Batch]:
    """A set stays together, so that its lines can be ranked. Sets of one length go together, so that few are padded."""
    batches: list[Batch] = [[]]
    for lines in sorted(filter(None, sets), key=lambda lines: _ids(tokenizer, lines).shape[1] + 3 * rng.random()):
        if sum(map(len, batches[-1])) >= _LINES_IN_A_BATCH:
            batches.append([])
        batches[-1].append(lines)
    yield from rng.sample(batches, len(batches))


def _loss(answers: Tensor, batch: Batch) -> Tensor:
    labels = [line.label for lines in batch for line in lines]
    which_set = torch.tensor([number for number, lines in enumerate(batch) for _ in lines])
    foreign = torch.tensor([label == "foreign" for label in labels])
    target = torch.tensor([_TARGETS.get(label, 0.02) for label in labels])
    fault = torch.tensor([FAULTS.index(label) if label in FAULTS else -1 for label in labels])
    works = answers[:, 0]
    better = (which_set[:, None] == which_set) & (target[:, None] > target + 0.9) & ~foreign
    return (
        functional.binary_cross_entropy_with_logits(works, target, weight=(~foreign).float())
        + 0.5 * functional.softplus(works - works[:, None])[better].sum() / better.sum().clamp(min=1)
        + 0.5 * functional.binary_cross_entropy_with_logits(answers[:, 1], foreign.float())
        + 0.6 * functional.cross_entropy(answers[:, 2:], fault, ignore_index=-1, reduction="sum") / len(labels)
    )
