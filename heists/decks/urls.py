from django.urls import path

from heists.decks.api import own
from heists.decks.api.published import DeckListView

urlpatterns = [
    path("decks", DeckListView.as_view(), name="decks"),
    path("me/decks", own.OwnDecksView.as_view()),
    path("me/decks/<int:deck_id>", own.OwnDeckView.as_view()),
    path("me/decks/<int:deck_id>/cards", own.OwnCardsView.as_view()),
    path("me/decks/<int:deck_id>/cards/<int:card_id>", own.OwnCardView.as_view()),
    path("me/decks/<int:deck_id>/import", own.ImportView.as_view()),
    path("me/decks/<int:deck_id>/export/<slug:file_type>", own.ExportView.as_view()),
    path("me/decks/<int:deck_id>/offer", own.OfferView.as_view()),
    path("shared-decks/<slug:code>", own.SharedDeckView.as_view()),
    path("shared-decks/<slug:code>/copy", own.CopyView.as_view()),
]
