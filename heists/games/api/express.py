"""The express lane: the moves that are waiting are played together, and share their statements and their commit.

It takes a well-formed move from someone who is signed in. That has no use for Django's middleware or DRF, which cost
more than the rules do. Any other request is left to go the long way, to `tables.Moves`, which says what is wrong.
"""

import logging
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from django.conf import settings
from django.http.request import split_domain_port, validate_host

from heists.accounts.authentication import writers_of
from heists.core import errors, throttles
from heists.core.errors import Problem
from heists.core.idempotency import MAX_KEY_LENGTH
from heists.core.parsers import read_json
from heists.core.serving.messages import Answer, Environ, json_answer, problem_answer
from heists.games.api.answers import TableView, view_body
from heists.games.api.bodies import NewMove
from heists.games.live import presence
from heists.games.services.moves import ByPerson, Sent, play_together
from heists.games.storage.loading import Table

logger = logging.getLogger(__name__)


class _Form(NamedTuple):
    environ: Environ
    move: NewMove


def answer_moves(requests: Sequence[Environ]) -> list[Answer | None]:
    """An answer for each, or None for one that has changed nothing and must go the long way."""
    answers: dict[int, Answer] = {}
    forms = {at: _Form(environ, move) for at, environ in enumerate(requests) if (move := _move_in(environ))}
    sent: dict[int, Sent] = {}
    for at, user_id in zip(forms, writers_of([form.environ for form in forms.values()]), strict=True):
        if user_id is not None:
            try:
                sent[at] = _admit(forms[at], user_id)
            except Problem as refusal:
                answers[at] = problem_answer(refusal)
    for at, outcome in zip(sent, play_together(list(sent.values())), strict=True):
        if outcome is not None:
            answers[at] = _answer(sent[at], outcome)
    return [answers.get(at) for at in range(len(requests))]


def _move_in(environ: Environ) -> NewMove | None:
    is_plain = (
        environ["REQUEST_METHOD"] == "POST"
        and environ.get("CONTENT_TYPE") == "application/json"
        and not environ["QUERY_STRING"]
        and environ.get("HTTP_ORIGIN") not in settings.CORS_ALLOWED_ORIGINS
        and len(environ.get("HTTP_IDEMPOTENCY_KEY", "")) <= MAX_KEY_LENGTH
        and validate_host(split_domain_port(environ.get("HTTP_HOST", ""))[0], settings.ALLOWED_HOSTS)
    )
    try:
        return msgspec.convert(read_json(environ["wsgi.input"].getvalue()), NewMove) if is_plain else None
    except (Problem, msgspec.ValidationError):
        return None


def _admit(form: _Form, user_id: int) -> Sent:
    throttles.spend_ahead(form.environ, TableView.throttle_scope, user_id)
    by = ByPerson(user_id, form.move.action, form.move.fields, form.environ.get("HTTP_IDEMPOTENCY_KEY") or None)
    return Sent(form.environ["wsgiorg.routing_args"][1]["pk"], form.move.step, by)


def _answer(move: Sent, outcome: Table | Problem) -> Answer:
    """It never raises, since the moves are saved by now and must not be played again."""
    try:
        if isinstance(outcome, Table):
            return json_answer(view_body(outcome, move.by.user_id))
        if outcome.status in TableView.seated_statuses:
            presence.note_request(move.game_id, move.by.user_id)
        return problem_answer(outcome)
    except Exception as error:
        logger.exception("A move in game %s could not be answered.", move.game_id)
        return problem_answer(errors.as_problem(error) or errors.our_fault())
