import { expect, test } from 'vitest';
import { grunts, gun, squad } from '../../games/apocalypse/table.js';
import { piecesOf } from '../../games/axe/support.js';
import { ana, mapWith, rex, sue, zombie } from '../../games/rivals/support.js';
import { runner, ann as survivor, walker } from '../../games/zones/support.js';
import { labelsOf, startShamble } from '../../support/shamble.js';
import { CLEARING, stompTable } from '../../support/stomp.js';

const zombiesFirst = { ...CLEARING, turn: 'zombies' };

test('a plan is private, and waits behind its button', async () => {
  const { shamble, ann, zed, pieces, say } = await stompTable(zombiesFirst);
  const posts = shamble.posts().length;
  expect(await say(ann, 'plan', { orders: 'mvoe b2' })).toMatch(/Did you mean move/);
  await say(ann, 'plan', { orders: 'move b2; end' });
  expect(shamble.posts()).toHaveLength(posts);
  await say(zed, 'end');
  expect(shamble.pingsOf(ann)).toHaveLength(1);
  const asking = await shamble.click(ann, await shamble.slash(ann, 'turn'), 'Play my plan');
  expect(await pieces()).toBe('d2 h1 d5 a8');
  await shamble.click(ann, asking, 'Do it');
  expect(await pieces()).toBe('b2 h1 d5 a8');
  expect(await say(ann, 'plan')).toMatch(/^You have no plan/);
});

test('an automatic plan plays the next turn, not the one under way, and nobody is pinged for it', async () => {
  const { shamble, ann, zed, ben, pieces, say } = await stompTable(zombiesFirst);
  await say(zed, 'plan', { orders: 'move a8 b8; end', auto: true });
  await say(ann, 'plan', { orders: 'move b2; end', auto: true });
  expect(await shamble.awaited()).toBe(zed);
  await say(zed, 'end');
  expect(shamble.lastPost().content).toMatch(/^\*\*Ann\*\* \(<@\d+>, by plan\)/m);
  expect(shamble.pingsOf(ann)).toEqual([]);
  await say(ben, 'end');
  expect(await pieces()).toBe('b2 h1 d5 b8');
});

test.each([
  ['move b2; end', 'move d5 d3; bite d2; end', 'another order has affected your pieces', 'd2'],
  ['move a3; end', 'spawn a4; end', 'an enemy has come to a4, next to a3', 'd2'],
  ['move a1; end', 'move d5 e3; end', 'an enemy has come to e3, next to d2', 'd2'],
  ['move d4; shove d5; end', 'move d5 d8; end', '"shove d5" is not legal now. Nobody is on d5', 'd4'],
])('the plan %j stops after %j, says why, and its player is pinged', async (orders, theirs, why, square) => {
  const { shamble, ann, zed, pieces, say } = await stompTable(zombiesFirst);
  await say(ann, 'plan', { orders, auto: true });
  await say(zed, 'do', { orders: theirs });
  expect((await pieces()).slice(0, 2)).toBe(square);
  expect(shamble.pingsOf(ann)).toHaveLength(1);
  expect(await say(ann, 'turn')).toContain(`Your plan stopped: ${why}.`);
  expect(JSON.stringify(shamble.posts())).not.toContain(why);
});

/** Ada, in the first seat, plans. Then the last seat's player gives `theirs`. Gives why the plan stopped, if it did. */
async function whyStopped(game: string, seats: string[], scenario: object, plan: string, theirs: string) {
  const shamble = await startShamble();
  const { users } = shamble;
  await shamble.startGame(game, Object.fromEntries(seats.map((seat, index) => [seat, users[index]!])), { scenario });
  await shamble.slash(users[0], 'plan', { orders: plan, auto: true });
  expect((await shamble.slash(users[seats.length - 1]!, 'do', { orders: theirs })).content).not.toContain('refused');
  const stopped = /Your plan stopped: (.*)\./.exec((await shamble.slash(users[0], 'turn')).content)?.[1];
  expect(JSON.stringify(shamble.posts()).includes('by plan)') || stopped).toBeTruthy();
  return stopped;
}

/** Ann is in the room a2, whose door, if open, leads to a1. The zombies come along the street from the east. */
function zonesRoom(open: boolean, ...zombies: object[]) {
  const map = { rows: ['AA###', '.....'], doors: [{ between: ['a1', 'a2'], open }] };
  return { map, pieces: [survivor('a2'), ...zombies] };
}

test.each([
  ['a walker behind a wall', zonesRoom(true, walker('c1')), 'move Ann b2; end', undefined],
  ['a walker at the open door', zonesRoom(true, walker('b1')), 'move Ann b2; end', 'a1, next to a2'],
  ['a runner two zones off', zonesRoom(true, runner('d1')), 'move Ann b2; end', 'b1, next to a2'],
  ['a walker beside an order with no square', zonesRoom(true, walker('b1')), 'search Ann; end', 'a1, next to a2'],
  ['a walker beside a survivor with no order', zonesRoom(true, walker('b1')), 'end', 'a1, next to a2'],
])('Dead Zones judges %s', async (_, scenario, plan, where) => {
  expect(await whyStopped('zones', ['player-1'], scenario, plan, 'end')).toBe(where && `an enemy has come to ${where}`);
});

test.each([
  ['r21', 'move p21 q21', 'an enemy has come to q21, next to r21'],
  ['r18', 'move p18 q18', undefined],
])('in Axe a Campbell on %s minds a zombie at a doorway, and not behind a wall', async (campbell, move, why) => {
  const pieces = piecesOf({ campbell, zombie: move.split(' ')[1], pack: 'u5' });
  const plan = `move ${campbell} s${campbell.slice(1)}; end`;
  const scenario = { turn: 'zombies', round: 2, pieces };
  expect(await whyStopped('axe', ['campbells', 'madmen', 'zombies'], scenario, plan, `${move}; end`)).toBe(why);
});

test.each([
  ['a rival behind a wall', ['d5 east'], undefined],
  ['a rival in the open', [], 'an enemy has come to e5, next to d5'],
])('Rivals judges %s', async (_, walls, why) => {
  const scenario = { ...mapWith({ walls }), turn: 'team-1', pieces: [rex('d5'), ana('f5')] };
  const theirs = 'activate Ana; move Ana e5; end';
  expect(await whyStopped('rivals', ['team-2', 'team-1'], scenario, 'activate Rex; end', theirs)).toBe(why);
});

test('in Rivals no wall keeps a zombie off', async () => {
  const scenario = { ...mapWith({ walls: ['d5 east'] }), turn: 'zombies', pieces: [ana('d5'), zombie('f5')] };
  expect(await whyStopped('rivals', ['team-1', 'zombies'], scenario, 'activate Ana; end', 'move f5 e5; end')).toBe(
    'an enemy has come to e5, next to d5',
  );
});

test.each([
  ['move men x25; end', 'x35', true],
  ['shoot men A; end', 'x30', true],
  ['move men x16; end', 'x44', false],
])('Apocalypse measures %j from the edge of a horde that came from %s', async (plan, from, stops) => {
  const { profile, ...men } = squad('men', 'x20', { slot: 'hq', weapons: [gun()] }, { warlord: true });
  const scenario = { spawning: false, zombies: 'player', turn: 'zombies', profiles: [profile] };
  const pieces = [men, grunts(from, 40)];
  const theirs = `move A x${Number(from.slice(1)) - 4}; hold A; end`;
  const why = await whyStopped('apocalypse', ['player-1', 'zombies'], { ...scenario, pieces }, plan, theirs);
  expect(why?.startsWith('an enemy has come to') ?? false).toBe(stops);
});

