# POSTGRES_PASSWORD=$(openssl rand -hex 16) docker compose up --build
# Keep that password, in a file named .env for instance: the database takes it at its first start.
services:
  api:
    build: .
    ports:
      - "127.0.0.1:8000:8000"
    environment:
      MINESWEEPER_DATABASE_URL: postgresql://minesweeper:${POSTGRES_PASSWORD:-minesweeper}@postgres/minesweeper
      MINESWEEPER_CORS_ORIGINS:
      MINESWEEPER_DAILY_NO_GUESS:
      MINESWEEPER_DAILY_SECRET:
      MINESWEEPER_GUESTS:
      MINESWEEPER_HOST_KEY:
      MINESWEEPER_HOST_KEY_PREVIOUS:
      MINESWEEPER_MAX_STREAMS:
      MINESWEEPER_MAX_UNFINISHED_GAMES:
      MINESWEEPER_TRUSTED_PROXIES:
    depends_on:
      postgres:
        condition: service_healthy
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    stop_grace_period: 30s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: minesweeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-minesweeper}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's set-up runs a passing server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=minesweeper]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
