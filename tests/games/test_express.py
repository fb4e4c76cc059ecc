"""The express lane answers as the long way would, or leaves the request alone."""

import json
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from django.db import connection
from django.test import Client, RequestFactory
from django.test.utils import CaptureQueriesContext

from heists.accounts.models import Token, User
from heists.core.db import write_transaction
from heists.core.lanes import Lane, route_for
from heists.games.api.express import answer_moves
from heists.games.live import broadcast
from heists.games.models import Game
from heists.games.storage.loading import Table
from tests.games.support import Party, Person, ok, required_move

CSRF = "c" * 32


def new_party():
    return Party(3, options={"first_seat": 0})


def request_of(party, person, body=None, **environ):
    path = f"/api/v1/games/{party.id}/moves"
    if not isinstance(body, bytes):
        body = json.dumps(required_move(party.view(person)) if body is None else body).encode()
    lane, _, arguments = route_for(path)
    assert lane is Lane.EXPRESS
    return (
        RequestFactory().post(path, body, "application/json").environ
        | {"HTTP_HOST": "localhost", "HTTP_AUTHORIZATION": f"Bearer {person.token}"}
        | {"wsgi.input": BytesIO(body), "wsgiorg.routing_args": ((), arguments)}
        | environ
    )


def from_a_browser(person):
    client = Client()
    client.force_login(person.user)
    cookies = f"heists_session={client.session.session_key}; csrftoken={CSRF}"
    return {
        "HTTP_AUTHORIZATION": "",
        "HTTP_COOKIE": cookies,
        "HTTP_X_CSRFTOKEN": CSRF,
        "HTTP_ORIGIN": "http://localhost",
    }


def statuses(answers):
    return [answer and answer.status for answer in answers]


def versions(*parties):
    return [Game.objects.get(pk=party.id).version for party in parties]


@pytest.fixture
def party(commits):
    return new_party()


def test_each_table_of_a_commit_gets_its_own_answer_and_news(party, pushed):
    other = new_party()
    requests = [
        request_of(party, party.people[1]),
        request_of(other, other.people[2], **from_a_browser(other.people[2])),
    ]
    pushed.clear()

    first, second = answer_moves(requests)

    assert json.loads(first.body) == party.view(party.people[1])
    assert json.loads(second.body) == other.view(other.people[2])
    for one, waiting in [(party, [2]), (other, [1])]:
        for person in one.people:
            (told,) = [news for to, news in pushed if to == broadcast.player_group(one.game.id, person.user.pk)]
            assert told["view"] == one.view(person)
            assert told["view"]["waiting_on"] == waiting


@pytest.mark.parametrize(("ruleset", "mode"), [("larceny", "classic"), ("gentlemen_thieves", "classic")])
def test_views_that_are_built_during_a_commit_take_no_query_and_are_not_sent(
    pushed, monkeypatch, django_assert_num_queries, ruleset, mode
):
    party = Party(3, ruleset, mode)
    ok(party.post(party.host, "end"))
    party.id = party.post(party.host, "rematch").json()["id"]
    ok(party.post(party.host, "start"))
    table, jobs = Table.read(party.game.id), []
    monkeypatch.setattr(broadcast._builder, "submit", lambda *job: jobs.append(job))
    pushed.clear()

    broadcast.build_ahead(table)
    with django_assert_num_queries(0):
        for build, argument in jobs:
            build(argument)

    assert pushed == []
    assert [json.loads(table.encoded_views[seat]) for seat in (0, None)] == [party.view(), party.watch()]


def test_several_moves_share_one_transaction(party):
    parties = [party, new_party(), new_party()]
    requests = [request_of(one, one.people[1]) for one in parties]

    with CaptureQueriesContext(connection) as captured:
        assert statuses(answer_moves(requests)) == [200] * 3

    assert sum(query["sql"].startswith("SAVEPOINT") for query in captured) == 1


@pytest.mark.parametrize(
    ("who", "change"),
    [(1, {"step": 99}), (1, {"action": "fly"}), (1, {"fields": {"fixes": ["nothing"]}}), (0, {}), (None, {})],
    ids=["stale", "unknown action", "bad filling", "out of turn", "outsider"],
)
def test_a_refusal_is_the_long_ways_and_spoils_no_other_move(party, who, change):
    other, person = new_party(), Person("Eve") if who is None else party.people[who]
    move = required_move(party.view(party.people[1])) | change
    before = versions(party, other)

    refused, played = answer_moves([request_of(party, person, move), request_of(other, other.people[1])])

    long_way = party.move(person, move)
    assert (refused.status, json.loads(refused.body)) == (long_way.status_code, long_way.json())
    assert dict(refused.headers)[b"Content-Type"] == b"application/problem+json"
    assert played.status == 200
    assert versions(party, other) == [before[0], before[1] + 1]