test('Play my plan keeps what it could not play, until the turn ends', async () => {
  const { shamble, ann, zed, pieces, say } = await stompTable(zombiesFirst);
  await say(ann, 'plan', { orders: 'move d4; shove d5; end', auto: true });
  await say(zed, 'do', { orders: 'move d5 d8; end' });
  const refused = await shamble.click(ann, await shamble.slash(ann, 'turn'), 'Play my plan');
  expect(refused.content).toMatch(/Your plan: `shove d5; end`.*`shove d5` was refused/s);
  expect(await say(ann, 'plan')).toMatch(/`shove d5; end`.*until this turn ends/s);
  expect(await pieces()).toBe('d4 h1 d8 a8');
  await say(ann, 'end');
  expect(await say(ann, 'plan')).toMatch(/^You have no plan/);
});

test('a plan outlasts Back at a warning, and is used up as its orders are given', async () => {
  const own = [
    { kind: 'survivor', at: 'c2' },
    { kind: 'survivor', at: 'd3', bites: 2 },
    { kind: 'zombie', at: 'd5' },
  ];
  const { shamble, ann, zed, say } = await stompTable({ ...zombiesFirst, pieces: own });
  await say(ann, 'plan', { orders: 'move c2 d2; shove d2 d3; move d2 c2' });
  await say(zed, 'end');
  const warning = await shamble.click(ann, await shamble.slash(ann, 'turn'), 'Play my plan');
  const home = await shamble.click(ann, warning, 'Back');
  expect(home.content).toContain('Your plan: `shove d2 d3; move d2 c2`');
  const done = await shamble.click(ann, await shamble.click(ann, home, 'Play my plan'), 'Do it');
  expect(labelsOf(done)).not.toContain('Play my plan');
});

test.each([true, false])('a plan outlasts a defender’s choice in the middle of its turn (auto: %s)', async (auto) => {
  const shamble = await startShamble();
  const [ada, bea, cy] = shamble.users;
  const pieces = [ana('d5', { health: 3 }), rex('e5'), sue('e5'), zombie('a1')];
  const scenario = { ...mapWith(), options: { reactions: 'ask' }, turn: 'zombies', pieces };
  await shamble.startGame('rivals', { 'team-1': ada, 'team-2': bea, zombies: cy }, { scenario });
  await shamble.slash(ada, 'plan', { orders: 'activate Ana; move Ana e5; done Ana; end', auto });
  await shamble.slash(cy, 'end');
  if (!auto)
    await shamble.click(ada, await shamble.click(ada, await shamble.slash(ada, 'turn'), 'Play my plan'), 'Do it');
  expect(await shamble.awaited()).toBe(bea);
  expect((await shamble.slash(ada, 'plan')).content).toMatch(/`done ana; end`.*Play my plan/s);
});

test('standing orders are mine by default, and can be changed for one table', async () => {
  const shamble = await startShamble();
  const [attacker, defender] = shamble.users;
  const pieces = [
    { kind: 'hero', name: 'Ana', seat: 'team-1', at: 'd5' },
    { kind: 'hero', name: 'Rex', seat: 'team-2', at: 'e5' },
    { kind: 'hero', name: 'Sue', seat: 'team-2', at: 'e5' },
  ];
  await shamble.startGame(
    'rivals',
    { 'team-1': attacker, 'team-2': defender },
    { scenario: { map: { columns: 9, rows: 9 }, turn: 'team-1', pieces } },
  );
  const { question, key, answers } = (await shamble.table()).game.extras.standingOrders[0]!;
  const [usual, other] = answers;
  const more = async () => shamble.click(defender, await shamble.slash(defender, 'turn'), 'More');
  expect((await more()).content).toContain(`${question} **${usual!.label}**`);

  await defender.select(await shamble.slash(defender, 'my standing', { game: 'rivals' }), `${key} ${other!.value}`);
  const mine = await more();
  expect(mine.content).toContain(`${question} **${other!.label}**`);
  expect((await defender.select(mine, `${key} ${usual!.value}`)).message!.content).toContain(
    `${question} **${usual!.label}**`,
  );
  expect((await shamble.slash(defender, 'my standing', { game: 'rivals' })).content).toContain(
    `${question} **${other!.label}**`,
  );
});
