import { expect, test } from 'vitest';
import { startShamble } from '../support/shamble.js';
import { CLEARING, stompTable } from '../support/stomp.js';

const zombiesFirst = { ...CLEARING, turn: 'zombies' };

test('a plan is private, and waits behind its button', async () => {
  const { shamble, ann, zed, pieces, say } = await stompTable(zombiesFirst);
  const posts = shamble.posts().length;
  expect(await say(ann, 'plan', { orders: 'mvoe b2' })).toMatch(/Did you mean move/);
  await say(ann, 'plan', { orders: 'move b2; end' });
  expect(shamble.posts()).toHaveLength(posts);
  await say(zed, 'end');
  expect(shamble.pingsOf(ann)).toHaveLength(1);
  await shamble.click(ann, await shamble.slash(ann, 'turn'), 'Play my plan');
  expect(await pieces()).toBe('b2 h1 d5 a8');
  expect(await say(ann, 'plan')).toMatch(/^You have no plan/);
});

test('an automatic plan plays the next turn, not the one under way, and nobody is pinged for it', async () => {
  const { shamble, ann, zed, ben, pieces, say } = await stompTable(zombiesFirst);
  await say(zed, 'plan', { orders: 'move a8 b8; end', auto: true });
  await say(ann, 'plan', { orders: 'move b2; end', auto: true });
  expect(await shamble.awaited()).toBe(zed);
  await say(zed, 'end');
  expect(shamble.lastPost().content).toMatch(/^\*\*Ann\*\* \(by plan\)/);
  expect(shamble.pingsOf(ann)).toEqual([]);
  await say(ben, 'end');
  expect(await pieces()).toBe('b2 h1 d5 b8');
});

test.each([
  ['move b2; end', 'move d5 d3; bite d2; end', 'your pieces were attacked or moved', 'd2'],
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
  const { question, key, answers } = (await shamble.table()).game.standingOrders![0]!;
  const [usual, other] = answers;
  const more = async () => shamble.click(defender, await shamble.slash(defender, 'turn'), 'More');
  expect((await more()).content).toContain(`${question} **${usual!.label}**`);

  await defender.select(await shamble.slash(defender, 'me standing', { game: 'rivals' }), `${key} ${other!.value}`);
  const mine = await more();
  expect(mine.content).toContain(`${question} **${other!.label}**`);
  expect((await defender.select(mine, `${key} ${usual!.value}`)).message!.content).toContain(
    `${question} **${usual!.label}**`,
  );
  expect((await shamble.slash(defender, 'me standing', { game: 'rivals' })).content).toContain(
    `${question} **${other!.label}**`,
  );
});
