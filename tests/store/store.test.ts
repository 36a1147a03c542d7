import { expect, test, vi } from 'vitest';
import { locationOf } from '../../src/store/location.js';
import { openStore } from '../../src/store/store.js';
import { range } from '../../src/util/lists.js';
import { newDatabase, onBothDatabases, postgresTest, sql, storeAt } from '../support/databases.js';
import { at, commitOf } from './rows.js';

onBothDatabases((provider) => {
  const withTable = async (table = {}) => {
    const location = await newDatabase(provider);
    const store = await storeAt(location);
    expect(await store.tables.commit(commitOf('a', 0, { table, interactionId: 'first' }))).toBe('saved');
    return { ...store, location };
  };

  test('of racing processes one gets an inbox and one a live post, and a change during an edit still counts', async () => {
    const { tables, inboxes, livePosts, outbox } = await withTable();
    const held = [{ number: 9, userId: 'ada', nonce: 'n', document: '', dueAt: at(1) }];
    await tables.commit(commitOf('a', 1, { held }));
    expect(await inboxes.due(at(5), 10)).toEqual([{ userId: 'ada', dueAt: at(1) }]);
    expect(await inboxes.withWorkDue(['ada', 'bea'], at(5))).toEqual(['ada']);
    const leases = await Promise.all(range(10).map(() => inboxes.lease('ada', at(5), at(25))));
    expect(leases.filter(Boolean)).toHaveLength(1);
    const live = [{ messageId: 'm', tableId: 'a', channelId: 'a', document: '', drawn: '' }];
    const step = { document: '', givenBack: await inboxes.heldFor('ada'), live };
    const commits = await Promise.all(range(3).map(() => inboxes.commit('ada', at(25), step)));
    expect([commits.filter(Boolean).length, await outbox.size(), await inboxes.heldFor('ada')]).toEqual([1, 3, []]);

    const rows = (await Promise.all(range(10).map(() => livePosts.lease('m', at(5), at(25))))).flat();
    expect(rows).toHaveLength(1);
    await tables.commit(commitOf('a', 2, { outdates: at(6) }));
    expect(await livePosts.stale(at(6), 10)).toEqual([]);
    await livePosts.release(rows, 'drawn');
    expect(await livePosts.stale(at(6), 10)).toEqual(['m']);
  });

  test('of 50 racing changes one is saved, and only its rows', async () => {
    const { tables, history, outbox } = await withTable();
    const results = await Promise.all(
      range(50).map((n) => tables.commit(commitOf('a', 1, { table: { document: `${n}` }, interactionId: `${n}` }))),
    );
    const winner = `${results.indexOf('saved')}`;
    expect(results.filter((result) => result === 'stale')).toHaveLength(49);
    expect(await tables.byId('a')).toMatchObject({ revision: 2, document: winner });
    expect((await history.log('a')).map(({ interactionId }) => interactionId)).toEqual(['first', winner]);
    expect(await outbox.size()).toBe(2);
  });

  test('a change whose last row fails leaves nothing behind', async () => {
    const { tables, history, outbox } = await withTable();
    const clashing = commitOf('a', 1, { outbox: commitOf('a', 0).outbox, dropTurnsFrom: 1, seatings: [] });
    await expect(tables.commit(clashing)).rejects.toMatchObject({ code: 'P2002' });
    expect(await tables.byId('a')).toMatchObject({ revision: 1, document: 'a 1' });
    expect(await history.log('a')).toHaveLength(1);
    expect(await history.turnsBetween('a', 1, 2)).toEqual([{ number: 1, document: 'a 1' }]);
    expect(await history.undoState('a', 1)).toBeUndefined();
    expect(await tables.idsNaming('ada', 'open')).toEqual(['a']);
    expect(await outbox.size()).toBe(1);
  });

  test('an interaction is saved once, at this table or another', async () => {
    const { tables } = await withTable();
    expect(await tables.commit(commitOf('a', 1, { interactionId: 'first' }))).toBe('repeated');
    expect(await tables.commit(commitOf('b', 0, { interactionId: 'first' }))).toBe('repeated');
    expect(await tables.byId('a')).toMatchObject({ revision: 1 });
    expect(await tables.byId('b')).toBeNull();
  });

  test('a channel has one open game, however many race for it', async () => {
    const { tables } = await withTable();
    const open = (id: string) => tables.commit(commitOf(id, 0, { table: { openChannelId: 'a' } }));
    expect(await open('b')).toBe('channel-taken');
    await tables.commit(commitOf('a', 1, { table: { openChannelId: null } }));
    expect((await Promise.all(['b', 'c', 'd'].map(open))).sort()).toEqual(['channel-taken', 'channel-taken', 'saved']);
  });

  test('a due table is leased to one taker, until the lease ends or the table changes', async () => {
    const { tables } = await withTable({ dueAt: at(10) });
    expect(await tables.lease('a', 1, at(9), at(29))).toBe(false);
    const leased = await Promise.all(range(10).map(() => tables.lease('a', 1, at(10), at(30))));
    expect(leased.filter(Boolean)).toHaveLength(1);
    expect(await tables.due(at(29), 9)).toEqual([]);
    expect(await tables.due(at(30), 9)).toMatchObject([{ id: 'a' }]);
    await tables.commit(commitOf('a', 1, { table: { dueAt: at(11) } }));
    expect(await tables.lease('a', 1, at(30), at(50))).toBe(false);
    expect(await tables.due(at(11), 9)).toMatchObject([{ id: 'a', revision: 2 }]);
  });

  test('a leased message holds back those behind it, and no other table’s', async () => {
    const { tables, outbox } = await withTable();
    await tables.commit(commitOf('a', 1));
    await tables.commit(commitOf('b', 0));
    const taken = await Promise.all(range(10).map(() => outbox.leaseFirst('a', at(1), at(21))));
    expect(taken.filter(Boolean)).toMatchObject([{ number: 1, attempts: 0, firstTriedAt: null }]);
    expect(await outbox.tablesDue(at(20), 9)).toEqual(['b']);
    expect(await outbox.leaseFirst('a', at(21), at(41))).toMatchObject({ number: 1, attempts: 1, firstTriedAt: at(1) });
    await outbox.remove('a', 1);
    expect(await outbox.leaseFirst('a', at(22), at(42))).toMatchObject({ number: 2 });
  });

  test('a message that was hurried while in flight is not put off by that try', async () => {
    const { outbox } = await withTable();
    await outbox.leaseFirst('a', at(1), at(21));
    await outbox.hurry(at(2), 'a');
    await outbox.putOff('a', 1, at(21), at(9999));
    expect(await outbox.leaseFirst('a', at(2), at(22))).toBeDefined();
    await outbox.putOff('a', 1, at(22), at(9999));
    expect(await outbox.tablesDue(at(9998), 9)).toEqual([]);
  });

  test('text that looks like SQL stays text', async () => {
    const document = `'); DROP TABLE "GameTable"; -- $1 ? 🧟`;
    const { tables } = await withTable({ document });
    expect(await tables.byId('a')).toMatchObject({ document });
    expect(await tables.byId(document)).toBeNull();
  });
});

