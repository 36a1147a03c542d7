import { expect, test } from 'vitest';
import { checkOrder } from '../../../src/engine/orders/checked.js';
import { order } from '../../../src/engine/verb.js';
import { playOrder } from '../../../src/tables/play/play-order.js';
import { orDecline } from '../../../src/tables/refusal.js';
import { ownSeat } from '../../../src/tables/seats/queries.js';
import { changeTable } from '../../../src/tables/storage/change.js';
import type { Draft } from '../../../src/tables/storage/draft.js';
import { HOUR } from '../../../src/util/time.js';
import { stompTable } from '../../support/stomp.js';

async function tableToChange() {
  const table = await stompTable();
  const { shamble, ann } = table;
  const loaded = await shamble.table();
  const actor = { userId: ann.id, requestId: 'a request', moderates: false };
  return {
    ...table,
    loaded,
    change: (alter: (draft: Draft) => unknown) => changeTable(shamble.services, loaded, actor, alter),
    revision: async () => (await shamble.table()).row.revision,
  };
}

test('a change that alters its draft and records nothing fails, and saves nothing', async () => {
  const { loaded, change, revision } = await tableToChange();
  const forgetful: ((draft: Draft) => unknown)[] = [
    ({ table }) => (table.seats[0]!.briefed = true),
    (draft) => (draft.state = structuredClone(draft.state)),
    (draft) => draft.announce(['News']),
    (draft) => (draft.dropTurnsFrom = 1),
  ];
  for (const alter of forgetful) await expect(change(alter)).rejects.toThrow(/draft\.record/);
  expect(await revision()).toBe(loaded.row.revision);
  expect(loaded.table.seats[0]!.briefed).toBe(false);
});

test('a change that only looks or asks saves nothing, though the clocks have run', async () => {
  const { shamble, ann, say, loaded, change, revision } = await tableToChange();
  await shamble.pass(HOUR);
  expect(await change(({ game, state }) => game.status(state).round)).toBe(1);
  expect(await say(ann, 'game abandon')).toContain('That cannot be undone.');
  expect((await shamble.click(ann, await shamble.slash(ann, 'turn'), 'End turn')).content).toContain('Your order');
  expect(await revision()).toBe(loaded.row.revision);
});

test('an order that was checked in another state is not played', async () => {
  const { ann, change, pieces } = await tableToChange();
  const twice = change((draft) => {
    const seat = ownSeat(draft.table, ann.id);
    const checked = orDecline(checkOrder(draft.game, draft.state, seat.seat, order('move', 'd2', 'd3')));
    playOrder(draft, seat, checked, 'player');
    playOrder(draft, seat, checked, 'player');
  });
  await expect(twice).rejects.toThrow(/checked in another/);
  expect(await pieces()).toBe('d2 h1 d5 a8');
});
