from django.urls import path

from heists.solo import api

urlpatterns = [
    path("daily", api.Daily.as_view()),
    path("daily/pitches", api.DailyPitches.as_view()),
    path("career", api.Career.as_view()),
    path("career/<slug:key>", api.CareerJob.as_view()),
    path("games/<uuid:pk>/briefing", api.GameBriefing.as_view()),
    path("games/<uuid:pk>/hint", api.GameHint.as_view()),
    path("games/<uuid:pk>/pitches", api.GamePitches.as_view()),
    path("me/scrapbook", api.Scrapbook.as_view()),
    path("me/scrapbook/<int:page>", api.ScrapbookPage.as_view()),
    path("me/record", api.Record.as_view()),
]
