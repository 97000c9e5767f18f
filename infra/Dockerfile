# From the root of the checkout: docker build -f infra/Dockerfile -t roundkeeper .

FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp \
  && npm install --global --prefix /opt/roundkeeper /tmp/roundkeeper-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/roundkeeper /opt/roundkeeper
RUN install -d -o node -g node -m 700 /data

ENV PATH=/opt/roundkeeper/bin:$PATH HOST=0.0.0.0 PORT=4747 DATA_DIR=/data
USER node
# So that `roundkeeper backup FILE` can write, and its file lasts.
WORKDIR /data
VOLUME /data
EXPOSE 4747

HEALTHCHECK --interval=10s --timeout=5s --start-period=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]

ENTRYPOINT ["roundkeeper"]
