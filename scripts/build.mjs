import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';

const node = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

rmSync('dist', { recursive: true, force: true });
node('scripts/db.mjs', 'generate');
node('scripts/cities.mjs');
node('node_modules/typescript/bin/tsc');
node('node_modules/typescript/bin/tsc', '--project', 'src/practice/page');
cpSync('src/practice/page', 'dist/practice/page', { recursive: true, filter: (path) => !/\.(ts|json)$/.test(path) });
chmodSync('dist/cli/main.js', 0o755);
writeFileSync('dist/.built', '');
