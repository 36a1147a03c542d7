// After `npm prune --omit=dev`: removes the tools that npm keeps because they are optional peers of @prisma/client.
// `--omit=optional` would remove them too, but also the native libraries of canvas and libsql.
import { readFileSync, rmSync } from 'node:fs';

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
for (const [path, { devOptional }] of Object.entries(packages)) {
  if (devOptional) rmSync(path, { recursive: true, force: true });
}
