import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { draftOrders } from '../../../src/engine/bots/bots.js';
import { seededDice } from '../../../src/engine/chance/dice.js';
import { positionOf } from '../../../src/engine/position.js';
import { lineOf } from '../../../src/engine/verb.js';
import figures from '../../../src/games/stomp/content/figures.json' with { type: 'json' };
import { HOUR, MINUTE } from '../../../src/util/time.js';
import { rigStomp, withNames } from '../../support/club.js';
import { labelsOf, startShamble } from '../../support/shamble.js';

const ZONES = ['Europe/Berlin', 'America/Chicago', 'Asia/Tokyo'];
/** The other games are brought to their last turns, since each post is a picture to draw. */
const PLAYED_WHOLE = 2;

/** Weng and Lin's update for two players, written out, with each side's head start from the measured wins. */
function ratingsByHand(results: { zombies: string; ann: string; winner: string }[]) {
  const { wins } = figures.results.find(({ preset, players }) => preset === 'balanced' && players === 2)!;
  const edge = Math.log((wins.zombies + 1) / (wins['survivor-1'] + 1));
  const [noise, drift] = [(25 / 6) ** 2, (25 / 300) ** 2];
  const people: Record<string, { mean: number; variance: number }> = {};
  for (const { zombies, ann, winner } of results) {
    const [z, a] = [zombies, ann].map((name) => (people[name] ??= { mean: 25, variance: (25 / 3) ** 2 }));
    const headStart = edge * Math.sqrt(z.variance + a.variance + 2 * noise);
    for (const each of [z, a]) each.variance += drift;
    const c = Math.sqrt(z.variance + a.variance + 2 * noise);
    const expected = 1 / (1 + Math.exp((a.mean - z.mean - headStart) / c));
    const surprise = (winner === zombies ? 1 : 0) - expected;
    for (const each of [z, a]) {
      each.mean += ((each === z ? 1 : -1) * surprise * each.variance) / c;
      each.variance *= 1 - (each.variance / c ** 2) ** 1.5 * expected * (1 - expected);
    }
  }
  return (name: string) => Math.round(1500 + 30 * (people[name].mean - 25));
}

