from uuid import UUID

from celery import shared_task

from heists.core.background import enqueue
from heists.notifications import delivery, finding, timing
from heists.notifications.models import Channel


def find_and_send() -> None:
    """The sweep's job. It only reads and writes rows; the network is the task's business."""
    finding.note_waits(within=timing.FRESH)
    for channel in Channel.values:
        if claim := delivery.claim_due(channel):
            enqueue(deliver_notices, channel, str(claim), queue="llm")


@shared_task
def deliver_notices(channel: str, claim: str) -> None:
    delivery.deliver(channel=channel, claim=UUID(claim))