def test_a_key_counts_once_whichever_way_it_comes(party):
    person = party.people[1]
    move, (before,) = required_move(party.view(person)), versions(party)

    def keyed(body):
        return request_of(party, person, body, HTTP_IDEMPOTENCY_KEY="k")

    assert statuses(answer_moves([keyed(move), keyed(move)])) == [200, None]
    assert statuses(answer_moves([keyed(move)])) == [200]
    ok(party.move(person, move, key="k"))
    assert json.loads(answer_moves([keyed(move | {"step": 99})])[0].body)["code"] == "key_reused"
    assert versions(party) == [before + 1]


@pytest.mark.parametrize(
    "odd",
    [
        {"REQUEST_METHOD": "GET"},
        {"CONTENT_TYPE": "text/plain"},
        {"HTTP_HOST": "elsewhere.example"},
        {"HTTP_ORIGIN": "https://client.example"},
        {"QUERY_STRING": "a=%00"},
        {"HTTP_IDEMPOTENCY_KEY": "k" * 256},
        {"HTTP_AUTHORIZATION": "Bearer wrong"},
        {"HTTP_AUTHORIZATION": ""},
        {"body": b"{"},
        {"body": b'{"action": "\xff", "step": 1}'},
        {"body": b'{"action": "\\u0000", "step": 1}'},
        {"body": b'{"action": "\\ud800", "step": 1}'},
        {"body": b'{"action": "a", "step": "1"}'},
        {"body": b'{"action": "a", "step": 1, "more": 1}'},
        {"body": b'{"action": "a", "step": 1, "fields": {"a": ' + b"[" * 50_000},
        {"body": b'{"action": "a", "step": 1, "fields": {"a": ' + b"[" * 20 + b"]" * 20 + b"}}"},
    ],
    ids=range(16),
)
def test_anything_odd_is_left_for_the_long_way(party, settings, odd):
    settings.CORS_ALLOWED_ORIGINS = ["https://client.example"]
    other, before = new_party(), versions(party)

    answers = answer_moves([request_of(party, party.people[1], **odd), request_of(other, other.people[1])])

    assert statuses(answers) == [None, 200]
    assert versions(party) == before


@pytest.mark.parametrize(
    "spoilt",
    [
        {"HTTP_X_CSRFTOKEN": "d" * 32},
        {"HTTP_ORIGIN": "http://elsewhere.example"},
        {"HTTP_COOKIE": f"heists_session=nobodys-session; csrftoken={CSRF}"},
        {"HTTP_AUTHORIZATION": "Bearer wrong"},
    ],
    ids=range(4),
)
def test_a_browser_needs_its_session_and_csrf_token(party, spoilt):
    person = party.people[1]
    assert answer_moves([request_of(party, person, **from_a_browser(person) | spoilt)]) == [None]


def test_nobody_moves_who_may_not_write(party):
    person = party.people[1]
    by_token, by_session = request_of(party, person), request_of(party, person, **from_a_browser(person))

    Token.objects.update(read_only=True)
    assert answer_moves([by_token]) == [None]

    Token.objects.update(read_only=False)
    User.objects.update(is_active=False)
    assert answer_moves([by_token, by_session]) == [None, None]


def test_a_move_counts_once_against_the_rate_though_it_goes_on_the_long_way(party, rate_limits, settings):
    settings.HEISTS_RATES = settings.HEISTS_RATES | {"move": (2, 60)}
    person = party.people[1]
    move = required_move(party.view(person)) | {"step": 99}
    first, second, third = (request_of(party, person, move) for _ in range(3))

    assert statuses(answer_moves([first, second])) == [409, None]
    assert Client().request(**second).status_code == 409
    (refused,) = answer_moves([third])
    assert (refused.status, b"Retry-After" in dict(refused.headers)) == (429, True)


def test_a_broken_table_undoes_the_commit_and_announces_nothing(party, pushed):
    broken = new_party()
    requests = [request_of(one, one.people[1]) for one in (party, broken)]
    Game.objects.filter(pk=broken.id).update(state="{")
    before = versions(party)
    pushed.clear()

    with pytest.raises(ValueError, match="truncated"):
        answer_moves(requests)

    assert (versions(party), pushed) == (before, [])


def test_a_view_that_cannot_be_built_keeps_no_other_table_from_hearing(party, pushed, monkeypatch):
    other = new_party()
    requests = [request_of(one, one.people[1]) for one in (party, other)]
    monkeypatch.setattr(Table, "winners", property(lambda table: 1 / 0 if str(table.game.id) == party.id else None))
    pushed.clear()

    assert statuses(answer_moves(requests)) == [500, 200]
    assert {news["view"]["id"] for _, news in pushed if news["type"] == "view"} == {other.id}


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_a_table_that_is_locked_holds_up_no_other():
    held, free = new_party(), new_party()
    requests = [request_of(one, one.people[1]) for one in (held, free)]

    def answer():
        try:
            return answer_moves(requests)
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool, write_transaction():
        Table.lock(held.game.id)
        assert statuses(pool.submit(answer).result(60)) == [None, 200]
