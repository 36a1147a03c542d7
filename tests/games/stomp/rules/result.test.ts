import { expect, test } from 'vitest';
import { openState, storedState } from '../../../../src/engine/stored-state.js';
import { stomp } from '../../../../src/games/stomp/game.js';
import { start, survivor, zombie } from '../support.js';

const dying = (at: string, seat: string) => survivor(at, { bites: 2, seat });

test('when nobody escapes only the zombies win, whoever fell first', () => {
  const game = start('zombies', [dying('a2', 'survivor-1'), dying('h7', 'survivor-2'), zombie('a3'), zombie('h8')]);
  expect(game.do('bite a3 a2; bite h8 h7', [1, 1]).outcome).toEqual({
    winners: ['zombies'],
    ending: 'everyone turned',
    summary: 'Nobody made it out of the forest.',
  });
});

const annTurned = (ben: object) => start('survivor-1', [zombie('d6', { seat: 'survivor-1' }), ben]);

test('a turned player who bites is honoured, but does not win', () => {
  expect(annTurned(dying('d7', 'survivor-2')).do('bite d6 d7', [1]).outcome).toMatchObject({
    winners: ['zombies'],
    summary: 'Nobody made it out of the forest. Honours to Ann, who turned and then drew blood.',
  });
});

test.each([
  [1, /^Ben reached the helicopter\. Honours to Ann/],
  [6, /^Ben reached the helicopter\.$/],
])('the honour outlasts an escape, and needs a bite that lands: a roll of %i', (roll, summary) => {
  const game = annTurned(survivor('d7', { seat: 'survivor-2' })).do('bite d6 d7; end', [roll]);
  expect(game.do('shove d7 d6; move d7 d8; escape d8').outcome?.summary).toMatch(summary);
});

test('biting one’s own survivor earns nothing', () => {
  expect(annTurned(dying('d7', 'survivor-1')).do('bite d6 d7', [1]).outcome?.summary).not.toMatch(/Honours/);
});

test('a game stored before there were honours opens with none', () => {
  const { state } = annTurned(dying('d7', 'survivor-2'));
  const { honoured, ...older } = state;
  expect(openState(stomp, storedState(stomp, { ...older, lastFallen: 'survivor-1' }))).toEqual(state);
});
