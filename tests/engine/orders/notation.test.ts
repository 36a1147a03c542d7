import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededSource } from '../../../src/engine/chance/dice.js';
import { inForm, parseOrders } from '../../../src/engine/orders/notation.js';
import { applyOrder, startGame } from '../../../src/engine/play.js';
import { type Argument, orderText } from '../../../src/engine/verb.js';
import { apocalypse } from '../../../src/games/apocalypse/game.js';
import { axe } from '../../../src/games/axe/game.js';
import { games } from '../../../src/games/list.js';
import { rivals } from '../../../src/games/rivals/game.js';
import { stomp } from '../../../src/games/stomp/game.js';
import { zones } from '../../../src/games/zones/game.js';
import { setUpFor } from '../../support/random-play.js';
import { reasonOf, refereed, valueOf } from '../../support/rules.js';

const read = (line: string) => valueOf(parseOrders(stomp.verbs, line)).map(orderText);
const SEEDED = { seed: 668, numRuns: 300 };

test.each([
  'move d1 d4',
  '  MOVE   D1  d4 ',
  'move d1-d4',
  'move d1 - d4',
  'move d1 to d4',
  'move d1->d4',
  'move d1 → d4.',
  'move d1d4',
  '/move d1 d4;',
  '`move d1 d4`',
  'd1-d4',
  'move from d1 to d4',
  '‘move d1 d4’',
  '“Move d1 d4.”',
  'move d1 d4!',
  'I move d1 to d4 please',
  'D1 moves to d4',
  'd1 goes to d4',
  'd1 to d4',
  'Move to d4 from d1',
  'Move the zombie on d1 to d4',
  'OK move d1 d4',
  'ｍｏｖｅ ｄ１\u00a0ｄ４',
])('%j is a move from d1 to d4', (line) => {
  expect(read(line)).toEqual(['move d1 d4']);
});

test('semicolons, commas and new lines all separate orders', () => {
  expect(read('escape, end')).toEqual(['escape', 'end']);
  expect(read('move d1 d4; shove d4 d5,escape\r\n\nend turn')).toEqual(['move d1 d4', 'shove d4 d5', 'escape', 'end']);
});

test.each([
  'Move d2 to d4. End.',
  'move d2 d4, then end',
  'Move d2 d4 and then end my turn!',
  'move d2 d4 and end',
  'd2 moves to d4 and ends',
  'move d2 d4… Done',
])('%j is a move and an end', (line) => {
  expect(read(line)).toEqual(['move d2 d4', 'end']);
});

test.each([
  [axe, 'Pa shoots to the north', 'shoot pa north'],
  [axe, 'Hob: kill Ma and Pa', 'kill hob ma pa'],
  [zones, 'Tess, move to b2', 'move tess b2'],
  [zones, 'Move Tess from a2 to b2', 'move tess b2'],
  [zones, 'Tess makes some noise', 'noise tess'],
  [zones, 'Tess opens the door to b3', 'open tess b3'],
  [axe, 'Ma builds a wall to the north', 'wall ma north'],
  [rivals, 'Wren is done', 'done wren'],
  [apocalypse, 'Marksmen fire at A', 'shoot marksmen a'],
  [zones, 'Tess searches', 'search tess'],
  [zones, 'Shoot Tess at b2 with the pistol.', 'shoot tess pistol b2'],
  [zones, 'Shoot b2 with the pistol', 'shoot pistol b2'],
  [zones, 'Tess shoots with the pistol at b2', 'shoot tess pistol b2'],
  [stomp, 'Bite Ann with the zombie on d5', 'bite d5 ann'],
  [axe, 'Kill Ma and Pa with Hob', 'kill hob ma pa'],
  [axe, 'Horde to the centre from the west', 'horde west centre'],
  [apocalypse, 'Dockers shoot at horde A', 'shoot dockers a'],
  [apocalypse, 'attach captain with dockers', 'attach captain dockers'],
  [rivals, 'Done.', 'done'],
  [rivals, 'End turn', 'end'],
  [rivals, 'Roll for Kurt', 'activate kurt'],
  [zones, 'Mara to b3.', 'move mara b3'],
  [zones, 'Mara → b3', 'move mara b3'],
  [zones, 'Go to b3 with Mara', 'move mara b3'],
  [zones, 'Move Mara b3 please 👍🏽❤️', 'move mara b3'],
  [stomp, 'Ann runs to d4', 'move ann d4'],
  [stomp, 'Horde after Ann!', 'horde ann'],
  [stomp, 'Spawn a zombie on a8', 'spawn a8'],
])('a sentence is an order: %#', (game, line, order) => {
  expect(valueOf(parseOrders(game.verbs, line)).map(orderText)).toEqual([order]);
});

