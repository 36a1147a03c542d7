import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, restore } from '../../../src/store/backup.js';
import { packFinishedGames } from '../../../src/tables/history/packing.js';
import { replayStep } from '../../../src/tables/history/recap.js';
import { exportGame, verifyRecord } from '../../../src/tables/history/records.js';
import { abandonTable } from '../../../src/tables/play/abandoning.js';
import { forget, isKnown, personalData } from '../../../src/tables/players/privacy.js';
import { loadTable } from '../../../src/tables/storage/loading.js';
import { range, sum } from '../../../src/util/lists.js';
import { HOUR } from '../../../src/util/time.js';
import { at, commitOf } from '../../store/rows.js';
import { contentsOf, newDatabase, onBothDatabases, sql, storeAt } from '../../support/databases.js';
import { DUEL } from '../../support/duel.js';
import { scratchFolder, testServices } from '../../support/services.js';
import { startShamble } from '../../support/shamble.js';

const OVER = { phase: 'finished', openChannelId: null };

onBothDatabases((provider) => {
  async function servicesAt(location) {
    const { clock, errors, servicesOn } = testServices();
    return { clock, errors, services: servicesOn(await storeAt(location)) };
  }

  test('0.2.0’s games shrink to under a quarter once they are over, and tell the same, also from a backup', async () => {
    const location = await newDatabase(provider);
    await restore(location, 'tests/fixtures/format-1.jsonl.gz');
    const { services, clock, errors } = await servicesAt(location);
    const ids = (await sql(location, `SELECT id FROM "GameTable" WHERE phase = 'running'`)).map(({ id }) => id);
    const [{ userId }] = await sql(location, 'SELECT "userId" FROM "Seating"');
    const told = async (from) => ({
      person: await personalData(from, userId),
      games: await Promise.all(
        ids.map(async (id) => {
          const { table } = await loadTable(from, id);
          const steps = await Promise.all(range(table.turn).map((index) => replayStep(from, table, index + 1)));
          return { steps, record: await exportGame(from, table) };
        }),
      ),
    });
    const bytesOf = (...models) => sum(models.flat().map((row) => row.length));
    for (const id of ids) await abandonTable(services, id, { userId, requestId: id, moderates: true }, true);
    const [before, loose] = [await told(services), await contentsOf(location)];

    await packFinishedGames(services);
    expect(await contentsOf(location)).toEqual(loose);
    clock.now += HOUR;
    await packFinishedGames(services);
    const packed = await contentsOf(location);
    expect(packed.turn).toEqual([]);
    expect(bytesOf(packed.logEntry, packed.logPack, packed.turnPack)).toBeLessThan(
      bytesOf(loose.logEntry, loose.turn) / 4,
    );
    expect(await told(services)).toEqual(before);
    for (const { record } of before.games) expect(verifyRecord(JSON.parse(record)).ok).toBe(true);

    const [file, target] = [join(scratchFolder(), 'backup.jsonl.gz'), await newDatabase(provider)];
    await backUp(location, file);
    await restore(target, file);
    expect((await told((await servicesAt(target)).services)).games).toEqual(before.games);

    await forget(services, userId);
    expect(await isKnown(services, userId)).toBe(false);
    expect((await contentsOf(location)).logPack.join()).not.toContain(userId);
    expect(errors).toEqual([]);
  });

  /** More rows than a pack holds, by two people and by nobody. */
  async function longGame() {
    const location = await newDatabase(provider);
    const store = await storeAt(location);
    const log = range(900).map((index) => ({
      ...{ number: index + 1, interactionId: null, userId: ['ada', 'bea', null][index % 3] },
      ...{ at: at(index), document: `entry ${index} 🧟` },
    }));
    const turns = range(40).map((index) => ({ number: index + 1, document: `${index}`, scene: 'a', state: 'b' }));
    await store.tables.commit(commitOf('a', 0, { table: OVER, log, turns }));
    await store.tables.commit(commitOf('running', 0));
    const read = () =>
      Promise.all([
        store.history.log('a'),
        store.history.log('a', 'bea'),
        store.history.turnsBetween('a', 15, 50),
        ...[1, 16, 17, 40, 41].map((number) => store.history.turn('a', number)),
      ]);
    return { ...store, location, read };
  }

  test('a long game reads the same before, while and after two processes pack it', async () => {
    const { packs, read } = await longGame();
    const before = await read();
    expect(before.slice(0, 3).map(({ length }) => length)).toEqual([900, 300, 26]);
    const [table, ...others] = await packs.unpackedSince(at(900));
    expect(others).toEqual([]);
    let isDone = false;
    const packing = Promise.all([packs.pack(table), packs.pack(table)]).finally(() => (isDone = true));
    while (!isDone) expect(await read()).toEqual(before);
    await packing;
    // Each may have given way to the other.
    for (const left of await packs.unpackedSince(at(900))) await packs.pack(left);
    expect(await read()).toEqual(before);
    expect(await packs.unpackedSince(at(900))).toEqual([]);
  });

  test('someone who is forgotten while their game is packed stays forgotten, and a later entry is packed too', async () => {
    const { packs, history, tables, location } = await longGame();
    const packAll = async () => {
      for (const table of await packs.unpackedSince(at(9999))) await packs.pack(table);
    };
    await Promise.all([packAll(), history.forget('ada')]);
    const late = { number: 901, interactionId: null, userId: null, at: at(901), document: 'late' };
    await tables.commit(commitOf('a', 1, { table: OVER, log: [late], turns: [] }));
    await packAll();
    expect(await history.tablesActedAt('ada')).toEqual([]);
    expect(await history.log('a')).toHaveLength(901);
    expect(await sql(location, `SELECT number FROM "LogEntry" WHERE "tableId" = 'a'`)).toEqual([]);
  });
});

test('the bot packs a game by itself, and still replays it', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  await shamble.slash(ada, 'game new', DUEL);
  await shamble.slash(bea, 'game join');
  await shamble.slash(ada, 'game start');
  await shamble.slash(ada, 'do', { orders: 'end' });
  await shamble.click(ada, await shamble.slash(ada, 'game abandon'), 'Abandon it');
  const { content } = await shamble.slash(ada, 'replay', { turn: 2 });
  await shamble.restart(HOUR);
  expect((await shamble.table()).row.packed).toBe(true);
  expect((await shamble.slash(ada, 'replay', { turn: 2 })).content).toBe(content);
});
