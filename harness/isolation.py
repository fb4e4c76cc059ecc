"""Keeps a test run away from the developer's own data, keys and services."""

import os

from harness.sinks import http_sink, smtp_sink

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
