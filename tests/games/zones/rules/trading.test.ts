import { expect, test } from 'vitest';
import { zones } from '../../../../src/games/zones/game.js';
import { ann, bob, cat, type Now, start, who } from '../support.js';

const PIECES = [
  ann('a1'),
  bob('a1', { seat: 'player-2', hands: ['axe', 'pistol'], reserve: ['food', 'pistol'] }),
  cat('a1', { seat: 'player-3' }),
];
const friends = (take?: string) => start(PIECES, {}, { standing: { 'player-2': take ? { take } : {} } });
const awaitedIn = (now: Now) =>
  zones.status(now.state).awaited.map(({ seat, offTurn }) => (offTurn ? `${seat}?` : seat));

test.each([
  [undefined, 'take-axe', true],
  [undefined, 'take-food', false],
  [undefined, 'take-pistol', false],
  [undefined, 'take-pistol take-pistol', true],
  ['all', 'take-food', true],
  ['free', 'take-axe', false],
])('under the standing order %s, %s asks: %s', (take, cards, asks) => {
  const now = friends(take).do(`trade Ann Bob ${cards}`);
  expect(awaitedIn(now)).toEqual(asks ? ['player-2?', 'player-3'] : ['player-1', 'player-2', 'player-3']);
});

test('in the referee, where no seat is a person’s, nobody is asked', () => {
  expect(who(start(PIECES).do('trade Ann Bob take-axe'), 'Ann').hands).toContain('axe');
});

test('two who ask for one card are answered in turn, and a yes to the first ends the second request', () => {
  const asked = friends().do('player-1: trade Ann Bob take-axe; player-3: trade Cat Bob take-axe');
  expect(awaitedIn(asked)).toEqual(['player-2?']);
  expect(awaitedIn(asked.do('choose no'))).toEqual(['player-1', 'player-2?']);
  expect(who(asked.do('choose no; player-2: choose yes'), 'Cat').hands).toContain('axe');
  const given = asked.do('choose yes');
  expect(given.told).toEqual(['Ann took the axe from Bob.', 'Cat can no longer trade with Bob.']);
  expect(awaitedIn(given)).toEqual(['player-1', 'player-2', 'player-3']);
});

test('whoever was refused can ask again in the next round', () => {
  const refused = friends().do('trade Ann Bob take-axe; choose no');
  expect(refused.why('trade Ann Bob take-axe')).toMatch(/asked for a card in this round/);
  expect(awaitedIn(refused.do('end; end; end; player-1: trade Ann Bob take-axe'))).toContain('player-2?');
});
