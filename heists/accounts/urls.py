from django.urls import path

from heists.accounts.api import auth, me

urlpatterns = [
    path("auth/options", auth.OptionsView.as_view()),
    path("auth/guest", auth.GuestView.as_view()),
    path("auth/register", auth.RegisterView.as_view()),
    path("auth/login", auth.LoginView.as_view()),
    path("auth/logout", auth.LogoutView.as_view()),
    path("auth/restore", auth.RestoreView.as_view()),
    path("auth/forgot-password", auth.ForgotPasswordView.as_view()),
    path("auth/reset-password", auth.ResetPasswordView.as_view()),
    path("auth/confirm-email", auth.ConfirmEmailView.as_view()),
    path("me", me.MeView.as_view()),
    path("me/password", me.PasswordView.as_view()),
    path("me/email", me.EmailView.as_view()),
    path("me/email/resend", me.ResendConfirmationView.as_view()),
    path("me/seat-link", me.SeatLinkView.as_view()),
    path("me/export", me.ExportView.as_view()),
    path("me/delete", me.DeleteView.as_view()),
    path("me/tokens", me.TokensView.as_view()),
    path("me/tokens/<uuid:token_id>", me.TokenView.as_view()),
]
