# Heists as many processes, behind a proxy on the host:
#   HEISTS_PUBLIC_URL=https://heists.example.org POSTGRES_PASSWORD=... docker compose -f deploy/compose.yaml up
name: heists

x-heists: &heists
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  volumes: ["data:/data"]
  environment:
    HEISTS_PUBLIC_URL: ${HEISTS_PUBLIC_URL:?the address that people use}
    # The host's proxy arrives from the gateway of Docker's network.
    HEISTS_TRUSTED_PROXIES: ${HEISTS_TRUSTED_PROXIES:-172.16.0.0/12,192.168.0.0/16}
    DATABASE_URL: postgresql://heists:${POSTGRES_PASSWORD:?letters and digits}@postgres/heists
    REDIS_URL: redis://redis:6379/0
    # Each of these comes from your shell or from deploy/.env, if it is set there.
    EMAIL_URL:
    HEISTS_CORS_ORIGINS:
    HEISTS_DEBUG:
    HEISTS_EMAIL_FROM:
    HEISTS_EMBEDDINGS:
    HEISTS_LLM_DAILY_CALLS:
    HEISTS_LLM_EFFORT:
    HEISTS_LLM_GUEST_CALLS:
    HEISTS_LLM_MAX_TOKENS:
    HEISTS_LLM_MODEL:
    HEISTS_LLM_TABLE_CALLS:
    HEISTS_LLM_TIMEOUT:
    HEISTS_LLM_USER_CALLS:
    HEISTS_LOG_LEVEL:
    HEISTS_OTHER_URLS:
    HEISTS_PUSH_ORIGINS:
    HEISTS_RATE_LIMITS:
    HEISTS_SECRET_KEY:
    HEISTS_SIGNUP:
    HEISTS_SPA_DIR:
    HEISTS_THREADS:
    OPENAI_API_KEY:
    OPENAI_BASE_URL:

services:
  web:
    <<: *heists
    command: [serve, --host, 0.0.0.0, --no-worker]
    ports: ["127.0.0.1:8000:8000"]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *heists
    command: [worker]
    depends_on: &migrated
      web: { condition: service_healthy }

  beat:
    <<: *heists
    command: [beat]
    depends_on: *migrated

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: heists
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, heists]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

volumes:
  data:
  postgres:
