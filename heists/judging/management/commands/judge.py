"""`heists judge eval`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError

from heists.ai.judges import Judge
from heists.ai.judges.builtin import BuiltinJudge
from heists.judging.cases import BadCasesError, read_cases
from heists.judging.evaluation import Report, evaluate
from heists.judging.services import llm_enabled, reader_loader


class Command(BaseCommand):
    help = "Measure a judge."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        measure = actions.add_parser("eval", help="Score a judge on labelled cases.")
        measure.add_argument("file", type=Path, help="The cases, as JSON Lines.")
        measure.add_argument("--judge", choices=("builtin", "llm"), default="builtin", help="Default: builtin.")
        measure.add_argument("--json", action="store_true", help="Print JSON, with every miss.")

    def handle(self, *args: Any, **options: Any) -> None:
        self._evaluate(options["file"], options["judge"], as_json=options["json"])

    def _evaluate(self, file: Path, name: str, *, as_json: bool) -> None:
        try:
            cases = read_cases(file)
        except BadCasesError as error:
            raise CommandError(str(error)) from error
        report = evaluate(judge=self._judge(name), cases=cases)
        embeddings = reader_loader().reader.embeddings is not None
        if as_json:
            result = msgspec.to_builtins(report) | {"judge": name, "embeddings": embeddings}
            self.stdout.write(msgspec.json.format(msgspec.json.encode(result)).decode())
        else:
            self._print(report, embeddings=embeddings)

    def _judge(self, name: str) -> Judge:
        if name == "llm" and not llm_enabled():
            raise CommandError("Set HEISTS_LLM_MODEL to measure an LLM.")
        return BuiltinJudge(reader_loader().wait(), dice=False)

    def _print(self, report: Report, *, embeddings: bool) -> None:
        rows = [*report.groups.items(), *((f"all {kind}s", tally) for kind, tally in report.kinds.items())]
        width = max(len(label) for label, _ in rows)
        for label, tally in rows:
            self.stdout.write(
                f"{label:<{width}}  {tally.right:>4} of {tally.total:<4} {tally.right / tally.total:>4.0%}"
            )
        given = ", ".join(f"{count} by {judge}" for judge, count in report.judges.items())
        self.stdout.write(f"Rulings: {given}. Embeddings: {'on' if embeddings else 'off'}.")
