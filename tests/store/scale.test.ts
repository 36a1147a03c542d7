import { expect, onTestFinished, test, vi } from 'vitest';
import { HistoryStore } from '../../src/store/history.js';
import { inSession } from '../../src/store/session.js';
import { SqliteConnection } from '../../src/store/sqlite-connection.js';
import { openDatabase } from '../../src/store/store.js';
import { range, unique } from '../../src/util/lists.js';
import { DAY } from '../../src/util/time.js';
import { newDatabase } from '../support/databases.js';
import { DUEL } from '../support/duel.js';
import { startShamble } from '../support/shamble.js';
import { commitOf } from './rows.js';

/** These have a row only for each shard, each post that is on its way, and each season. */
const SMALL = ['Heartbeat', 'OutboxMessage', 'Season'];

test('no query of a game, a person’s lists or a day’s waiting reads a whole database table', async () => {
  const shamble = await startShamble({ channels: ['one', 'two', 'three'] });
  const [ada, bea] = shamble.users;
  const execute = vi.spyOn(SqliteConnection.prototype, 'execute');
  onTestFinished(() => execute.mockRestore());
  for (const channel of shamble.channels) {
    [ada.channel, bea.channel] = [channel, channel];
    await shamble.slash(ada, 'game new', DUEL);
    await shamble.slash(bea, 'game join');
    await shamble.slash(ada, 'game start');
    await shamble.slash(ada, 'turn');
    for (const user of [ada, bea]) await shamble.slash(user, 'do', { orders: 'end' });
  }
  await shamble.slash(ada, 'my timezone', { zone: 'Europe/London' });
  for (const command of ['games', 'recap', 'replay', 'my export']) await shamble.slash(ada, command);
  await shamble.pass(DAY);

  const queries = unique(execute.mock.calls.map(([{ sql }]) => sql));
  const scans = await inSession(shamble.location, async (session) => {
    const found: string[] = [];
    for (const sql of queries.filter((each) => /^(SELECT|UPDATE|DELETE)/.test(each))) {
      for (const { detail } of await session.rows(`EXPLAIN QUERY PLAN ${sql}`)) {
        const table = /^SCAN main\.(\w+)/.exec(String(detail))?.[1];
        if (table && !SMALL.includes(table)) found.push(`${table}: ${sql.split('WHERE')[1]}`);
      }
    }
    return found;
  });
  expect(queries.length).toBeGreaterThan(40);
  expect(scans).toEqual([]);
});

test('a person’s results are read in order, however many more there are than a query can list', async () => {
  const { db, close } = await openDatabase(await newDatabase());
  onTestFinished(close);
  const ids = range(1100).map((index) => `t${index}`);
  await db.gameTable.createMany({ data: ids.map((id) => ({ ...commitOf(id, 0).table, revision: 1 })) });
  await db.seating.createMany({ data: ids.map((tableId) => ({ tableId, seat: '', userId: 'ada' })) });
  const ended = ids.slice(1);
  await db.result.createMany({
    data: ended.map((tableId, index) => ({ tableId, gameId: 'stomp', endedAt: new Date(-index), document: '' })),
  });
  const read: string[] = [];
  for await (const slice of new HistoryStore(db).results({ userId: 'ada' }))
    read.push(...slice.map(({ tableId }) => tableId));
  expect(read).toEqual(ended.reverse());
});
