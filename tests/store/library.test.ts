import { expect, test } from 'vitest';
import { range } from '../../src/util/lists.js';
import { newDatabase, onBothDatabases, storeAt } from '../support/databases.js';
import { at, commitOf } from './rows.js';

const entry = (id: string) => ({
  ...{ id, guildId: '1', key: 'dash', gameId: 'zones', authorId: 'ada' },
  ...{ document: '', upload: 'secret', createdAt: at(0), dueAt: at(0) },
});

onBothDatabases((provider) => {
  test('of racing tables with one id, one is saved, with its campaign’s file and one result', async () => {
    const { tables, library, servers } = await storeAt(await newDatabase(provider));
    await library.add(entry('e'));
    const more = (n: number) => ({ campaignFile: `file ${n}`, libraryResult: { entryId: 'e', won: true } });
    const results = await Promise.all(range(8).map((n) => tables.commit(commitOf('a', 0, more(n)))));
    expect(results.filter((result) => result === 'stale')).toHaveLength(7);
    expect(await tables.campaignFile('a')).toBe(`file ${results.indexOf('saved')}`);
    expect(await library.list({ guildId: '1' })).toMatchObject([{ tablesWon: 1, tablesLost: 0 }]);
    await servers.purge('1');
    expect([await tables.campaignFile('a'), await library.byId('e')]).toEqual([undefined, null]);
  });

  test('racing processes add a title once, lease it once and count a bots’ game once', async () => {
    const { library } = await storeAt(await newDatabase(provider));
    expect((await Promise.all(range(8).map((n) => library.add(entry(`${n}`))))).filter(Boolean)).toHaveLength(1);
    const leased = (await Promise.all(range(8).map(() => library.lease(at(1), at(9))))).filter(Boolean);
    expect(leased).toHaveLength(1);
    await library.release(leased[0]!, { botsWon: 1, botsLost: 0, dueAt: at(2) });
    await library.release(leased[0]!, { botsWon: 0, botsLost: 1, dueAt: at(2) });
    expect(await library.list({ authorId: 'ada' })).toMatchObject([{ botsWon: 1, botsLost: 0 }]);
  });
});
