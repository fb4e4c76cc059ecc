"""Cards of the tests' own, so that no test changes when a shipped card does."""

from heists.ai import cast
from heists.ai.judges import Attempt, Contest, Play, Speaker
from heists.rules.engine import Face


def tool(title, tags="", text="", kind="gear", **traits):
    return Face(kind, title, text, tags=tuple(tags.split()), traits=traits)


def obstacle(title, text="", kind="room", **traits):
    return Face(kind, title, text, traits=traits)


def building(text, **traits):
    return Face("building", "The Manor", text, traits=traits)


CROWBAR = tool("Crowbar", "force tinkering")
DYNAMITE = tool("Dynamite", "force distraction loud fire")
POEM = tool("Sonnet", "charm wits")
WIG = tool("Wig", "disguise charm")
DOOR = obstacle("Oak Door", called="the door", weak="force,tinkering", proof="charm")
PORTER = obstacle("The Porter", called="the porter", weak="charm,disguise", proof="force")


def speaker(seed=0, character=cast.STAND_IN, heard=()):
    return Speaker(character, seed, tuple(heard))


def contest(*entries, against=DOOR, **more):
    """An entry is a card, or a card and its pitch."""
    plays = [Play((entry[0],), entry[1]) if isinstance(entry, tuple) else Play((entry,)) for entry in entries]
    return Contest(entries=tuple(plays), obstacles=(against,), **more)


def attempt(card, plan="", against=DOOR, amendments=(), **more):
    """With no plan, it is the card that is judged."""
    return Attempt(play=Play((card,), plan, amendments), obstacles=(against,), **more)


def winner(judge, *entries, **more):
    return judge.pick([contest(*entries, **more)], speaker())[0].winner


def wins(judge, question, character=cast.STAND_IN, tries=100):
    """How often the first entry wins."""
    return sum(judge.pick([question], speaker(seed, character))[0].winner == 0 for seed in range(tries)) / tries


def passes(judge, question, character=cast.STAND_IN, tries=100):
    return sum(judge.rule(question, speaker(seed, character)).works for seed in range(tries)) / tries
