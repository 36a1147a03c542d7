import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../../src/store/database.js';
import { stompTable } from '../../support/stomp.js';

test('an order that was given before the upgrade, whose state is not compressed, can be undone', async () => {
  const { shamble, ann, pieces, say } = await stompTable();
  const { table } = await shamble.table();
  await say(ann, 'do', { orders: 'move d3' });
  const db = await connect(shamble.location);
  onTestFinished(() => db.$disconnect());
  const state = JSON.stringify({ format: 1, value: table.state });
  expect(await db.undoStep.updateMany({ data: { state } })).toEqual({ count: 1 });

  expect(await say(ann, 'undo')).toContain('Took back `move d2 d3`.');
  expect(await pieces()).toBe('d2 h1 d5 a8');
});
