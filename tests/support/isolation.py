"""Keeps a test run away from the developer's own data, keys and services."""

import atexit
import os
import shutil
import tempfile

from tests.support.sinks import http_sink, smtp_sink

PRODUCT_VARIABLES = ("HEISTS_", "OPENAI_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "CELERY_", "DJANGO_")


def isolated_environment(data_dir):
    """The environment of a Heists that talks to nothing but this process's own loopback servers."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name.startswith("HEISTS_TEST_") or not name.startswith(PRODUCT_VARIABLES)
    }
    return inherited | {
        "HEISTS_DATA_DIR": str(data_dir),
        "HEISTS_EMBEDDINGS": "off",
        "HEISTS_RATE_LIMITS": "off",
        "OPENAI_BASE_URL": f"{http_sink().url}/v1",
        "EMAIL_URL": smtp_sink().url,
        "HEISTS_PUSH_ORIGINS": http_sink().url,
        "NO_PROXY": "127.0.0.1,localhost",
        "no_proxy": "127.0.0.1,localhost",
    }


def isolate_this_process():
    data_dir = tempfile.mkdtemp(prefix="heists-tests-")
    atexit.register(shutil.rmtree, data_dir, ignore_errors=True)
    environment = isolated_environment(data_dir)
    environment["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    if environment.get("HEISTS_TEST_DATABASE") == "postgresql":
        # A placeholder in our own folder: conftest.py starts the server, and fills in where it listens.
        environment["DATABASE_URL"] = f"postgresql://heists@/heists?host={data_dir}"
    os.environ.clear()
    os.environ.update(environment)
