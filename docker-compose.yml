name: annales

services:
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: annales
      # The database has no port outside this file's own network.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-annales}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ['CMD', 'pg_isready', '--host', '127.0.0.1', '--username', 'annales']
      interval: 2s
      retries: 30

  server:
    build: .
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    environment:
      DATABASE_URL: postgres://annales@database:5432/annales
      PGPASSWORD: ${POSTGRES_PASSWORD:-annales}
    ports:
      - ${ANNALES_LISTEN:-127.0.0.1:3000}:3000
    healthcheck:
      test:
        ['CMD', 'node', '-e', "fetch('http://127.0.0.1:3000/health').then((r) => process.exit(r.ok ? 0 : 1))"]
      interval: 10s
      start_period: 20s

volumes:
  database:
