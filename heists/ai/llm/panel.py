"""One call for all the seats that face the same question."""

from collections.abc import Callable, Sequence

from heists.ai.judges import Judge
from heists.ai.llm.judge import LlmJudge
from heists.ai.llm.questions import Answer, Aside, Ask, Question

_PANEL = """\
You answer for several voters, who each make up their own mind and need not agree. No two say the same thing. The
fields that start with voter_N_ are voter N's. What is under "voters" is that voter's alone, with its own letters."""


class _AskedError(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


def question_of(choose: Callable[[Judge], object], fallback: Judge) -> Question | None:
    """What a player would ask the model. It is stopped there, and plays again once there is an answer."""

    def stop(question: Question) -> None:
        raise _AskedError(question)

    try:
        choose(LlmJudge(stop, fallback))
    except _AskedError as asked:
        return asked.question
    return None


def can_share(one: Question, other: Question) -> bool:
    """A model that has seen one seat's hidden cards could be led by them in what it writes for another."""
    return one.face_up and other.face_up and one.instructions == other.instructions


def ask_together(questions: Sequence[Question], ask: Ask) -> list[Answer | None]:
    if len(questions) == 1:
        return [ask(questions[0])]
    answer = ask(_merged(questions))
    return [
        answer and {name: answer.get(f"voter_{number}_{name}", "") for name in question.blanks}
        for number, question in enumerate(questions, start=1)
    ]


def _merged(questions: Sequence[Question]) -> Question:
    first, numbered = questions[0], list(enumerate(questions, start=1))
    if not all(can_share(first, question) for question in questions):
        raise ValueError("These questions may not share a call.")
    shared = {key: value for key, value in first.data.items() if all(q.data.get(key) == value for q in questions)}
    own = {str(n): {key: value for key, value in q.data.items() if key not in shared} for n, q in numbered}
    return Question(
        name=first.name,
        instructions=f"{first.instructions}\n\n{_PANEL}",
        voice="\n".join(f"Voter {number}: {question.voice}" for number, question in numbered),
        data=shared | ({"voters": own} if any(own.values()) else {}),
        # A ballot has no place for a line to each player.
        blanks={
            f"voter_{number}_{name}": blank
            for number, question in numbered
            for name, blank in question.blanks.items()
            if blank is not Aside
        },
        face_up=True,
    )
