"""The Curators group, which may edit decks and nothing else."""

from django.apps import AppConfig
from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission

CURATORS = "Curators"


def set_up_curators(app_config: AppConfig, using: str, apps: Apps = installed_apps, **kwargs: object) -> None:
    """Runs after every migration, so that the group also gets the permissions of models added since."""
    if not all(apps.all_models.get(label) for label in ("auth", app_config.label)):
        return  # Only some apps were migrated.
    create_permissions(app_config, verbosity=0, using=using, apps=apps)
    group, _ = Group.objects.using(using).get_or_create(name=CURATORS)
    group.permissions.add(*Permission.objects.using(using).filter(content_type__app_label=app_config.label))
