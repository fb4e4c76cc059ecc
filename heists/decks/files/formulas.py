"""A cell that starts like a formula is written behind an apostrophe, so that a spreadsheet never runs it.

Text that already starts with such an apostrophe gets another, so that reading undoes exactly what writing did.
"""

import re

_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")


def guard(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
