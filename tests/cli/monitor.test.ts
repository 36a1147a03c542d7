import { expect, onTestFinished, test, vi } from 'vitest';
import { Monitor } from '../../src/cli/monitor.js';
import { settingsFrom } from '../../src/cli/settings.js';
import { commitOf } from '../store/rows.js';
import { testSurroundings } from '../support/club.js';
import { newDatabase, storeAt } from '../support/databases.js';

async function startMonitor() {
  const { clock, clubOn } = testSurroundings();
  const club = clubOn(await storeAt(await newDatabase()));
  const info = vi.spyOn(club.log, 'info');
  const monitor = new Monitor(club);
  onTestFinished(() => monitor.close());
  await monitor.listen('127.0.0.1', 0);
  const { port } = info.mock.calls[0]![0];
  const get = async (path: string) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`);
    return `${response.status} ${await response.text()}`;
  };
  return { monitor, club, clock, port, get };
}

test('it is off unless a port is set, and then on loopback', () => {
  expect(settingsFrom({})).not.toHaveProperty('MONITOR_PORT');
  expect(settingsFrom({ MONITOR_PORT: '9464' }).MONITOR_HOST).toBe('127.0.0.1');
});

test('health needs both Discord and the database', async () => {
  const { monitor, club, port, get } = await startMonitor();
  expect(await get('/health')).toBe('503 Not connected to Discord.\n');
  monitor.bot = { isConnected: () => true };
  expect(await get('/health')).toBe('200 ok\n');
  vi.spyOn(club.store.uptime, 'heartbeats').mockRejectedValue(new Error('gone'));
  expect(await get('/health')).toBe('503 The database does not answer.\n');
  expect(await get('/')).toMatch(/^404/);
  await expect(new Monitor(club).listen('127.0.0.1', port)).rejects.toThrow(/MONITOR_PORT: .*already in use/);
});

test('the metrics show what is stored and what is waiting', async () => {
  const { monitor, club, clock, get } = await startMonitor();
  await club.store.tables.commit(commitOf('a', 0, { table: { dueAt: new Date(clock.now - 90_000) } }));
  await club.store.tables.commit(commitOf('b', 0, { table: { phase: 'finished' } }));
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
