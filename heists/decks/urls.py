from django.urls import path

from heists.decks.api import DeckListView

urlpatterns = [path("decks", DeckListView.as_view(), name="decks")]
