FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts && node scripts/prune.mjs

FROM node:22-bookworm-slim
COPY --from=build /source/package.json /source/LICENSE /opt/shamble/
COPY --from=build /source/node_modules /opt/shamble/node_modules
COPY --from=build /source/dist /opt/shamble/dist
COPY --from=build /source/docs /opt/shamble/docs
COPY --from=build /source/prisma/migrations /opt/shamble/prisma/migrations
RUN ln -s /opt/shamble/dist/cli/main.js /usr/local/bin/shamble && install -d -o node -m 700 /data

USER node
WORKDIR /data
VOLUME /data
ENV NODE_ENV=production DATABASE_URL=file:/data/shamble.db MONITOR_PORT=9464
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.MONITOR_PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["shamble"]
CMD ["serve"]
