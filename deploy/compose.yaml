# From the top of the checkout, with ZKBOT_TOKEN and POSTGRES_PASSWORD in .env:
#   docker compose --env-file .env -f deploy/compose.yaml up --build --detach
name: zkbot

x-zkbot: &zkbot
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file: ../.env
  environment:
    DATABASE_URL: postgresql://zkbot@db/zkbot
    # Kept out of the URL, where some characters would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    ZKBOT_HOST: 0.0.0.0
    PORT: "8080"

services:
  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: zkbot
      POSTGRES_DB: zkbot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - league:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that first sets the database up listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=zkbot]
      interval: 5s
      retries: 12

  migrate:
    <<: *zkbot
    command: [migrate]
    healthcheck:
      disable: true
    depends_on:
      db:
        condition: service_healthy

  bot:
    <<: *zkbot
    restart: unless-stopped
    ports:
      # For a reverse proxy on the host, which adds TLS.
      - 127.0.0.1:8080:8080
    depends_on:
      migrate:
        condition: service_completed_successfully

volumes:
  league:
