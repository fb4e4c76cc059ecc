import pytest


@pytest.mark.django_db
def test_healthz_answers_when_the_database_does(client):
    assert client.get("/healthz").status_code == 200


def test_the_schema_is_openapi_3_1(client):
    assert client.get("/api/v1/openapi.json").json()["openapi"] == "3.1.0"


def test_an_unknown_route_is_a_problem(client):
    response = client.get("/api/v1/nothing")
    assert (response.status_code, response["Content-Type"]) == (404, "application/problem+json")
