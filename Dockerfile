FROM python:3.11-slim-bookworm AS base
# Code for a generic CPU loads on every machine, where Numba would otherwise compile again.
ENV PATH=/opt/minesweeper/bin:$PATH \
    NUMBA_CACHE_DIR=/opt/minesweeper/kernels \
    NUMBA_CPU_NAME=generic \
    PYTHONUNBUFFERED=1

FROM base AS build
WORKDIR /source
# Dependencies first, so that a change to the source reuses their layer.
COPY pyproject.toml constraints.txt ./
RUN python -m venv /opt/minesweeper \
    && python -c "import tomllib; p = tomllib.load(open('pyproject.toml', 'rb'))['project']; extras = p['optional-dependencies']; print(*p['dependencies'], *extras['pictures'], *extras['replays'], sep='\n')" >requirements.txt \
    && pip install --no-cache-dir --requirement requirements.txt --constraint constraints.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && python -I -c "from app.solver import warm_up; warm_up()" \
    && chmod -R a+rX /opt/minesweeper

FROM base
COPY --from=build /opt/minesweeper /opt/minesweeper
# Only the default SQLite database is written here. With PostgreSQL it stays empty.
RUN useradd --uid 10001 --no-create-home minesweeper \
    && install -d -o minesweeper /data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["minesweeper"]
CMD ["serve", "--host", "0.0.0.0"]
