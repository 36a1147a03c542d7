import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { runProgram } from '../../src/cli/program.js';
import { sqliteAt } from '../../src/store/location.js';
import { failNext, isPost, startDuel } from '../discord/helpers.js';
import { contentsOf, sql } from '../support/databases.js';
import { startHost } from '../support/process.js';
import { scratchFolder } from '../support/services.js';
import { startShamble } from '../support/shamble.js';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  process.exitCode = undefined;
});

/** Runs a command in this process, and gives the lines that it prints. */
async function run(args: string[], env: Record<string, string>) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const printed = vi.spyOn(console, 'log').mockReset().mockReturnValue();
  await runProgram(args);
  return printed.mock.calls.map(([line]) => line as string);
}

/** An application that was set up as docs/hosting.md says. */
async function startDoctor() {
  const { discord, folder } = await startHost();
  Object.assign(discord.world.portal, { installScopes: undefined, isPublic: false });
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: `file:${folder}/shamble.db`,
  };
  const doctor = (args: string[] = [], more = {}) => run(['doctor', ...args], { ...env, ...more });
  return { discord, doctor, live: (channel = discord.channel.id) => doctor(['--live', channel]) };
}

const toMend = (lines: string[]) => lines.filter((line) => !line.startsWith('ok'));

test('doctor names each of the Portal’s defaults that defeats the guide', async () => {
  const { discord, doctor } = await startDoctor();
  const { portal } = discord.world;
  expect(toMend(await doctor())).toEqual([]);
  Object.assign(portal, { installScopes: ['applications.commands'], isPublic: true });
  expect(toMend(await doctor())).toEqual([
    expect.stringMatching(/^MEND {2}Portal: .*set Install Link to None/),
    expect.stringMatching(/^MEND {2}Contact: .*Set CONTACT/),
  ]);
  portal.installScopes.push('bot');
  expect(toMend(await doctor([], { CONTACT: 'me' }))).toEqual([expect.stringContaining('Privacy Policy URL')]);
  portal.privacyUrl = 'https://example.org';
  expect(toMend(await doctor([], { CONTACT: 'me' }))).toEqual([]);
  expect(discord.world.commands).toEqual([]);
});

test('doctor checks the touch board only where there is one, and knows whether it is this bot’s', async () => {
  const { doctor } = await startDoctor();
  const { services, discord } = await startShamble({ web: true });
  const { url } = services.links!;
  const aboutBoard = async (env = {}) => (await doctor([], env)).filter((line) => line.includes('Touch board'));
  const itsOwn = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  expect(await aboutBoard()).toEqual([]);
  expect(await aboutBoard({ ...itsOwn, PUBLIC_URL: url })).toEqual([`ok    Touch board: It answers at ${url}`]);
  expect(await aboutBoard({ ...itsOwn, PUBLIC_URL: `${url}elsewhere/` })).toEqual([
    expect.stringMatching(/^MEND {2}Touch board: .*404, but not as this bot/),
  ]);
  expect(process.exitCode).toBe(1);
});

test.each([undefined, 'announcement'] as const)(
  'doctor --live does each step, pings nobody and cleans up (%s)',
  async (kind) => {
    const { discord, live } = await startDoctor();
    const channel = discord.addChannel('test', discord.guild, { kind });
    const posts = failNext({ discord }, isPost);
    const lines = await live(`https://discord.com/channels/${discord.guild.id}/${channel.id}`);
    expect(lines.slice(-8)).toEqual([
      expect.stringMatching(/^ok {4}Register: \d+ commands were registered/),
      'ok    Channel: The bot can see "test".',
      expect.stringMatching(/^ok {4}Board: .* a picture of \d+ by \d+ pixels/),
      ...['Nonce', 'History', 'Edit', 'Thread'].map((step) => expect.stringMatching(`^ok {4}${step}: `)),
      'ok    Clean-up: 2 posts deleted. The thread is archived, since only a moderator can delete it.',
    ]);
    expect(process.exitCode).toBeUndefined();
    expect(posts).toHaveLength(3);
    expect(posts[1]!.body).toEqual(posts[0]!.body);
    expect(discord.threads).toMatchObject([{ archived: true }]);
    expect([channel, ...discord.threads].flatMap((each) => discord.messagesIn(each))).toEqual([]);
    expect([...discord.notifications, ...discord.gateway.connectedShards]).toEqual([]);
    expect((await live()).at(-8)).toMatch(/commands are up to date/);
  },
);

test('doctor --live reports a step that fails, goes on with the rest, and still cleans up', async () => {
  const { discord, live } = await startDoctor();
  discord.deny(discord.channel, ['ReadMessageHistory', 'CreatePublicThreads']);
  discord.faults.onRequest = ({ method, body }) => {
    // A Discord that ignores nonces.
    if (method === 'POST') delete body.enforce_nonce;
    return method === 'PUT' ? 30034 : undefined;
  };
  expect(toMend(await live())).toEqual([
    expect.stringMatching(/^MEND {2}Register: Discord answered 30034/),
    'MEND  Nonce: The board appeared twice.',
    expect.stringMatching(/^MEND {2}History: .*Read Message History/),
    expect.stringMatching(/^MEND {2}Thread: Discord answered 50013: .*needs Create Public Threads and Send/),
  ]);
  expect(process.exitCode).toBe(1);
  expect(discord.messagesIn()).toEqual([]);
});

test.each([
  [50013, /needs Send Messages and Attach Files in that channel/],
  [400001, /boards as text/],
])('doctor --live says what a refused board (%i) means, and goes on to the thread', async (code, advice) => {
  const { discord, live } = await startDoctor();
  discord.faults.onRequest = (request) =>
    isPost(request) && request.path.includes(discord.channel.id) ? code : undefined;
  const lines = await live();
  expect(toMend(lines)).toEqual([expect.stringMatching(advice)]);
  expect(lines.at(-1)).toMatch(/^ok {4}Clean-up: 1 post deleted/);
});

test('doctor --live needs the id of a text channel that the bot can see', async () => {
  const { discord, live } = await startDoctor();
  await expect(live('#games')).rejects.toThrow('Copy Channel ID');
  expect((await live('123456789012345678')).at(-1)).toMatch(/^MEND {2}Channel: .*10003.*not of its server/);
  expect((await live(discord.world.addThread(discord.channel, 'Chat').id)).at(-1)).toMatch(/Name a text channel/);
});

test('the host can forget an id, and is told when the database does not know it', async () => {
  const { shamble, ada, bea } = await startDuel();
  await shamble.slash(bea, 'my reminders', { dm: true });
  await expect(run(['forget', bea.id], { DATABASE_URL: shamble.location.url })).rejects.toThrow('Stop it first');

  const stopped = sqliteAt(join(scratchFolder(), 'stopped.db'));
  const forget = (id: string) => run(['forget', id], { DATABASE_URL: stopped.url });
  await expect(forget(bea.id)).rejects.toThrow('holds nobody. Check DATABASE_URL');
  await sql(shamble.location, `VACUUM INTO '${stopped.path}'`);
  expect(await forget(`<@${bea.id}>`)).toEqual([expect.stringContaining(`Forgot ${bea.id}`)]);
  const left = JSON.stringify(await contentsOf(stopped));
  expect([left.includes(bea.id), left.includes(ada.id), left.includes('A player has left')]).toEqual([
    false,
    true,
    true,
  ]);
  await expect(forget(bea.id)).rejects.toThrow(`holds nothing about ${bea.id}`);
  await expect(forget('Bea')).rejects.toThrow('Copy User ID');
});
