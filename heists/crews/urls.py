from django.urls import path

from heists.crews import api

urlpatterns = [
    path("games/<uuid:pk>/crews", api.TableCrews.as_view()),
    path("me/crews", api.MyCrews.as_view()),
    path("crews/<slug:code>", api.OneCrew.as_view()),
    path("crews/<slug:code>/gather", api.Gather.as_view()),
    path("crews/<slug:code>/leave", api.Leave.as_view()),
]
