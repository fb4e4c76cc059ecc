"""How the apps above take part in an account's life without this one importing them."""

from django.dispatch import Signal

checking_invite = Signal()
"""`code`. A receiver returns True if the code admits a newcomer to an invite-only server."""

profile_changed = Signal()
"""`user`. Sent inside the transaction that changed their name or avatar."""

exporting = Signal()
"""`user`. Each receiver returns a dict of JSON-ready sections for the person's download."""

deleting = Signal()
"""`user`. Sent inside the deleting transaction, while the row still exists."""

guest_signing_in = Signal()
"""`guest`, and the account that they are signing in to as `user`. Sent inside a transaction that has locked both."""
