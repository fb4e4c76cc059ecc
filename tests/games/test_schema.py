import copy
import json
import os
import re
from pathlib import Path

import hypothesis
import pytest
import schemathesis
from django.core.wsgi import get_wsgi_application
from django.db import connections, transaction
from django.test import Client
from hypothesis.internal.conjecture import providers
from jsonschema import Draft202012Validator
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from harness.rules import ALL_MODES
from tests.games.compatibility import breaking_changes
from tests.games.support import Party, ok, smallest_table

RELEASED = Path(__file__).with_name("released_openapi.json")
EXAMPLES_PER_ROUTE = int(os.environ.get("HEISTS_TEST_FUZZ_EXAMPLES", "8"))


@pytest.fixture(scope="module")
def schema():
    return Client().get("/api/v1/openapi.json").json()


def validator(schema, name):
    return Draft202012Validator({"$ref": f"#/components/schemas/{name}", "components": schema["components"]})


def test_the_schema_is_valid_openapi_and_each_example_fits_its_shape(schema):
    schemathesis.openapi.from_dict(schema).validate()
    examples = {
        name: shape["examples"] for name, shape in schema["components"]["schemas"].items() if "examples" in shape
    }

    assert schema["openapi"] == "3.1.0"
    assert {"NewGame", "NewMove", "Action", "Problem"} <= set(examples)
    for name, (example,) in examples.items():
        validator(schema, name).validate(example)


def test_the_schemas_browser_loads_nothing_from_another_origin(client):
    page = client.get("/api/v1/docs").content.decode()

    addresses = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert len(addresses) >= 3
    for address in addresses:
        assert re.match("/[^/]", address)
        response = client.get(address)
        assert response.status_code == 200
        b"".join(response)


@pytest.mark.parametrize(
    ("ruleset", "mode"), list({ruleset: (ruleset, mode) for ruleset, mode in ALL_MODES[::-1]}.values())
)
def test_each_games_views_and_log_fit_its_types(schema, ai, ruleset, mode):
    party = Party(smallest_table(ruleset, mode), ruleset, mode)
    views = validator(schema, "GameView")
    for _ in range(6):
        views.validate(party.view())
        party.play_step()
    party.post(party.host, "end")

    validator(schema, "Replay").validate(ok(party.get(party.host, "replay")))
    assert not views.is_valid(party.view() | {"table": {"hand": []}})


def test_nothing_would_break_a_client_of_the_last_release(schema):
    assert breaking_changes(json.loads(RELEASED.read_text(encoding="utf-8")), schema) == []


def _shape(document, name):
    return document["components"]["schemas"][name]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda new: new["paths"].pop("/api/v1/games/{id}/leave"), "leave: is gone"),
        (lambda new: _shape(new, "SeatView")["properties"].pop("points"), "points is gone"),
        (lambda new: _shape(new, "SeatView")["required"].remove("name"), "name may be missing"),
        (lambda new: _shape(new, "Card")["properties"]["id"].update(type="integer"), "id is no longer string"),
        (lambda new: _shape(new, "Card")["properties"]["id"].update(type=["string", "null"]), "id may now be null"),
        (lambda new: _shape(new, "NewGame")["required"].append("name"), "name is required"),
        (lambda new: _shape(new, "NewChatMessage")["properties"]["text"].update(maxLength=9), "lower maxLength"),
        (lambda new: _shape(new, "NewReaction")["properties"]["reaction"]["enum"].pop(), "has lost a value"),
        (lambda new: _shape(new, "GoneMessage")["properties"].pop("reason"), "TableMessage"),
        (lambda new: _shape(new, "SeatView")["properties"].update(hat={"type": "string"}), None),
        (lambda new: _shape(new, "NewChatMessage")["properties"]["text"].update(maxLength=999), None),
    ],
)
def test_the_comparison_tells_a_breaking_change_from_an_addition(schema, change, fault):
    new = copy.deepcopy(schema)
    change(new)

    found = breaking_changes(schema, new)

    assert any(fault in line for line in found) if fault else found == []


@pytest.fixture
def in_process_server(db, monkeypatch):
    """The WSGI app, inside the test's transaction."""
    # Hypothesis also draws on the literals of whichever modules are imported, which would tie its cases to test order.
    monkeypatch.setattr(providers, "_get_local_constants", providers.Constants)
    monkeypatch.setattr(connections["default"], "close_if_unusable_or_obsolete", lambda: None)
    return get_wsgi_application()


def test_schemathesis_finds_no_500_and_no_answer_outside_the_schema(schema, in_process_server):
    party = Party(3, turn_seconds=600, options={"first_seat": 1})
    codes = {"invites": party.game.invite_code, "watch": party.watch_code}
    api = schemathesis.openapi.from_dict(schema)
    api.app = in_process_server
    checks = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
    answered = set()

    def fuzz(operation):
        modes = [schemathesis.GenerationMode.POSITIVE]
        if operation.body or operation.query:
            modes.append(schemathesis.GenerationMode.NEGATIVE)
        cases = hypothesis.strategies.one_of([operation.as_strategy(generation_mode=mode) for mode in modes])

        @hypothesis.seed(1)
        @hypothesis.settings(max_examples=EXAMPLES_PER_ROUTE if len(modes) > 1 else 1, phases=["generate"])
        @hypothesis.given(cases)
        def try_case(case):
            # A made-up id would never get past the 404, so the real game stands in for it.
            section = operation.path.split("/")[3]
            if section == "games" and "{id}" in operation.path:
                case.path_parameters["id"] = party.id
            elif section in codes:
                case.path_parameters["code"] = codes[section]
            with transaction.atomic():
                response = case.call(headers={"Authorization": f"Bearer {party.host.token}"})
                transaction.set_rollback(True)
            case.validate_response(response, checks=checks)
            answered.add(response.status_code)

        try_case()

    for result in api.get_all_operations():
        fuzz(result.ok())

    assert {200, 201, 204, 400, 404, 409} <= answered
