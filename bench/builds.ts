// The two programs that are compared: the checkout's build, and the last release.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const RELEASE = { version: '0.2.0', commit: '675dd50' };
const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));

/** What the benchmark needs of a build to choose orders by its rules. */
type Modules = typeof import('../src/engine/bots/bots.js') &
  typeof import('../src/engine/bots/seating.js') &
  typeof import('../src/engine/chance/committed-dice.js') &
  typeof import('../src/engine/chance/dice.js') &
  typeof import('../src/engine/play.js') &
  typeof import('../src/engine/verb.js') &
  typeof import('../src/games/list.js') &
  Pick<typeof import('../src/tables/storage/loading.js'), 'openTable'>;

export interface Build extends Modules {
  readonly name: string;
  /** The file that `node` runs. */
  readonly main: string;
}

async function load(name: string, folder: string, paths: readonly string[]): Promise<Build> {
  const build = { name, main: join(folder, 'dist/cli/main.js') };
  for (const path of [...paths, 'engine/play', 'engine/verb', 'games/list'])
    Object.assign(build, await import(pathToFileURL(join(folder, 'dist', `${path}.js`)).href));
  return build as Build;
}

export function checkout(): Promise<Build> {
  const engine = ['bots/bots', 'bots/seating', 'chance/committed-dice', 'chance/dice'].map((path) => `engine/${path}`);
  return load('the checkout', CHECKOUT, [...engine, 'tables/storage/loading']);
}

/** BENCH_RELEASE names a folder in which the build is kept for later runs. */
function folderForRelease(): string {
  if (process.env.BENCH_RELEASE) return resolve(process.env.BENCH_RELEASE);
  const folder = mkdtempSync(join(tmpdir(), 'shamble-release-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  return folder;
}

/** With the checkout's packages, so that only our own code differs. */
function buildRelease(): string {
  const folder = folderForRelease();
  if (existsSync(join(folder, 'dist/cli/main.js'))) return folder;
  console.log(`Building ${RELEASE.version} (${RELEASE.commit})`);
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', RELEASE.commit], { cwd: CHECKOUT, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  symlinkSync(join(CHECKOUT, 'node_modules'), join(folder, 'node_modules'));
  for (const args of [
    ['scripts/db.mjs', 'generate'],
    ['node_modules/typescript/bin/tsc', '--noCheck'],
  ])
    execFileSync(process.execPath, args, { cwd: folder, stdio: 'inherit' });
  return folder;
}

async function loadRelease(): Promise<Build> {
  const engine = ['bots', 'seating', 'committed-dice', 'dice'].map((path) => `engine/${path}`);
  const build = await load(RELEASE.version, buildRelease(), [...engine, 'tables/finding']);
  return { ...build, openTable: (build as Build & { opened: Build['openTable'] }).opened };
}

let released: Promise<Build> | undefined;

/** It is built when it is first needed. */
export function release(): Promise<Build> {
  return (released ??= loadRelease());
}