test.each(['Move Mara, Nell and Ivy to b3. End.', 'Mara, Nell, and Ivy go to B3, then end'])(
  '%j is a move for each',
  (line) => {
    const orders = valueOf(parseOrders(zones.verbs, line)).map(orderText);
    expect(orders).toEqual(['move mara b3', 'move nell b3', 'move ivy b3', 'end']);
  },
);

test.each(['undo', 'help', 'wait'])('%j is not taken for a slip of another verb', (word) => {
  expect(reasonOf(parseOrders(stomp.verbs, word))).not.toContain('Did you mean');
});

test.each([
  ['n', 'north'],
  ['sw', 'southwest'],
  ['north-east', 'northeast'],
  ['left', 'west'],
  ['nowhere', undefined],
])('the direction %s is %s', (typed, direction) => {
  expect(inForm({ form: 'direction' } as Argument, typed)).toBe(direction);
});

test.each([
  ['mvoe d1 d4', /"mvoe" is no order in this game. Did you mean move\?/],
  ['end; move d1 there', /"there" is not a square, such as d4. The order is move FROM TO./],
  ['Ann attacks d5', /^"Ann attacks d5" is no order/],
  ['Ann and Ben bite d5', /is no order/],
  ['mvoe to d4', /Did you mean move\?/],
  ['move', /Something is missing/],
  ['move d1 d4 end', /"end" is one word too many/],
  ['x'.repeat(500), /^"x{29}…" is no order/],
])('%j is refused whole, with a hint', (line, reason) => {
  expect(reasonOf(parseOrders(stomp.verbs, line))).toMatch(reason);
});

describe('a piece that is left out', () => {
  const pieces = [
    { kind: 'survivor', at: 'd4' },
    { kind: 'zombie', at: 'd5' },
    { kind: 'zombie', at: 'f5' },
  ];
  const order = (orders: string) => refereed(stomp, { turn: 'zombies', pieces, orders, dice: [6] });

  test('is the only one that could be meant', () => {
    expect(order('bite ann').told).toEqual(['The zombie on d5 went for Ann, who rolled 6 and dodged.']);
  });

  test('is asked for when two could', () => {
    expect(order('move e5').refused?.reason).toBe('Say which piece you mean: move d5 e5 or move f5 e5.');
  });
});

describe.each(games)('fuzzing $id', (game) => {
  const { state } = startGame(game, setUpFor(game, game.players.most), { chance: seededSource(1) });
  const { seat } = game.status(state).awaited[0]!;
  const known = JSON.stringify([game.scenario.pieces(state), seat]).match(/(?<=")[\w-]+(?=")/g) ?? [];
  const word = fc.oneof(
    fc.constantFrom(...known),
    fc.constantFrom(...known),
    fc.stringMatching(/^[a-z]{1,2}[0-9]{1,3}$/),
    fc.constantFrom('north', 'se', 'all', '0', '2', '999999', '__proto__', 'constructor', 'to', '-', ';'),
    fc.string({ unit: 'binary', maxLength: 6 }),
  );
  const line = fc
    .tuple(fc.constantFrom(...game.verbs.map(({ name }) => name)), fc.array(word, { maxLength: 4 }))
    .map((parts) => parts.flat().join(' '));

  test('any line is applied or refused with a reason, and never changes the state that it was given', () => {
    const before = structuredClone(state);
    fc.assert(
      fc.property(fc.oneof({ arbitrary: line, weight: 5 }, fc.string({ unit: 'binary' })), (text) => {
        const parsed = parseOrders(game.verbs, text);
        const results = parsed.ok
          ? parsed.value.map((order) => applyOrder(game, state, seat, order, { chance: seededSource(2) }))
          : [parsed];
        for (const result of results) if (!result.ok) expect(result.reason).toMatch(/^(?!.*(undefined|NaN)).{5,}/s);
      }),
      { ...SEEDED, numRuns: 1500 },
    );
    expect(state).toEqual(before);
  });

  test('what was parsed reads the same when it is written out again', () => {
    fc.assert(
      fc.property(line, (text) => {
        const parsed = parseOrders(game.verbs, text.replace(/[^\w ;-]/g, ''));
        if (parsed.ok) expect(parseOrders(game.verbs, parsed.value.map(orderText).join('; '))).toEqual(parsed);
      }),
      SEEDED,
    );
  });
});
