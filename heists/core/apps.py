from django.apps import AppConfig
from django.core import checks

from heists.core.checks import spa_is_built


class CoreConfig(AppConfig):
    name = "heists.core"

    def ready(self) -> None:
        from heists.core import cpu, idempotency, memory, sweep

        checks.register(spa_is_built, checks.Tags.staticfiles)
        sweep.register(idempotency.forget_old_receipts, every=3600)
        sweep.register(cpu.retire_idle_children, every=60)
        sweep.register(memory.release_unused, every=5)
