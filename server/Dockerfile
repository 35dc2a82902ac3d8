# Built from the top of the repository: docker build -f server/Dockerfile .
FROM python:3.11-slim

WORKDIR /src
COPY pyproject.toml README.md ./
COPY protocol protocol
COPY server server
# The server hands out the browser client and its texts.
COPY client client
RUN pip install --no-cache-dir . \
    && useradd --uid 3340 --no-create-home --shell /usr/sbin/nologin truco \
    && install -d -o truco -g truco -m 700 /data

# Makes /data/truco the default data folder, so `truco-server history` needs no flag either.
ENV XDG_DATA_HOME=/data
WORKDIR /data
VOLUME /data
USER 3340
EXPOSE 3340 3322

# http.client, because urllib would send this to a proxy if Docker has one configured.
HEALTHCHECK --interval=30s --timeout=5s --start-period=15s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 3340, timeout=4); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]

# With no shell in between, the server itself gets SIGTERM and stops cleanly.
ENTRYPOINT ["truco-server"]
