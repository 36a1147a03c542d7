# Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, and run: docker compose up --detach --build
services:
  bot:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgresql://shamble:${POSTGRES_PASSWORD:?Set it in .env, to letters and digits}@database/shamble
    volumes:
      - backups:/data
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 25s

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
  database:
