"""The judge with the real model, which is read from the Hugging Face cache and never fetched by a test."""

import os
import threading
from pathlib import Path

import pytest
from huggingface_hub import try_to_load_from_cache

import bench
from heists.ai.judges.builtin import BuiltinJudge, embeddings, loading
from heists.ai.judges.builtin.loading import ReaderLoader
from heists.judging.cases import read_cases
from heists.judging.evaluation import evaluate
from tests.ai.judges.support import attempt, obstacle, passes, tool, winner


@pytest.fixture(scope="module")
def folder():
    paths = [
        try_to_load_from_cache(embeddings.REPOSITORY, name, revision=embeddings.REVISION)
        for name in (embeddings.TOKENIZER_FILE, embeddings.MODEL_FILE)
    ]
    if not all(isinstance(path, str) for path in paths):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("The embedding model is not here yet. `heists judge eval bench/cases/tuning.jsonl` fetches it.")
    return Path(paths[0]).parent


@pytest.fixture(scope="module")
def reader(folder):
    return ReaderLoader(str(folder)).wait()


def test_the_model_finds_fits_that_no_word_gives_away(reader):
    entries, kennel = (tool("Abacus"), tool("Canine Snacks"), tool("Trombone")), obstacle("Growling Retrievers")
    assert winner(BuiltinJudge(reader, dice=False), *entries, against=kennel) == 1
    assert len({BuiltinJudge().fit([entry], kennel) for entry in entries[:2]}) == 1


def test_a_written_blank_passes_with_an_apt_plan_and_fails_with_gibberish(reader):
    judge, blank, gorge = (
        BuiltinJudge(reader),
        tool("Homemade Paraglider"),
        obstacle("Yawning Rift", "A long way down."),
    )
    assert passes(judge, attempt(blank, "I take a run-up and glide to the far side.", gorge), tries=30) > 0.8
    assert passes(judge, attempt(blank, "I blorp the fnargle with my snizzwob.", gorge), tries=30) < 0.3


def test_a_blank_gains_nothing_by_being_named_after_the_room(reader):
    assert BuiltinJudge(reader).fit([tool("Dowager Defeater")], obstacle("The Dowager")) < 0.4


def test_the_judge_keeps_its_accuracy_on_the_tuning_cases(reader):
    cases = read_cases(Path(bench.__file__).parent / "cases" / "tuning.jsonl")
    kinds = evaluate(judge=BuiltinJudge(reader, dice=False), cases=cases[::3]).kinds
    assert kinds["pick"].right >= 0.85 * kinds["pick"].total
    assert kinds["vote"].right >= 0.8 * kinds["vote"].total


def test_the_vocabularys_vectors_are_kept_on_disk_and_a_damaged_file_is_replaced(folder, tmp_path):
    def nearest():
        return embeddings.MiniLM(folder, ["dog", "ladder"], tmp_path).neighbours("puppy", 0.5)

    first = nearest()
    (stored,) = tmp_path.iterdir()
    whole = stored.read_bytes()
    assert list(first) == ["dog"]
    assert nearest() == first
    stored.write_bytes(whole[:200])
    assert nearest() == first
    assert stored.read_bytes() == whole


def test_play_goes_on_by_tags_while_the_model_loads(monkeypatch):
    fetched, model = threading.Event(), object()
    monkeypatch.setattr(loading, "load_embeddings", lambda *_: fetched.wait(60) and model)
    loader = ReaderLoader("a slow folder")
    assert loader.reader.embeddings is None
    fetched.set()
    assert loader.wait().embeddings is model


def test_a_folder_without_the_model_is_reported_and_play_goes_on(tmp_path, caplog):
    assert ReaderLoader(str(tmp_path)).wait().embeddings is None
    assert "must hold onnx/model_quantized.onnx" in caplog.text
