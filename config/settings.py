"""Every setting, read from the environment. docs/server.md lists the variables."""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from corsheaders.defaults import default_headers
from platformdirs import user_data_path

import heists
from config import environment as env

django_stubs_ext.monkeypatch()

# The installation

HEISTS_DATA_DIR = env.folder("HEISTS_DATA_DIR", user_data_path("heists", appauthor=False))
HEISTS_SECRET_KEY_IS_SET = bool(env.text("HEISTS_SECRET_KEY"))
_kept_key = env.secret_key("HEISTS_SECRET_KEY", HEISTS_DATA_DIR / "secret_key")
HEISTS_SECRET_KEY_IS_KEPT = bool(_kept_key)
SECRET_KEY = _kept_key or secrets.token_urlsafe(48)  # heists.core.secret_key decides whether a new one may be kept.
DEBUG = env.choice("HEISTS_DEBUG", "off", "on") == "on"
HEISTS_SIGNUP = env.choice("HEISTS_SIGNUP", "open", "invite")

INSTALLED_APPS = [
    "heists.core",
    "heists.accounts",
    "heists.decks",  # Before the admin, whose templates it overrides.
    "heists.judging",
    "heists.decks.site.ThemedAdminConfig",
    "heists.games",
    "heists.variants",
    "heists.solo",
    "heists.crews",
    "heists.notifications",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "heists.core.middleware.ContentSecurityPolicyMiddleware",
    "heists.core.middleware.HealthCheckMiddleware",
    "heists.core.middleware.RequestGuardMiddleware",
    "heists.core.middleware.StaticFilesMiddleware",
    "heists.core.middleware.SecureCookiesMiddleware",
    "heists.accounts.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

# The address. When it is unset, `heists serve` fills in where it listens.

HEISTS_PUBLIC_URL_IS_SET = bool(env.text("HEISTS_PUBLIC_URL"))
HEISTS_PUBLIC_URL = env.origin("HEISTS_PUBLIC_URL") or "http://127.0.0.1:8000"
_other_urls = env.origins("HEISTS_OTHER_URLS")
HEISTS_TRUSTED_PROXIES = env.networks("HEISTS_TRUSTED_PROXIES", "127.0.0.1,::1")
_host = urlsplit(HEISTS_PUBLIC_URL).hostname or ""
_https = HEISTS_PUBLIC_URL.startswith("https://")

_hosts = [_host, *(urlsplit(url).hostname or "" for url in _other_urls), "localhost", "127.0.0.1", "::1"]
ALLOWED_HOSTS = [f"[{host}]" if ":" in host else host for host in _hosts]
CSRF_TRUSTED_ORIGINS = [HEISTS_PUBLIC_URL, *_other_urls] if HEISTS_PUBLIC_URL_IS_SET else _other_urls
CSRF_FAILURE_VIEW = "heists.core.views.csrf_failure"
CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = _https
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
# Browsers ignore this header over plain http, and say so in the console.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None
SILENCED_SYSTEM_CHECKS = [
    "security.W005",  # HSTS for subdomains and
    "security.W021",  # its preload list bind a whole domain, which is not ours to promise.
    "security.W008",  # The proxy redirects to https; health checks come straight here over http.
]

CORS_ALLOWED_ORIGINS = env.origins("HEISTS_CORS_ORIGINS")
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = [*default_headers, "idempotency-key"]
CORS_EXPOSE_HEADERS = ["retry-after"]
if CORS_ALLOWED_ORIGINS:
    MIDDLEWARE.insert(1, "corsheaders.middleware.CorsMiddleware")

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# A guest has nothing but the cookie, and a slow game can last months.
SESSION_COOKIE_AGE = 365 * 24 * 3600
# Cookies ignore the port, so under Django's default name any other Django app on this host would replace ours.
SESSION_COOKIE_NAME = "heists_session"

# Storage

DATABASES: dict[str, dict[str, Any]] = {
    "default": env.postgresql("DATABASE_URL")
    or {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": HEISTS_DATA_DIR / "heists.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # FULL, because a 200 promises that the move is on disk. On macOS that also takes fullfsync.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
        },
    }
}

# One process, or many

REDIS_URL = env.redis("REDIS_URL")
HEISTS_LANE_THREADS = {
    "play": env.integer("HEISTS_THREADS", 4, minimum=1),
    "express": 1,
    "crowd": 1,
    "passwords": min(4, max(1, (os.cpu_count() or 1) // 2)),  # Each hash keeps a core busy.
    "slow": 2,
}

CHANNEL_LAYERS: dict[str, dict[str, Any]]
CACHES: dict[str, dict[str, Any]]
if REDIS_URL:
    _redis_timeouts = {"socket_connect_timeout": 2, "socket_timeout": 5}
    CHANNEL_LAYERS = {"default": {"BACKEND": "heists.core.live.redis.RedisLayer", "CONFIG": {"url": REDIS_URL}}}
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "KEY_PREFIX": "heists",
            "OPTIONS": _redis_timeouts,
        }
    }
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = {**_redis_timeouts, "max_retries": 0}
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "heists.core.live.local.LocalLayer"}}
    CACHES = {
        "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 100_000}}
    }
    CELERY_BROKER_URL = "memory://localhost"
    CELERY_BROKER_TRANSPORT = "heists.core.serving.broker:Transport"

# A task is only a hint to act sooner than the sweep would, so none is retried, tracked or waited for.
# Each queue has its own threads, so that slow LLM calls and long searches never hold up an AI's move.
HEISTS_QUEUE_THREADS = {"default": 2, "llm": 16, "search": 2}
CELERY_TASK_DEFAULT_QUEUE = "default"
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {name: {"routing_key": name} for name in HEISTS_QUEUE_THREADS}
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_POOL = "heists.core.serving.worker:QueuePool"
CELERY_WORKER_PREFETCH_MULTIPLIER = 0  # A limit would be shared by the queues, and one full queue would stop the rest.
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BEAT_SCHEDULE = {"sweep": {"task": "heists.core.tasks.run_sweep", "schedule": 1.0, "options": {"expires": 5}}}

# Limits. docs/server.md states each of them.

HEISTS_MAX_HEADER_BYTES = 32 * 1024
HEISTS_MAX_JSON_BYTES = 128 * 1024
HEISTS_MAX_JSON_DEPTH = 16
HEISTS_MAX_UPLOAD_BYTES = 10 * 1024 * 1024
HEISTS_MAX_WAITING_REQUESTS = 100
HEISTS_MAX_FRAME_BYTES = 4 * 1024
HEISTS_MAX_SOCKETS_PER_USER = 50
HEISTS_MAX_SOCKETS_PER_ADDRESS = 200
HEISTS_MAX_OPEN_TABLES = 100
HEISTS_RATE_LIMITS = env.choice("HEISTS_RATE_LIMITS", "on", "off") == "on"
# Scope: (requests, seconds).
HEISTS_RATES = {
    "request": (12_000, 60),
    "long_read": (600, 60),
    "sign_in": (60, 60),
    "wrong_password": (10, 900),
    "wrong_password_here": (2, 900),
    "sign_up": (120, 600),
    "account": (60, 60),
    "account_mail": (5, 3600),
    "export": (10, 600),
    "invite_guess": (60, 600),
    "invite_flood": (3000, 600),
    "new_game": (120, 600),
    "move": (1200, 60),
    "chat": (60, 60),
    "tv": (600, 60),
    "hint": (20, 60),
    "vote": (60, 60),
    "deck_edit": (600, 600),
    "deck_file": (60, 600),
}

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "heists.accounts.authentication.BearerAuthentication",
        "heists.accounts.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["heists.core.parsers.StrictJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["heists.core.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "heists.core.renderers.FirstRendererNegotiation",
    "DEFAULT_THROTTLE_CLASSES": ["heists.core.throttles.ScopedThrottle"],
    "DEFAULT_PAGINATION_CLASS": "heists.core.pagination.Pagination",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "heists.core.errors.exception_handler",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Heists",
    "DESCRIPTION": "Play heist card games over REST, and follow them over a WebSocket.",
    "VERSION": heists.__version__,
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "heists.games.api.schema.add_structs",
        "heists.games.api.schema.add_problems",
    ],
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}

# Files are served from where they are installed, so there is no collectstatic step.

HEISTS_SPA_DIR = Path(env.text("HEISTS_SPA_DIR") or Path(heists.__file__).parent / "core" / "spa")
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

# The AI

HEISTS_LLM_MODEL = env.text("HEISTS_LLM_MODEL")
HEISTS_LLM_TIMEOUT = env.seconds("HEISTS_LLM_TIMEOUT", 20)
HEISTS_LLM_EFFORT = env.choice("HEISTS_LLM_EFFORT", "auto", "none", "minimal", "low", "medium", "high")
HEISTS_LLM_MAX_TOKENS = env.integer("HEISTS_LLM_MAX_TOKENS", 0, minimum=0)
HEISTS_LLM_DAILY_CALLS = env.integer("HEISTS_LLM_DAILY_CALLS", 2000, minimum=0)
HEISTS_LLM_USER_CALLS = env.integer("HEISTS_LLM_USER_CALLS", 500, minimum=0)
HEISTS_LLM_GUEST_CALLS = env.integer("HEISTS_LLM_GUEST_CALLS", 150, minimum=0)
HEISTS_LLM_TABLE_CALLS = env.integer("HEISTS_LLM_TABLE_CALLS", 300, minimum=0)
OPENAI_API_KEY = env.text("OPENAI_API_KEY")
OPENAI_BASE_URL = env.url("OPENAI_BASE_URL", "http", "https", example="https://HOST/v1")
HEISTS_EMBEDDINGS = env.choice_or_folder("HEISTS_EMBEDDINGS", "auto", "off")

# Mail

_smtp = env.smtp("EMAIL_URL")
HEISTS_SENDS_MAIL = _smtp is not None
DEFAULT_FROM_EMAIL = env.sender(
    "HEISTS_EMAIL_FROM", f"Heists <heists@{_host if HEISTS_PUBLIC_URL_IS_SET else 'localhost'}>"
)
if _smtp:
    EMAIL_HOST, EMAIL_PORT = _smtp.host, _smtp.port
    EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _smtp.user, _smtp.password
    EMAIL_USE_TLS, EMAIL_USE_SSL = _smtp.tls == "starttls", _smtp.tls == "from_the_start"
    EMAIL_TIMEOUT = 15
else:
    EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"

# Web Push goes only to these origins: the services of Chrome, Firefox, Safari and Edge.

HEISTS_PUSH_ORIGINS = env.origins("HEISTS_PUSH_ORIGINS") or [
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
]

# Logs

_level = env.choice("HEISTS_LOG_LEVEL", "info", "debug", "warning", "error").upper()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "heists.core.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "heists": {"level": _level},
        "uvicorn.access": {"level": "INFO"},
        # A refused request is the client's news, and its path may hold an invite code.
        "django": {"handlers": [], "level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
    },
}
