"""Time the import of a large deck into a scratch SQLite installation: `python -m bench.decks`."""

import io
import os
import statistics
import tempfile
import time
from itertools import cycle, islice

import django
from msgspec.structs import replace

CARDS = 5_000
RUNS = 3


def measure() -> None:
    from heists.core.serving.startup import prepare_database
    from heists.decks.files.writer import write_deck
    from heists.decks.models import Deck
    from heists.decks.selectors import stored_faces
    from heists.decks.services.imports import apply_import, plan_import

    prepare_database()
    shipped = Deck.objects.get(ruleset="larceny", shipped=True)
    originals = islice(cycle(stored_faces(shipped).values()), CARDS)
    faces = [replace(face, title=f"{face.title} {number}") for number, face in enumerate(originals)]
    for file_type in ("csv", "xlsx"):
        data = write_deck(faces, shipped.rules, file_type)
        timings = []
        for run in range(RUNS):
            started = time.process_time()
            plan = plan_import(deck=Deck(ruleset="larceny", name=f"{file_type} {run}"), file=io.BytesIO(data))
            planned = time.process_time()
            apply_import(plan=plan, file_name=f"large.{file_type}", user=None)
            timings.append((planned - started, time.process_time() - planned))
        read, store = map(statistics.median, zip(*timings, strict=True))
        print(f"{file_type}: {len(plan.new)} cards; CPU {read:.2f} s to read, {store:.2f} s to store")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="config.settings", HEISTS_DATA_DIR=folder, DATABASE_URL="", REDIS_URL=""
        )
        django.setup()
        measure()
