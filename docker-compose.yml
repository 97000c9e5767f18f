# Three servers on one Postgres, behind HAProxy. See docs/guides/server.md.
x-server: &server
  build:
    context: .
    dockerfile: infra/Dockerfile
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://roundkeeper@postgres/roundkeeper
    PGPASSWORD: ${POSTGRES_PASSWORD:?Put a POSTGRES_PASSWORD in .env}
    TRUST_PROXY: 1
    PUBLIC_URL: ${PUBLIC_URL:-}
    CREATE_KEY: ${CREATE_KEY:-}
    METRICS_HOST: 0.0.0.0
    METRICS_PORT: 9464
  depends_on:
    postgres:
      condition: service_healthy

services:
  one: *server
  two: *server
  three: *server

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: roundkeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=roundkeeper]
      interval: 2s
      retries: 30

  proxy:
    image: haproxy:3.2
    restart: unless-stopped
    environment:
      LISTEN: ':4747'
      FRONT_PROXY: ${FRONT_PROXY:-127.0.0.1}
      SERVER_1: one:4747
      SERVER_2: two:4747
      SERVER_3: three:4747
    volumes:
      - ./infra/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    ulimits:
      nofile: 65536
    ports:
      - ${PUBLISH:-127.0.0.1:4747}:4747
    depends_on: [one, two, three]

volumes:
  postgres:
