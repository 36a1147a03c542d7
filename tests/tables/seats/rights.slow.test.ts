import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/util/time.js';
import { labelsOf, type Shamble, startShamble } from '../../support/shamble.js';
import { CLEARING, STANDOFF, stompTable } from '../../support/stomp.js';

const seatOf = async (shamble: Shamble, id: string) =>
  (await shamble.table()).table.seats.find(({ seat }) => seat === id)!;
const lastQuestion = (shamble: Shamble) => shamble.posts().findLast((post) => labelsOf(post).includes('Accept'))!;
const accept = async (shamble: Shamble, user) => (await shamble.click(user, lastQuestion(shamble), 'Accept')).content;

/** The host, Ada, has the first turn. */
async function rivalsTable() {
  const shamble = await startShamble();
  const [ada, bea, cy, dee] = shamble.users;
  await shamble.startGame('rivals', { 'team-1': ada, 'team-2': bea }, { pace: 'none' });
  const say = async (...args: Parameters<Shamble['slash']>) => (await shamble.slash(...args)).content;
  return { shamble, ada, bea, cy, dee, say };
}

describe('a bot in a player’s seat', () => {
  test('does not get a declined rewind past them', async () => {
    const { shamble, ann, zed, pieces, say } = await stompTable({ ...STANDOFF, turn: 'zombies' });
    await say(zed, 'do', { orders: 'move h7; end' });
    await say(ann, 'game bot', { seat: 'zombies' });
    await accept(shamble, zed);
    expect(await seatOf(shamble, 'zombies')).toMatchObject({ bot: 'normal', players: [zed.id] });
    expect(await say(ann, 'game rewind', { turn: '1' })).toContain(`I have asked <@${zed.id}>`);
    expect(await pieces()).toBe('a1 h7');
    await accept(shamble, zed);
    expect(shamble.posts().map(({ content }) => content)).toContainEqual(expect.stringMatching(/was rewound/));
  });

  test.each([
    ['daily', DAY],
    ['none', 3 * DAY],
  ])('with pace %s, is asked for with a ping, and plays unasked only once the turn is overdue', async (pace, time) => {
    const { shamble, ann, zed, say } = await stompTable(STANDOFF, { pace });
    await say(ann, 'game bot', { seat: 'zombies' });
    expect(shamble.pingsOf(zed)).toHaveLength(1);
    await shamble.pass(20 * HOUR);
    await say(ann, 'end');
    await shamble.pass(time - MINUTE);
    expect(await shamble.awaited()).toBe(zed);
    await shamble.pass(MINUTE);
    expect(await seatOf(shamble, 'zombies')).toMatchObject({ bot: 'normal', players: [zed.id] });
    expect(await shamble.awaited()).toBe(ann);
  });

  test('can be declined, and waits for a player who is away', async () => {
    const { shamble, ann, zed, say } = await stompTable({ ...STANDOFF, turn: 'zombies' }, { pace: 'none' });
    await say(ann, 'game bot', { seat: 'zombies' });
    await shamble.click(zed, lastQuestion(shamble), 'Decline');
    await say(zed, 'my away', { until: '20 Jan' });
    await say(ann, 'game bot', { seat: 'zombies' });
    await shamble.pass(10 * DAY);
    expect(await shamble.awaited()).toBe(zed);
  });

  test('does not let the host give the seat away, until its player has been silent for three days', async () => {
    const { shamble, ann, zed, guest, say } = await stompTable(STANDOFF, { pace: 'live' });
    for (let turn = 0; turn < 3; turn++) {
      await say(ann, 'end');
      await shamble.pass(10 * MINUTE);
    }
    await say(ann, 'game pace', { pace: 'none' });
    expect(await say(guest, 'game join')).toContain(`I have asked <@${zed.id}>`);
    expect(await accept(shamble, ann)).toContain(`It still waits for <@${zed.id}>`);
    await shamble.pass(3 * DAY - HOUR);
    expect((await seatOf(shamble, 'zombies')).players).toEqual([zed.id]);
    await shamble.pass(HOUR);
    expect(await seatOf(shamble, 'zombies')).toMatchObject({ bot: null, players: [guest.id] });
  });
});

test.each([
  ['game replace', {}],
  ['game share', {}],
  ['game standin', { until: 'Friday' }],
])('the host’s /%s of another’s seat needs its player’s yes too', async (command, more) => {
  const { shamble, ann, zed, guest, say } = await stompTable({ ...STANDOFF, turn: 'zombies' });
  await say(ann, command, { player: guest, seat: 'zombies', ...more });
  expect(await accept(shamble, guest)).toContain(`It still waits for <@${zed.id}>`);
  expect(await accept(shamble, ann)).toMatch(/not for you/);
  expect(await say(guest, 'end')).toMatch(/no seat/);
  await accept(shamble, zed);
  await say(guest, 'end');
  expect(await shamble.awaited()).toBe(ann);
});

describe('in a game with secrets', () => {
  test('nobody who has held one side can take, share or stand in for another', async () => {
    const { shamble, ada, bea, say } = await rivalsTable();
    await say(ada, 'game bot', { seat: 'team-2' });
    await say(ada, 'game leave');
    const answers = [
      await say(ada, 'game join', { seat: 'zombies' }),
      await say(bea, 'game replace', { player: ada }),
      await say(bea, 'game share', { player: ada }),
      await say(bea, 'game standin', { player: ada, until: 'Friday' }),
    ];
    for (const answer of answers) expect(answer).toMatch(/knows its secrets, so cannot play another side/);
    expect(await say(ada, 'game join')).toBe('You play **Blue team**.');
    expect((await seatOf(shamble, 'team-1')).players).toEqual([ada.id]);
  });

  test('being forgotten is no way round that, and leaves no id behind', async () => {
    const { shamble, ada, say } = await rivalsTable();
    await shamble.click(ada, await shamble.slash(ada, 'my forget'), 'Forget me');
    expect(JSON.stringify((await shamble.table()).table)).not.toContain(ada.id);
    expect(await say(ada, 'game join', { seat: 'zombies' })).toMatch(/knows its secrets/);
  });

  test('a guest brings nobody into the seat without its owner', async () => {
    const { shamble, bea, cy, dee, say } = await rivalsTable();
    await say(bea, 'game share', { player: cy });
    await accept(shamble, cy);
    await say(cy, 'game replace', { player: dee });
    await accept(shamble, dee);
    expect((await seatOf(shamble, 'team-2')).players).toEqual([bea.id, cy.id]);
    await accept(shamble, bea);
    expect((await seatOf(shamble, 'team-2')).players).toEqual([bea.id, dee.id]);
  });
});

test('a guest replaces only themselves, and so does the seat’s first player', async () => {
  const { shamble, zed, guest, say } = await stompTable(STANDOFF);
  const [, , , , eli, flo] = shamble.users;
  await say(zed, 'game share', { player: guest });
  await accept(shamble, guest);
  await say(guest, 'game replace', { player: eli });
  await accept(shamble, eli);
  expect((await seatOf(shamble, 'zombies')).players).toEqual([zed.id, eli.id]);
  await say(zed, 'game replace', { player: flo });
  await accept(shamble, flo);
  expect((await seatOf(shamble, 'zombies')).players).toEqual([flo.id, eli.id]);
});

test('Take the seat asks for the seat that its message names', async () => {
  const { shamble, zed, ben, guest, say } = await stompTable(CLEARING);
  await say(zed, 'game leave');
  await say(ben, 'game bot', { seat: 'survivor-2' });
  await shamble.click(guest, shamble.lastPost(), 'Take the seat');
  expect(shamble.lastPost().content).toContain('asks to take over Ben');
});

test('a second invitation leaves the first open, and one that is overtaken says so', async () => {
  const { shamble, zed, guest, say } = await stompTable(STANDOFF);
  const [, , , , eli, flo] = shamble.users;
  await say(zed, 'game share', { player: guest });
  const first = shamble.lastPost();
  await say(zed, 'game share', { player: eli });
  await accept(shamble, eli);
  await shamble.click(guest, first, 'Accept');
  expect((await seatOf(shamble, 'zombies')).players).toEqual([zed.id, eli.id, guest.id]);
  await say(zed, 'game share', { player: flo });
  await say(zed, 'game leave');
  expect(shamble.posts().at(-2)!.content).toBe(`The question of <@${flo.id}> sharing Zombies has lapsed.`);
});

test('a stand-in’s winning move is answered with the win', async () => {
  const scenario = {
    turn: 'survivor-1',
    options: { spawns: 0 },
    pieces: [
      { kind: 'survivor', at: 'h8' },
      { kind: 'zombie', at: 'a1' },
    ],
  };
  const { shamble, ann, guest, say } = await stompTable(scenario);
  await say(ann, 'game standin', { player: guest, until: 'Friday' });
  await accept(shamble, guest);
  expect(await say(guest, 'do', { orders: 'escape' })).toContain('You won!');
});

test('a stand-in’s silence does not cost the seat’s player their claim', async () => {
  const { shamble, ann, zed, ben, guest, say } = await stompTable(
    { ...STANDOFF, turn: 'zombies' },
    { timeout: 'remind' },
  );
  await say(zed, 'game standin', { player: guest, until: '1 Feb' });
  await accept(shamble, guest);
  await shamble.pass(5 * DAY);
  await say(ann, 'game replace', { player: ben, seat: 'zombies' });
  await accept(shamble, ben);
  expect((await seatOf(shamble, 'zombies')).players).toEqual([zed.id]);
});

