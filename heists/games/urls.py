from django.urls import include, path

from heists.games.api import document, hosting, reading, tables

one_game = [
    path("moves", tables.Moves.as_view()),
    path("log", reading.Log.as_view()),
    path("seen", tables.Seen.as_view()),
    path("seat", tables.MySeat.as_view()),
    path("leave", tables.Leave.as_view()),
    path("rejoin", tables.Rejoin.as_view()),
    path("chat", reading.Chat.as_view()),
    path("reactions", reading.Reactions.as_view()),
    path("flags", reading.Flags.as_view()),
    path("replay", reading.Replay.as_view()),
    path("start", hosting.Start.as_view()),
    path("bots", hosting.Bots.as_view()),
    path("kick", hosting.Kick.as_view()),
    path("host", hosting.Host.as_view()),
    path("pause", hosting.Pause.as_view()),
    path("resume", hosting.Resume.as_view()),
    path("extend", hosting.Extend.as_view()),
    path("skip", hosting.Skip.as_view()),
    path("end", hosting.End.as_view()),
    path("rematch", hosting.Rematch.as_view()),
    path("share", hosting.Share.as_view()),
]

urlpatterns = [
    path("games/<uuid:pk>/", include(one_game)),
    path("games/<uuid:pk>", tables.OneGame.as_view()),
    path("games", tables.Games.as_view()),
    path("rulesets", tables.Rulesets.as_view()),
    path("invites/<str:code>", tables.Invite.as_view()),
    path("invites/<str:code>/join", tables.Join.as_view()),
    path("watch/<str:code>", reading.Watch.as_view()),
    path("watch/<str:code>/log", reading.WatchLog.as_view()),
    path("watch/<str:code>/chat", reading.WatchChat.as_view()),
    path("openapi.json", document.Document.as_view(), name="schema"),
    path("replays/<str:code>", reading.SharedReplay.as_view()),
]
