"""What AI seats write on blanks."""

from heists.rules.engine import Face

GEAR = tuple(
    Face("gear", title, text, tags=tags, traits={"line_1": line})
    for title, text, tags, line in (
        ("Pocket Battering Ram", "Needs a large pocket.", ("force", "loud"),
         "I unfold it, take a run-up, and smash through {obstacle}."),
        ("Folding Shadow", "Fits any corner. Do not iron.", ("stealth", "disguise"),
         "I put it up beside {obstacle} and sneak along inside it."),
        ("Letter From Mother", "Says I am a good boy.", ("charm", "wits"),
         "I read it aloud to {obstacle}, and charm my way past during the postscript."),
        ("Reversible Bishop", "A plumber on the other side.", ("disguise", "charm"),
         "I dress up in whichever side suits {obstacle}, and walk in as if expected."),
        ("Emergency Inheritance", "From an aunt, kept for the purpose.", ("bribe", "charm"),
         "I offer half to {obstacle} now, and half on the way out."),
        ("Clockwork Scandal", "Runs for ten minutes. Names names.", ("distraction", "loud"),
         "I wind it up to distract {obstacle}, and leave before it gets to me."),
        ("Universal Off Switch", "Keep away from the sun.", ("tech", "electric"),
         "I wire it to {obstacle} and switch the whole business off."),
        ("Persuasive Screwdriver", "Has a way with hinges.", ("tinkering", "wits"),
         "I take {obstacle} apart, and keep the screws in a saucer."),
        ("Spring-Heeled Slippers", "Mind the chandelier.", ("agility", "speed"),
         "One bounce, and I jump clean over {obstacle}."),
        ("Bottled Head Start", "Shake well, then leave.", ("speed", "agility"),
         "I pull the cork and outrun {obstacle} by a full minute."),
        ("The Architect's Diary", "He confesses everything on page nine.", ("wits", "tinkering"),
         "I look up {obstacle} in the index and work out the trick."),
        ("Armoured Dressing Gown", "For receiving unwelcome guests.", ("protection", "disguise"),
         "I tie the cord and stroll through, shielded from {obstacle}."),
    )
)  # fmt: skip

ROOMS = (
    Face("room", "The Owner's Nephew", "Has been given a whistle and no instructions."),
    Face("room", "A Floor of Teacups", "All full. All somebody's favourite."),
    Face("room", "The Locked Lock", "The key is inside it, for safety."),
)

BY_TITLE = {(face.kind, face.title): face for face in (*GEAR, *ROOMS)}