test('a live pace, whose clock runs at night, needs every player’s yes', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  const pace = async () => (await shamble.table()).table.settings.pace;
  await say(ann, 'game pace', { pace: 'live' });
  expect(await pace()).toBe('daily');
  await accept(shamble, zed);
  expect(await pace()).toBe('live');
});

describe('the host', () => {
  test.each([{ pace: 'none' }, { timeout: 'remind' }, { timeout: 'pause' }])(
    'who vanishes with %j leaves the others the host’s powers after a week',
    async (values) => {
      const { shamble, zed, say } = await stompTable(STANDOFF, values);
      await shamble.pass(7 * DAY - MINUTE);
      expect(await say(zed, 'game bot', { seat: 'survivor-1' })).toMatch(/^Only the host/);
      await shamble.pass(MINUTE);
      expect(shamble.pingsOf(zed).at(-1)!.at).toBe(shamble.clock.now);
      expect(await say(zed, 'game bot', { seat: 'survivor-1' })).toBe('The normal bot plays **Ann**.');
      await say(zed, 'game resume');
      expect(await shamble.awaited()).toBe(zed);
    },
  );

  test('is missed after a week however often the game is resumed', async () => {
    const { shamble, zed, say } = await stompTable(STANDOFF, { timeout: 'pause' });
    for (let day = 0; day < 7; day++) {
      await shamble.pass(DAY);
      await say(zed, 'game resume');
    }
    expect(await say(zed, 'game abandon')).toMatch(/^End the game/);
  });

  test('is missed too if another player is silent and the host does nothing, but not while heard from', async () => {
    const { shamble, ann, zed, say } = await stompTable({ ...CLEARING, turn: 'survivor-2' }, { pace: 'none' });
    await shamble.pass(2 * DAY);
    await say(ann, 'game nudge');
    await shamble.pass(7 * DAY - MINUTE);
    expect(await say(zed, 'game pause')).toMatch(/^Only the host/);
    await shamble.pass(MINUTE);
    expect(await say(zed, 'game pause')).toBe('The game is paused.');
  });

  test('hands the role on when leaving a lobby, where a bot can also be removed', async () => {
    const shamble = await startShamble();
    const [ada, bea] = shamble.users;
    await shamble.slash(ada, 'game new', { game: 'stomp' });
    await shamble.slash(bea, 'game join');
    await shamble.slash(ada, 'game leave');
    const lobby = () => shamble.posts()[0]!;
    expect(lobby().content).toContain(`Host: <@${bea.id}>`);
    await shamble.click(bea, lobby(), 'Add bot');
    await shamble.click(bea, lobby(), 'Add bot');
    expect((await shamble.click(ada, lobby(), 'Remove bot')).content).toMatch(/^Only the host/);
    await shamble.click(bea, lobby(), 'Remove bot');
    await shamble.slash(bea, 'game bot', { seat: 'zombies', level: 'none' });
    expect(lobby().content).not.toContain('normal bot');
  });
});

test('a rewind keeps plans, stops them from playing by themselves and says so', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF);
  await say(ann, 'end');
  await say(ann, 'plan', { orders: 'end', auto: true });
  await say(ann, 'game rewind');
  await accept(shamble, zed);
  expect(await shamble.awaited()).toBe(ann);
  expect(await say(ann, 'turn')).toContain('Your plan stopped: the game was rewound.');
});

const zedInTokyo = (shamble: Shamble) => shamble.slash(shamble.users[1], 'my timezone', { zone: 'Tokyo' });
const ZEDS_TURN = { ...STANDOFF, turn: 'zombies' };

describe('a deserted seat', () => {
  async function offeredAway(before?) {
    const game = await stompTable(ZEDS_TURN, { pace: 'none' });
    const { shamble, ann, ben, say } = game;
    await before?.(game);
    await shamble.pass(4 * DAY);
    await say(ann, 'game replace', { player: ben, seat: 'zombies' });
    await accept(shamble, ben);
    return { ...game, owner: async () => (await seatOf(shamble, 'zombies')).players[0] };
  }

  test('is still asked, and has a day to answer', async () => {
    const { shamble, zed, ben, owner } = await offeredAway();
    expect(shamble.pingsOf(zed).at(-1)!.at).toBe(shamble.clock.now);
    await shamble.pass(DAY - MINUTE);
    expect(await owner()).toBe(zed.id);
    await shamble.pass(MINUTE);
    expect(await owner()).toBe(ben.id);
  });

  test('is not taken from an owner who is away, for a guest’s silence', async () => {
    const { shamble, zed, owner } = await offeredAway(async ({ shamble, zed, guest, say }) => {
      await say(zed, 'game share', { player: guest });
      await accept(shamble, guest);
      await say(zed, 'my away', { until: '30 Jan' });
    });
    await shamble.pass(8 * DAY);
    expect(await owner()).toBe(zed.id);
  });
});

