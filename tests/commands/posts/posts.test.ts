import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/util/time.js';
import { ana, rex, WITH_CARDS, zombie } from '../../games/rivals/support.js';
import { ann, bob, cat, STREET, walker } from '../../games/zones/support.js';
import { contentsOf } from '../../support/databases.js';
import { startShamble } from '../../support/shamble.js';
import { STANDOFF, stompTable } from '../../support/stomp.js';

async function zonesTable(pieces: object[]) {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  const mission = { title: 'Errand', goal: { objectives: true } };
  const scenario = { map: STREET, mission, pieces: [...pieces, { kind: 'objective', at: 'f1' }] };
  await shamble.startGame('zones', { 'player-1': ada, 'player-2': bea }, { scenario });
  return { shamble, ada, bea, lines: () => shamble.lastPost().content.split('\n') };
}
const SECOND = { seat: 'player-2' };

test('a board, a reminder and a nudge all open with who is wanted, and in which game', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  await say(ann, 'do', { orders: 'end' });
  const board = shamble.lastPost();
  await shamble.pass(7 * HOUR);
  await shamble.click(ann, board, 'Nudge');
  await shamble.pass(16 * HOUR);
  const calls = shamble.posts().slice(shamble.posts().findIndex(({ id }) => id === board.id));
  expect(calls.map(({ content }) => content).join()).toMatch(/A nudge.*A reminder/s);
  for (const { content } of calls) {
    expect(content).toMatch(new RegExp(`^<@${zed.id}>, your turn as \\*\\*Zombies\\*\\* in Zombie Stomp 1: hunt`));
  }
});

test('a heading names its person without a ping, and a pass is said to be one', async () => {
  const { shamble, ann, say } = await stompTable();
  const pings = shamble.pingsOf(ann).length;
  await say(ann, 'do', { orders: 'end' });
  expect(shamble.lastPost().content.split('\n')[1]).toBe(`**Ann** (<@${ann.id}>) passed.`);
  expect(shamble.pingsOf(ann)).toHaveLength(pings);
});

test('someone who is forgotten is in no stored story, and nobody else is named for their turn', async () => {
  const { shamble, ann, ben, zed, say } = await stompTable();
  await say(ann, 'do', { orders: 'move c2; end' });
  expect(await say(zed, 'recap')).toContain(`**Ann** (<@${ann.id}>) ran to c2.`);
  await shamble.click(ann, await shamble.slash(ann, 'my forget'), /forget|delete/i);
  expect(await say(ben, 'recap')).toContain('**Ann** ran to c2.');
  expect(JSON.stringify(await contentsOf(shamble.location))).not.toContain(ann.id);
});

test('a seat’s new holder is named for their own turns, and not for those of the last', async () => {
  const { shamble, ann, ben, zed, guest, say } = await stompTable();
  await say(ann, 'do', { orders: 'move c2; end' });
  await say(ann, 'game replace', { player: guest });
  await shamble.click(guest, shamble.lastPost(), 'Accept');
  await shamble.pass(25 * HOUR);
  await say(zed, 'end');
  await say(guest, 'do', { orders: 'move b2' });
  expect(await say(ben, 'recap')).toMatch(/^\*\*Ann\*\* ran to b2\.$/m);
  await say(guest, 'end');
  expect(shamble.lastPost().content).toContain(`**Ann** (<@${guest.id}>) ran to b2.`);
});

test('seats that play at once share one call, and one that has played is not said to pass', async () => {
  const { shamble, ada, bea, lines } = await zonesTable([ann('a1'), bob('a1', SECOND), walker('e1')]);
  expect(lines()[0]).toMatch(new RegExp(`^<@${ada.id}> and <@${bea.id}>, your turn in Dead Zones 1\\. Due <t:`));
  await shamble.slash(ada, 'do', { orders: 'move Ann b1' });
  await shamble.slash(bea, 'do', { orders: 'move Bob b1; end' });
  await shamble.slash(ada, 'do', { orders: 'end' });
  expect(lines().slice(1)).toEqual([`**Player 1** (<@${ada.id}>) finished the turn.`, '**Zombies** closed in on b1.']);
});

test('a player whose last piece dies is told once, and their recap opens with it', async () => {
  const pieces = [ann('a1'), bob('d1', { ...SECOND, wounds: 1 }), walker('d1')];
  const { shamble, ada, bea, lines } = await zonesTable(pieces);
  await shamble.slash(bea, 'do', { orders: 'end' });
  const pings = shamble.pingsOf(bea).length;
  await shamble.slash(ada, 'do', { orders: 'end' });
  expect(lines()[1]).toBe('**Bob died on d1. Player 2 has no piece left.**');
  expect(shamble.posts().at(-2)!.content).toMatch(
    new RegExp(`^<@${bea.id}>, you have lost your last piece as Player 2 in Dead Zones 1\\. Bob died on d1\\.`),
  );
  await shamble.slash(ada, 'do', { orders: 'end' });
  expect(shamble.pingsOf(bea)).toHaveLength(pings + 1);
  expect((await shamble.slash(bea, 'recap')).content).toMatch(/^\*\*For you:\*\* Bob died on d1\./);
});

test('one who loses a piece and has another is only called for their turn', async () => {
  const pieces = [ann('a1'), cat('a1', SECOND), bob('d1', { ...SECOND, wounds: 1 }), walker('d1')];
  const { shamble, ada, bea } = await zonesTable(pieces);
  for (const user of [bea, ada]) await shamble.slash(user, 'do', { orders: 'end' });
  expect(JSON.stringify(shamble.posts())).toContain('Bob died');
  expect(JSON.stringify(shamble.posts())).not.toMatch(/last piece|no piece/);
});

test('a recap says what a standing order chose for its reader', async () => {
  const { shamble, ada, bea } = await zonesTable([
    ann('d1', { hands: ['pan', 'axe'] }),
    bob('d1', SECOND),
    walker('d1'),
  ]);
  for (const user of [ada, bea]) await shamble.slash(user, 'do', { orders: 'end' });
  expect((await shamble.slash(ada, 'recap')).content).toMatch(
    /^Ann was wounded and lost an axe\.\n[^]*A standing order put the hit on Ann and gave up Ann’s axe\./,
  );
});

test('a recap after days away says what the bot played, and Why? has the turns in full', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  for (const square of ['h7', 'h6']) {
    await shamble.pass(DAY);
    await say(zed, 'do', { orders: `move ${square}; end` });
  }
  const recap = await shamble.slash(ann, 'recap');
  expect(recap.content).toMatch(/^\*\*For you:\*\* The bot played 2 turns for you\.\n/);
  expect((await shamble.click(ann, recap, 'Why?')).content).toMatch(/Zombies:\n.*shambled to h7.*shambled to h6/s);
});

test('a turn in which a card was only armed reads as a pass', async () => {
  const postAfter = async (orders: string) => {
    const shamble = await startShamble();
    const [ada, bea] = shamble.users;
    const pieces = [ana('e5'), rex('i1'), zombie('a9')];
    const scenario = { ...WITH_CARDS, turn: 'team-1', hands: { 'team-1': ['grit'] }, pieces };
    await shamble.startGame('rivals', { 'team-1': ada, 'team-2': bea }, { scenario });
    const answer = await shamble.slash(ada, 'do', { orders });
    return { answer: answer.content, post: shamble.lastPost().content };
  };
  const [armed, idle] = [await postAfter('arm grit; end'), await postAfter('end')];
  expect(armed.answer).toContain('You armed Grit');
  expect(armed.post).toBe(idle.post);
  expect(armed.post).toMatch(/passed\.$/);
});
