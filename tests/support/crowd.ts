import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { draftOrders } from '../../src/engine/bots.js';
import { committedSource } from '../../src/engine/committed-dice.js';
import { previewOf } from '../../src/engine/legality.js';
import { range } from '../../src/engine/lists.js';
import { parseOrders } from '../../src/engine/notation.js';
import { applyOrder } from '../../src/engine/play.js';
import { positionOf } from '../../src/engine/position.js';
import { openState } from '../../src/engine/stored-state.js';
import { orderText } from '../../src/engine/verb.js';
import { UserError } from '../../src/practice/errors.js';
import type { Channel } from '../../src/practice/places.js';
import type { StandIn } from '../../src/practice/stand-in.js';
import { controlsOf } from '../../src/practice/user.js';
import { connect } from '../../src/store/database.js';
import type { Location } from '../../src/store/location.js';
import { orDecline } from '../../src/tables/declined.js';
import { documents } from '../../src/tables/documents.js';
import { opened } from '../../src/tables/opening.js';

/**
 * Two people and a bot play one game of Zombie Stomp after another in each channel, by slash commands. They look in
 * the database to choose their orders, and keep their own record of what they sent and what was confirmed.
 */
export async function gatherCrowd(discord: StandIn, location: Location) {
  const db = await connect(location);
  onTestFinished(() => db.$disconnect());
  const [ada, bea] = [discord.addUser('Ada'), discord.addUser('Bea')];
  const sent: { id: string; tableId: string; order: string; answer?: string }[] = [];
  const steps: Promise<unknown>[] = [];
  let lastInteraction = '';
  discord.world.on('dispatch', (type, { id }) => type === 'INTERACTION_CREATE' && (lastInteraction = id));

  function giveOrder({ table, game, state }, channel: Channel) {
    const seat = table.seats.find(({ seat }) => seat === table.waits[0].seat);
    const user = [ada, bea].find(({ id }) => seat.players.includes(id));
    if (!user) return () => sleep(25);
    const at = positionOf(game, state, seat.seat);
    const wanted = draftOrders(game, at, 'normal', table.counts.entries)[0]!;
    const order = previewOf(game, at, wanted).ask === 'always' ? 'end' : orderText(wanted);
    return async () => {
      const answer = user.slash('do', { orders: order }, { channel });
      const record = { id: lastInteraction, tableId: table.id, order };
      sent.push(record);
      Object.assign(record, { answer: (await answer).message!.content });
    };
  }

  async function nextStep(channel: Channel) {
    const row = await db.gameTable.findUnique({ where: { openChannelId: channel.id } });
    if (!row) return () => ada.slash('game new', { game: 'stomp', seat: 'zombies' }, { channel });
    const open = opened(row);
    if (row.phase !== 'lobby') return giveOrder(open, channel);
    const [, first, second] = open.table.seats;
    if (first!.players.length === 0) return () => bea.slash('game join', { seat: first!.seat }, { channel });
    if (!second!.bot) return () => ada.slash('game bot', { seat: second!.seat }, { channel });
    return () => ada.slash('game start', {}, { channel });
  }

  async function expectOrdersKept(row) {
    const { table, game, state } = opened(row);
    const log = await db.logEntry.findMany({ where: { tableId: row.id }, orderBy: { number: 'asc' } });
    const entries = log.map((each) => ({ ...documents.entry.read(each.document), id: each.interactionId }));
    const orders = entries.filter(({ kind }) => kind === 'order');
    const given = orders.filter(({ hand }) => hand === 'player').map(({ id, order }) => ({ id, order }));
    // An order whose answer never came may have been saved or not. Any other is there once, in its place.
    const expected = sent.filter(
      ({ id, tableId, answer }) => tableId === row.id && (answer !== undefined || given.some((each) => each.id === id)),
    );
    expect(given).toEqual(expected.map(({ id, order }) => ({ id, order })));

    const opening = await db.turn.findFirstOrThrow({ where: { tableId: row.id }, orderBy: { number: 'asc' } });
    let replayed = openState(game, documents.state.read(opening.state));
    const setUpRolls = entries.filter(({ kind }) => kind !== 'order').flatMap(({ rolls = [] }) => rolls);
    const chance = committedSource(table.secret, setUpRolls.length, []);
    for (const { seat, order } of orders) {
      const [parsed] = orDecline(parseOrders(game.verbs, order));
      replayed = orDecline(applyOrder(game, replayed, seat, parsed!, { chance, standing: {} })).state;
    }
    expect(state).toEqual(replayed);
  }

  /** A board's Why? button names the turns that it shows. */
  function expectPostedOnceInOrder(row) {
    const { table } = opened(row);
    const posts = discord.messagesIn(row.channelId);
    const turns = posts.flatMap(controlsOf).flatMap(({ custom_id = '' }) => {
      const [name, id, first, last] = custom_id.split(' ');
      return name === 'why' && id === row.id ? range(+last! - +first! + 1).map((step) => +first! + step) : [];
    });
    expect(turns).toEqual(range(table.turn).map((index) => index + 1));
  }

  return {
    /** Takes steps in a channel until `until` settles. A command that gets no answer is tried afresh. */
    async play(channel: Channel, until: Promise<unknown>) {
      let over = false;
      const ended = until.finally(() => (over = true));
      const unanswered = (error) => (error instanceof UserError ? undefined : Promise.reject(error as Error));
      while (!over) {
        const step = await nextStep(channel);
        if (over) break;
        steps.push(step().catch(unanswered));
        await Promise.race([steps.at(-1), ended]);
      }
    },
    confirmed: () => sent.filter(({ answer }) => answer !== undefined).length,
    /** Waits until the bot has nothing left to do, checks every game and gives the counts. */
    async expectNothingLostOrDoubled() {
      // An order that is still on its way would change a game between the reading of its state and of its log.
      await Promise.all(steps);
      const soon = () => ({ where: { dueAt: { lt: new Date(Date.now() + 60_000) } } });
      const undone = async () => (await db.gameTable.count(soon())) + (await db.outboxMessage.count());
      await expect.poll(undone, { timeout: 120_000, interval: 200 }).toBe(0);
      const rows = await db.gameTable.findMany();
      const started = rows.filter(({ phase }) => phase !== 'lobby');
      for (const row of started) {
        await expectOrdersKept(row);
        expectPostedOnceInOrder(row);
      }
      const posts = [...new Set(rows.map(({ channelId }) => channelId))].flatMap((id) => discord.messagesIn(id));
      expect(posts.filter(({ content }) => content.includes('\nHost: '))).toHaveLength(rows.length);
      return {
        games: started.length,
        finished: started.filter(({ phase }) => phase === 'finished').length,
        turns: await db.turn.count(),
        sent: sent.length,
        confirmed: this.confirmed(),
      };
    },
  };
}
