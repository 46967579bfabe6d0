FROM python:3.13-slim
RUN --mount=target=/source,rw pip install --no-cache-dir "/source[postgresql]"
RUN useradd --create-home --home-dir /home/doublenine doublenine && install -d -o doublenine /data
USER doublenine
# Compiled now, so that neither the first phone nor the first expert waits for it.
RUN python -m doublenine.engine.wasm
RUN python -c "from doublenine.bots.search.compiling import CODE; [code.wait() for code in CODE.values()]"
ENV DOUBLENINE_DATABASE=/data/doublenine.db
EXPOSE 9999
CMD ["doublenine", "serve", "--host", "0.0.0.0"]
