import { expect, test } from 'vitest';
import { fitsPhone } from '../../../src/commands/reply.js';
import type { State } from '../../../src/games/apocalypse/state.js';
import type { Message } from '../../../src/practice/stand-in/messages.js';
import { controlsOf, type User } from '../../../src/practice/stand-in/user.js';
import { range } from '../../../src/util/lists.js';
import { gear, man, model, roster, unit } from '../../games/apocalypse/army/invented-rosters.js';
import { playTurnByButtons } from '../../support/by-buttons.js';
import { labelsOf, type Shamble, startShamble } from '../../support/shamble.js';

/** A person at the builder, who goes by what they read. A menu costs a tap to open and one for each pick. */
function tapping(shamble: Shamble, user: User, message: Message) {
  const hand = {
    message,
    taps: 0,
    async press(label: string) {
      hand.show(await shamble.click(user, hand.message, label), 1);
    },
    async pick(...labels: RegExp[]) {
      const menus = controlsOf(hand.message).flatMap((control) => ('options' in control ? [control] : []));
      const menu = menus.find(({ options }) => options.some(({ label }) => labels[0]!.test(label)));
      if (!menu) throw new Error(`No menu has ${labels[0]} under:\n${hand.message.content}`);
      const values = labels.map((wanted) => menu.options.find(({ label }) => wanted.test(label))!.value);
      hand.show((await user.select(hand.message, values, { menu: menu.custom_id })).message!, 1 + labels.length);
    },
    show(next: Message, taps: number) {
      for (const { components } of next.components)
        expect(fitsPhone(components.map((each) => ({ label: ('label' in each && each.label) || '' })))).toBe(true);
      Object.assign(hand, { message: next, taps: hand.taps + taps });
    },
  };
  return hand;
}

test('a legal list of five units is built by buttons alone in 40 taps, and plays a turn', async () => {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  await shamble.slash(ada, 'game new', { game: 'apocalypse' });
  const lobby = () => shamble.posts()[0]!;
  const hand = tapping(shamble, ada, lobby());
  await hand.press('Choose army');
  await hand.press('Build a new one');
  await hand.pick(/Harbour Militia/);
  await hand.pick(/^Captain/);
  await hand.press('Back');
  expect(hand.message.content).toMatch(/40 of 500 points, 460 left[^]*must have a trait/);
  await hand.pick(/Tenacity/);
  await hand.pick(/5 × Volunteer/);
  await hand.pick(/^10 models · 60 pts/);
  await hand.pick(/^Silencers · \+5 pts/);
  await hand.press('Back');
  await hand.pick(/^Marksman/);
  await hand.pick(/^3 models/);
  await hand.press('Back');
  await hand.pick(/^Gun crew/);
  await hand.pick(/^Take mortar · \+8 pts/);
  await hand.press('Back');
  await hand.pick(/^Lorry/);
  await hand.press('Back');
  expect(hand.message.content).toMatch(/219 of 500 points[^]*It is legal/);
  await hand.press('Bring');
  await shamble.click(ada, lobby(), 'Start');
  expect(hand.taps + 1).toBeLessThanOrEqual(40);

  const before = await shamble.table();
  expect(
    (before.state as State).units.filter(({ seat }) => seat === 'player-1').map(({ name, size }) => `${size} ${name}`),
  ).toEqual(['1 captain', '10 volunteer', '3 marksman', '1 gun-crew', '1 lorry']);
  expect((await playTurnByButtons(shamble, ada)).length).toBeGreaterThan(1);
  expect((await shamble.table()).table.turn).toBeGreaterThan(before.table.turn);
}, 30_000);

test('a large roster is cut down by ticking, and the rest can be had back', async () => {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  const squads = range(8).map((index) =>
    unit(
      `Watch ${index}`,
      { rules: ['Sea Legs'] },
      model('Hand', { number: 10, cost: 200, sheets: [man('Hand')] }),
      gear('Carbine'),
    ),
  );
  const file = { name: 'ferry.ros', bytes: Buffer.from(roster(squads)) };
  const hand = tapping(shamble, ada, await shamble.slash(ada, 'army import', { file }));
  expect(hand.message.content).toMatch(/1600 of 500 points[^]*8 units and 80 models[^]*Sea Legs/);
  await hand.pick(/watch-1 · 200 pts/, /watch-5/);
  expect(hand.message.content).toMatch(/400 of 500 points/);
  await hand.pick(/watch-5/, /watch-7/);
  await hand.press('Next');
  await hand.pick(/^watch-7$/);
  await hand.press('Confirm…');
  await hand.press('Confirm');
  expect(hand.message.content).toMatch(/It is legal[^]*watch-5[^]*watch-7 · 200 pts · warlord[^]*At home: 6 units/);
});

test('a name that is given names the army, and a tap that is out of date changes nothing', async () => {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  const hand = tapping(
    shamble,
    ada,
    await shamble.slash(ada, 'army new', { from: 'militia-400', name: 'Salt *and* Tar' }),
  );
  expect(labelsOf(hand.message)).not.toContain('Bring');
  await hand.pick(/^gunners/);
  await shamble.slash(ada, 'army edit', { changes: 'upgrade gunners wound' });
  const { content } = await shamble.slash(ada, 'army show');
  expect(content).toContain('Salt \\*and\\* Tar (Harbour Militia): 411 of 400 points');
  await hand.pick(/^\+1 Wound/);
  expect(hand.message.content).toMatch(/out of date[^]*411 of 400 points, 11 over/);
});
