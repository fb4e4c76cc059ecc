import asyncio
import threading
from uuid import uuid4

import httpx
import pytest
from django.db import OperationalError

from harness.waiting import wait_until
from heists.core.errors import not_found
from heists.core.lanes import Lane
from heists.core.serving.bridge import WSGIBridge
from heists.core.serving.messages import json_answer


def echo(environ, start_response):
    if environ["PATH_INFO"] == "/bug":
        raise KeyError("bug")
    seen = {"X-Seen": "HTTP_X_SEEN", "Seen-Content-Type": "CONTENT_TYPE", "Seen-Cookie": "HTTP_COOKIE"}
    start_response("201 Created", [(header, environ.get(key, "")) for header, key in seen.items()])
    return [environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"]))]


def the_long_way(environs):
    return [None] * len(environs)


@pytest.fixture
async def client():
    async with httpx.AsyncClient(
        transport=httpx.ASGITransport(WSGIBridge(echo, express=the_long_way, threads=dict.fromkeys(Lane, 1))),
        base_url="http://test",
    ) as client:
        yield client


@pytest.mark.parametrize(
    ("trouble", "statuses"),
    [
        (None, [200, 200, 201]),
        (KeyError("bug"), [201, 201, 201]),
        (not_found(), [201, 201, 201]),
        (OperationalError("gone"), [503, 503, 503]),
    ],
)
async def test_moves_that_wait_are_answered_together_and_never_tried_again_if_storage_fails(trouble, statuses):
    batches, started, finish = [], threading.Event(), threading.Event()

    def express(environs):
        batches.append(bodies := [environ["wsgi.input"].getvalue() for environ in environs])
        started.set()
        finish.wait()
        if trouble:
            raise trouble
        return [None if body == b"odd" else json_answer(body) for body in bodies]

    bridge = WSGIBridge(echo, express=express, threads=dict.fromkeys(Lane, 1))
    async with httpx.AsyncClient(transport=httpx.ASGITransport(bridge), base_url="http://test") as client:
        path = f"/api/v1/games/{uuid4()}/moves"
        sent = [asyncio.create_task(client.post(path, content=b"first"))]
        await asyncio.to_thread(started.wait)
        sent += [asyncio.create_task(client.post(path, content=body)) for body in (b"second", b"odd")]
        await asyncio.to_thread(wait_until, lambda: bridge._waiting[Lane.EXPRESS].qsize() == 2, "two to wait")
        finish.set()
        assert [answer.status_code for answer in await asyncio.gather(*sent)] == statuses
    assert batches == [[b"first"], [b"second", b"odd"]]


async def chunks(count, size):
    for _ in range(count):
        yield b"x" * size


async def test_a_chunked_body_arrives_whole(client):
    response = await client.post("/", content=chunks(3, 2))
    assert (response.status_code, response.content) == (201, b"xxxxxx")


async def test_a_body_past_the_limit_is_refused_whether_or_not_it_says_its_size(client, settings):
    size = settings.HEISTS_MAX_JSON_BYTES + 1
    assert (await client.post("/api/v1/games", content=b"x" * size)).json()["code"] == "too_large"
    assert (await client.post("/api/v1/games", content=chunks(10**9, 1024))).status_code == 413
    assert (await client.post("/admin/decks/", content=b"x" * size)).status_code == 201


async def test_a_header_with_underscores_cannot_pose_as_one_with_dashes(client):
    response = await client.get("/", headers=[("X-Seen", "a"), ("X_Seen", "forged"), ("X-Seen", "b")])
    assert response.headers["X-Seen"] == "a,b"


async def test_a_thread_outlives_a_request_that_raises(client):
    with pytest.raises(KeyError):
        await client.get("/bug")
    assert (await client.get("/")).status_code == 201


@pytest.mark.parametrize("path", ["/api/v1/auth/login", "/admin/login/", "/admin/decks/deck/", "/api/v1/me/export"])
async def test_slow_requests_wait_apart_from_moves_and_only_so_many_wait(path, settings):
    settings.HEISTS_MAX_WAITING_REQUESTS = 2
    started, finish = threading.Event(), threading.Event()

    def application(environ, start_response):
        if environ["PATH_INFO"] == path:
            started.set()
            finish.wait()
        return echo(environ, start_response)

    bridge = WSGIBridge(application, express=the_long_way, threads=dict.fromkeys(Lane, 1))
    async with httpx.AsyncClient(transport=httpx.ASGITransport(bridge), base_url="http://test") as client:
        slow = [asyncio.create_task(client.post(path))]
        await asyncio.to_thread(started.wait)
        slow += [asyncio.create_task(client.post(path)) for _ in range(3)]
        assert (await next(asyncio.as_completed(slow))).json()["code"] == "busy"
        assert (await client.post(f"/api/v1/games/{uuid4()}/moves")).status_code == 201
        finish.set()
        assert sorted(answer.status_code for answer in await asyncio.gather(*slow)) == [201, 201, 201, 503]


@pytest.mark.parametrize(
    ("name", "sent", "seen"),
    [
        ("Content-Type", "application/json; charset=punycode", "application/json"),
        ("Content-Type", 'application/json; a="' + ";" * 300, "application/json"),
        ("Content-Type", "multipart/form-data; charset=zlib; boundary=-x1", 'multipart/form-data; boundary="-x1"'),
        ("Content-Type", "multipart/form-data; boundary*=zlib''%41", "multipart/form-data"),
        ("Cookie", 'a=1; theirs="\\\\\\\\"; b=2', "a=1; b=2"),
    ],
    ids=range(5),
)
async def test_headers_that_are_slow_to_parse_never_reach_django(client, name, sent, seen):
    assert (await client.post("/", headers={name: sent})).headers[f"Seen-{name}"] == seen
