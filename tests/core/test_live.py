import asyncio
import json

import pytest
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator

from harness.waiting import PATIENCE
from heists.core import live
from heists.core.errors import Problem
from heists.core.live.consumers import LiveConsumer
from heists.core.live.redis import RedisLayer

# The consumer's threads look over their database connections.
pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.sqlite]


class Room(LiveConsumer):
    def subscriptions(self):
        if self.scope["path"] == "/locked":
            raise Problem(404, "not_found", "No such room.")
        return [self.scope["path"].strip("/")]

    def greeting(self):
        if self.scope["path"] == "/busy":
            live.publish("busy", "changed meanwhile")
        return "hello"


@pytest.fixture(params=["local", pytest.param("redis", marks=pytest.mark.services)])
def layer(request, settings):
    config = {"BACKEND": "heists.core.live.local.LocalLayer"}
    if request.param == "redis":
        config = {
            "BACKEND": "heists.core.live.redis.RedisLayer",
            "CONFIG": {"url": request.getfixturevalue("redis").url},
        }
    settings.CHANNEL_LAYERS = {"default": config}
    return get_channel_layer()


@pytest.fixture
async def knock(layer):
    opened = []

    async def knock(path):
        opened.append(socket := WebsocketCommunicator(Room.as_asgi(), path))
        return socket, await socket.connect(PATIENCE)

    yield knock
    for socket in opened:
        if not socket.future.done():
            await socket.disconnect(timeout=PATIENCE)


@pytest.fixture
def enter(knock):
    async def enter(path):
        socket, _ = await knock(path)
        assert await socket.receive_from(PATIENCE) == "hello"
        return socket

    return enter


async def test_text_from_another_thread_reaches_the_group_in_order_and_nobody_else(enter):
    first, second, elsewhere = await enter("/vault"), await enter("/vault"), await enter("/roof")
    for group, text in [("vault", "one"), ("vault", "two"), ("roof", "three")]:
        await asyncio.to_thread(live.publish, group, text)
    for socket in (first, second):
        assert [await socket.receive_from(PATIENCE) for _ in range(2)] == ["one", "two"]
    assert await elsewhere.receive_from(PATIENCE) == "three"


async def test_a_change_while_the_first_view_is_read_is_not_lost(enter):
    socket = await enter("/busy")
    assert await socket.receive_from(PATIENCE) == "changed meanwhile"


async def test_a_closed_socket_gets_its_farewell_and_nothing_after(enter):
    socket, witness = await enter("/vault"), await enter("/roof")
    live.close("vault", code=4403, farewell="out")
    live.publish("vault", "secret")
    live.publish("roof", "all delivered")
    assert await witness.receive_from(PATIENCE) == "all delivered"
    assert await socket.receive_from(PATIENCE) == "out"
    assert await socket.receive_output(PATIENCE) == {"type": "websocket.close", "code": 4403}
    assert await socket.receive_nothing()


async def test_a_problem_refuses_the_handshake(knock):
    _, answer = await knock("/locked")
    assert answer == (False, 4404)


async def test_a_ping_is_answered_and_other_frames_are_ignored(enter):
    socket = await enter("/vault")
    await socket.send_to(text_data="{not json")
    await socket.send_to(bytes_data=b"\xff")
    await socket.send_to(text_data=json.dumps({"type": "ping"}))
    assert await socket.receive_json_from(PATIENCE) == {"type": "pong"}


async def test_sockets_past_the_limit_are_refused_until_one_closes(knock, enter, settings):
    settings.HEISTS_RATE_LIMITS = True
    settings.HEISTS_MAX_SOCKETS_PER_ADDRESS = 1
    first = await enter("/vault")
    assert (await knock("/vault"))[1] == (False, 4429)
    await first.disconnect(timeout=PATIENCE)
    await enter("/vault")


@pytest.mark.parametrize("layer", ["local"], indirect=True)
async def test_a_socket_that_leaves_leaves_nothing_behind(enter, layer):
    socket = await enter("/vault")
    assert live.listened_to("vault")
    await socket.disconnect(timeout=PATIENCE)
    assert not live.listened_to("vault")
    assert layer._mailboxes == {}


@pytest.mark.services
@pytest.mark.parametrize("layer", ["redis"], indirect=True)
async def test_without_redis_sockets_are_sent_away_and_can_return_with_it(knock, enter, redis):
    socket = await enter("/vault")
    redis.kill()
    assert await socket.receive_output(PATIENCE) == {"type": "websocket.close", "code": 1012}
    live.publish("vault", "lost, without an error")
    assert (await knock("/vault"))[1] == (False, 4503)
    redis.start()
    socket = await enter("/vault")
    live.publish("vault", "back")
    assert await socket.receive_from(PATIENCE) == "back"


@pytest.mark.services
@pytest.mark.parametrize("layer", ["redis"], indirect=True)
async def test_another_process_is_heard_and_another_installation_is_not(enter, redis):
    socket = await enter("/vault")
    RedisLayer(redis.url.removesuffix("0") + "1").publish("vault", {"type": "live.text", "text": "theirs"})
    RedisLayer(redis.url).publish("vault", {"type": "live.text", "text": "ours"})
    assert await socket.receive_from(PATIENCE) == "ours"
    assert RedisLayer(redis.url).listened_to(["cellar", "vault"]) == ["vault"]
    assert RedisLayer(redis.url.removesuffix("0") + "1").listened_to(["vault"]) == []
