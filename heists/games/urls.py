from django.urls import include, path

from heists.games.api import document, history, hosting, seats, tables, talk, watching

one_game = [
    path("moves", tables.Moves.as_view()),
    path("log", history.Log.as_view()),
    path("seen", seats.Seen.as_view()),
    path("seat", seats.MySeat.as_view()),
    path("presence", seats.Presence.as_view()),
    path("leave", seats.Leave.as_view()),
    path("rejoin", seats.Rejoin.as_view()),
    path("chat", talk.Chat.as_view()),
    path("reactions", talk.Reactions.as_view()),
    path("flags", talk.Flags.as_view()),
    path("replay", history.Replay.as_view()),
    path("start", hosting.Start.as_view()),
    path("bots", hosting.Bots.as_view()),
    path("kick", hosting.Kick.as_view()),
    path("former", hosting.Former.as_view()),
    path("former/<int:person>/erase", hosting.Erase.as_view()),
    path("claims/<int:claim>", hosting.Claim.as_view()),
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
    path("rulesets/<str:ruleset>/modes/<str:mode>/describe", tables.Describe.as_view()),
    path("invites/<str:code>", seats.Invite.as_view()),
    path("invites/<str:code>/join", seats.Join.as_view()),
    path("invites/<str:code>/claim", seats.Claim.as_view()),
    path("watch/<str:code>", watching.Watch.as_view()),
    path("watch/<str:code>/log", watching.WatchLog.as_view()),
    path("watch/<str:code>/chat", watching.WatchChat.as_view()),
    path("replays/<str:code>", watching.SharedReplay.as_view()),
    path("openapi.json", document.Document.as_view(), name="schema"),
]
