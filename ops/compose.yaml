# docqa on PostgreSQL and Redis, with two web processes behind nginx. docs/deployment.md has the commands.
name: docqa

x-process: &process
  image: docqa
  pull_policy: never
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    DOCQA_DATABASE_URL: postgresql://docqa:${POSTGRES_PASSWORD:?Set it in ops/.env}@postgres/docqa
    DOCQA_REDIS_URL: redis://redis
    DOCQA_MODEL_SERVER_URL: http://nginx:8100
    DOCQA_MODEL_SERVERS: ${DOCQA_MODEL_SERVERS:-http://model:8100}
    DOCQA_MODEL_SERVER_SECRET: ${DOCQA_MODEL_SERVER_SECRET:?Set it in ops/.env}
    DOCQA_LOG_FORMAT: ${DOCQA_LOG_FORMAT:-json}
    FORWARDED_ALLOW_IPS: "*"  # only nginx is published
  volumes: [data:/data]
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_started}

services:
  migrate:
    <<: *process
    build: {context: .., dockerfile: ops/Dockerfile}
    command: [migrate]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  web:
    <<: *process
    command: [web, --host, 0.0.0.0]
    deploy: {replicas: 2}

  read:
    <<: *process
    command: [worker, read]

  background:
    <<: *process
    command: [worker, background]

  model:
    <<: *process
    command: [model, --host, 0.0.0.0]
    volumes: [kv:/data, models:/home/docqa/.cache]

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["${LISTEN:-127.0.0.1:8000}:8000"]
    volumes: [./nginx.conf:/etc/nginx/nginx.conf:ro]
    depends_on:  # it looks up their addresses only when it starts
      web: {condition: service_started, restart: true}
      model: {condition: service_started, restart: true}

  postgres:
    image: postgres:15
    restart: unless-stopped
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]  # or it logs users' text
    environment:
      POSTGRES_USER: docqa
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host, localhost, --username, docqa]
      interval: 2s
      retries: 60
    volumes: [postgres:/var/lib/postgresql/data]

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]  # jobs are in the database

volumes:
  data:
  kv:
  models:
  postgres:
