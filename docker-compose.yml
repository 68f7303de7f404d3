# Set POSTGRES_PASSWORD, and for a real installation PUBLIC_URL and SMTP_URL, in a .env file.
# Any other setting there is passed on too. The BFF gets only its own, so that it holds no secret.
x-campus: &campus
  build: .
  init: true
  # Time to finish the requests and jobs in hand.
  stop_grace_period: 2m
  restart: unless-stopped

x-settings: &settings
  PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:${PORT:-3000}}
  # The network below, so that rate limits count callers rather than the BFF or a proxy before it.
  TRUSTED_PROXIES: 172.28.0.0/24${TRUSTED_PROXIES:+,${TRUSTED_PROXIES}}
  METRICS_HOST: 0.0.0.0
  LOG_LEVEL: ${LOG_LEVEL:-}
  METRICS_PORT: ${METRICS_PORT:-}

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: campus
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it to a long run of letters and digits}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that initialises the database answers on its socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, campus]
      interval: 5s
      retries: 20

  api:
    <<: *campus
    command: [api]
    environment:
      <<: *settings
      API_HOST: 0.0.0.0
      DATABASE_URL: ${DATABASE_URL:-postgres://campus:${POSTGRES_PASSWORD}@postgres/campus}
      PREPARED_STATEMENTS: ${PREPARED_STATEMENTS:-}
      SMTP_URL: ${SMTP_URL:-smtp://mail:1025}
      OUTGOING_PRIVATE_RANGES: ${OUTGOING_PRIVATE_RANGES:-}
      SSO_URL: ${SSO_URL:-}
      SAML_ENTITY_CATEGORIES: ${SAML_ENTITY_CATEGORIES:-}
      OIDC_ISSUER: ${OIDC_ISSUER:-}
      OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
      OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
      OIDC_SCOPES: ${OIDC_SCOPES:-}
      S3_URL: ${S3_URL:-}
      S3_REGION: ${S3_REGION:-}
      S3_ACCESS_KEY_ID: ${S3_ACCESS_KEY_ID:-}
      S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:-}
      MASTER_KEY: ${MASTER_KEY:-}
      OLD_MASTER_KEY: ${OLD_MASTER_KEY:-}
      BACKUP_RECIPIENTS: ${BACKUP_RECIPIENTS:-}
      CLAMD_URL: ${CLAMD_URL:-}
      MAIL_PER_MINUTE: ${MAIL_PER_MINUTE:-}
      MAIL_FROM: ${MAIL_FROM:-}
      SUPPORT_EMAIL: ${SUPPORT_EMAIL:-}
      SECURITY_EMAIL: ${SECURITY_EMAIL:-}
      ALLIANCE_NAME: ${ALLIANCE_NAME:-}
    volumes:
      - files:/data
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test:
        [
          CMD,
          node,
          -e,
          "fetch('http://127.0.0.1:3001/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))",
        ]
      interval: 10s
      start_period: 60s

  bff:
    <<: *campus
    command: [bff]
    environment:
      <<: *settings
      API_URL: http://api:3001
      API_TIMEOUT_MS: ${API_TIMEOUT_MS:-}
      REQUESTS_PER_MINUTE: ${REQUESTS_PER_MINUTE:-}
      CORS_ORIGINS: ${CORS_ORIGINS:-}
      PUBLIC_CACHE_SECONDS: ${PUBLIC_CACHE_SECONDS:-}
    ports:
      - ${HOST:-127.0.0.1}:${PORT:-3000}:3000
    depends_on:
      api:
        condition: service_healthy
    healthcheck:
      test:
        [
          CMD,
          node,
          -e,
          "fetch('http://127.0.0.1:3000/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))",
        ]
      interval: 10s
      start_period: 30s

  # Catches all mail until SMTP_URL names a real server.
  mail:
    image: axllent/mailpit
    restart: unless-stopped
    ports:
      - 127.0.0.1:8025:8025

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.0.0/24

volumes:
  database:
  files:
