// npm run db -- generate | new NAME | check
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { schemaFor, sqlBetween } from './schema-engine.mjs';

const PROVIDERS = ['sqlite', 'postgresql'];
const SNAPSHOT = 'prisma/migrations/snapshot.prisma';
const schema = readFileSync('prisma/schema.prisma', 'utf8');

function generate() {
  const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
  // Any existing file stops the CLI from downloading an engine that `generate` never runs.
  const env = { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  for (const provider of PROVIDERS) {
    const path = `prisma/${provider}.gen.prisma`;
    writeFileSync(path, schemaFor(provider, schema));
    execFileSync(process.execPath, [prisma, 'generate', `--schema=${path}`], { env, stdio: 'pipe' });
  }
}

async function* unmigrated() {
  const last = existsSync(SNAPSHOT) ? readFileSync(SNAPSHOT, 'utf8') : '';
  for (const provider of PROVIDERS) {
    const sql = await sqlBetween(provider, schemaFor(provider, last), schemaFor(provider, schema));
    if (sql) yield { provider, sql };
  }
}

const [command, name] = process.argv.slice(2);
if (command === 'generate') {
  generate();
} else if (command === 'check') {
  for await (const { provider, sql } of unmigrated()) {
    console.error(`The ${provider} schema changed without a migration:\n${sql}`);
    process.exitCode = 1;
  }
} else if (command === 'new' && /^\w+$/.test(name ?? '')) {
  const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
  for await (const { provider, sql } of unmigrated()) {
    const folder = `prisma/migrations/${provider}/${stamp}_${name}`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/migration.sql`, sql);
    console.log(`Wrote ${folder}/migration.sql`);
  }
  writeFileSync(SNAPSHOT, schema);
} else {
  console.error('Usage: npm run db -- generate | new NAME | check');
  process.exitCode = 2;
}
