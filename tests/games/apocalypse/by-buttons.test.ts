import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { draftOrders } from '../../../src/engine/bots/bots.js';
import { median } from '../../../src/engine/bots/statistics.js';
import { order } from '../../../src/engine/verb.js';
import type { State } from '../../../src/games/apocalypse/state.js';
import type { Message } from '../../../src/practice/stand-in/messages.js';
import { playByButtons } from '../../support/by-buttons.js';
import { startShamble } from '../../support/shamble.js';

const textOf = ({ content, embeds }: Message) => [content, ...embeds.map(({ description }) => description)].join('\n');

test('three players go through six rounds by buttons, each needed once a round', async () => {
  const shamble = await startShamble({ seed: 1 });
  const [ada, bea, cy] = shamble.users;
  // Few attackers, so that all three armies last; and each tap draws a picture, so only the first plays in earnest.
  await shamble.startGame(
    'apocalypse',
    { 'player-1': ada, 'player-2': bea, 'player-3': cy },
    { options: 'attackers: 2' },
  );
  const taps = await playByButtons(shamble, {
    wish: ({ game }, at, seed) => (at.seat === 'player-1' ? draftOrders(game, at, 'normal', seed) : [order('end')]),
  });

  expect(Object.values(taps).map(({ length }) => length)).toEqual([6, 6, 6]);
  expect(median(taps['player-1']!)).toBeLessThanOrEqual(20);
  // One call for each sitting, and one for the result.
  expect([ada, bea, cy].map((user) => shamble.pingsOf(user).length)).toEqual([7, 7, 7]);
  expect(((await shamble.table()).state as State).turn).toBe(11);
});

test('an army is built, imported, checked and brought to a game', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  await shamble.slash(ada, 'army new', { from: 'militia-empty', name: 'Mine' });
  const changes = 'add captain; warlord captain; trait tenacity; add 8 volunteer to dockers; upgrade dockers sil';
  const { choices } = await ada.autocomplete('army edit', { changes }, 'changes');
  expect(choices).toMatchObject([{ value: `${changes}encer` }]);
  expect(textOf(await shamble.slash(ada, 'army edit', { changes }))).toMatch(/Did you mean silencer/);
  expect(textOf(await shamble.slash(ada, 'army edit', { changes: `${changes}encer` }))).toMatch(/92 of 500 points/);

  const file = { name: 'lamps.ros', bytes: readFileSync(new URL('lamplighters.ros', import.meta.url)) };
  expect(textOf(await shamble.slash(bea, 'army import', { file }))).toMatch(
    /must have a trait[^]*Knows Every Street[^]*135 of 450/,
  );
  await shamble.slash(bea, 'army edit', { changes: 'trait tenacity; confirm; deploy lamp-crew in oil-cart' });

  await shamble.slash(ada, 'game new', { game: 'apocalypse' });
  await shamble.slash(bea, 'game join');
  for (const user of [ada, bea]) expect(textOf(await shamble.slash(user, 'army bring'))).toMatch(/of 450 points/);
  expect((await shamble.slash(ada, 'game start')).content).toBe('The game has started.');
  const { units } = (await shamble.table()).state as State;
  expect(units.filter(({ seat }) => seat !== 'zombies')).toMatchObject([
    { name: 'captain', seat: 'player-1' },
    { name: 'dockers', size: 8 },
    { name: 'wick-master', seat: 'player-2' },
    { name: 'lamp-crew', aboard: 'oil-cart' },
    { name: 'oil-cart' },
  ]);
});
