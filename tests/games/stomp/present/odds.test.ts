import { expect, test } from 'vitest';
import { stomp } from '../../../../src/games/stomp/game.js';
import { start, survivor, zombie } from '../support.js';

const ann = survivor('d4', { bites: 1 });

test('odds count the tries that zombies have in their next turn', () => {
  const game = start('survivor-1', [ann, zombie('d5'), zombie('g4'), zombie('b4', { stunned: true }), zombie('h8')]);
  expect(stomp.advice.odds!(game.position())).toEqual([
    'A survivor dodges a bite on 4 or more: 50%.',
    'If all the zombies go for Ann on d4: 3 tries, 88% to bite, 50% to turn.',
  ]);
});

test('a hunter’s odds count only its own zombies, and the points that they have left', () => {
  const game = start('zombies', [ann, survivor('h1'), zombie('d5'), zombie('c4', { seat: 'survivor-2' })]);
  expect(stomp.advice.odds!(game.do('bite d5 d4', [6]).position()).slice(1)).toEqual([
    'If all your zombies go for Ann on d4: 1 try, 50% to bite, 0% to turn.',
    'Ben on h1 is out of reach of your zombies.',
  ]);
});
