import { expect, test } from 'vitest';
import type { Message } from '../../../src/practice/stand-in/messages.js';
import { controlsOf } from '../../../src/practice/stand-in/user.js';
import { MINUTE } from '../../../src/util/time.js';
import { ann, bob, car, cat, walker } from '../../games/zones/support.js';
import { labelsOf, type Shamble } from '../../support/shamble.js';
import { SECOND_SEAT, zonesTable } from '../../support/zones.js';

const CHANGED = 'That has changed since you last saw it';

/** The message with one button as 0.2.0 drew it. */
async function withOldButton(shamble: Shamble, message: Message, line: string) {
  const { table } = await shamble.table();
  const old = structuredClone(message);
  Object.assign(controlsOf(old)[0]!, {
    label: 'Old',
    custom_id: `sure ${table.id} ${table.seats[0]!.counter} ${line}`,
  });
  return old;
}

const DRIVER = [ann('a1'), car('a1', 'Ann')];
const HURT_BOB = bob('c1', { ...SECOND_SEAT, wounds: 1 });

test('a list’s Go ahead asks again once a friend has stepped in the way', async () => {
  const { shamble, ada, bea, order, who } = await zonesTable([...DRIVER, HURT_BOB]);
  const drive = await shamble.slash(ada, 'drive');
  const list = await shamble.click(ada, drive, 'b1');
  await order(bea, 'move Bob b1');
  const again = await shamble.click(ada, list, 'Go ahead');
  expect(await who('Bob')).toBeDefined();
  expect(again.content).toContain(CHANGED);
  expect(again.content).toContain('It kills Bob!');
  await shamble.click(ada, again, 'Do it');
  expect(await who('Bob')).toBeUndefined();
});

test('a warning about one friend does not cover another, and holds while nothing in it changes', async () => {
  const { shamble, ada, bea, order, who } = await zonesTable([...DRIVER, HURT_BOB, cat('b1', SECOND_SEAT)]);
  const first = await order(ada, 'drive Ann b1');
  await order(bea, 'move Bob b1');
  const second = await shamble.click(ada, first, 'Do it');
  expect(await who('Bob')).toBeDefined();
  expect(second.content).toContain('It kills Bob! It wounds Cat!');
  await order(bea, 'noise Bob');
  await shamble.click(ada, second, 'Do it');
  expect(await who('Bob')).toBeUndefined();
});

test('a confirmation covers neither a warning nor a change in the orders behind the first', async () => {
  const { shamble, ada, bea, order, who } = await zonesTable([
    ...DRIVER,
    bob('d2', { ...SECOND_SEAT, hands: ['sledge'] }),
    cat('b1', SECOND_SEAT),
    { kind: 'survivor', name: 'Dan', at: 'e2', seat: 'player-1' },
    { kind: 'survivor', name: 'Eve', at: 'c1', ...SECOND_SEAT },
    walker('d2'),
  ]);
  const first = await order(ada, 'drive Ann b1; move Dan c2; drive Ann c1');
  // Dan's shortest way led into the walker, and would have ended there.
  for (let tries = 0; tries < 3; tries++) await order(bea, 'melee Bob sledge');
  const second = await shamble.click(ada, first, 'Do it');
  expect([await who('Ann'), await who('Dan')]).toMatchObject([{ at: 'b1' }, { at: 'e2' }]);
  expect(second.content).toMatch(new RegExp(`${CHANGED}.*e2 → d2 → c2`, 's'));
  const third = await shamble.click(ada, second, 'Do it');
  expect(third.content).toContain('Eve!');
  expect(third.content).not.toContain(CHANGED);
  expect([await who('Ann'), await who('Dan')]).toMatchObject([{ at: 'b1' }, { at: 'c2' }]);
});

test.each([
  ['a shortcut’s Do it', /^Ann: pistol b1/, 'Do it'],
  ['Suggest’s Accept', 'Suggest', 'Accept'],
])('%s does not fire at zombies that a friend has since killed', async (_, opener, button) => {
  const { shamble, ada, bea, order } = await zonesTable([
    ann('a1', { hands: ['pistol'] }),
    bob('c1', { ...SECOND_SEAT, hands: ['molotov'] }),
    walker('b1'),
  ]);
  const home = await shamble.slash(ada, 'turn');
  const panel = await shamble.click(ada, home, opener);
  await order(bea, 'shoot Bob molotov b1');
  const before = (await shamble.table()).state;
  const again = await shamble.click(ada, panel, button);
  expect((await shamble.table()).state).toEqual(before);
  expect(again.content).toMatch(new RegExp(`${CHANGED}.*it cannot kill anything there`, 's'));
});

