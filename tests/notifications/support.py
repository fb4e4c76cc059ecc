from tests.games.support import Party, Person, ok

DAY = 24 * 3600


def friend(name, **fields):
    return Person(name, **{"email": f"{name.lower()}@example.com", "email_confirmed": True, **fields})


def choose(person, **settings):
    return ok(person.request("PATCH", "me/notices", settings))


def subscribe(person, browser):
    ok(person.post("me/push-subscriptions", **browser.subscription), 201)
    return browser


def table_waiting_on(person, **settings):
    """Larceny under an AI Chief, with two rivals who cannot be reached."""
    return Party([person, Person("Rival"), Person("Other")], **{"options": {"chief": "ai"}, **settings})


def text_of(message):
    return message.get_body("plain").get_content()
