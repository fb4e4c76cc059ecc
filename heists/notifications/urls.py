from django.urls import path

from heists.notifications import views

urlpatterns = [
    path("me/notices", views.SettingsView.as_view()),
    path("me/push-subscriptions", views.SubscriptionsView.as_view()),
    path("me/push-subscriptions/<uuid:subscription_id>", views.SubscriptionView.as_view()),
    path("notices/push-key", views.PushKeyView.as_view()),
    path("notices/unsubscribe/<str:code>", views.UnsubscribeView.as_view(), name="unsubscribe"),
]
