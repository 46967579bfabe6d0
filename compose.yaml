# DOMAIN=dominoes.example.org docker compose up --build --detach
# Needs Docker Engine 27 and Compose 2.23.1, or later.
services:
  doublenine:
    build: .
    command: doublenine serve --host 0.0.0.0 --public-url https://${DOMAIN:?name your domain}
    environment:
      FORWARDED_ALLOW_IPS: "*" # Only Caddy can reach it.
    volumes: [data:/data]
    restart: unless-stopped
  caddy:
    image: caddy:2
    ports: ["80:80", "443:443"]
    configs: [{ source: caddyfile, target: /etc/caddy/Caddyfile }]
    volumes: [certificates:/data]
    restart: unless-stopped

configs:
  caddyfile:
    content: |
      ${DOMAIN} {
        reverse_proxy doublenine:9999 {
          lb_try_duration 10s
        }
      }

networks:
  default:
    # Without this, Docker passes IPv6 callers on under one IPv4 address, whose limits they share.
    enable_ipv6: true

volumes:
  data:
  certificates:
