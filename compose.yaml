# docker compose up --build
# Settings come from your shell, or from a file named .env beside this one.
services:
  api:
    build: .
    ports:
      - "127.0.0.1:8000:8000"
    environment:
      MINESWEEPER_DATABASE_URL: postgresql://minesweeper@/minesweeper?host=/run/postgresql
      MINESWEEPER_CORS_ORIGINS:
      MINESWEEPER_DAILY_NO_GUESS:
      MINESWEEPER_DAILY_SECRET:
      MINESWEEPER_DATABASE_POOL_SIZE:
      MINESWEEPER_DATABASE_TIMEOUT:
      MINESWEEPER_GUESTS:
      MINESWEEPER_HOST_KEY:
      MINESWEEPER_HOST_KEY_PREVIOUS:
      MINESWEEPER_LOG_LEVEL:
      MINESWEEPER_MAX_SOCKETS:
      MINESWEEPER_MAX_STREAMS:
      MINESWEEPER_MAX_UNFINISHED_GAMES:
      MINESWEEPER_OFFLINE_DAILY:
      MINESWEEPER_RATE_LIMITS:
      MINESWEEPER_REDIS_URL:
      MINESWEEPER_REQUESTS_PER_MINUTE:
      MINESWEEPER_SIGNUPS_PER_HOUR:
      MINESWEEPER_SOLVER_QUEUE:
      MINESWEEPER_SOLVER_THREADS:
      MINESWEEPER_TRUSTED_PROXIES:
    volumes:
      - postgres-socket:/run/postgresql
    ulimits:
      nofile: 65536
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
    # Only the service reaches it, through a Unix socket. On a network, every user of this machine
    # could, so set POSTGRES_PASSWORD before the first start if you mean to add one.
    network_mode: none
    environment:
      POSTGRES_USER: minesweeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-minesweeper}
    volumes:
      - postgres:/var/lib/postgresql/data
      - postgres-socket:/var/run/postgresql
    healthcheck:
      # Over TCP, because the image's set-up runs a passing server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=minesweeper]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
  postgres-socket:
