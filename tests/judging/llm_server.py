"""A loopback server that speaks OpenAI's chat protocol, and fails in each way that a real one can."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

WORDS = "A model speaks."


def first_of_everything(request):
    """The first label of each choice, yes to each question, and the same words everywhere."""
    # Read from the prompt, which is all that some models are shown.
    prompt = request["messages"][0]["content"]
    blanks = json.JSONDecoder().raw_decode(prompt, prompt.index('{"type":"object"'))[0]["properties"]
    return {
        name: blank.get("enum", [True if blank["type"] == "boolean" else WORDS])[0] for name, blank in blanks.items()
    }


def completion(content, *, finish_reason="stop", **message):
    message = {"role": "assistant", "content": content, **message}
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 1,
        "model": "test-model",
        "choices": [{"index": 0, "finish_reason": finish_reason, "message": message}],
        "usage": {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120},
    }


def answers(**changes):
    return lambda handler, request: handler.reply(completion(json.dumps(first_of_everything(request) | changes)))


def replies(body, status=200, headers=None):
    return lambda handler, request: handler.reply(body, status, headers)


def fails_with(status):
    """Like the real service, the error repeats the key."""
    return lambda handler, request: handler.reply({"error": {"message": handler.headers["Authorization"]}}, status)


def hangs_up(handler, request):
    handler.close_connection = True


def stays_silent(handler, request):
    handler.server.released.wait()
    answers()(handler, request)


def trickles(handler, request):
    handler.send_response(200)
    handler.send_header("Content-Type", "application/json")
    handler.end_headers()
    while not handler.server.released.wait(0.05):
        handler.wfile.write(b" ")


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        with suppress(ConnectionError, json.JSONDecodeError):  # The client gave up.
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.server.requests.append(request)
            self.server.keys.append(self.headers["Authorization"])
            script = self.server.script
            (script.pop(0) if len(script) > 1 else script[0])(self, request)

    def reply(self, body, status=200, headers=None):
        content = body.encode() if isinstance(body, str) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.send_header("Content-Type", "text/html" if isinstance(body, str) else "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *args):
        pass


class LlmServer(ThreadingHTTPServer):
    """Each request takes the next behaviour in `script`, and the last one repeats."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script = [answers()]
        self.requests, self.keys, self.warm_ups = [], [], []
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *failure):
        self.released.set()
        self.shutdown()
        super().__exit__(*failure)

    def questions(self):
        return [request["response_format"]["json_schema"]["name"] for request in self.requests]

    def data(self, index=-1):
        return json.loads(self.requests[index]["messages"][1]["content"])
