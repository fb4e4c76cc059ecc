"""The real settings, read from an isolated environment."""

import atexit
import os
import shutil
import tempfile

from harness.isolation import isolated_environment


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


isolate_this_process()

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES, HEISTS_DATA_DIR  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Each test client builds the middleware anew; this spares it a walk over every static file.
WHITENOISE_AUTOREFRESH = True

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads race as they do in a server. Only the live servers wait for the disk.
    DATABASES["default"]["TEST"] = {"NAME": str(HEISTS_DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
else:
    # A connection that a thread leaves open would keep the test database from being dropped.
    DATABASES["default"]["CONN_MAX_AGE"] = 0
