import { expect, test } from 'vitest';
import { previewOf } from '../../../src/engine/orders/legality.js';
import { order } from '../../../src/engine/verb.js';
import { stomp } from '../../../src/games/stomp/game.js';
import { refereed } from '../../support/rules.js';

const ann = { kind: 'survivor', at: 'd4', bites: 1 };
const zombie = (at: string, more = {}) => ({ kind: 'zombie', at, ...more });
const positionOf = (seat: string, turn: string, pieces: object[], more = {}) =>
  refereed(stomp, { turn, pieces, ...more }).position(seat);

test('odds count the tries that zombies have in their next turn', () => {
  const pieces = [ann, zombie('d5'), zombie('g4'), zombie('b4', { stunned: true }), zombie('h8')];
  expect(stomp.advice.odds!(positionOf('survivor-1', 'survivor-1', pieces))).toEqual([
    'A survivor dodges a bite on 4 or more: 50%.',
    'If all the zombies go for Ann on d4: 3 tries, 88% to bite, 50% to turn.',
  ]);
});

test('a hunter’s odds count only its own zombies, and the points that they have left', () => {
  const pieces = [ann, { kind: 'survivor', at: 'h1' }, zombie('d5'), zombie('c4', { seat: 'survivor-2' })];
  expect(
    stomp.advice.odds!(positionOf('zombies', 'zombies', pieces, { orders: 'bite d5 d4', dice: [6] })).slice(1),
  ).toEqual([
    'If all your zombies go for Ann on d4: 1 try, 50% to bite, 0% to turn.',
    'Ben on h1 is out of reach of your zombies.',
  ]);
});

test('a bite that may turn one’s own survivor asks first, and is no shortcut', () => {
  const pieces = (seat: string) => [{ ...ann, bites: 2 }, zombie('d5', { seat })];
  const [own, other] = ['survivor-1', 'survivor-2'].map((seat) => positionOf(seat, seat, pieces(seat)));
  const bite = order('bite', 'd5', 'd4');
  expect(previewOf(stomp, own!, bite)).toMatchObject({ text: '50% to turn Ann on d4.', ask: 'always' });
  expect(previewOf(stomp, other!, bite).ask).toBeUndefined();
  expect(stomp.advice.shortcuts(own!).map(({ label }) => label)).not.toContain('Bite Ann');
  expect(stomp.advice.shortcuts(other!).map(({ label }) => label)).toContain('Bite Ann');
});

test('the briefing follows the options, and a seat that has turned', () => {
  const pieces = [ann, zombie('d5', { seat: 'survivor-2' })];
  const briefing = (seat: string) =>
    stomp.advice.briefing(positionOf(seat, 'zombies', pieces, { options: { stamina: 6 } }));
  expect(briefing('survivor-1').rules[0]).toMatch(/^You have 6 action points/);
  expect(briefing('survivor-2').goal).toMatch(/^You have turned/);
});
