import { expect, test } from 'vitest';
import { pick } from '../commands/team/support.js';
import { ann, bob } from '../games/zones/support.js';
import { SECOND_SEAT, zonesTable } from '../support/zones.js';
import { ordersLogged } from './by-taps.js';
import { buttonsOn, linkIn, linkOf, textOf, visit } from './visitor.js';

async function twoFriends(pieces: object[] = [], more = {}) {
  const survivors = [ann('a1', { hands: ['pistol'] }), bob('a1', { ...SECOND_SEAT, hands: ['axe'] })];
  const table = await zonesTable([...survivors, ...pieces], more, { web: true });
  const { shamble, ada, bea } = table;
  return { ...table, adas: await visit(await linkOf(shamble, ada)), beas: await visit(await linkOf(shamble, bea)) };
}

test('a friend’s request for a card is spelled out with its answers, and the asker is told why they wait', async () => {
  const { ada, adas, beas, order, who } = await twoFriends();
  await order(ada, 'trade Ann Bob take-axe');
  await Promise.all([adas.look(), beas.look()]);
  expect(adas.board.status).toBe('Waiting for Player 2. Your turn goes on once the question has been answered.');
  expect(textOf(beas.screen!.prompt)).toBe('Say if Ann may have Bob’s axe.');
  expect(buttonsOn(beas.screen).map(({ label }) => label)).toEqual(['No, keep it', 'Yes, trade']);

  await beas.press('Yes, trade');
  await beas.press('Do it');
  expect((await who('Ann'))?.hands).toContain('axe');
  await adas.press('Stop asking');
  expect([adas.board.status, adas.board.seat!.reopen]).toEqual(['Your turn to play Ann.', undefined]);
  expect((await who('Ann'))?.hands).toContain('axe');
});

test('the asker can stop asking, and an answer that comes too late does nothing', async () => {
  const { ada, adas, beas, order, who } = await twoFriends();
  await order(ada, 'trade Ann Bob take-axe');
  await Promise.all([adas.look(), beas.look()]);
  await beas.press('Yes, trade');
  await adas.press('Stop asking');
  expect(adas.said).toContain('Your turn is open again');
  await beas.press('Do it');
  expect((await who('Bob'))?.hands).toContain('axe');
});

test('a turn that was put off says for whom, and can be played now', async () => {
  const { shamble, ada, adas, awaited } = await twoFriends();
  await pick(shamble, ada, await shamble.slash(ada, 'team'), 'player-2', 'Play after…');
  await adas.look();
  expect(adas.board.status).toBe('You play after Player 2. Your clock has stopped.');
  await adas.press('Play now');
  expect(await awaited()).toEqual(['player-1', 'player-2']);
  await adas.touch('b1', null);
  expect(await ordersLogged(shamble)).toEqual(['move Ann b1']);
});

test('an ended turn can be reopened each time, but not by an old tap or a spectator', async () => {
  const { shamble, ada, cy, adas, order, awaited } = await twoFriends();
  await order(ada, 'end');
  await adas.look();
  const first = adas.attempt(adas.board.seat!.reopen!.tap!);
  await adas.send(first);
  expect(await awaited()).toContain('player-1');

  await order(ada, 'end');
  await adas.send(first);
  const spectator = await visit(linkIn(await shamble.slash(cy, 'board')));
  await expect(spectator.send(first)).rejects.toThrow('A spectator can give no orders');
  expect(await awaited()).toEqual(['player-2']);
  await adas.press('Reopen my turn');
  expect(await awaited()).toContain('player-1');
});

test('a mission’s own zombie is a target like any other', async () => {
  const zombies = [{ name: 'hound', look: 'dog', actions: 3, figures: 4 }];
  const { adas } = await twoFriends([{ kind: 'hound', at: 'b1' }], { zombies });
  await adas.touch('b1', 'hound');
  expect(adas.said).toMatch(/%.*shoot Ann pistol b1/s);
});
