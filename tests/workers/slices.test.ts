import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../src/store/database.js';
import { documents } from '../../src/tables/storage/documents.js';
import { range } from '../../src/util/lists.js';
import { DUEL } from '../support/duel.js';
import { startShamble } from '../support/shamble.js';

const GAMES = 60;

/** Counts how many documents of a kind are read or written in all, and at most within one turn of the event loop. */
function watch(kind, method: 'read' | 'write') {
  const counts = { all: 0, most: 0, now: 0 };
  const original = kind[method];
  const spy = vi.spyOn(kind, method).mockImplementation((document) => {
    if (counts.now++ === 0) setImmediate(() => (counts.now = 0));
    Object.assign(counts, { all: counts.all + 1, most: Math.max(counts.most, counts.now) });
    return original(document);
  });
  onTestFinished(() => spy.mockRestore());
  return counts;
}

async function withManyGames() {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  await shamble.slash(ada, 'game new', DUEL);
  await shamble.click(ada, await shamble.slash(ada, 'game abandon'), 'Abandon it');
  const db = await connect(shamble.location);
  const { log, seatings, ...row } = await db.gameTable.findFirstOrThrow({ include: { log: true, seatings: true } });
  for (const tableId of range(GAMES - 1).map((copy) => `copy-${copy}`)) {
    await db.$transaction([
      db.gameTable.createMany({ data: { ...row, id: tableId, document: row.document.replaceAll(row.id, tableId) } }),
      db.logEntry.createMany({ data: log.map((entry) => ({ ...entry, tableId, interactionId: null })) }),
      db.seating.createMany({ data: seatings.map((seating) => ({ ...seating, tableId })) }),
    ]);
  }
  await db.$disconnect();
  return { shamble, ada, entries: log.length };
}

test('/my export reads a person’s games and orders some at a time', async () => {
  const { shamble, ada, entries } = await withManyGames();
  const [tables, orders] = [watch(documents.table, 'read'), watch(documents.entry, 'read')];
  await shamble.slash(ada, 'my export');
  // The game that was copied has been read already.
  expect([tables.all, orders.all]).toEqual([GAMES - 1, GAMES * entries]);
  expect(tables.most).toBeLessThanOrEqual(20);
  expect(orders.most).toBe(entries);
});

test('/my forget changes one game at a time', async () => {
  const { shamble, ada } = await withManyGames();
  const question = await shamble.slash(ada, 'my forget');
  const tables = watch(documents.table, 'write');
  await shamble.click(ada, question, 'Forget me');
  expect(tables).toMatchObject({ all: GAMES, most: 1 });
  expect(await shamble.services.store.tables.idsNaming(ada.id, 'all')).toEqual([]);
});
