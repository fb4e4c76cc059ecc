from django.contrib import admin
from django.urls import include, path, re_path

from heists.core import views

urlpatterns = [
    path("api/v1/", include("heists.games.urls")),  # First, since moves are most of the requests.
    path("api/v1/", include("heists.core.urls")),
    path("api/v1/", include("heists.accounts.urls")),
    path("api/v1/", include("heists.decks.urls")),
    path("api/v1/", include("heists.notifications.urls")),
    path("api/v1/", include("heists.variants.urls")),
    path("api/v1/", include("heists.solo.urls")),
    path("api/v1/", include("heists.crews.urls")),
    path("admin/", admin.site.urls),
    # Any other address that names no file is a screen of the SPA.
    re_path(r"^(?!(?:api|ws|admin|static|assets)(?:/|$))(?!.*\.\w{2,11}/?$)", views.spa),
]

handler400 = views.bad_request
handler404 = views.not_found
handler500 = views.server_error
