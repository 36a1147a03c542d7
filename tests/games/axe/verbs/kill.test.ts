import { expect, test } from 'vitest';
import { axe } from '../../../../src/games/axe/game.js';
import { type AxeTest, labels, shortcuts, start } from '../support.js';

const layout = { madman: 'u21', zombie: 'u23 s21 s19 w19', pack: 'l12', campbell: 'ad30' };
const mayAskBot = (game: AxeTest) => axe.advice.mayAskBot(game.position());

test('a chain is offered victim by victim, and drawn as it grows', () => {
  const game = start('madmen', layout);
  expect(labels(game.choices('kill u21 s21'))).toEqual(['↓ zombie s19']);
  expect(game.preview('kill u21 s21 s19')).toMatchObject({
    text: 'The chain kills 2 zombies, and ends on s19.',
    marks: [{ squares: ['s21', 's19'] }, { kind: 'way', squares: ['u21', 's21', 's19'] }],
  });
});

test('without hints nothing tells a long chain from a short one', () => {
  const long = start('madmen', layout);
  const short = start('madmen', { ...layout, zombie: 'u23 s21 r19 w18' });
  const shown = (game: AxeTest) => [
    ...['kill', 'kill u21', 'move u21'].map((words) => game.choices(words)),
    axe.advice.notes(game.position()),
    axe.advice.odds!(game.position()),
  ];
  expect(shown(long)).toEqual(shown(short));
  expect(shortcuts(long)).toEqual({});
  expect(mayAskBot(long)).toBe(false);
  const allied = start('campbells', layout, { players: 2 });
  expect([mayAskBot(allied), mayAskBot(allied.do('end'))]).toEqual([true, false]);
});

test('with hints the longest comes first, and has a button', () => {
  const game = start('madmen', layout, { options: { hints: true } });
  expect(labels(game.choices('kill u21'))).toEqual(['← zombie s21 (chain of 3)', '↑ zombie u23 (chain of 1)']);
  expect(shortcuts(game)).toEqual({ 'Hob kills 3': 'kill u21 s21 s19 w19' });
  expect(mayAskBot(game)).toBe(true);
});
