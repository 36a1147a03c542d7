import { expect, onTestFinished, test, vi } from 'vitest';
import { giveOrders } from '../../../src/tables/index.js';
import { stompTable } from '../../support/stomp.js';

/** Counts an interaction's reads of the table, and the checks of `move`'s last word before the order takes effect. */
async function countingTable() {
  const table = await stompTable();
  const { shamble } = table;
  const move = (await shamble.table()).game.verbs.find(({ name }) => name === 'move')!;
  const { tables, outbox } = shamble.services.store;
  const reads = [vi.spyOn(tables, 'byId'), vi.spyOn(tables, 'openIn'), vi.spyOn(tables, 'recentIn')];
  const check = vi.spyOn(move.args.to!, 'refuse');
  const effect = vi.spyOn(move, 'effect');
  onTestFinished(() => void vi.restoreAllMocks());
  // Delivering a post reads the table too, but is no part of the interaction.
  vi.spyOn(outbox, 'tablesDue').mockResolvedValue([]);
  async function count(act: () => Promise<unknown>) {
    await shamble.settle();
    vi.clearAllMocks();
    await act();
    const [firstEffect = 0] = effect.mock.invocationCallOrder;
    return {
      loads: reads.flatMap(({ mock }) => mock.calls).length,
      checks: check.mock.invocationCallOrder.filter((call) => call < firstEffect).length,
      effects: effect.mock.calls.length,
    };
  }
  return { ...table, count };
}

const ONCE = { loads: 1, checks: 1, effects: 1 };
/** A tap is first tried on an imagined state, to learn whether it could be undone. */
const REHEARSED = { loads: 1, checks: 3, effects: 2 };

test('a tap, a verb’s command and /do each load the table once, and a command checks its order once', async () => {
  const { shamble, ann, pieces, count } = await countingTable();
  const panel = await shamble.slash(ann, 'turn');
  expect({
    tap: await count(() => ann.click(panel, 'd4')),
    verb: await count(() => ann.slash('move', { piece: 'd4', target: 'c4' })),
    do: await count(() => ann.slash('do', { orders: 'move c4 b4' })),
  }).toEqual({ tap: REHEARSED, verb: ONCE, do: ONCE });
  expect(await pieces()).toBe('b4 h1 d5 a8');
  expect(await count(() => ann.click(panel, 'd4'))).toEqual({ loads: 1, checks: 0, effects: 0 });
});

test('Play my plan checks its order once', async () => {
  const { shamble, ann, ben, count } = await countingTable();
  await shamble.slash(ben, 'plan', { orders: 'move h1 h2' });
  await shamble.slash(ann, 'end');
  const panel = await shamble.slash(ben, 'turn');
  expect(await count(() => ben.click(panel, 'Play my plan'))).toEqual(ONCE);
});

test.each([
  ['game pause', {}],
  ['game abandon', {}],
  ['game resume', {}],
  ['game rematch', {}],
  ['plan', { orders: 'end' }],
  ['undo', {}],
])('/%s loads the table once', async (command, values) => {
  const { ann, count } = await countingTable();
  expect((await count(() => ann.slash(command, values))).loads).toBe(1);
});

test('an order that another change has overtaken is checked again, in the new position', async () => {
  const { shamble, ann, pieces, say } = await stompTable();
  const { tables } = shamble.services.store;
  const commit = tables.commit.bind(tables);
  vi.spyOn(tables, 'commit').mockImplementationOnce(async (overtaken) => {
    // As from the touch board, or another process. This one works on a person's commands one at a time.
    const actor = { userId: ann.id, requestId: 'first', moderates: false };
    await giveOrders(shamble.services, overtaken.table.id, actor, 'move d2 c2', { asks: 'always' });
    return commit(overtaken);
  });
  expect(await say(ann, 'move', { piece: 'd2', target: 'd3' })).toContain('`move d2 d3` was refused.');
  expect(await pieces()).toBe('c2 h1 d5 a8');
});
