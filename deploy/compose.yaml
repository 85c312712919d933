# POSTGRES_PASSWORD=letters-and-digits docker compose --file deploy/compose.yaml up
name: lunisol

services:
  lunisol:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      LUNISOL_DATABASE: postgresql://lunisol:${POSTGRES_PASSWORD:?choose a password}@database/lunisol
      LUNISOL_WORKERS: 2
      # The port is open to this host alone, whose proxy is seen as the gateway below.
      LUNISOL_TRUSTED_PROXIES: 172.30.83.1
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      database:
        condition: service_healthy
    stop_grace_period: 30s
    restart: unless-stopped

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: lunisol
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username lunisol
      interval: 5s
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.83.0/24
          gateway: 172.30.83.1

volumes:
  database:
