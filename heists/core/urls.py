from django.urls import path
from drf_spectacular.views import SpectacularSwaggerSplitView

from heists.core import views

urlpatterns = [
    path("server", views.ServerView.as_view(), name="server"),
    # The split view keeps its script out of the page, as the content security policy asks.
    path(
        "docs", SpectacularSwaggerSplitView.as_view(url_name="schema", template_name="core/api_docs.html"), name="docs"
    ),
]
