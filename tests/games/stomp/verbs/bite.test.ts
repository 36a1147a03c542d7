import { expect, test } from 'vitest';
import { stomp } from '../../../../src/games/stomp/game.js';
import { start, survivor, zombie } from '../support.js';

test('a bite that may turn one’s own survivor asks first, and is no shortcut', () => {
  const biterOf = (seat: string) => start(seat, [survivor('d4', { bites: 2 }), zombie('d5', { seat })]);
  const [own, other] = [biterOf('survivor-1'), biterOf('survivor-2')];
  expect(own.preview('bite d5 d4')).toMatchObject({ text: '50% to turn Ann on d4.', ask: 'always' });
  expect(other.preview('bite d5 d4').ask).toBeUndefined();
  expect(stomp.advice.shortcuts(own.position()).map(({ label }) => label)).not.toContain('Bite Ann');
  expect(stomp.advice.shortcuts(other.position()).map(({ label }) => label)).toContain('Bite Ann');
});
