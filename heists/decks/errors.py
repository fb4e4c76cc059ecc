class CurationError(Exception):
    """A request is refused, and nothing has changed. The message says why, and what to do."""

    code = "invalid"


class UnreadableFileError(CurationError):
    """A file is refused as a whole, and not for one of its rows."""

    code = "unreadable_file"


class KindNeededError(UnreadableFileError):
    """A list has cards, and does not say of which kind. Whoever catches it adds how to choose one."""

    code = "kind_needed"
