"""Where the server listens, and by which names people reach it."""

import errno
import socket
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.core.management import CommandError

EVERY_INTERFACE = ("0.0.0.0", "::")
_VIRTUAL = (
    "br-",
    "bridge",
    "docker",
    "hyper-v",
    "tailscale",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vm",
    "wg",
)


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. Stop what uses it, or choose another with --port."
            ) from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from None


def lan_addresses() -> list[str]:
    """This machine's addresses, with the one that a phone on the same Wi-Fi is likeliest to reach first."""
    found = [
        (adapter.nice_name.lower(), IPv4Address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    found.sort(key=lambda each: (each[0].startswith(_VIRTUAL), not each[1].is_private, each[1].packed[0] != 192))
    return [str(ip) for _, ip in found if not ip.is_loopback and not ip.is_link_local]


def adopt(host: str, port: int) -> None:
    """Let links and allowed hosts follow from where we listen, unless HEISTS_PUBLIC_URL says otherwise."""
    if settings.HEISTS_PUBLIC_URL_IS_SET:
        return
    if host in EVERY_INTERFACE:
        machine = socket.gethostname().removesuffix(".local")
        addresses = lan_addresses() or ["127.0.0.1"]
        names = [*addresses, machine, f"{machine}.local", "0.0.0.0"]
    else:
        names = [f"[{host}]" if ":" in host else host]
    settings.HEISTS_PUBLIC_URL = f"http://{names[0]}:{port}".removesuffix(":80")
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *names]


def is_this_machine_only(url: str) -> bool:
    return urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")
