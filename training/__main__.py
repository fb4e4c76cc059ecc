"""Trains the reader on training/lines, and writes its two files."""

import argparse
from pathlib import Path
from statistics import fmean

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from heists.ai.reader import FOLDER, MODEL_FILE, TOKENIZER_FILE, PitchReader
from training.fitting import fit, question
from training.lines import Contrast, split
from training.network import Network, pruned_tokenizer


def export(network: Network, work: Path, folder: Path) -> None:
    whole = work / "unquantized.onnx"
    example = (torch.ones((1, 20), dtype=torch.long),)
    torch.onnx.export(
        network,
        example,
        whole,
        input_names=["ids"],
        dynamic_axes={"ids": {1: "length"}},
        opset_version=17,
        dynamo=False,
    )
    # With the full eight bits, sums overflow on processors that lack VNNI.
    quantize_dynamic(
        whole, folder / MODEL_FILE, ["MatMul"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
    )


def report(reader: PitchReader, sets: list[Contrast]) -> None:
    right, ordered = [], []
    for lines in sets:
        clear = [line for line in lines if line.label not in ("vague", "foreign")]
        read = [(reader.read(*question(line)).log_odds, line.label == "works") for line in clear]
        right += [(odds > 0) == works for odds, works in read]
        ordered += [good > bad for good, works in read if works for bad, also in read if not also]
    print(f"Of {len(right)} lines kept back, {fmean(right):.1%} are right, and {fmean(ordered):.1%} of their pairs.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/train", description=__doc__)
    parser.add_argument("--passes", type=int, default=3)
    parser.add_argument("--work", type=Path, default=Path(".training"), help="where progress is saved")
    parser.add_argument("--to", type=Path, default=FOLDER, help="where the two files go")
    arguments = parser.parse_args()
    for folder in (arguments.work, arguments.to):
        folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    training, kept_back = split()
    print(f"Training on {sum(map(len, training))} lines.")
    tokenizer, rows = pruned_tokenizer()
    network, checkpoint = Network(rows), arguments.work / "checkpoint.pt"
    fit(network, tokenizer, training, passes=arguments.passes, checkpoint=checkpoint)
    tokenizer.save(str(arguments.to / TOKENIZER_FILE), pretty=False)
    export(network, arguments.work, arguments.to)
    checkpoint.replace(arguments.work / "finished.pt")
    report(PitchReader(arguments.to), kept_back)


if __name__ == "__main__":
    main()
