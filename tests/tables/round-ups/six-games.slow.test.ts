import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/chance/dice.js';
import type { User } from '../../../src/practice/stand-in/user.js';
import { groupedBy, leastBy, range } from '../../../src/util/lists.js';
import { DAY, HOUR, MINUTE } from '../../../src/util/time.js';
import { labelsOf, startShamble } from '../../support/shamble.js';
import { STANDOFF } from '../../support/stomp.js';

const ZONE = 'Europe/Berlin';
const local = (time: number) => DateTime.fromMillis(time, { zone: ZONE });

/**
 * Ann has four games in threads of one server, one in a private thread there, and one on another server. Her five
 * opponents live on three continents, and answer each turn after up to 8 hours. A seventh game starts on the third day.
 * Ann plays only after her phone has buzzed, and not at all unless `isAnswering`.
 */
async function sixGames(seed: number, pings: string, days: number, isAnswering: boolean) {
  const dice = seededDice(seed);
  const upTo = (time: number) => (1 + dice.pick(range(time / (10 * MINUTE)))) * 10 * MINUTE;
  const shamble = await startShamble({ seed });
  const { discord, clock } = shamble;
  const [ann, ...others] = shamble.users;
  await shamble.slash(ann, 'my timezone', { zone: ZONE });
  await shamble.slash(ann, 'my reminders', { pings });
  for (const [index, user] of others.entries())
    await shamble.slash(user, 'my timezone', { zone: ['Los Angeles', 'Tokyo', 'London'][index % 3]! });
  const channels = [
    ...range(4).map((index) => discord.world.addThread(discord.channel, `thread ${index}`)),
    discord.world.addThread(discord.channel, 'secret', { isPrivate: true }),
    discord.addChannel('far', discord.addGuild('Far away')),
  ];
  const say = (user: User, index: number, name: string, values = {}) => {
    user.channel = channels[index]!;
    return shamble.slash(user, name, values);
  };
  const opponent = (index: number) => others[index % others.length]!;
  async function start(index: number) {
    ann.channel = opponent(index).channel = channels[index]!;
    const game = { scenario: { ...STANDOFF, turn: 'zombies' }, name: `Game ${index + 1}` };
    await shamble.startGame('stomp', { zombies: opponent(index), 'survivor-1': ann }, game);
  }
  for (const index of channels.keys()) await start(index);

  const [began, before] = [clock.now, shamble.pingsOf(ann).length];
  const buzzes = () => shamble.pingsOf(ann).slice(before);
  const agenda = new Map<string, { at: number; run: () => Promise<unknown> }>();
  const plan = (key: string, wait: number, run: () => Promise<unknown>) =>
    agenda.has(key) || agenda.set(key, { at: clock.now + wait, run });
  let [seen, turnsTaken] = [0, 0];

  /** By buttons alone: the list, the first game on it, and each that is offered next. */
  async function playAll() {
    let shown = await shamble.slash(ann, 'games');
    for (let next = /^Game/; labelsOf(shown).some((label) => next.test(label)); next = /^Next: /) {
      shown = await shamble.click(ann, await shamble.click(ann, shown, next), 'End turn');
      if (!/The game waits for/.test(shown.content)) shown = await shamble.click(ann, shown, /^End/);
      turnsTaken++;
    }
  }

  plan('restart', 1.4 * DAY, () => shamble.restart(20 * MINUTE));
  plan('question', 1.1 * DAY, () => say(opponent(1), 1, 'game rewind'));
  plan('new game', 2 * DAY, () => start(channels.push(discord.world.addThread(discord.channel, 'new')) - 1));
  plan('nudge', 2.2 * DAY, () => say(opponent(2), 2, 'game nudge'));
  while (clock.now < began + days * DAY) {
    for (const [index, { id }] of channels.entries())
      if ((await shamble.awaited(id)) === opponent(index))
        plan(id, upTo(8 * HOUR), () => say(opponent(index), index, 'end'));
    if (isAnswering && buzzes().length > seen) plan('ann', upTo(2 * HOUR), playAll);
    seen = buzzes().length;
    const [key, next] = leastBy(agenda, ([, { at }]) => at) ?? [];
    await shamble.pass(Math.max(0, Math.min(30 * MINUTE, (next?.at ?? Infinity) - clock.now)));
    if (!next || next.at > clock.now) continue;
    agenda.delete(key!);
    await next.run();
  }

  const byDay = [...groupedBy(buzzes(), ({ at }) => local(at).toISODate()).values()].map(({ length }) => length);
  expect(buzzes().filter(({ at }) => local(at).hour >= 22 || local(at).hour < 8)).toEqual([]);
  expect(shamble.posts(ann.dm.id)).toEqual([]);
  for (const [index, { id }] of channels.entries()) {
    const hidden = index === 5 ? /Game [^6]/ : index === 4 ? /Game 6/ : /Game [56]/;
    expect(JSON.stringify(shamble.posts(id))).not.toMatch(hidden);
  }
  const logs = await Promise.all(
    channels.map(async ({ id }) => shamble.services.store.history.log((await shamble.table(id)).table.id)),
  );
  const entries = logs.flat().map(({ document }) => JSON.parse(document).value);
  const timeouts = entries.filter(({ kind, seat }) => kind === 'timeout' && seat === 'survivor-1').length;
  return { shamble, ann, byDay, turnsTaken, timeouts };
}

test.each([
  [1, 'usual', 3],
  [2, 'no-reminders', 3],
  [3, 'digest', 1],
])(
  'seed %i: six games with %s pings bring at most %i a day, and no turn is missed',
  { timeout: 300_000 },
  async (seed, pings, most) => {
    const { byDay, turnsTaken, timeouts } = await sixGames(seed, pings, 5, true);
    expect(Math.max(...byDay)).toBe(most);
    expect(timeouts).toBe(0);
    expect(turnsTaken).toBeGreaterThan(20);
  },
);

test('four days away bring three a day, and then one list of what was missed', { timeout: 300_000 }, async () => {
  const { shamble, ann, byDay, timeouts } = await sixGames(4, 'usual', 4, false);
  expect(Math.max(...byDay)).toBe(3);
  expect(timeouts).toBeGreaterThan(5);
  const { content } = await shamble.slash(ann, 'games');
  expect(content.match(/Your time ran out/g)?.length).toBeGreaterThanOrEqual(6);
  expect(content).toContain('**Your turn.**');
});
