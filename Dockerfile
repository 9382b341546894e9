# The self-hosted site and the daily server, on port 8000. See docs/publishing.md.

FROM python:3.13-slim-trixie AS base
ENV PIP_NO_CACHE_DIR=1


FROM base AS site
RUN apt-get update && apt-get install -y --no-install-recommends nodejs npm
WORKDIR /source
COPY . .
RUN python -m venv /opt/web && /opt/web/bin/pip install ".[web]"
# A pygame-ce wheel for Pyodide, by its path in the checkout. Without one, the official wheel is downloaded.
ARG PYGAME_WASM_WHEEL=""
RUN /opt/web/bin/python build/bundle.py --runtime pyodide --config site.toml --out /srv/site


FROM base AS server
WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY assets assets
COPY game game
RUN python -m venv /opt/server && /opt/server/bin/pip install ".[server]"


FROM base
RUN useradd --uid 10001 --user-group solitaire && install -d -o solitaire -g solitaire /data
COPY --from=server /opt/server /opt/server
COPY --from=site /srv/site /srv/site
ENV PATH=/opt/server/bin:$PATH
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=20s \
  CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/api/health', timeout=5)"]
# Flags after the image's name are added to these.
ENTRYPOINT ["pocket-solitaire", "serve", "--host", "0.0.0.0", "--site", "/srv/site", "--database", "/data/daily-times.sqlite3"]