test('a player whose seat goes to the bot at night is pinged on waking', async () => {
  const { shamble, ann, zed, say } = await stompTable(ZEDS_TURN, { pace: 'none' }, zedInTokyo);
  await shamble.pass(3 * DAY + 6 * HOUR);
  await say(ann, 'game bot', { seat: 'zombies' });
  expect(shamble.pingsOf(zed)).toHaveLength(1);
  await shamble.pass(6 * HOUR);
  expect(shamble.pingsOf(zed)).toHaveLength(2);
  expect((await shamble.click(zed, shamble.lastPost(), 'Take the seat')).content).toBe('You play **Zombies**.');
});

test('a request for a bot lapses when its player plays on', async () => {
  const { shamble, ann, zed, say } = await stompTable(ZEDS_TURN);
  await say(ann, 'game bot', { seat: 'zombies' });
  await say(zed, 'end');
  await say(ann, 'end');
  await shamble.pass(DAY);
  expect((await seatOf(shamble, 'zombies')).bot).toBeNull();
});

test('bots alone do not finish a game in which someone who never asked for one has a seat', async () => {
  const { shamble, ann, zed, say } = await stompTable(ZEDS_TURN, { pace: 'none' });
  await shamble.pass(3 * DAY);
  await say(ann, 'game bot', { seat: 'zombies' });
  await say(ann, 'game leave');
  expect((await shamble.table()).table.phase).toBe('paused');
  expect(await say(zed, 'game resume')).toMatch(/^Only bots would play/);
  await say(zed, 'game join');
  await say(zed, 'game resume');
  expect(await shamble.awaited()).toBe(zed);
});

test('a player gains no powers by stalling', async () => {
  const { shamble, zed, say } = await stompTable(ZEDS_TURN, { pace: 'none' });
  await shamble.pass(9 * DAY);
  expect(await say(zed, 'game abandon')).toMatch(/^Only the host/);
});

test('a host cannot put off the week by changing the pace or extending their own turn', async () => {
  const { shamble, ann, zed, say } = await stompTable(STANDOFF, { pace: 'none' });
  await shamble.pass(6 * DAY);
  await say(ann, 'game pace', { pace: 'relaxed' });
  await say(ann, 'game extend', { hours: 300 });
  await shamble.pass(DAY);
  expect(await say(zed, 'game bot', { seat: 'survivor-1' })).toBe('The normal bot plays **Ann**.');
});

test('a guest has no vote, can be put out by the owner alone, and can be given the seat', async () => {
  const { shamble, ann, zed, ben, guest, say } = await stompTable(STANDOFF);
  for (const player of [guest, ben]) {
    await say(zed, 'game share', { player });
    await accept(shamble, player);
  }
  await say(ann, 'game pace', { pace: 'live' });
  expect(await accept(shamble, guest)).toBe(`That waits for <@${zed.id}>, not for you.`);
  expect(await say(guest, 'game unshare', { player: ben })).toMatch(/^Only the seat’s first player/);
  await say(zed, 'game unshare', { player: guest });
  await say(zed, 'game replace', { player: ben });
  await accept(shamble, ben);
  expect((await seatOf(shamble, 'zombies')).players).toEqual([ben.id]);
});

test('a rewind lapses when dice are seen that its question did not mention', async () => {
  const { shamble, zed, say } = await stompTable({ ...CLEARING, turn: 'zombies' });
  await say(zed, 'move', { piece: 'd5', target: 'd3' });
  await say(zed, 'game rewind');
  const question = lastQuestion(shamble);
  await say(zed, 'do', { orders: 'bite d3 d2' });
  expect(shamble.posts().find(({ id }) => id === question.id)?.content).toContain('This question has lapsed');
  expect(lastQuestion(shamble)).toBeUndefined();
});

test('nobody can ping a table without end by asking', async () => {
  const { shamble, ann, zed, guest, say } = await stompTable(STANDOFF);
  await say(zed, 'game leave');
  for (let tries = 0; tries < 6; tries++) await say(guest, 'game join');
  expect(await say(guest, 'game join')).toBe('You can put 6 questions a day to this table.');
  expect(shamble.pingsOf(ann)).toHaveLength(7);
});

test('whoever joins a lobby that its host has left is the host', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  await shamble.slash(ada, 'game new', { game: 'stomp' });
  await shamble.slash(ada, 'game leave');
  await shamble.slash(bea, 'game join');
  expect((await shamble.table()).table.host).toBe(bea.id);
});
