import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newDatabase, postgresTest } from '../support/databases.js';
import { startAgainstBot, startHost } from '../support/process.js';

/** As on Windows on Arm, for which libsql has no binary. */
async function startHostWithoutLibsql() {
  const host = await startHost();
  writeFileSync(
    join(host.folder, 'no-libsql.cjs'),
    `const { dlopen } = process;
    process.dlopen = (module, path, ...more) => {
      if (path.includes('libsql')) throw new Error('No binary');
      return dlopen(module, path, ...more);
    };`,
  );
  return { ...host, serve: (env = {}) => host.serve({ NODE_OPTIONS: '--require ./no-libsql.cjs', ...env }) };
}

test('where libsql does not load, SQLite is refused in one line that says what to do', async () => {
  const { serve } = await startHostWithoutLibsql();
  expect(await serve().ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^SQLite's library does not load .*No binary.* Docker or WSL.*\n$/),
  });
});

postgresTest('and a game is played on PostgreSQL without it', async () => {
  const { url } = await newDatabase('postgresql');
  const { discord, serve } = await startHostWithoutLibsql();
  const bot = serve({ DATABASE_URL: url });
  await bot.online();
  await startAgainstBot(discord, discord.addUser('Ada'));
  expect(await bot.end('SIGTERM')).toMatchObject({ code: 0 });
});
