import { expect, test } from 'vitest';
import { DAY } from '../../../src/util/time.js';
import { startShamble } from '../../support/shamble.js';
import { STANDOFF, stompTable } from '../../support/stomp.js';

test('a substitute must accept, and then has the seat and the ping', async () => {
  const { shamble, ann, zed, guest, say } = await stompTable(STANDOFF);
  expect(await say(zed, 'game replace', { player: guest, seat: 'survivor-1' })).toMatch(/^Only the host/);
  expect(await say(ann, 'game replace', { player: zed })).toMatch(/nobody can have two seats/);
  await say(ann, 'game replace', { player: guest });
  const question = shamble.lastPost();
  expect((await shamble.click(ann, question, 'Accept')).content).toMatch(`That waits for <@${guest.id}>, not for you.`);
  expect(await shamble.awaited()).toBe(ann);
  await shamble.click(guest, question, 'Accept');
  expect(await shamble.awaited()).toBe(guest);
  expect(shamble.pingsOf(guest)).toHaveLength(2);
  expect(await say(ann, 'end')).toMatch(/no seat/);
  expect((await shamble.click(guest, question, 'Accept')).content).toMatch(/no longer open/);
});

test('a stand-in is pinged in the player’s place until the holiday ends', async () => {
  const { shamble, ann, zed, guest, say } = await stompTable(STANDOFF, { pace: 'none' });
  await say(zed, 'game standin', { player: guest, until: 'Friday' });
  await shamble.click(guest, shamble.lastPost(), 'Accept');
  await say(ann, 'end');
  await say(guest, 'end');
  await say(ann, 'end');
  expect(shamble.pingsOf(zed)).toEqual([]);
  await shamble.pass(4 * DAY);
  expect(shamble.pingsOf(zed)).toHaveLength(1);
  expect(await say(guest, 'end')).toMatch(/no seat/);
});

test('friends who share a seat are both pinged, and either may act', async () => {
  const { shamble, ann, zed, guest, pieces, say } = await stompTable(STANDOFF);
  await say(zed, 'game share', { player: guest });
  await shamble.click(guest, shamble.lastPost(), 'Accept');
  await say(ann, 'end');
  expect(
    shamble.discord.notifications
      .slice(-2)
      .map(({ userId }) => userId)
      .sort(),
  ).toEqual([zed.id, guest.id].sort());
  await say(guest, 'move', { target: 'h7' });
  await shamble.click(zed, await shamble.slash(zed, 'move', { target: 'h6' }), 'Do it too');
  await say(zed, 'game leave');
  expect(await pieces()).toBe('a1 h6');
  expect(await shamble.awaited()).toBe(guest);
});

test('anyone can ask the host for a bot’s seat', async () => {
  const { shamble, ann, zed, guest, say } = await stompTable(STANDOFF);
  expect(await say(guest, 'game join')).toMatch(/^Only a bot’s seat/);
  await say(zed, 'game resign');
  expect(await say(guest, 'game join')).toMatch(`I have asked <@${ann.id}>.`);
  expect((await shamble.click(guest, shamble.lastPost(), 'Accept')).content).toMatch(/^Only the host/);
  await shamble.click(ann, shamble.lastPost(), 'Accept');
  await say(ann, 'end');
  expect(await shamble.awaited()).toBe(guest);
});

test('/my export gives all my data, and /my forget leaves no trace of it', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  await say(ann, 'my timezone', { zone: 'Lagos' });
  await shamble.click(ann, await shamble.slash(ann, 'game abandon'), 'Abandon it');
  await shamble.startGame('stomp', { 'survivor-1': ann, zombies: zed }, { scenario: STANDOFF });
  await say(ann, 'end');
  await say(ann, 'plan', { orders: 'escape' });
  const exported = async () => {
    const [file] = (await shamble.slash(ann, 'my export')).attachments;
    return JSON.parse(Buffer.from(shamble.discord.files.get(file!.id)!.bytes).toString());
  };
  const data = await exported();
  expect(data).toMatchObject({
    settings: { timeZone: 'Africa/Lagos' },
    actions: expect.arrayContaining([expect.objectContaining({ order: 'end' })]),
  });
  expect(data.tables).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ phase: 'abandoned' }),
      expect.objectContaining({ plan: ['escape'] }),
    ]),
  );

  await shamble.click(ann, await shamble.slash(ann, 'my forget'), 'Forget me');
  expect(await exported()).toEqual({
    user: ann.id,
    settings: {},
    notifications: { held: [] },
    tables: [],
    results: [],
    seasons: [],
    library: [],
    kits: [],
    actions: [],
  });
  const { store } = shamble.services;
  for (const row of await store.tables.recentIn(shamble.discord.channel.id, 2)) {
    expect(
      JSON.stringify([row, await store.history.log(row.id), await store.history.turnsBetween(row.id, 0, 9)]),
    ).not.toContain(ann.id);
  }
  await say(zed, 'end');
  expect(shamble.lastPost().content).toMatch(/^\*\*Ann\*\* \(bot\)/m);
});

test('an invitation to share lapses when its seat is given up in the lobby', async () => {
  const shamble = await startShamble();
  const [host, inviter, guest, stranger] = shamble.users;
  await shamble.slash(host, 'game new', { game: 'stomp' });
  await shamble.slash(inviter, 'game join', { seat: 'survivor-1' });
  await shamble.slash(inviter, 'game share', { player: guest });
  const question = shamble.lastPost();
  await shamble.slash(inviter, 'game leave');
  await shamble.slash(stranger, 'game join', { seat: 'survivor-1' });
  expect((await shamble.click(guest, question, 'Accept')).content).toMatch(/no longer open/);
  expect((await shamble.table()).table.seats[1]!.players).toEqual([stranger.id]);
});

test('the automatic plan of a guest who has been put out does not play the owner’s turn', async () => {
  const { shamble, ann, zed, guest, say } = await stompTable({ ...STANDOFF, turn: 'zombies' });
  await say(ann, 'game share', { player: guest });
  await shamble.click(guest, shamble.lastPost(), 'Accept');
  await say(guest, 'plan', { orders: 'end', auto: true });
  await say(ann, 'game unshare', { player: guest });
  await say(zed, 'end');
  expect(await say(ann, 'turn')).toContain('Your plan stopped: someone has left your seat.');
});
