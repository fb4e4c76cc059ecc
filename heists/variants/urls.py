from django.urls import path

from heists.variants import api

urlpatterns = [
    path("me/variants", api.MyVariants.as_view()),
    path("me/variants/<slug:code>", api.MyVariant.as_view()),
    path("variants/<slug:code>", api.SharedVariant.as_view()),
]
