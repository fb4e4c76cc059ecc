from types import SimpleNamespace

import pytest

from heists.core.serving import addresses


@pytest.fixture
def laptop(monkeypatch, settings):
    found = {
        "lo": "127.0.0.1",
        "docker0": "192.168.99.1",
        "en5": "169.254.3.3",
        "eth0": "10.0.0.7",
        "wlan0": "192.168.1.20",
    }
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    settings.HEISTS_PUBLIC_URL = "https://heists.example.org"


def test_on_every_interface_links_use_the_home_network_and_every_address_is_allowed(laptop, settings):
    addresses.adopt("0.0.0.0", 8000)
    assert addresses.settings.HEISTS_PUBLIC_URL == "http://192.168.1.20:8000"
    assert {"10.0.0.7", "192.168.1.20", "localhost"} <= set(addresses.settings.ALLOWED_HOSTS)


def test_on_one_address_links_use_that_one(laptop):
    addresses.adopt("::1", 80)
    assert addresses.settings.HEISTS_PUBLIC_URL == "http://[::1]"


def test_a_public_url_that_is_set_stands(laptop, settings):
    settings.HEISTS_PUBLIC_URL_IS_SET = True
    addresses.adopt("0.0.0.0", 8000)
    assert addresses.settings.HEISTS_PUBLIC_URL == "https://heists.example.org"
