from django.dispatch import Signal

# Sent by `heists serve` once the migrations are applied, by one process at a time.
database_ready = Signal()

# Sent in each process that is about to run tasks: the moment to start loading what they need.
worker_starting = Signal()