test('eight people on three continents play a season, through a drop-out and a restart', async () => {
  const shamble = await startShamble({ seed: 20 });
  const { discord, clock } = shamble;
  const users = [...shamble.users, discord.addUser('Gus'), discord.addUser('Hal')];
  const [ada, leaver] = [users[0], users[7]];
  const named = (text: string) => withNames(text, users);
  const userOf = (id: string) => users.find((user) => user.id === id)!;
  const zoneOf = (id: string) => ZONES[users.indexOf(userOf(id)) % 3];
  const isAwake = (id: string, time: number) => {
    const { hour } = DateTime.fromMillis(time, { zone: zoneOf(id) });
    return hour >= 8 && hour < 22;
  };
  const livePost = () => shamble.posts().find(({ content }) => content.startsWith('### Winter Cup'))!;

  for (const user of users) await shamble.slash(user, 'my timezone', { zone: zoneOf(user.id) });
  await shamble.slash(ada, 'season new', { game: 'stomp', name: 'Winter Cup' });
  for (const user of users) await shamble.click(user, livePost(), 'Sign up');
  await shamble.click(ada, await shamble.click(ada, livePost(), 'Start'), 'Start it');
  expect(discord.threads).toHaveLength(4);

  // The independent count knows only what the threads say.
  const pairOf = (thread: string) => {
    const [, zombies, ann] = /Zombies \((\w+)\) and Ann \((\w+)\)/.exec(named(shamble.posts(thread)[0].content))!;
    return { zombies, ann };
  };
  const winnerIn = (thread: string) => {
    const said = /Won: \w+ \((\w+)\)|(\w+) wins, as/.exec(
      named(
        shamble
          .posts(thread)
          .map(({ content }) => content)
          .join(),
      ),
    );
    return said?.[1] ?? said?.[2];
  };
  const results: { thread: string; zombies: string; ann: string; winner: string }[] = [];
  const inPlay = () => discord.threads.map(({ id }) => id).filter((id) => !results.some(({ thread }) => thread === id));
  const count = () => {
    for (const thread of inPlay())
      if (winnerIn(thread)) results.push({ thread, ...pairOf(thread), winner: winnerIn(thread)! });
    const busy = inPlay().flatMap((thread) => Object.values(pairOf(thread)));
    for (const { name } of users) expect(busy.filter((each) => each === name).length).toBeLessThanOrEqual(2);
  };

  const lot = seededDice(20);
  const fates = new Map(discord.threads.slice(0, PLAYED_WHOLE).map(({ id }) => [id, 'whole']));
  async function playOn(channel: string) {
    if (!fates.has(channel)) {
      fates.set(channel, lot.d6() > 3 ? 'zombies' : 'survivor-1');
      await rigStomp(shamble, channel, fates.get(channel)!);
    }
    for (;;) {
      const { table, game, state } = await shamble.table(channel);
      const seat = table.seats.find((each) => each.seat === table.waits[0]?.seat);
      if (!seat || !isAwake(seat.players[0], clock.now)) return;
      const user = userOf(seat.players[0]);
      const rigged = fates.get(channel) === seat.seat && seat.seat !== 'zombies' ? 'escape' : 'end';
      const drafted = () =>
        lineOf(draftOrders(game, positionOf(game, state, seat.seat), 'normal', table.counts.entries));
      const orders = fates.get(channel) === 'whole' ? drafted() : rigged;
      const { message } = await user.slash('do', { orders }, { channel });
      if (labelsOf(message!).includes('Do it')) await user.click(message!, 'Do it');
      expect((await shamble.table(channel)).table.counts.entries, orders).toBeGreaterThan(table.counts.entries);
    }
  }

  let [hasLeft, hasRestarted] = [false, false];
  for (let hours = 0; !/wins!|share the title/.test(livePost().content); hours += 4) {
    expect(hours).toBeLessThan(30 * 24);
    for (const thread of inPlay()) {
      await playOn(thread);
      await shamble.pass(MINUTE);
      count();
    }
    if (results.length >= 8 && !hasLeft) {
      await shamble.click(leaver, await shamble.click(leaver, livePost(), 'Leave'), 'Drop out');
      hasLeft = true;
      count();
    }
    if (results.length >= 15 && !hasRestarted) {
      await shamble.restart(5 * HOUR);
      hasRestarted = true;
    }
    await shamble.pass(4 * HOUR);
    count();
  }
  expect([hasLeft, hasRestarted, inPlay()]).toEqual([true, true, []]);

  const names = users.map(({ name }) => name);
  const gamesOf = (name: string) => results.filter(({ zombies, ann }) => [zombies, ann].includes(name));
  const winsOf = (name: string) => results.filter(({ winner }) => winner === name).length;
  const meetings = (a: string, b: string) => gamesOf(a).filter((game) => gamesOf(b).includes(game));
  const stayers = names.filter((name) => name !== leaver.name);
  for (const a of stayers) for (const b of stayers) if (a !== b) expect(meetings(a, b)).toHaveLength(1);
  expect(gamesOf(leaver.name).length).toBeLessThan(7);
  const leagueWins = (name: string) =>
    winsOf(name) + (name !== leaver.name && meetings(name, leaver.name).length === 0 ? 1 : 0);

  const table = named(livePost().content);
  const standings = named((await shamble.slash(ada, 'standings')).content);
  // The clock stands still while a drop-out's games end, in the order of their numbers.
  const endOf = (thread: string) => Date.parse(shamble.lastPost(thread).timestamp);
  const numberOf = (thread: string) =>
    Number(
      discord.threads
        .find(({ id }) => id === thread)!
        .name.split(' ')
        .at(-1),
    );
  const ratingOf = ratingsByHand(
    results.toSorted((a, b) => endOf(a.thread) - endOf(b.thread) || numberOf(a.thread) - numberOf(b.thread)),
  );
  for (const name of names) {
    const won = leagueWins(name);
    expect(table).toContain(`${name} ${2 * won} · ${won}–0–${7 - won}${name === leaver.name ? ' · out' : '\n'}`);
    expect(standings).toMatch(
      new RegExp(`${name} ${ratingOf(name)}\\?? · won ${winsOf(name)} of ${gamesOf(name).length}\n`),
    );
  }
  const mostOf = (among: string[], score: (name: string) => number) =>
    among.filter((name) => among.every((other) => score(other) <= score(name)));
  const leaders = mostOf(stayers, leagueWins);
  const champions = mostOf(
    leaders,
    (name) => leaders.filter((other) => other !== name && meetings(name, other)[0].winner === name).length,
  );
  const [live, last, ...others] = shamble.posts().filter(({ content }) => content.includes('Winter Cup'));
  expect([live.id, others]).toEqual([livePost().id, []]);
  expect(names.filter((name) => named(last.content).includes(name))).toEqual(champions);

  expect(discord.notifications.length).toBeGreaterThan(results.length);
  expect(discord.notifications.filter(({ userId, at }) => !isAwake(userId, at))).toEqual([]);
}, 180_000);
