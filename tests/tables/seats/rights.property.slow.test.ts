import { expect, test } from 'vitest';
import { randomOrder } from '../../../src/engine/bots/bots.js';
import { seededDice } from '../../../src/engine/chance/dice.js';
import { positionOf } from '../../../src/engine/position.js';
import { orderText } from '../../../src/engine/verb.js';
import { PACES } from '../../../src/tables/clocks/clock.js';
import { leaseDueTables } from '../../../src/tables/clocks/scheduler.js';
import { openLobby } from '../../../src/tables/lobby/lobby.js';
import { startTable } from '../../../src/tables/lobby/start.js';
import { giveOrders } from '../../../src/tables/play/orders.js';
import { resumeTable } from '../../../src/tables/play/pausing.js';
import { answerProposal } from '../../../src/tables/proposals/proposals.js';
import { askToRewind, changePace } from '../../../src/tables/proposals/table-wide.js';
import { Declined } from '../../../src/tables/refusal.js';
import { addBot, handOverHosting, invite, joinTable, leaveTable } from '../../../src/tables/seats/join-and-leave.js';
import { peopleOf, seatOf } from '../../../src/tables/seats/queries.js';
import { loadTable } from '../../../src/tables/storage/loading.js';
import { isOver, type Table } from '../../../src/tables/table.js';
import { range } from '../../../src/util/lists.js';
import { DAY, HOUR } from '../../../src/util/time.js';
import { newDatabase, storeAt } from '../../support/databases.js';
import { passTime, testServices } from '../../support/services.js';

const PEOPLE = ['host', 'rival', 'cy', 'dee', 'eli', 'moderator'];
const STEPS = 150;

/** Keeps its own record of who said yes to what and who was last heard when, and judges each change by that. */
function witness(clock: { now: number }, hasSecrets: boolean, seen: Set<string>) {
  const yeses = new Map<string, Set<string>>();
  const heardAt = new Map<string, number>();
  const sides = new Map<string, string>();
  const awaitedSince = new Map<string, number>();
  const began = clock.now;

  function judge(before: Table, after: Table, command?: { user: string; kind: string; seat?: string; id?: string }) {
    if (command) heardAt.set(command.user, clock.now);
    if (command?.kind === 'yes') yeses.get(command.id!)!.add(command.user);
    for (const { id } of after.proposals) if (!yeses.has(id)) yeses.set(id, new Set([command!.user]));
    const settled = before.proposals.filter(({ id }) => !after.proposals.some((open) => open.id === id));
    const wishes = [
      ...settled.map(({ id, change }) => ({ seat: undefined, ...change, yes: yeses.get(id)! })),
      ...(command ? [{ ...command, yes: new Set([command.user]) }] : []),
    ];
    const agreed = (user: string, kinds: string[], seat?: string) =>
      wishes.some((wish) => kinds.includes(wish.kind) && (wish.seat ?? seat) === seat && wish.yes.has(user));
    const isSilent = (seat) => peopleOf(seat).every((user) => clock.now - (heardAt.get(user) ?? began) >= 3 * DAY);
    const expectRight = (what: string, byYes: boolean, bySilence = false) => {
      expect(byYes || bySilence, `${what}, after ${JSON.stringify(command)}`).toBe(true);
      seen.add(`${what} by ${byYes ? 'yes' : 'silence'}`);
    };

    for (const was of before.seats) {
      const { seat, players } = was;
      const is = after.seats.find((each) => each.seat === seat)!;
      const [owner] = players;
      for (const user of players.filter((player) => !is.players.includes(player)))
        expectRight('a seat lost', agreed(user, ['leave', 'replace', 'request'], seat), isSilent(was));
      if (is.bot && !was.bot && is.players.length > 0) {
        const isLate = clock.now - (awaitedSince.get(seat) ?? clock.now) >= (PACES[before.settings.pace] ?? 3 * DAY);
        expectRight('a bot seated', agreed(owner!, ['bot'], seat), isLate);
      }
      for (const user of peopleOf(is).filter((each) => !peopleOf(was).includes(each))) {
        const ways = ['replace', 'share', 'stand-in', 'request'];
        expectRight('a person seated', agreed(user, ways, seat));
        if (hasSecrets && owner) expectRight('a secret shown', agreed(owner, ways, seat), isSilent(was));
      }
      if (hasSecrets) for (const user of peopleOf(is)) expect(sides.get(user) ?? seat).toBe(seat);
      for (const user of peopleOf(is)) sides.set(user, seat);

      const votes = [
        ...(after.turn < before.turn ? ['rewind'] : []),
        ...(after.settings.pace === 'live' && before.settings.pace !== 'live' ? ['live'] : []),
      ];
      for (const vote of owner ? votes : [])
        expectRight(
          `a ${vote} vote`,
          [owner, was.standIn?.user].some((user) => user && agreed(user, [vote])),
          isSilent(was),
        );
      const turnIn = ({ waits }: Table) => waits.find((wait) => wait.seat === seat)?.turn;
      if (turnIn(after) === undefined) awaitedSince.delete(seat);
      else if (turnIn(after) !== turnIn(before) || !awaitedSince.has(seat)) awaitedSince.set(seat, clock.now);
    }
    const everyone = after.seats.flatMap(peopleOf);
    expect(new Set(everyone).size).toBe(everyone.length);
  }
  return judge;
}

async function playAtRandom(game: string, seed: number, seen: Set<string>) {
  const dice = seededDice(seed);
  const { clock, errors, servicesOn } = testServices({ seed });
  const services = servicesOn(await storeAt(await newDatabase()));
  const actorFor = (userId: string) => ({
    userId,
    requestId: services.randomHex(8),
    moderates: userId === 'moderator',
  });
  const wishes = {
    game,
    pace: dice.pick(['daily', 'none'] as const),
    onTimeout: dice.pick(['bot', 'pause', 'remind'] as const),
  };
  const { id } = await openLobby(services, { guildId: '0', channelId: '1' }, actorFor('host'), wishes, () =>
    Promise.resolve('1'),
  );
  await joinTable(services, id, actorFor('rival'));
  await startTable(services, id, actorFor('host'));

  const judge = witness(clock, game === 'rivals', seen);
  let open = await loadTable(services, id);
  judge(open.table, open.table);
  const look = async (command?) => {
    const before = open.table;
    open = await loadTable(services, id);
    judge(before, open.table, command);
  };
  const settle = async () => {
    for (let [work] = await leaseDueTables(services); work; [work] = await leaseDueTables(services))
      await work().then(() => look());
  };

  for (let step = 0; step < STEPS && !isOver(open.table); step++) {
    const { table } = open;
    const proposal = table.proposals.length > 0 ? dice.pick(table.proposals) : undefined;
    // At half of the tables the rival never does anything.
    const active = [...PEOPLE, ...table.seats.flatMap(peopleOf), table.host ?? 'host'];
    const user = dice.pick(active.filter((each) => each !== 'rival' || seed % 2 === 0));
    const [actor, other, { seat }] = [actorFor(user), dice.pick(PEOPLE), dice.pick(table.seats)];
    const offer = (kind) => ({
      kind,
      seat,
      run: () => invite(services, id, actor, { kind, user: other, seat, until: clock.now + 2 * DAY }),
    });
    const answer = (yes: boolean) => ({
      kind: yes ? 'yes' : 'no',
      id: proposal!.id,
      run: () => answerProposal(services, id, actor, proposal!.id, yes),
    });
    const pace = dice.pick(['live', 'daily', 'none', 'none'] as const);
    const anOrder = () =>
      orderText(randomOrder(open.game, positionOf(open.game, open.state, seatOf(table, user)!.seat), dice));
    const isAwaited = table.waits.some((wait) => wait.seat === seatOf(table, user)?.seat);
    const { run, ...command } = dice.pick([
      ...['replace', 'share', 'stand-in'].map(offer),
      { kind: 'request', seat, run: () => joinTable(services, id, actor, seat) },
      { kind: 'bot', seat, run: () => addBot(services, id, actor, seat, 'random') },
      { kind: 'rewind', run: () => askToRewind(services, id, actor, Math.max(1, table.turn - 1)) },
      { kind: pace, run: () => changePace(services, id, actor, { pace }) },
      { kind: 'host', run: () => handOverHosting(services, id, actor, other) },
      { kind: 'resume', run: () => resumeTable(services, id, actor) },
      ...(step % 5 === 0 ? [{ kind: 'leave', run: () => leaveTable(services, id, actor) }] : []),
      ...(isAwaited
        ? range(4).map(() => ({
            kind: 'order',
            run: () => giveOrders(services, id, actor, anOrder(), { asks: 'first-confirmed' }),
          }))
        : []),
      ...(proposal ? [answer(false), ...range(9).map(() => answer(true))] : []),
    ]);
    const isDone = await run().then(
      () => true,
      (error) => (error instanceof Declined ? false : Promise.reject(error as Error)),
    );
    // A command that changes nothing is no sign of life.
    if (isDone) await look({ ...command, user });
    await passTime(services, clock, dice.pick([...range(12).map(() => 0), HOUR, DAY, 4 * DAY]), settle);
  }
  expect(errors).toEqual([]);
}

test('over random seat commands, nobody loses a seat, a vote or a secret without their yes or their long silence', async () => {
  const seen = new Set<string>();
  for (const seed of range(Number(process.env.TABLES ?? 12)))
    await playAtRandom(seed % 3 === 0 ? 'axe' : 'rivals', seed + 1, seen);
  const both = ['a seat lost', 'a bot seated', 'a secret shown'].flatMap((what) => [
    `${what} by yes`,
    `${what} by silence`,
  ]);
  expect([...seen]).toEqual(expect.arrayContaining([...both, 'a rewind vote by yes', 'a live vote by yes']));
});
