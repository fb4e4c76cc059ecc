import httpx
import pytest

from heists.core.serving.bridge import WSGIBridge


def echo(environ, start_response):
    if environ["PATH_INFO"] == "/bug":
        raise KeyError("bug")
    start_response("201 Created", [("X-Seen", environ.get("HTTP_X_SEEN", ""))])
    return [environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"]))]


@pytest.fixture
async def client():
    async with httpx.AsyncClient(
        transport=httpx.ASGITransport(WSGIBridge(echo, threads=1)), base_url="http://test"
    ) as client:
        yield client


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