postgresTest('the store outlives the loss of its connections', async () => {
  const location = await newDatabase('postgresql');
  const { tables } = await storeAt(location);
  await tables.commit(commitOf('a', 0));
  const others = 'FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()';
  expect(await sql(location, `SELECT pg_terminate_backend(pid) ${others}`)).not.toEqual([]);
  await vi.waitFor(async () => expect(await tables.commit(commitOf('a', 1))).toBe('saved'), 30_000);
});

postgresTest('a wrong password or database is named, without the password', async () => {
  const url = new URL((await newDatabase('postgresql')).url);
  const failure = (change: object) => openStore(locationOf(Object.assign(new URL(url), change).href)).catch(String);
  const wrong = await failure({ username: 'nobody', password: 'hunter2' });
  expect(wrong).toMatch(/Could not use PostgreSQL at .*"nobody".*Check DATABASE_URL/);
  expect(wrong).not.toContain('hunter2');
  expect(await failure({ pathname: 'shamble_absent' })).toMatch(/"shamble_absent" does not exist/);
});

test.each([
  'mysql://localhost/shamble',
  'shamble.db',
  'file:',
  'file://shamble.db',
  'postgresql://ada:pa#ss@localhost',
])('the address %s is refused', (url) =>
  expect(() => locationOf(url)).toThrow(/^DATABASE_URL must be file:PATH or postgresql:/),
);
