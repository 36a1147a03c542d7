import { ButtonStyle } from 'discord.js';
import { expect, test } from 'vitest';
import { fitsPhone } from '../../src/commands/reply.js';
import { withoutDrawing } from '../support/by-buttons.js';
import { startShamble } from '../support/shamble.js';

test('beyond the panel too, each row fits a phone and has one primary button at most', async () => {
  withoutDrawing();
  const shamble = await startShamble();
  const [ada, bea, cy] = shamble.users;
  const seen = [await shamble.slash(ada, 'help')];
  const run = async (name: string, values = {}) =>
    seen.push(await shamble.slash(ada, name, values), ...shamble.posts());
  for (const [game, seat] of [
    ['apocalypse', 'zombies'],
    ['stomp', 'zombies'],
  ]) {
    await run('game new', { game });
    await shamble.slash(bea, 'game join', { seat });
    await run('game start');
    await run('game share', { player: cy });
    for (const name of ['board', 'recap', 'replay', 'turn', 'game pause', 'turn', 'my forget', 'game abandon'])
      await run(name);
    await shamble.click(ada, seen.findLast(({ content }) => content.startsWith('End the game'))!, /Abandon/);
    seen.push(await shamble.click(ada, shamble.boards()[0]!, 'Why?'), ...shamble.posts());
  }
  const rows = seen.flatMap(({ components }) =>
    components.map((row) => row.components.flatMap((control) => ('style' in control ? { label: '', ...control } : []))),
  );
  const faulty = rows.filter(
    (row) => !fitsPhone(row) || row.filter(({ style }) => style === Number(ButtonStyle.Primary)).length > 1,
  );
  expect([...new Set(faulty.map((row) => row.map(({ label }) => label).join(' | ')))]).toEqual([]);
  expect(rows.length).toBeGreaterThan(50);
});
