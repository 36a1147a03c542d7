import { expect, test } from 'vitest';
import type { Message } from '../../../src/practice/stand-in/messages.js';
import { controlsOf } from '../../../src/practice/stand-in/user.js';
import { ann, bob } from '../../games/zones/support.js';
import { withoutDrawing } from '../../support/by-buttons.js';
import { stompTable } from '../../support/stomp.js';
import { zonesTable } from '../../support/zones.js';

const topRow = (panel: Message) =>
  panel.components[0]!.components.map((each) => 'label' in each && (each.disabled ? `(${each.label})` : each.label));

test('a shortcut that is used up leaves its place grey, through other screens and a restart, until the turn ends', async () => {
  withoutDrawing();
  const { shamble, ada, order } = await zonesTable([ann('a1'), bob('a2')]);
  await order(ada, 'noise Ann; noise Ann');
  const home = await shamble.slash(ada, 'turn');
  const [first, second] = topRow(home) as string[];
  expect([first, second]).toEqual([expect.stringContaining('Ann'), expect.stringContaining('Bob')]);
  expect(topRow(await shamble.click(ada, home, first!))).toEqual([`(${first})`, second]);

  await shamble.restart();
  const moving = await shamble.click(ada, await shamble.slash(ada, 'turn'), 'Move');
  const back = await shamble.click(ada, moving, 'Back');
  expect(topRow(back)).toEqual([`(${first})`, second]);
  expect(topRow(await shamble.click(ada, back, 'Undo'))).toEqual([first, second]);
  await order(ada, 'noise Ann; end');
  expect(topRow(await shamble.slash(ada, 'turn')).join()).not.toContain('(');
});

test('an order that is no piece’s leaves the selected piece selected, and so do Back and Undo', async () => {
  const { lastAim } = withoutDrawing();
  const { shamble, ann, zed, say } = await stompTable();
  for (const user of [ann, shamble.users[2]]) await say(user, 'end');
  let panel = await shamble.slash(zed, 'turn');
  const first = lastAim().selected;
  panel = await shamble.click(zed, panel, 'Next piece');
  const { selected } = lastAim();
  expect(selected).not.toEqual(first);

  panel = await shamble.click(zed, await shamble.click(zed, panel, 'Spawn'), 'Back');
  expect(lastAim().selected).toEqual(selected);
  for (let taps = 0; !panel.content.includes('your turn to') || taps === 0; taps++) {
    const next = controlsOf(panel).find(
      (each) => 'label' in each && !each.disabled && (taps > 0 || each.label === 'Spawn'),
    );
    panel = await shamble.click(zed, panel, next!.custom_id!);
  }
  expect(lastAim().selected).toEqual(selected);
  expect((await shamble.click(zed, panel, 'Undo')).content).toContain('Took back `spawn');
  expect(lastAim().selected).toEqual(selected);
});
