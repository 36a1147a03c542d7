import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/util/time.js';
import { START } from '../../support/services.js';
import { labelsOf, type Shamble } from '../../support/shamble.js';
import { CLEARING, STANDOFF, stompTable } from '../../support/stomp.js';

const countdown = (hours: number) => `<t:${(START + hours * HOUR) / 1000}:R>`;
/** Gives a function that reads the channel's last post as it is later. */
function lastPostOf(shamble: Shamble) {
  const { channel_id, id } = shamble.lastPost();
  return () => shamble.discord.messages.get(channel_id, id);
}

test('a board and a reminder lose their countdowns and calls once the turn is taken, and the picture stays', async () => {
  const { shamble, ann, say } = await stompTable(STANDOFF);
  const board = lastPostOf(shamble);
  await shamble.pass(12 * HOUR);
  const reminder = lastPostOf(shamble);
  expect([board().edited_timestamp, reminder().edited_timestamp]).toEqual([null, null]);
  const { attachments } = board();
  await say(ann, 'end');
  expect([labelsOf(board()), labelsOf(reminder())]).toEqual([['Why?', 'Board'], []]);
  expect(board()).toMatchObject({ attachments, content: expect.stringMatching(/^The game begins/) });
  expect(reminder().content).toMatch(/^-# .* no longer waits\.$/);
  expect(shamble.pingsOf(ann)).toHaveLength(2);
});

test('a board’s deadline follows a change of hours, more time, a pause and an outage', async () => {
  const { shamble, ann, say } = await stompTable(STANDOFF, {}, (each) =>
    each.slash(each.users[0], 'my timezone', { zone: 'London' }),
  );
  const board = lastPostOf(shamble);
  expect(board().content).toContain(countdown(34));
  await say(ann, 'my quiet', { hours: 'off' });
  expect(board().content).toContain(countdown(24));
  await say(ann, 'game extend', { hours: 2 });
  expect(board().content).toContain(countdown(26));
  await say(ann, 'game pause');
  const pause = lastPostOf(shamble);
  expect(board().content).toMatch(/^Paused: the host stopped the clocks\.\nThe game begins/);
  await shamble.pass(HOUR);
  await say(ann, 'game resume');
  expect(board().content).toContain(countdown(27));
  expect([labelsOf(pause()), pause().content]).toEqual([[], expect.stringContaining('has been resumed since')]);
  await shamble.restart(3 * HOUR);
  await shamble.pass(12 * HOUR);
  expect(board().content).toContain(countdown(30));
});

test('a table is told once that someone it waits for is away, and until when', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  const board = lastPostOf(shamble);
  const until = `away until <t:${Date.parse('2027-01-15T00:00Z') / 1000}:f>`;
  await say(zed, 'my away', { until: '15 Jan' });
  expect(shamble.lastPost()).toEqual(board());
  await say(ann, 'my away', { until: '15 Jan' });
  expect([board().content, shamble.lastPost().content]).toEqual(Array(2).fill(expect.stringContaining(until)));
  await say(ann, 'my away', { until: 'off' });
  expect(shamble.lastPost().content).toMatch(/is here to play/);
  expect(board().content).not.toContain('away');

  await say(ann, 'end');
  const next = lastPostOf(shamble);
  expect(next().content).toMatch(new RegExp(`your turn.*\n<@${zed.id}> is ${until}`));
  expect(await say(ann, 'games')).toContain('Away until');
  await shamble.pass(3.6 * DAY);
  expect(next().content).not.toContain('away');
});

test('a question says who has yet to answer, and then how it ended', async () => {
  const { shamble, ann, zed, ben, say } = await stompTable(CLEARING);
  await say(ann, 'end');
  const ask = async () => (await say(ann, 'game rewind'), lastPostOf(shamble));
  const replaced = await ask();
  const refused = await ask();
  await shamble.click(zed, refused(), 'Decline');
  const agreed = await ask();
  await shamble.click(zed, agreed(), 'Accept');
  expect(agreed().content).toContain(`It still waits for <@${ben.id}>.`);
  await shamble.click(ben, agreed(), 'Accept');
  await say(ann, 'end');
  const lapsed = await ask();
  await say((await shamble.awaited())!, 'end');
  expect(
    [replaced, refused, agreed, lapsed].map((post) => [post().content.split('\n-# ')[1], labelsOf(post())]),
  ).toEqual([
    ['This was asked again, below.', []],
    ['This was declined.', []],
    ['This was agreed.', []],
    ['This question has lapsed.', []],
  ]);
});

test('an offer of a seat goes when it is taken, and every call when the game ends', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  await say(zed, 'game bot', { seat: 'zombies' });
  const offer = lastPostOf(shamble);
  await shamble.click(zed, offer(), 'Take the seat');
  expect(labelsOf(offer())).toEqual([]);
  await say(ann, 'game rewind', { turn: '1' });
  await shamble.click(ann, await shamble.slash(ann, 'game abandon'), /Abandon/);
  expect(
    shamble
      .posts()
      .flatMap(labelsOf)
      .filter((label) => !['Why?', 'Board', 'Rules'].includes(label)),
  ).toEqual([]);
  expect(
    shamble
      .posts()
      .map(({ content }) => content)
      .join(),
  ).not.toContain(':R>');
});

test('an edit that Discord puts off holds up no post, and is made after a restart', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  const board = lastPostOf(shamble);
  shamble.discord.faults.onRequest = ({ method, path }) =>
    method === 'PATCH' && path.startsWith('/channels') ? 30046 : undefined;
  await say(ann, 'end');
  expect([labelsOf(board())[0], shamble.pingsOf(zed).length]).toEqual(['Take turn', 1]);
  shamble.discord.faults.onRequest = () => undefined;
  await shamble.restart(MINUTE);
  expect(labelsOf(board())).toEqual(['Why?', 'Board']);
});

test('an alert loses its countdown once the game goes on', async () => {
  const { shamble, ann, say } = await stompTable(STANDOFF, { thread: false }, ({ discord, users }) => {
    const thread = discord.world.addThread(discord.channel, 'game');
    for (const user of users) user.channel = thread;
  });
  shamble.discord.world.updateThread(ann.channel, { locked: true });
  await shamble.discord.waitFor(() => shamble.posts().length > 0);
  await shamble.settle();
  expect(shamble.lastPost().content).toContain(':R>');
  shamble.discord.world.updateThread(ann.channel, { locked: false });
  await say(ann, 'game resume');
  expect(shamble.lastPost()).toMatchObject({ content: expect.stringMatching(/has been resumed\.$/), components: [] });
});
