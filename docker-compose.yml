# Two ways to host, described in docs/hosting.md:
#   docker compose up -d                                           http on port 8000
#   DOMAIN=rummy.example.org docker compose --profile https up -d  Caddy in front of REPLICAS servers

name: rummy

x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "3"}

x-server: &server
  <<: *service
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits: {nofile: 65536}
  # Any RUMMY_* setting can go into .env.
  env_file: [{path: .env, required: false}]
  volumes: ["${BACKUP_DIR:-./backups}:/backups"]
  depends_on:
    redis: {condition: service_healthy}
    backup-folder: {condition: service_completed_successfully}

# What is set here wins over .env. Inside its container a server always has this address and port.
x-inside: &inside
  RUMMY_HOST: "::"
  RUMMY_PORT: 8000
  RUMMY_BACKUP_DIR: /backups
  RUMMY_REDIS_URL: ${RUMMY_REDIS_URL:-redis://redis:6379}

services:
  server:
    <<: *server
    # The empty profile is active only while no other is chosen, so the https profile does not publish port 8000.
    profiles: [""]
    ports: ["${RUMMY_PORT:-8000}:8000"]
    environment:
      <<: *inside
      RUMMY_TRUSTED_PROXY: cloudflare,${RUMMY_TRUSTED_PROXY:-}

  node:
    <<: *server
    profiles: [https]
    deploy:
      replicas: ${REPLICAS:-1}
    networks: [default, proxy]
    environment:
      <<: *inside
      RUMMY_PUBLIC_URL: ${RUMMY_PUBLIC_URL:-https://${DOMAIN:-localhost}}
      RUMMY_TRUSTED_PROXY: 172.30.80.2,cloudflare,${RUMMY_TRUSTED_PROXY:-}

  caddy:
    <<: *service
    profiles: [https]
    image: caddy:2-alpine
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN:-localhost}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      proxy: {ipv4_address: 172.30.80.2}
    depends_on:
      node: {condition: service_healthy}
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 15s

  # Docker makes a missing folder for root alone. Where this cannot change that, the server logs `backup_failed`.
  backup-folder:
    image: redis:7-alpine
    entrypoint: [sh, -c, "chown 10001 /backups || true"]
    network_mode: none
    volumes: ["${BACKUP_DIR:-./backups}:/backups"]

  redis:
    <<: *service
    image: redis:7-alpine
    # No port is published: only the servers can reach it.
    command: [redis-server, /deploy/redis.conf, --protected-mode, "no", --maxmemory, "${REDIS_MEMORY:-256mb}"]
    volumes:
      - ./deploy:/deploy:ro
      - rooms:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 60s

# On a network without IPv6, Docker passes on all visitors who use it under one address, the gateway's.
networks:
  default:
    enable_ipv6: ${IPV6:-true}
    ipam:
      config: [{subnet: "fd72:756d:6d79:1::/64"}]
  proxy:
    enable_ipv6: ${IPV6:-true}
    ipam:
      # Replicas take their addresses from the upper half, so none of them can get Caddy's.
      config: [{subnet: 172.30.80.0/24, ip_range: 172.30.80.128/25}, {subnet: "fd72:756d:6d79:2::/64"}]

volumes:
  rooms:
  certificates:
