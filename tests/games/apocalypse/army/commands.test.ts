import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { State } from '../../../../src/games/apocalypse/state.js';
import type { Message } from '../../../../src/practice/stand-in/messages.js';
import { startShamble } from '../../../support/shamble.js';

const textOf = ({ content, embeds }: Message) => [content, ...embeds.map(({ description }) => description)].join('\n');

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
    /135 of 450[^]*must have a trait[^]*Knows Every Street/,
  );
  await shamble.slash(bea, 'army edit', { changes: 'trait tenacity; confirm; deploy lamp-crew in oil-cart' });

  await shamble.slash(ada, 'game new', { game: 'apocalypse' });
  await shamble.slash(bea, 'game join');
  for (const user of [ada, bea]) expect(textOf(await shamble.slash(user, 'army bring'))).toMatch(/of 450 points/);
  await shamble.click(ada, await shamble.slash(ada, 'army lists'), 'Accept this list');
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
