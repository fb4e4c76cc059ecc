"""Headers made harmless before Django reads them. Python's parsers take quadratic time on some of their odd forms."""

from django.utils.http import parse_header_parameters

MAX_CONTENT_TYPE_LENGTH = 256


def plain_content_type(header: str) -> str:
    """With no parameter but the boundary. Every body is UTF-8, and Django would run any codec that `charset` names."""
    media_type, _, _ = header.partition(";")
    if not media_type.lower().startswith("multipart/") or "*" in header:  # RFC 2231's form names a codec too.
        return media_type
    _, parameters = parse_header_parameters(header[:MAX_CONTENT_TYPE_LENGTH])
    return f'{media_type}; boundary="{parameters.get("boundary", "")}"'


def plain_cookies(header: str) -> str:
    """Without those that hold an escape, as none of ours does."""
    return ";".join(cookie for cookie in header.split(";") if "\\" not in cookie)
