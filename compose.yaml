# Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, and run: docker compose up --detach --build
# For the touch board, also put PUBLIC_URL there, and COMPOSE_PROFILES=web.
services:
  bot:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgresql://shamble:${POSTGRES_PASSWORD:?Set it in .env, to letters and digits}@database/shamble
      # The port is not published, so only the proxy reaches it from outside.
      WEB_HOST: 0.0.0.0
    volumes:
      - backups:/data
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 25s

  # Gets and renews the certificate for PUBLIC_URL's name.
  proxy:
    image: caddy:2
    profiles: [web]
    command: caddy reverse-proxy --from "${PUBLIC_URL:-}" --to bot:${WEB_PORT:-4748}
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    restart: unless-stopped

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: shamble
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env, to letters and digits}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which is closed while a new database is still being set up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=shamble]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  backups:
  certificates:
  database:
