import { expect, test } from 'vitest';
import { isIn } from '../../../src/commands/panel/picker/areas.js';
import { pointOf, squaresOf } from '../../../src/engine/board/grid.js';
import { seededSource } from '../../../src/engine/chance/dice.js';
import { choicesAfter, offerAfter, pieceKey } from '../../../src/engine/orders/choices.js';
import { ordersOfGroup } from '../../../src/engine/orders/groups.js';
import { verbOf } from '../../../src/engine/orders/legality.js';
import { applyOrder } from '../../../src/engine/play.js';
import { positionOf } from '../../../src/engine/position.js';
import { order, orderText } from '../../../src/engine/verb.js';
import type { Message } from '../../../src/practice/stand-in/messages.js';
import { controlsOf } from '../../../src/practice/stand-in/user.js';
import { range } from '../../../src/util/lists.js';
import { grunts, gun, squad } from '../../games/apocalypse/table.js';
import { type Layout, piecesOf } from '../../games/axe/support.js';
import { ana, bob, mapWith, rex, zombie } from '../../games/rivals/support.js';
import { ann, STREET, walker } from '../../games/zones/support.js';
import { giveByButtons, tapsIn, withoutDrawing } from '../../support/by-buttons.js';
import { labelsOf, startShamble } from '../../support/shamble.js';

/** Ada has the first seat, whose turn it is. */
async function tableOf(game: string, seats: string[], scenario: object) {
  const { lastAim } = withoutDrawing();
  const shamble = await startShamble();
  const [ada] = shamble.users;
  await shamble.startGame(game, Object.fromEntries(seats.map((seat, index) => [seat, shamble.users[index]!])), {
    scenario,
  });
  const state = async () => (await shamble.table()).state;
  return {
    shamble,
    ada,
    lastAim,
    state,
    home: await shamble.slash(ada, 'turn'),
    tap: async (panel: Message, ...labels: (string | RegExp)[]) => {
      for (const label of labels) panel = await shamble.click(ada, panel, label);
      return panel;
    },
    squares: async (kind: string) => {
      const { game, state } = await shamble.table();
      return (game.scenario.pieces(state) as { kind: string; at: string }[]).flatMap((each) =>
        each.kind === kind ? each.at : [],
      );
    },
  };
}

function axeTable(turn: string, layout: Layout, more = {}) {
  const seats = [turn, ...['zombies', 'campbells', 'madmen'].filter((seat) => seat !== turn)];
  return tableOf('axe', seats, { turn, round: 2, pieces: piecesOf({ madman: 'ad12', ...layout }), ...more });
}

function apocalypseTable(seats: string[], pieces: { profile?: object }[], more = {}) {
  const all = [...pieces, squad('chief', 'av48', { slot: 'hq' }, { warlord: true })];
  const profiles = all.flatMap(({ profile }) => profile ?? []);
  return tableOf('apocalypse', seats, {
    spawning: false,
    profiles,
    pieces: all.map(({ profile, ...piece }) => piece),
    ...more,
  });
}

const rowsOf = (panel: Message) =>
  panel.components.map(({ components }) => components.map((each) => 'label' in each && each.label));
const isEnabled = (panel: Message, label: string) =>
  controlsOf(panel).some((each) => 'label' in each && each.label === label && !each.disabled);

test('every legal square is tinted, and a zombie’s buttons lie as its squares do', async () => {
  const { home, tap, lastAim, squares } = await axeTable('zombies', { zombie: 'n21', pack: 'l12', campbell: 'u21' });
  const cross = ['l21', 'm21', 'n19', 'n20', 'n22', 'n23', 'o21', 'p21'];
  expect(lastAim()).toMatchObject({ selected: [{ at: 'n21' }], threats: [{ at: 'u21' }, { at: 'ad12' }] });
  expect(lastAim().legal!.toSorted()).toEqual(cross);
  const pad = await tap(home, 'Move');
  expect(rowsOf(pad).map((row) => row.join(' '))).toEqual([
    '– – 3 – –',
    '– – 8 – –',
    '11 12 ● 14 15',
    '– – 18 – –',
    '– – 23 – –',
    'Back',
  ]);
  expect(lastAim().targets).toContainEqual({ at: 'l21', label: '11' });
  await tap(pad, '11');
  expect(await squares('zombie')).toEqual(['l21']);
});

test('one of a packed crowd is three taps away', async () => {
  const zombies = squaresOf({ columns: 31, rows: 25 }).filter((square) => {
    const { x, y } = pointOf(square);
    return x >= 10 && y >= 16 && (x + y) % 2 === 0;
  });
  const { shamble, ada, home } = await axeTable('zombies', {
    zombie: `${zombies.join(' ')} u1 u41 a21 ao21`,
    pack: 'u5',
    campbell: 'u13',
  });
  expect(labelsOf(home)).toContain('Pick NW');
  const { trail } = await giveByButtons(shamble, ada, home, [order('move', 'n20', 'o20')]);
  expect(trail.steps.map(({ tap }) => tap.name).slice(0, 3)).toEqual(['pieces', 'pieces', 'piece']);
});

test('so is the furthest of a jetbike’s squares', async () => {
  const bike = squad('bike', 'x24', { type: 'jetbike' });
  const { shamble, ada, home } = await apocalypseTable(['player-1'], [bike, grunts('a48')]);
  const { game, state } = await shamble.table();
  const { choices } = offerAfter(positionOf(game, state, 'player-1'), verbOf(game, order('run')), ['bike']);
  expect(choices.length).toBeGreaterThan(1500);
  const { trail } = await giveByButtons(shamble, ada, home, [order('run', 'bike', choices.at(-1)!.value)]);
  expect(tapsIn(trail.steps.slice(0, -1))).toBe(3);
});

test('several zombies are picked at once, shown on their way, and moved by one tap', async () => {
  const { ada, home, tap, lastAim, squares } = await axeTable('zombies', {
    zombie: 'm21 m22 n20 ab21',
    pack: 'l12',
    campbell: 'u21',
  });
  const picking = await tap(home, 'Several…');
  const menu = controlsOf(picking).find((each) => 'options' in each)!;
  const picks = menu.options.filter(({ label }) => !label.includes('ab21')).map(({ value }) => value);
  const goals = (await ada.select(picking, picks)).message!;
  expect(lastAim().selected).toHaveLength(3);
  const asking = await tap(goals, '6', '8');
  expect(lastAim().marks).toHaveLength(3);
  expect(await squares('zombie')).toEqual(['m21', 'm22', 'n20', 'ab21']);
  await tap(asking, 'Do it');
  expect(await squares('zombie')).toEqual(['o21', 'o22', 'p20', 'ab21']);
});

test('in a crowd, several are gathered from different blocks, and a second tap takes one out', async () => {
  const rows = [21, 23].flatMap((row) => [...'bcdefghijklmnop'].map((column) => `${column}${row}`));
  const { ada, home, tap, lastAim } = await axeTable('zombies', {
    zombie: `${rows.join(' ')} ab21 ac21`,
    pack: 'l12',
    campbell: 'u21',
  });
  const blockOf = (square: string) => lastAim().blocks!.find((block) => isIn(block, square))!.label;
  let panel = await tap(home, 'Several…');
  panel = await tap(panel, blockOf('c21'));
  const menu = controlsOf(panel).find((each) => 'options' in each)!;
  const picks = menu.options.filter(({ label }) => /[bc]21/.test(label)).map(({ value }) => value);
  panel = (await ada.select(panel, picks)).message!;
  panel = await tap(panel, blockOf('ab21'));
  for (const square of ['ab21', 'ac21', 'ab21']) panel = await tap(panel, new RegExp(square));
  await tap(panel, 'Go on with 3');
  expect(
    lastAim()
      .selected!.map(({ at }) => at)
      .toSorted(),
  ).toEqual(['ac21', 'b21', 'c21']);
});

test('a push is offered once, by its directions', async () => {
  const pieces = [ana('d5'), rex('e5'), zombie('i1')];
  const { shamble, ada } = await tableOf('rivals', ['team-1', 'team-2'], { ...mapWith(), turn: 'team-1', pieces });
  await shamble.slash(ada, 'do', { orders: 'activate Ana' });
  const open = await shamble.table();
  const fought = range(20).flatMap((seed) => {
    const applied = applyOrder(open.game, open.state, 'team-1', order('move', 'Ana', 'e5'), {
      chance: seededSource(seed),
    });
    return applied.ok ? positionOf(open.game, applied.value.state, 'team-1') : [];
  });
  const pushing = fought.filter((at) => open.game.advice.mainVerbs(at).includes('push'));
  expect(pushing.length).toBeGreaterThan(0);
  expect(pushing.flatMap((at) => open.game.advice.shortcuts(at))).toEqual([]);
});

test('several zombies go round a wall by its doorway', async () => {
  const { shamble } = await axeTable('zombies', { zombie: 'q26 q25', pack: 'l12', campbell: 'u21' });
  const { game, state } = await shamble.table();
  const at = positionOf(game, state, 'zombies');
  const group = [...choicesAfter(at, verbOf(game, order('move')), [])].map(pieceKey);
  const orders = [...ordersOfGroup(game, at, verbOf(game, order('move')), group, 's25')].map(orderText);
  expect(orders).toEqual(['move q26 q27', 'move q25 q26']);
});

test('a unit among several goes round a barricade that is between it and their goal', async () => {
  const walls = ['s26', 'x26', 'ac26'].map((at) => ({ kind: 'barricade', at, seat: 'player-1' }));
  const { shamble } = await apocalypseTable(['zombies', 'player-1'], [grunts('t25'), ...walls], { turn: 'zombies' });
  const { game, state } = await shamble.table();
  const [move] = ordersOfGroup(game, positionOf(game, state, 'zombies'), verbOf(game, order('move')), ['A'], 't30');
  expect(pointOf(move!.words[1]!).x).toBeLessThan(pointOf('t25').x);
});

test('units that must each roll to move together head for different squares', async () => {
  const units = [squad('rifles', 'v24', {}, { count: 3 }), squad('scouts', 'v21', {}, { count: 3 })];
  const { shamble } = await apocalypseTable(['player-1'], [...units, grunts('a48')]);
  const { game, state } = await shamble.table();
  const at = positionOf(game, state, 'player-1');
  const orders = [...ordersOfGroup(game, at, verbOf(game, order('move')), ['rifles', 'scouts'], 'y23')];
  expect(new Set(orders.map(({ words }) => words[1])).size).toBe(2);
});

test('a horde is sent towards any square by buttons', async () => {
  const { home, tap, lastAim, squares } = await axeTable('zombies', { zombie: 'n21', pack: 'l12', campbell: 'u21' });
  let panel = await tap(home, 'Horde', /^West/, 'A square…');
  while (lastAim().blocks) panel = await tap(panel, lastAim().blocks!.find((block) => isIn(block, 'n18'))!.label);
  await tap(panel, lastAim().targets!.find(({ at }) => at === 'n18')!.label!);
  expect(await squares('zombie')).toEqual(['n19']);
});

test('a horde that has its prey is greyed, and the next is selected', async () => {
  const { lastAim } = withoutDrawing();
  const shamble = await startShamble();
  const [ada] = shamble.users;
  await shamble.startGame('apocalypse', { zombies: ada, 'player-1': 'bot' });
  await shamble.slash(ada, 'do', { orders: 'hunt A dockers' });
  expect(lastAim().selected).toMatchObject([{ name: expect.not.stringMatching(/^A$/) }]);
  const { game, state } = await shamble.table();
  const greyed = game.scene(state).tokens.filter(({ spent }) => spent);
  expect([...new Set(greyed.map(({ group }) => group))]).toEqual([expect.stringMatching(/A$/)]);
});

