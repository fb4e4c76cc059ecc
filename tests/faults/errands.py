"""What the clients do. Each errand notes what the server acknowledged, and `check` looks for that after the faults."""

import re
import uuid
from collections import defaultdict
from itertools import count

from tests.faults.traffic import ok
from tests.support.tables import LiveTable, required_move

PAUSE = 0.2
_numbers = count()


class Party(LiveTable):
    """Two people and an AI take turns as Chief. They write cards, draw and chat, and a spectator votes."""

    def __init__(self, run, person):
        super().__init__([person("Magpie"), person("Odile")], bots=1, rounds=3, chief="rotate")
        self.spectator = person("Wren")
        self.cards = {person: [] for person in self.people}
        self.said = []
        self.votes = defaultdict(lambda: {None})
        """By step, what may be stored. A vote whose answer was lost may be in, though its repeat came too late."""

    def run(self):
        self.play_to_the_end(pause=PAUSE)

    def move(self, person, view):
        if required_move(view):  # So the game cannot end meanwhile.
            self.write_and_draw(person, view)
            self.said.append(text := f"Message {next(_numbers)}")
            ok(person.post(f"games/{self.id}/chat", json={"text": text}))
        if view["audience"] and view["step"] not in self.votes:
            self.vote(view)
        return super().move(person, view)

    def write_and_draw(self, person, view):
        number = next(_numbers)
        written = {"kind": view["card_kinds"][number % len(view["card_kinds"])], "title": f"Card {number}"}
        card = ok(person.post(f"games/{self.id}/cards", json=written))
        for ink in range(1 + number % 2):
            strokes = [{"ink": ink, "points": [[number % 256, 0], [7, 7]]}]
            ok(person.send("PUT", f"games/{self.id}/cards/{card['id']}/drawing", json={"strokes": strokes}))
        self.cards[person].append((card["id"], written["title"], strokes))

    def vote(self, view):
        """The second replaces the first."""
        step = view["step"]
        for entry in [option["value"] for option in view["audience"]["options"] if option["contest"] == 0][:2]:
            answer = self.spectator.post(f"watch/{view['watch_code']}/votes", json={"step": step, "entry": entry})
            if answer.is_success:
                self.votes[step] = {entry}
            else:
                assert answer.status_code == 409, answer.text
                self.votes[step] |= {entry} if answer.was_repeated else set()

    def check(self):
        host = self.people[0]
        self.assert_each_move_is_logged_once()
        assert [game["id"] for game in results(host, "games")] == [self.id]
        assert [message["text"] for message in results(host, f"games/{self.id}/chat")] == self.said
        for person, written in self.cards.items():
            stored = [one["card"] for one in results(person, f"games/{self.id}/cards") if one["yours"]]
            assert [(card["id"], card["title"], card.get("drawing")) for card in stored] == written
        stored = ok(self.spectator.get("me/export"))["audience_votes"]
        by_step = {vote["step"]: vote["entry"] for vote in stored}
        assert len(by_step) == len(stored), f"A vote is doubled: {stored}"
        for step in by_step.keys() | self.votes.keys():
            assert by_step.get(step) in self.votes[step], f"The vote of step {step} is not the last that was taken."


class Daily(LiveTable):
    """A newcomer plays the daily heist to its end."""

    def __init__(self, run, person):
        self.traffic, player = run.traffic, person("Magpie")
        super().__init__([player], game_id=ok(player.post("daily"))["id"])

    def run(self):
        self.points = self.play_to_the_end(pause=PAUSE)["seats"][0]["points"]
        self.traffic.count("daily results")

    def check(self):
        self.assert_each_move_is_logged_once()
        stored = ok(self.people[0].get("me/export"))
        # A repeat that crosses midnight is rightly the next day's try.
        assert len(stored["games"]) == len(stored["daily"]) == len({one["date"] for one in stored["daily"]})
        assert (stored["daily"][-1]["game"], stored["daily"][-1]["points"]) == (self.id, self.points)


class ByMail:
    """Someone makes an account, forgets its password, and keeps a table waiting. They wait for each mail in turn."""

    def __init__(self, run, person):
        self.traffic, self.post_box, self.person = run.traffic, run.post_box, person("Odile")
        self.name = f"odile{uuid.uuid4().hex[:12]}"
        self.address = f"{self.name}@example.com"
        self.most = {}
        """By subject, how many different mails there may be."""

    def run(self):
        account = {"username": self.name, "password": "seven silver spoons", "email": self.address}
        made = self.person.post("auth/register", json=account)
        assert made.is_success or (made.was_repeated and made.json()["code"] == "username_taken"), made.text
        link = self.expect("Confirm your address", "account mails").get_body("plain").get_content()
        ok(self.person.post("auth/confirm-email", json={"code": re.search(r"#(\S+)", link)[1]}))

        asked = self.person.post("auth/forgot-password", json={"username": self.name})
        ok(asked)
        # To ask again is to ask for another mail, since the first may have gone astray.
        self.expect("Reset your", "account mails", most=float("inf") if asked.was_repeated else 1)

        table = LiveTable([self.person])
        self.expect("Your move", "turn notices")
        self.person.post(f"games/{table.id}/end")  # A second try at an end that did happen is refused.
        self.expect("Game over", "turn notices")

    def expect(self, subject, kind, *, most=1):
        self.most[subject] = most
        mails = self.traffic.wait_until(lambda: self.post_box.mails(self.address, subject), f"the mail {subject!r}")
        self.traffic.count(kind)
        return mails[0]

    def check(self):
        for subject, most in self.most.items():
            different = {mail["Message-ID"] for mail in self.post_box.mails(self.address, subject)}
            assert len(different) <= most, f"{self.address} got {len(different)} different mails {subject!r}."


def results(person, path):
    return ok(person.get(path))["results"]
