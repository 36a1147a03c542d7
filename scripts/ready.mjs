// Installs and builds when needed, so that `npm start` and `npm test` work on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const run = (command) => execSync(command, { stdio: 'inherit' });

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.log('Installing Shamble. This happens once, and takes about a minute.');
  run('npm ci --include=dev --no-audit --no-fund --loglevel=error');
}

const inputs = ['package-lock.json', 'tsconfig.json', 'prisma/schema.prisma', ...filesIn('src')];
const builtAt = changedAt('dist/.built');
if (inputs.some((path) => changedAt(path) > builtAt)) run('npm run --silent build');
