// Prisma's CLI downloads its schema engine, which a closed network forbids. Its wasm build compares schemas as well.
import { readFileSync } from 'node:fs';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as wasm from '@prisma/schema-engine-wasm/schema_engine_bg';

const binary = readFileSync(new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm')));
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary), { './schema_engine_bg.js': wasm });
wasm.__wbg_set_wasm(exports);
exports.__wbindgen_start?.();

const datamodel = (content) => ({ tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content }] });

/** The engine connects as it starts, though comparing two schemas needs no database. */
function nowhere(provider) {
  const identity = { provider: provider === 'sqlite' ? provider : 'postgres', adapterName: 'none' };
  const connect = async () => ({
    ...identity,
    queryRaw: async () => ({ columnNames: [], columnTypes: [], rows: [] }),
    executeRaw: async () => 0,
    executeScript: async () => {},
    dispose: async () => {},
  });
  return { ...identity, connect, connectToShadowDb: connect };
}

/** The SQL that turns one schema (or none) into another; nothing if they agree. */
export async function sqlBetween(provider, from, to) {
  const adapter = bindMigrationAwareSqlAdapterFactory(nowhere(provider));
  const engine = await wasm.SchemaEngine.new({ datamodels: [['schema.prisma', to]] }, () => {}, adapter);
  const { exitCode, stdout } = await engine.diff({
    from: from ? datamodel(from) : { tag: 'empty' },
    to: datamodel(to),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? undefined : stdout;
}

export function schemaFor(provider, source) {
  return source
    .replace('provider = "sqlite"', `provider = "${provider}"`)
    .replace('generated/sqlite', `generated/${provider}`);
}