test('an army’s home screen has seven rows, whichever unit is selected', async () => {
  const { lastAim } = withoutDrawing();
  const shamble = await startShamble();
  const [ada] = shamble.users;
  await shamble.startGame('apocalypse', { 'player-1': ada });
  let home = await shamble.slash(ada, 'turn');
  for (const unit of ['Dockers', 'Marksmen', 'Captain']) {
    home = await shamble.click(ada, home, unit);
    expect(rowsOf(home)[0]).toEqual(['Barricade', expect.stringMatching(/^All fire/)]);
    expect(rowsOf(home)).toHaveLength(7);
  }
  await shamble.click(ada, home, /^All fire/);
  expect(lastAim().marks).toContainEqual(expect.objectContaining({ kind: 'attack' }));
});

test('several hordes are set on one prey', async () => {
  withoutDrawing();
  const shamble = await startShamble();
  const [ada] = shamble.users;
  await shamble.startGame('apocalypse', { zombies: ada, 'player-1': 'bot' });
  let panel = await shamble.click(ada, await shamble.slash(ada, 'turn'), 'Several…');
  panel = (await ada.select(panel, ['A', 'B'])).message!;
  for (const label of ['Hunt', /^Dockers/, 'Do it']) panel = await shamble.click(ada, panel, label);
  expect(panel.content).toMatch(/A was set on dockers[^]*B was set on dockers/);
});

test('the Campbells keep their places, and Back on a shot that needs a walk leaves the shooter where he was', async () => {
  const layout = { campbell: 'u31 u23 t19', zombie: 'n21 m21', pack: 'l12' };
  const { home, tap, state, squares } = await axeTable('campbells', layout, { options: { dice: 6 } });
  const before = await state();
  const asking = await tap(home, 'Pa shoots 2');
  expect(asking.content).toMatch(/The blast kills 2 zombies.*move u23 u21; shoot u21 west/s);
  const back = await tap(asking, 'Back');
  expect(await state()).toEqual(before);
  const after = await tap(back, 'Pa shoots 2', 'Do it');
  expect(await squares('zombie')).toEqual([]);
  expect(rowsOf(after).slice(-4)).toEqual(rowsOf(home).slice(-4));
});

test('a shortcut of several orders is shown first, since Undo takes back only one', async () => {
  const layout = { zombie: 'j20 j21 j22 m17', pack: 'l12', campbell: 'u21', madman: 'n21' };
  const { home, tap, state, lastAim } = await axeTable('zombies', layout, { options: { threshold: 4 } });
  const before = await state();
  expect(labelsOf(await tap(home, 'Overrun west'))).toContain('Do it');
  expect(lastAim().marks).toHaveLength(4);
  expect(await state()).toEqual(before);
});

test('the buttons that have just moved a zombie do not then spawn one', async () => {
  const { home, tap, state } = await axeTable('zombies', { zombie: 'n21', pack: 'l14', campbell: 'u21' });
  const next = await tap(home, /^1\b/);
  expect(next.content).toContain('Spawn where?');
  const before = await state();
  expect(labelsOf(await tap(next, /^1\b/))).toContain('Do it');
  expect(await state()).toEqual(before);
});

test('Barricade offers every site and asks before the roll, whether or not the builders are selected', async () => {
  const builders = squad('builders', 'x24', { slot: 'troops' }, { count: 5 });
  const { home, tap, state, lastAim } = await apocalypseTable(['player-1'], [builders, grunts('a48')]);
  const before = await state();
  for (const selected of ['Chief', 'Builders']) {
    const asking = await tap(home, selected, 'Barricade');
    expect(asking.content).toContain('Build where?');
    expect(labelsOf(asking)).toContain('Go ahead');
    expect(lastAim().legal!.length).toBeGreaterThan(20);
  }
  expect(await state()).toEqual(before);
});

test('the usual shot takes three taps beside its options, and a unit that can then charge is not done', async () => {
  const rifles = squad('rifles', 'x24', { weapons: [gun()] }, { count: 3 });
  const { home, tap } = await apocalypseTable(['player-1'], [rifles, grunts('x30', 20), grunts('x10', 20)]);
  const asking = await tap(await tap(home, 'Rifles'), 'Shoot', /^Horde A/);
  expect(labelsOf(asking)).toContain('Only 1 model');
  const after = await tap(asking, 'Go ahead');
  expect(after.content).toMatch(/^Rifles: .*can still charge/m);
  expect(isEnabled(after, 'Charge')).toBe(true);
});

test('ending a turn names a unit that has moved and could still shoot', async () => {
  const rifles = squad('rifles', 'x34', { weapons: [gun()] });
  const { shamble, ada, tap } = await apocalypseTable(['player-1'], [rifles, grunts('x44', 20)]);
  const moved = await shamble.slash(ada, 'do', { orders: 'move rifles x35' });
  expect((await tap(moved, 'End turn')).content).toContain('You could still shoot with rifles.');
});

test('a player with nothing left to do is still shown their pieces', async () => {
  const { shamble, ada, lastAim } = await axeTable('madmen', { zombie: 'n21', pack: 'l12', campbell: 'u21' });
  await shamble.slash(ada, 'do', { orders: 'move ad12 ad14' });
  expect(lastAim()).toMatchObject({ selected: [], others: [{ at: 'ad14' }] });
});

test('units that shoot together are each shown with their chances', async () => {
  const units = [
    squad('rifles', 'x24', { weapons: [gun()] }, { count: 3 }),
    squad('scout', 'z24', { weapons: [gun()] }),
  ];
  const { ada, home, tap, lastAim } = await apocalypseTable(['player-1'], [...units, grunts('x30', 20)]);
  const verbs = (await ada.select(await tap(home, 'Several…'), ['rifles', 'scout'])).message!;
  expect((await tap(verbs, 'Shoot', /^Horde A/)).content).toMatch(/^Rifles: 3 shots.*\nScout: 1 shot/);
  expect(lastAim().marks).toHaveLength(2);
});

test('it is said when only some of several can do as they are told', async () => {
  const units = [squad('rifles', 'x24', { weapons: [gun()] }), squad('scout', 'c3', { weapons: [gun()] })];
  const { ada, home, tap } = await apocalypseTable(['player-1'], [...units, grunts('x40'), grunts('c6')]);
  const verbs = (await ada.select(await tap(home, 'Several…'), ['rifles', 'scout'])).message!;
  expect((await tap(verbs, 'Shoot', /^Horde A/)).content).toContain('Only 1 of the 2 can do that.');
});

test('giving up a hero’s go, rolling and ending a turn early each ask first', async () => {
  const scenario = { ...mapWith(), turn: 'team-1', pieces: [ana('d5'), bob('d6'), rex('i9'), zombie('i1')] };
  const { home, tap, state } = await tableOf('rivals', ['team-1', 'team-2'], scenario);
  const going = await tap(home, 'Roll for Ana', 'Do it');
  const before = await state();
  for (const [label, warning] of [
    ['Done; roll for Bob', /Ana could still move.*cannot be undone/s],
    ['Done', /Ana could still move/],
    ['End turn', /Bob has not had a go/],
  ] as const) {
    expect((await tap(going, label)).content).toMatch(warning);
  }
  expect(await state()).toEqual(before);
});

test('Suggest says why, and draws its orders', async () => {
  const scenario = { map: STREET, pieces: [ann('a1', { hands: ['axe'] }), walker('a1')] };
  const fight = await tableOf('zones', ['player-1'], scenario);
  expect((await fight.tap(fight.home, 'Suggest')).content).toMatch(
    /^\*\*Zombies that are left in a survivor’s zone wound/,
  );

  const { home, tap, lastAim } = await axeTable(
    'campbells',
    { campbell: 'u37', zombie: 'n21', pack: 'l12' },
    { options: { dice: 6 } },
  );
  expect((await tap(home, 'Suggest')).content).toMatch(/^\*\*The rim is within reach/);
  expect(lastAim()).toMatchObject({ selected: [{ at: 'u37' }], marks: [{ kind: 'way', style: 'planned' }] });
});
