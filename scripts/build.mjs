import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const node = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
if (!Object.keys(devDependencies).every((name) => existsSync(`node_modules/${name}`))) {
  console.error('Shamble was not built, since its tools are not installed. `npm ci --include=dev` installs them.');
  // npm builds after every install, and `npm ci --omit=dev` beside a finished build must succeed.
  process.exit(process.argv.includes('--if-possible') ? 0 : 1);
}

node('scripts/db.mjs', 'generate');
rmSync('dist', { recursive: true, force: true });
node('scripts/cities.mjs');
node('node_modules/typescript/bin/tsc');
node('scripts/pages.mjs');
chmodSync('dist/cli/main.js', 0o755);
writeFileSync('dist/.built', '');
