"""Mail is never lost. It comes twice only after a fault between sending and recording it, and as the same mail."""

import time
from collections import defaultdict
from itertools import pairwise

from harness.sinks import SMTPSink


class PostBox(SMTPSink):
    def __init__(self):
        super().__init__()
        self._by_address = defaultdict(list)
        self._arrivals = defaultdict(list)

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 (aiosmtpd's name)
        answer = await super().handle_DATA(server, session, envelope)
        mail = self.messages.pop()
        self._arrivals[mail["Message-ID"]].append(time.monotonic())
        self._by_address[mail["To"]].append(mail)
        return answer

    def mails(self, address, subject):
        return [mail for mail in self._by_address[address] if mail["Subject"].startswith(subject)]

    def check_copies(self, outages):
        """`outages` are when each fault that can repeat mail began, and when the next fault did. Counts the copies."""
        copies = [pair for times in list(self._arrivals.values()) for pair in pairwise(times)]
        for first, second in copies:
            assert any(began < second and first < ended for began, ended in outages), (
                "A mail came twice, with no fault."
            )
        return len(copies)
