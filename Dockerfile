# The server with its locked dependencies, run by a user without privileges. It needs a 64-bit system.
FROM python:3.14-slim AS build
RUN pip install --no-cache-dir uv==0.13.15
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/rummy uv sync --frozen --no-dev --no-editable --compile-bytecode --no-cache

FROM python:3.14-slim
COPY --from=build /opt/rummy /opt/rummy
RUN useradd --create-home --uid 10001 rummy && install -d -o rummy -g rummy -m 700 /data
USER rummy
ENV PATH=/opt/rummy/bin:$PATH PYTHONUNBUFFERED=1 RUMMY_HOST=0.0.0.0 RUMMY_IN_CONTAINER=1 RUMMY_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=15s \
    CMD python -c "import urllib.request; urllib.request.urlopen('http://127.0.0.1:${RUMMY_PORT:-8000}/healthz', timeout=4)"
CMD ["rummy", "serve"]
