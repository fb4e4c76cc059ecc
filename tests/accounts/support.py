import re

from rest_framework.test import APIClient

PASSWORD = "seven silver spoons"


def bearer(token):
    client = APIClient()
    client.credentials(HTTP_AUTHORIZATION=f"Bearer {token}")
    client.token = token
    return client


def register(username, **fields):
    response = APIClient().post("/api/v1/auth/register", {"username": username, "password": PASSWORD, **fields})
    assert response.status_code == 201, response.json()
    return bearer(response.json()["token"])


class Browser(APIClient):
    """Keeps cookies and repeats the CSRF one in a header, as the SPA does."""

    def __init__(self):
        super().__init__(enforce_csrf_checks=True)

    def request(self, **request):
        if "csrftoken" in self.cookies:
            request["HTTP_X_CSRFTOKEN"] = self.cookies["csrftoken"].value
        return super().request(**request)


def signed_in_browser(username):
    client = Browser()
    assert client.post("/api/v1/auth/login", {"username": username, "password": PASSWORD, "session": True}).json()
    return client


def code_in(text):
    return re.search(r"/account/\w+#([\w.-]+)", text)[1]
