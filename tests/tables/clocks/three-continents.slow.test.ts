import { join } from 'node:path';
import { DateTime } from 'luxon';
import { expect, onTestFinished, test } from 'vitest';
import { seededDice } from '../../../src/engine/chance/dice.js';
import { orderText } from '../../../src/engine/verb.js';
import { sqliteAt } from '../../../src/store/location.js';
import { openStore } from '../../../src/store/store.js';
import { suggestOrders } from '../../../src/tables/bots/bot-turns.js';
import { leaseDueTables } from '../../../src/tables/clocks/scheduler.js';
import { openLobby } from '../../../src/tables/lobby/lobby.js';
import { startTable } from '../../../src/tables/lobby/start.js';
import {
  deliveryDone,
  isStillWanted,
  peopleToNotify,
  tablesWithNotices,
  takeDelivery,
} from '../../../src/tables/outbox/delivery.js';
import { giveOrders } from '../../../src/tables/play/orders.js';
import { setTimeZone } from '../../../src/tables/players/preferences.js';
import { joinTable } from '../../../src/tables/seats/join-and-leave.js';
import { ownSeat, waitOf } from '../../../src/tables/seats/queries.js';
import { loadTable } from '../../../src/tables/storage/loading.js';
import { leastBy, range } from '../../../src/util/lists.js';
import { DAY, HOUR, MINUTE } from '../../../src/util/time.js';
import { scratchFolder, testServices } from '../../support/services.js';

const GAMES = 200;
const ZONES = ['America/Los_Angeles', 'Europe/Berlin', 'Asia/Tokyo'];
/** The games run through both America's and Europe's change to summer time. */
const FIRST_START = Date.parse('2027-03-08T00:00Z');
const STARTS_OVER = 21 * DAY;

const isQuiet = (zone: string, time: number) => {
  const { hour } = DateTime.fromMillis(time, { zone });
  return hour >= 22 || hour < 8;
};

test('200 daily games on three continents, a fifth of whose players vanish', { timeout: 900_000 }, async () => {
  const dice = seededDice(4);
  const upTo = (time: number) => dice.pick(range(time / (10 * MINUTE))) * 10 * MINUTE;
  const { clock, errors, servicesOn } = testServices({ start: FIRST_START });
  const services = servicesOn(await openStore(sqliteAt(join(scratchFolder(), 'shamble.db'))));
  onTestFinished(() => services.store.close());

  const people = new Map<
    string,
    { zone: string; turnsLeft: number; table: string; vanishes: boolean; turns: Set<string>; pings: string[] }
  >();
  const agenda = new Set<{ at: number; run: () => Promise<void> }>();
  const nightPings: string[] = [];
  let requests = 0;
  const actor = (userId: string) => ({ userId, requestId: String(requests++), moderates: false });

  async function startGame(game: number) {
    const zones = range(3).map((seat) => ZONES[(game + seat) % 3]!);
    const users = zones.map((_, seat) => `${game}-${seat}`);
    for (const [seat, user] of users.entries()) await setTimeZone(services, user, zones[seat]!);
    const venue = { guildId: String(game), channelId: String(game) };
    const { id } = await openLobby(services, venue, actor(users[0]!), { game: 'stomp' }, () =>
      Promise.resolve(venue.channelId),
    );
    for (const [seat, user] of users.entries()) {
      const vanishes = dice.pick(range(5)) === 0;
      people.set(user, {
        zone: zones[seat]!,
        table: id,
        vanishes,
        turnsLeft: vanishes ? dice.pick([0, 1]) : Infinity,
        turns: new Set(),
        pings: [],
      });
      if (seat > 0) await joinTable(services, id, actor(user));
    }
    await startTable(services, id, actor(users[0]!));
  }

  async function takeTurn(user: string) {
    const { zone, table: id } = people.get(user)!;
    if (isQuiet(zone, clock.now)) return void agenda.add({ at: clock.now + HOUR, run: () => takeTurn(user) });
    let open = await loadTable(services, id);
    const seat = ownSeat(open.table, user);
    for (const { turn } = open.table; open.table.turn === turn && waitOf(open.table, seat.seat); ) {
      const line = (await suggestOrders(services, open, seat)).map(orderText).join('; ');
      open = await giveOrders(services, id, actor(user), line, { asks: 'always' });
    }
  }

  async function deliver(tableId: string) {
    for (
      let delivery = await takeDelivery(services, tableId);
      delivery;
      delivery = await takeDelivery(services, tableId)
    ) {
      const { notice } = delivery;
      const awaited =
        notice.kind === 'board'
          ? notice.awaited
          : notice.kind === 'call' && notice.why === 'turn'
            ? [notice.awaited]
            : [];
      for (const { players, turn } of awaited) for (const user of players) people.get(user)!.turns.add(turn);
      for (const user of isStillWanted(delivery) ? peopleToNotify(services, delivery) : []) {
        const person = people.get(user)!;
        if (isQuiet(person.zone, clock.now)) nightPings.push(`${user} at ${clock.now}`);
        if (!awaited[0]) continue;
        person.pings.push(awaited[0].turn);
        if (person.turnsLeft-- > 0) agenda.add({ at: clock.now + upTo(14 * HOUR), run: () => takeTurn(user) });
      }
      await deliveryDone(services, delivery);
    }
  }

  for (const game of range(GAMES)) agenda.add({ at: FIRST_START + upTo(STARTS_OVER), run: () => startGame(game) });
  for (;;) {
    for (const tableId of await tablesWithNotices(services, GAMES)) await deliver(tableId);
    const [due] = await services.store.tables.due(new Date(FIRST_START + 365 * DAY), 1);
    const next = leastBy(
      [...agenda, ...(due ? [{ at: +due.dueAt!, run: async () => (await leaseDueTables(services, 1))[0]!() }] : [])],
      ({ at }) => at,
    );
    if (!next) break;
    agenda.delete(next);
    clock.now = Math.max(clock.now, next.at);
    await next.run();
  }

  const present = [...people.values()].filter(({ vanishes }) => !vanishes);
  expect(present.length / people.size).toBeCloseTo(0.8, 1);
  for (const { table, turns, pings } of present) {
    expect((await loadTable(services, table)).table.phase).toBe('finished');
    expect(pings).toEqual([...turns]);
  }
  expect(present.flatMap(({ pings }) => pings).length).toBeGreaterThan(3 * GAMES);
  expect([...nightPings, ...errors]).toEqual([]);
});
