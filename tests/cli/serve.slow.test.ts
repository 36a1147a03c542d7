import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inSession } from '../../src/store/session.js';
import { openStore } from '../../src/store/store.js';
import { newDatabase } from '../support/databases.js';
import { boardCalling, boardsIn, playRound, startAgainstBot, startHost } from '../support/process.js';

const oneLine = (start: string) => ({ code: 1, stderr: expect.stringMatching(new RegExp(`^${start}.*\n$`)) });
const REFUSED = oneLine('Discord refused DISCORD_TOKEN');

test('without a token, or with a wrong one, it ends with one line', async () => {
  const { serve } = await startHost();
  expect(await serve({ DISCORD_TOKEN: '' }).ended).toMatchObject(oneLine('DISCORD_TOKEN is not set'));
  expect(await serve({ DISCORD_TOKEN: 'wrong' }).ended).toMatchObject({ ...REFUSED, stdout: '' });
});

test('when Discord fails at the login, it ends with one line', async () => {
  const { discord, serve } = await startHost();
  discord.faults.onRequest = () => '500-before';
  expect(await serve().ended).toMatchObject(oneLine('Could not log in to Discord: Internal Server Error'));
});

test('when the database fails at the start, Discord is not blamed', async () => {
  const [{ serve }, location] = [await startHost(), await newDatabase('sqlite')];
  await (await openStore(location)).close();
  // The check before the login writes no real shard's heartbeat, so it passes.
  const fault = `CREATE TRIGGER fault BEFORE INSERT ON "Heartbeat" WHEN NEW.shard = 0 BEGIN SELECT RAISE(ABORT, 'no'); END`;
  await inSession(location, (session) => session.script(fault));
  expect(await serve({ DATABASE_URL: location.url }).ended).toMatchObject(oneLine('Could not use .*shamble.db: '));
});

test('when the bot runs out of memory, it ends with one line', async () => {
  const { serve } = await startHost();
  const cramped = serve({ NODE_OPTIONS: '--max-old-space-size=32' });
  expect(await cramped.ended).toMatchObject(oneLine('The bot ran out of memory'));
});

test('a token that dies later ends it with one line, and the post that met it is kept', async () => {
  const { discord, serve } = await startHost();
  const ada = discord.addUser('Ada');
  const first = serve();
  await first.online();
  discord.faults.onRequest = ({ path }) => (path.startsWith('/channels/') ? 0 : undefined);
  await ada.slash('game new', { game: 'stomp' });
  expect(await first.ended).toMatchObject(REFUSED);

  discord.faults.onRequest = () => undefined;
  const second = serve();
  await second.online();
  await discord.waitFor(() => discord.messagesIn().length === 1);
  discord.gateway.drop(4004);
  expect(await second.ended).toMatchObject(REFUSED);
});

test('SIGTERM lets an order that is in flight be answered and posted', async () => {
  const { discord, serve } = await startHost();
  const ada = discord.addUser('Ada');
  const bot = serve();
  await bot.online();
  await startAgainstBot(discord, ada);
  const seen = boardsIn(discord).length;
  discord.faults.onRequest = ({ path }) => void (path.endsWith('/callback') && bot.end('SIGTERM'));
  expect((await ada.slash('do', { orders: 'end' })).message!.content).toMatch(/The game waits for/);
  expect(await bot.ended).toMatchObject({ code: 0, stderr: expect.not.stringMatching(/warn|error/) });
  expect(boardsIn(discord).length).toBeGreaterThan(seen);
  expect(discord.gateway.connectedShards).toEqual([]);

  discord.faults.onRequest = () => undefined;
  await serve().online();
  await boardCalling(discord, ada, seen);
});

test('beside a running bot: a second is refused, doctor and backup work, and the backup plays on', async () => {
  const { discord, folder, run, serve } = await startHost({ token: 'a-secret-token' });
  const ada = discord.addUser('Ada');
  writeFileSync(join(folder, '.env'), 'LOG_LEVEL=debug\nMONITOR_PORT=0\nCOMMANDS_PER_MINUTE=50\n');
  const bot = serve();
  await bot.online();
  await startAgainstBot(discord, ada);

  Object.assign(discord.world.portal, { installScopes: undefined, isPublic: false });
  const live = ['doctor', '--live', discord.channel.id];
  const [second, doctor, backup] = await Promise.all([serve().ended, run(live).ended, run(['backup']).ended]);
  expect(second).toMatchObject(oneLine('Another Shamble is using .*shamble.db. Stop it first'));
  expect(doctor).toMatchObject({ code: 0, stdout: expect.stringMatching(/^(ok {4}[\w-]+: .+\n){14}$/) });
  expect(backup).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Wrote 1 game to shamble-/) });

  const [, port] = await bot.printed(/"host":"127\.0\.0\.1","port":(\d+)/);
  expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(200);
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  expect(metrics).toContain('shamble_interaction_seconds_count{outcome="done"} 3\n');
  expect(metrics).toMatch(/^shamble_posts_total\{outcome="done"\} [1-9]/m);

  const { stderr } = await bot.end('SIGTERM');
  const log = stderr.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
  expect(log).toContainEqual(expect.objectContaining({ level: 'debug', command: 'game', outcome: 'done' }));
  expect(stderr).not.toMatch(new RegExp(`${discord.token}|${ada.id}`));

  const file = readdirSync(folder).find((name) => name.endsWith('.jsonl.gz'))!;
  const moved = { DATABASE_URL: 'file:moved.db' };
  expect(await run(['restore', file]).ended).toMatchObject(oneLine('.*holds games or players already'));
  expect(await run(['restore', file], moved).ended).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Restored 1 game/),
  });
  await serve(moved).online();
  await playRound(discord, ada);
});

test('doctor says what to mend', async () => {
  const { discord, folder, run } = await startHost();
  writeFileSync(join(folder, 'notes.db'), 'no database '.repeat(99));
  const broken = await run(['doctor'], { DISCORD_TOKEN: 'wrong', DATABASE_URL: 'file:notes.db' }).ended;
  expect(broken.code).toBe(1);
  expect(broken.stdout).toMatch(/^MEND {2}Token: .*Reset it.*\nMEND {2}Database: .*not a database.*\nok {4}Fonts/);

  discord.addGuild('Strict').denied = new Set(['AttachFiles', 'ReadMessageHistory']);
  const { code, stdout } = await run(['doctor']).ended;
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /MEND {2}Permissions: .* 1 server.*authorize.*\n +"Strict" lacks Attach Files and Read Message/,
  );
  expect(stdout).toMatch(/ok {4}Database: .* is new/);
  expect(readdirSync(folder)).toEqual(['notes.db']);
});
