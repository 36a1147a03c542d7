import { expect, test } from 'vitest';
import { stomp } from '../../../../src/games/stomp/game.js';
import { start, survivor, zombie } from '../support.js';

const ben = (at: string, more = {}) => survivor(at, { seat: 'survivor-2', ...more });

test('a shove into a zombie is previewed and told as one, and leads the post', () => {
  const before = start('survivor-1', [survivor('h3'), ben('h4'), zombie('h5')]);
  expect(before.preview('shove h4').text).toBe('Ben on h4 has nowhere to go, and the zombie on h5 gets a free bite.');
  const [shove] = before.do('shove h4', [6]).events('shoved');
  expect(stomp.narrate(shove!).gists).toEqual([
    { who: 'Ann', did: 'shoved', what: 'Ben into a zombie', weight: 'notable' },
  ]);
});

test('ending a turn names the zombies that are unused', () => {
  const now = start('zombies', [survivor('h1'), zombie('a8'), zombie('c8'), zombie('e8')]).do('move a8 a7');
  expect(now.preview('end').text).toBe('You have not used the zombies on c8 and e8 this turn.');
});

test('a bite without its zombie is refused for the one beside the survivor too', () => {
  const now = start('zombies', [survivor('h1'), zombie('a8'), zombie('h5')]).do('move h5 h2');
  expect(now.why('bite Ann')).toContain('The zombie on h2 is next to h1, with 1 point left.');
});

test('the call says so when a survivor has turned', () => {
  const pieces = [survivor('h1', { bites: 2 }), ben('a1'), zombie('h2')];
  const { state } = start('zombies', pieces).do('bite h2 h1; end', [1]);
  expect(stomp.status(state).awaited).toMatchObject([{ task: 'hunt the survivors, now that you are a zombie' }]);
});
