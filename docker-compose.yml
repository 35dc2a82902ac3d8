# An always-on host. Run one of the two services; they share their data. See docs/servidor.md.
name: truco

x-server: &server
  build:
    context: .
    dockerfile: server/Dockerfile
  restart: unless-stopped
  stop_grace_period: 15s
  volumes:
    - data:/data
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

services:
  # docker compose up -d
  # Works everywhere. mDNS can't leave Docker's own network, so friends type the address.
  truco:
    <<: *server
    command: ["--no-discovery", "--ssh-port", "${TRUCO_SSH_PORT:-3322}"]
    ports:
      - "${TRUCO_PORT:-3340}:3340"
      - "${TRUCO_SSH_PORT:-3322}:${TRUCO_SSH_PORT:-3322}"

  # docker compose up -d truco-lan
  # Linux only. It shares the computer's network, so friends find it without an address.
  truco-lan:
    <<: *server
    profiles: [lan]
    network_mode: host

volumes:
  data:
