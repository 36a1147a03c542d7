import { expect, onTestFinished, test, vi } from 'vitest';
import { Monitor } from '../../src/cli/monitor.js';
import { settingsFrom } from '../../src/cli/settings.js';
import { inSession } from '../../src/store/session.js';
import { commitOf } from '../store/rows.js';
import {
  contentsOf,
  damage,
  damagePage,
  newDatabase,
  onBothDatabases,
  postgresTest,
  setReadOnly,
  sql,
  storeAt,
} from '../support/databases.js';
import { testServices } from '../support/services.js';

async function startMonitor(provider = 'sqlite') {
  const location = await newDatabase(provider);
  const { clock, servicesOn } = testServices();
  const services = servicesOn(await storeAt(location));
  const info = vi.spyOn(services.log, 'info');
  const monitor = new Monitor(services);
  onTestFinished(() => monitor.close());
  await monitor.listen('127.0.0.1', 0);
  const { port } = info.mock.calls[0]![0];
  const get = async (path: string) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`);
    return `${response.status} ${await response.text()}`;
  };
  return { monitor, services, clock, port, get, location };
}

/** A connected bot with three open games. */
async function startPlaying(provider = 'sqlite') {
  const { monitor, services, get, location } = await startMonitor(provider);
  const { tables } = services.store;
  monitor.bot = { isConnected: () => true };
  for (const id of ['a', 'b', 'c']) await tables.commit(commitOf(id, 0, { table: { document: id.repeat(20_000) } }));
  return {
    location,
    /** Sets a pragma on the bot's own connection. */
    pragma: (text: string) => tables.db.$queryRawUnsafe(`PRAGMA ${text}`),
    order: async (id = 'a') =>
      tables.commit(commitOf(id, (await tables.byId(id))!.revision, { table: { document: 'x'.repeat(60_000) } })),
    expectHealth: (text: string) => expect.poll(() => get('/health'), { timeout: 20_000, interval: 200 }).toMatch(text),
  };
}

test('it is off unless a port is set, and then on loopback', () => {
  expect(settingsFrom({})).not.toHaveProperty('MONITOR_PORT');
  expect(settingsFrom({ MONITOR_PORT: '9464' }).MONITOR_HOST).toBe('127.0.0.1');
});

test('health needs both Discord and the database', async () => {
  const { monitor, services, port, get } = await startMonitor();
  expect(await get('/health')).toBe('503 Not connected to Discord.\n');
  monitor.bot = { isConnected: () => true };
  expect(await get('/health')).toBe('200 ok\n');
  const health = () => expect.poll(() => get('/health'), { timeout: 20_000, interval: 200 });
  const rehearse = vi.spyOn(services.store, 'rehearse').mockReturnValue(new Promise(() => {}));
  await health().toBe('503 The database does not answer, or fails. See the log.\n');
  rehearse.mockRestore();
  await health().toBe('200 ok\n');
  expect(await get('/')).toMatch(/^404/);
  await expect(new Monitor(services).listen('127.0.0.1', port)).rejects.toThrow(/MONITOR_PORT: .*already in use/);
});

test('health fails while the disk has room for a heartbeat but not for a turn', async () => {
  const { pragma, order, expectHealth } = await startPlaying();
  const [{ page_count }] = await pragma('page_count');
  await pragma(`max_page_count = ${Number(page_count) + 2}`);
  await expectHealth('503 The database is on a full disk. Make room on it.');
  await expect(order()).rejects.toThrow('full');
  await pragma('max_page_count = 100000');
  await expectHealth('200 ok');
  expect(await order()).toBe('saved');
});

test.each(['GameTable', 'LogEntry_interactionId_key'])('health fails while %s is damaged', async (name) => {
  const { location, order, expectHealth } = await startPlaying();
  const mend = await damage(location, name);
  await expectHealth('503 The database is damaged. ');
  await expect(order()).rejects.toThrow('malformed');
  mend();
  await expectHealth('200 ok');
  expect(await order()).toBe('saved');
});

test('health bears the loss of one game, but not of most', async () => {
  const { location, pragma, order, expectHealth } = await startPlaying();
  await pragma('wal_checkpoint(TRUNCATE)');
  const pages = await sql(
    location,
    `SELECT pageno FROM dbstat WHERE name = 'GameTable' AND path LIKE '%+000000' ORDER BY path`,
  );
  damagePage(location, pages[0].pageno);
  await expectHealth('200 ok');
  await expect(order('a')).rejects.toThrow('malformed');
  damagePage(location, pages[1].pageno);
  await expectHealth('503 The database is damaged. ');
});

test('health fails while another program locks the file', async () => {
  const { location, pragma, order, expectHealth } = await startPlaying();
  await pragma('busy_timeout = 0');
  await inSession(location, async (session) => {
    await session.rows('BEGIN IMMEDIATE');
    await expectHealth('503 The database is locked by another program. ');
    await session.rows('ROLLBACK');
  });
  await expectHealth('200 ok');
  expect(await order()).toBe('saved');
});

postgresTest('health fails while PostgreSQL is read-only', async () => {
  const { location, order, expectHealth } = await startPlaying('postgresql');
  await setReadOnly(location, true);
  await expectHealth('503 The database is read-only');
  await expect(order()).rejects.toThrow('read-only');
  await setReadOnly(location, false);
  await expectHealth('200 ok');
  expect(await order()).toBe('saved');
});

onBothDatabases((provider) => {
  test('a health check changes no row, and does not mind documents that cannot be read', async () => {
    const { location, expectHealth } = await startPlaying(provider);
    const before = await contentsOf(location);
    await expectHealth('200 ok');
    expect(await contentsOf(location)).toEqual(before);
  });
});

test('the metrics show what is stored and what is waiting', async () => {
  const { monitor, services, clock, get } = await startMonitor();
  await services.store.tables.commit(commitOf('a', 0, { table: { dueAt: new Date(clock.now - 90_000) } }));
  await services.store.tables.commit(commitOf('b', 0, { table: { phase: 'finished' } }));
  monitor.posted('delayed');
  expect((await get('/metrics')).split('\n')).toEqual(
    expect.arrayContaining([
      'shamble_games{phase="running"} 1',
      'shamble_games{phase="finished"} 1',
      'shamble_outbox_messages 2',
      'shamble_overdue_seconds 90',
      'shamble_connected 0',
      'shamble_posts_total{outcome="delayed"} 1',
    ]),
  );
});
