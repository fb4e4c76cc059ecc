class CurationError(Exception):
    """A curator's request is refused, and nothing has changed. The message says why, and what to do."""


class UnreadableFileError(CurationError):
    """A file is refused as a whole, and not for one of its rows."""
