from heists.core.errors import Problem


def bad_field(field: str, code: str, *messages: str) -> Problem:
    """A 400 that a form can show beside one field."""
    return Problem(400, code, " ".join(messages), errors={field: list(messages)})
