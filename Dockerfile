# Two images: `--target browser` for the executor, and `--target service` for the other four services.

FROM node:24-bookworm-slim AS workspace
ENV CI=true COREPACK_ENABLE_DOWNLOAD_PROMPT=0
RUN corepack enable
WORKDIR /app
COPY . .

FROM workspace AS build
RUN pnpm install --frozen-lockfile && pnpm build

# The workspace's own code is bundled into dist/, so only the root's dependencies are needed.
FROM workspace AS dependencies
RUN pnpm install --frozen-lockfile --prod

FROM node:24-bookworm-slim AS runtime
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates tini \
  && rm -rf /var/lib/apt/lists/*
# /tmp is the only folder that a deployment leaves writable.
ENV NODE_ENV=production HOME=/tmp
WORKDIR /app
EXPOSE 8080 50051
# tini reaps the processes that a crashed browser leaves behind.
ENTRYPOINT ["tini", "--", "node", "/app/dist/cli.js"]
CMD ["--help"]

FROM runtime AS browser
RUN apt-get update \
  && apt-get install --yes --no-install-recommends \
    chromium-headless-shell fonts-liberation fonts-noto-cjk fonts-noto-color-emoji fonts-noto-core \
  && rm -rf /var/lib/apt/lists/*
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/dist dist
# The base image's `node`, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000

FROM runtime AS service
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/dist dist
USER 1000:1000
