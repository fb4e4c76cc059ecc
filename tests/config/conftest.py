import runpy

import pytest

from harness.server import ROOT


@pytest.fixture
def read(monkeypatch, tmp_path):
    """Reads the settings file anew under the given variables."""

    def read(**variables):
        for name, value in {"HEISTS_DATA_DIR": str(tmp_path / "data"), "DATABASE_URL": "", **variables}.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(str(ROOT / "config" / "settings.py"))

    return read
