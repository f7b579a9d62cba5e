name: annales

x-node: &node
  build: .
  restart: unless-stopped
  stop_grace_period: 20s
  read_only: true
  # Imports and backups pass through it.
  volumes:
    - /tmp
  depends_on:
    database:
      condition: service_healthy
  environment:
    DATABASE_URL: postgres://annales@database:5432/annales
    PGPASSWORD: ${POSTGRES_PASSWORD:-annales}
  healthcheck:
    test:
      ['CMD', 'node', '-e', "fetch('http://127.0.0.1:3000/ready').then((r) => process.exit(r.ok ? 0 : 1))"]
    interval: 10s
    start_period: 60s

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

  web-1: &web
    <<: *node
    command: serve --role web --host 0.0.0.0 --trust-proxy 1 --log-level info

  web-2: *web

  worker:
    <<: *node
    command: serve --role worker --host 0.0.0.0 --log-level info

  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on:
      web-1:
        condition: service_healthy
      web-2:
        condition: service_healthy
    environment:
      WEB_NODES: web-1:3000 web-2:3000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ports:
      - ${ANNALES_LISTEN:-127.0.0.1:3000}:3000
    healthcheck:
      test: ['CMD', 'wget', '-q', '-O', '/dev/null', 'http://127.0.0.1:3000/ready']
      interval: 10s

volumes:
  database:
  certificates:
