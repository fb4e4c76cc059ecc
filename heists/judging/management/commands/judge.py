"""`heists judge eval` and `heists judge check`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError

from heists.core.serving.startup import prepare_first_run
from heists.core.text import printable
from heists.judging.cases import BadCasesError, read_cases
from heists.judging.diagnosis import try_the_model, why_no_table_would_ask
from heists.judging.evaluation import Report, evaluate
from heists.judging.services import judge_to_measure, llm_enabled, llm_seconds, reader_loader


class Command(BaseCommand):
    help = "Measure a judge, or try the LLM's settings."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        measure = actions.add_parser("eval", help="Score a judge on labelled cases.")
        measure.add_argument("file", type=Path, help="The cases, as JSON Lines.")
        measure.add_argument("--judge", choices=("builtin", "llm"), default="builtin", help="Default: builtin.")
        measure.add_argument("--json", action="store_true", help="Print JSON, with every miss.")
        actions.add_parser("check", help="Ask the LLM for a ruling as a game would, and say what is wrong if it fails.")

    def handle(self, *args: Any, **options: Any) -> None:
        if (options["action"] == "check" or options["judge"] == "llm") and not llm_enabled():
            raise CommandError("HEISTS_LLM_MODEL is not set, so there is no LLM and the built-in judge rules.")
        if options["action"] == "check":
            self._check()
        else:
            self._evaluate(options["file"], options["judge"], as_json=options["json"])

    def _check(self) -> None:
        trial = try_the_model()
        reply = trial.reply
        self.stdout.write(f"Latency: {trial.seconds:.1f} s, of the {llm_seconds():g} s that a game allows.")
        self.stdout.write(f"Tokens: {reply.prompt_tokens} in, {reply.completion_tokens} out.")
        self.stdout.write(f"Dialect: {trial.dialect}.")
        if reply.answer is None:
            raise CommandError(f"{trial.advice}\n{reply.detail}".strip())
        self.stdout.write(f"Ruling: {printable(str(reply.answer['reason_1']))}")
        prepare_first_run()
        if reason := why_no_table_would_ask():
            raise CommandError(f"The model answers, but a game would not ask it now. {reason}")
        self.stdout.write("The LLM works.")

    def _evaluate(self, file: Path, name: str, *, as_json: bool) -> None:
        try:
            cases = read_cases(file)
        except BadCasesError as error:
            raise CommandError(str(error)) from error
        report = evaluate(judge=judge_to_measure(llm=name == "llm"), cases=cases)
        embeddings = reader_loader().reader.embeddings is not None
        if as_json:
            result = msgspec.to_builtins(report) | {"judge": name, "embeddings": embeddings}
            self.stdout.write(msgspec.json.format(msgspec.json.encode(result)).decode())
        else:
            self._print(report, embeddings=embeddings)

    def _print(self, report: Report, *, embeddings: bool) -> None:
        rows = [*report.groups.items(), *((f"all {kind}s", tally) for kind, tally in report.kinds.items())]
        width = max(len(label) for label, _ in rows)
        for label, tally in rows:
            self.stdout.write(
                f"{label:<{width}}  {tally.right:>4} of {tally.total:<4} {tally.right / tally.total:>4.0%}"
            )
        given = ", ".join(f"{count} by {judge}" for judge, count in report.judges.items())
        self.stdout.write(f"Rulings: {given}. Embeddings: {'on' if embeddings else 'off'}.")
