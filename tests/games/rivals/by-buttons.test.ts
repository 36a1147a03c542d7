import { expect, test } from 'vitest';
import { controlsOf } from '../../../src/practice/stand-in/user.js';
import { labelsOf, type Shamble, startShamble } from '../../support/shamble.js';
import { ana, mapWith, rex, sue, WITH_CARDS, zombie } from './support.js';

const DAY = 24 * 60 * 60 * 1000;
/** Ana is a step from two defenders, whatever she rolls. */
const AMBUSH = { ...mapWith(), turn: 'team-1', pieces: [ana('d5'), rex('e5'), sue('e5'), zombie('i1')] };
const ATTACK = { orders: 'activate Ana; move e5' };

const awaitedSeats = async (shamble: Shamble) => (await shamble.table()).table.waits.map(({ seat }) => seat);

test('by default an attack waits for nobody, and the defender’s recap says what its standing orders did', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  await shamble.startGame('rivals', { 'team-1': ada, 'team-2': bea }, { scenario: AMBUSH });
  const [posts, pings] = [shamble.posts().length, shamble.pingsOf(bea).length];

  await shamble.slash(ada, 'do', ATTACK);
  expect([await awaitedSeats(shamble), shamble.posts().length, shamble.pingsOf(bea).length]).toEqual([
    ['team-1'],
    posts,
    pings,
  ]);
  expect((await shamble.slash(bea, 'recap')).content).toContain('Orange’s standing order sent in Rex and Sue');
});

test('with reactions: ask the defender is pinged and has a deadline, and a restart in mid-fight loses nothing', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  const scenario = { ...AMBUSH, options: { reactions: 'ask' } };
  await shamble.startGame('rivals', { 'team-1': ada, 'team-2': bea }, { scenario });
  const pings = shamble.pingsOf(bea).length;

  await shamble.slash(ada, 'do', ATTACK);
  expect(shamble.pingsOf(bea)).toHaveLength(pings + 1);
  expect(shamble.lastPost().content).toMatch(/choose who fights Ana.*<t:\d+:R>.*\n.* attacked Rex and Sue/);

  const before = (await shamble.table()).state;
  await shamble.restart();
  expect((await shamble.table()).state).toEqual(before);
  const panel = await shamble.click(bea, shamble.lastPost(), 'Take turn');
  expect(labelsOf(panel).slice(0, 3).toSorted()).toEqual(['Both fight', 'Only Rex fights', 'Only Sue fights']);
  const asking = await shamble.click(bea, panel, 'Only Sue fights');
  expect((await shamble.click(bea, asking, 'Go ahead')).content).toMatch(/Orange had Sue fight[^]*(beat|drew with)/);
});

test('a defender who never answers does not stop the game', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  await shamble.startGame(
    'rivals',
    { 'team-1': ada, 'team-2': bea },
    { scenario: { ...AMBUSH, options: { reactions: 'ask' } } },
  );
  await shamble.slash(ada, 'do', ATTACK);
  for (let days = 0; days < 10 && (await awaitedSeats(shamble))[0] === 'team-2'; days++) await shamble.pass(DAY);
  expect(
    shamble
      .posts()
      .map(({ content }) => content)
      .join('\n'),
  ).toContain('Orange sent in Rex and Sue.');
});

/** Everything that Bea, or anyone in the channel, gets while Ada holds these cards and arms one in secret. */
async function seenByRival(hand: string[], arming: string) {
  const shamble = await startShamble({ seed: 5 });
  const [ada, bea] = shamble.users;
  const pieces = [ana('d5'), rex('e5'), zombie('i1')];
  const scenario = { ...WITH_CARDS, turn: 'team-1', pieces, hands: { 'team-1': hand, 'team-2': ['bandage'] } };
  await shamble.startGame('rivals', { 'team-1': ada, 'team-2': bea }, { scenario });
  const own = await shamble.slash(ada, 'do', { orders: arming });
  await shamble.slash(ada, 'do', { orders: 'activate Ana; end' });

  const answers = [
    await shamble.slash(bea, 'turn'),
    await shamble.slash(bea, 'play', { with: 'grit' }),
    await shamble.slash(bea, 'do', { orders: 'activate Rex; move d5' }),
    ...[await shamble.slash(bea, 'undo'), await shamble.slash(bea, 'recap'), await shamble.slash(bea, 'board')],
    await shamble.slash(bea, 'odds'),
    await shamble.slash(bea, 'game export'),
  ];
  const suggested = [
    (await bea.autocomplete('arm', {}, 'with')).choices,
    (await bea.autocomplete('move', {}, 'target')).choices,
  ];
  const received = [...shamble.posts(), ...answers].map((message) => ({
    content: message.content,
    embeds: message.embeds,
    controls: controlsOf(message).map(({ custom_id, ...control }) => control),
    files: message.attachments.map(({ id, description }) => [
      description,
      shamble.discord.files.get(id)?.bytes.toString('base64'),
    ]),
  }));
  const exported = String(shamble.discord.files.get(answers.at(-1)!.attachments[0]!.id)!.bytes);
  return { own: own.content, rival: { received, exported, suggested, pings: shamble.pingsOf(bea).length } };
}

test('nothing that a rival receives changes with the cards in another’s hand', async () => {
  const one = await seenByRival(['grit', 'sprint'], 'arm grit carrier');
  const other = await seenByRival(['firebomb', 'feint'], 'arm feint dying');
  expect([one.own, other.own]).toEqual([expect.stringContaining('Grit'), expect.stringContaining('Feint')]);
  expect(JSON.stringify(one.rival)).toContain('Rex attacked Ana');
  expect(one.rival.exported).toContain('Rex attacked Ana');
  expect(one.rival).toEqual(other.rival);
});

test('a team that is asked about the odd zombie answers by a button, after a restart, and then has its turn', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  const pieces = [rex('e5'), sue('e5'), zombie('e6')];
  const scenario = { ...mapWith(), turn: 'zombies', pieces, options: { reactions: 'ask' } };
  await shamble.startGame('rivals', { 'team-2': ada, zombies: bea }, { scenario });
  await shamble.slash(bea, 'do', { orders: 'end' });
  expect(shamble.lastPost().content).toContain('choose who fights the odd zombie on e5');

  await shamble.restart();
  const panel = await shamble.click(ada, shamble.lastPost(), 'Take turn');
  await shamble.click(ada, await shamble.click(ada, panel, 'Send Sue'), 'Do it');
  const { waits } = (await shamble.table()).table;
  expect(waits.map(({ seat, task }) => [seat, task])).toEqual([['team-2', 'move your heroes']]);
});