test('a confirming button of 0.2.0 gives a harmless order, and shows any warning first', async () => {
  const { shamble, ada, bea, order, who } = await zonesTable([...DRIVER, HURT_BOB]);
  const panel = await shamble.slash(ada, 'turn');
  await shamble.click(ada, await withOldButton(shamble, panel, 'drive Ann b1'), 'Old');
  expect(await who('Ann')).toMatchObject({ at: 'b1' });
  const old = await withOldButton(shamble, panel, 'drive Ann b2');
  await order(bea, 'move Bob b2');
  const asking = await shamble.click(ada, old, 'Old');
  expect(await who('Bob')).toBeDefined();
  expect(asking.content).toContain('It kills Bob!');
  await shamble.click(ada, asking, 'Do it');
  expect(await who('Bob')).toBeUndefined();
});

test.each([
  ['take-food', ['water', 'bottle', 'chainsaw'], false],
  ['take-food give-axe', ['water', 'bottle', 'axe'], true],
])('a friend’s trade (%s) spares the card that was just found', async (cards, reserve, isLoose) => {
  const full = { hands: ['pan', 'bat'], reserve: ['food', 'water', 'bottle'] };
  const { shamble, ada, bea, order, who } = await zonesTable(
    [ann('a1', full), bob('a1', { ...SECOND_SEAT, hands: ['axe'] })],
    { map: { rows: ['......', 'A.....'], doors: [{ between: ['a1', 'a2'], open: true }] }, searchDeck: ['chainsaw'] },
  );
  await order(ada, 'search Ann');
  expect((await order(bea, `trade Bob Ann ${cards}`)).content).not.toMatch(/dropped|refused/);
  expect(await who('Ann')).toMatchObject({ reserve });
  expect((await shamble.slash(ada, 'turn')).content.includes('no room for the chainsaw')).toBe(isLoose);
});

async function sharedSeat() {
  const table = await zonesTable([ann('a1')]);
  const { shamble, ada, bea } = table;
  await shamble.slash(ada, 'game share', { player: bea });
  await shamble.click(bea, shamble.lastPost(), labelsOf(shamble.lastPost())[0]!);
  const round = async () => {
    const { game, state } = await shamble.table();
    return game.status(state).round;
  };
  return { ...table, round };
}

test('two sharers who both type end, end one turn, and the second can still insist', async () => {
  const { shamble, ada, bea, order, round } = await sharedSeat();
  const answers = await Promise.all([order(ada, 'end'), order(bea, 'end')]);
  expect(await round()).toBe(2);
  const late = answers.findIndex(({ content }) => content.includes('Do you still want'));
  const [first, second] = late === 0 ? [bea, ada] : [ada, bea];
  expect(answers[late]!.content).toMatch(new RegExp(`<@${first.id}> ordered \`end\``));
  await shamble.click(second, answers[late]!, 'Do it too');
  expect((await shamble.click(second, answers[late]!, 'Do it too')).content).toContain('out of date');
  expect(await round()).toBe(3);
  await order(second, 'end');
  expect(await round()).toBe(4);
});

test.each([
  ['move', { target: 'c1' }, 'c1'],
  ['undo', {}, 'a1'],
  ['noise', {}, 'b1'],
])('/%s asks after a seatmate’s order', async (command, values, at) => {
  const { shamble, ada, bea, order, who } = await sharedSeat();
  await order(ada, 'move Ann b1');
  const before = (await shamble.table()).state;
  const asking = await shamble.slash(bea, command, values);
  expect((await shamble.table()).state).toEqual(before);
  expect(asking.content).toContain('ordered `move Ann b1`');
  await shamble.click(bea, asking, 'Do it too');
  expect((await shamble.table()).state).not.toEqual(before);
  expect(await who('Ann')).toMatchObject({ at });
});

test('a seatmate’s undo is an order too, and an older order is no reason to ask', async () => {
  const { shamble, ada, bea, order, who } = await sharedSeat();
  await order(ada, 'move Ann b1; move Ann c1');
  await shamble.pass(10 * MINUTE);
  await shamble.slash(bea, 'undo');
  expect((await shamble.slash(ada, 'undo')).content).toContain('ordered `undo`');
  expect(await who('Ann')).toMatchObject({ at: 'b1' });
});
