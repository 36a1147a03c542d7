import { setTimeout as sleep } from 'node:timers/promises';
import { ButtonStyle } from 'discord.js';
import { expect, onTestFinished } from 'vitest';
import { draftOrders } from '../../src/engine/bots/bots.js';
import { committedSource } from '../../src/engine/chance/committed-dice.js';
import { seededSource } from '../../src/engine/chance/dice.js';
import { legalOrder, previewOf } from '../../src/engine/orders/legality.js';
import { parseOrders } from '../../src/engine/orders/notation.js';
import { applyOrder } from '../../src/engine/play.js';
import { positionOf } from '../../src/engine/position.js';
import { openState } from '../../src/engine/stored-state.js';
import { END, orderText } from '../../src/engine/verb.js';
import { UserError } from '../../src/practice/stand-in/errors.js';
import type { Answer } from '../../src/practice/stand-in/interaction.js';
import type { Channel } from '../../src/practice/stand-in/places.js';
import type { StandIn } from '../../src/practice/stand-in/stand-in.js';
import { controlsOf } from '../../src/practice/stand-in/user.js';
import { connect } from '../../src/store/database.js';
import type { Location } from '../../src/store/location.js';
import { orDecline } from '../../src/tables/refusal.js';
import { isEmpty, seatById, seatOf } from '../../src/tables/seats/queries.js';
import { documents } from '../../src/tables/storage/documents.js';
import { openTable } from '../../src/tables/storage/loading.js';
import { range } from '../../src/util/lists.js';

/**
 * Two people, and a bot where there is a third seat, play each channel's game again and again, by slash commands. They
 * look in the database to choose their orders, and keep their own record of what they sent and what was confirmed.
 */
export async function gatherCrowd(discord: StandIn, location: Location, gameIn: Map<Channel, string>) {
  const db = await connect(location);
  onTestFinished(() => db.$disconnect());
  const [ada, bea] = [discord.addUser('Ada'), discord.addUser('Bea')];
  const sent: { id: string; tableId: string; gameId: string; order: string; answer?: string }[] = [];
  const steps: Promise<unknown>[] = [];
  let lastInteraction = '';
  discord.world.on('dispatch', (type, { id }) => type === 'INTERACTION_CREATE' && (lastInteraction = id));

  /** By channel, the press of a button that a warning waits for. */
  const toConfirm = new Map<string, () => Promise<void>>();

  /** Notes an order as it is sent, and again when it is answered. */
  async function send(table, order: string, answer: Promise<Answer>) {
    const record = { id: lastInteraction, tableId: table.id, gameId: table.gameId, order };
    sent.push(record);
    Object.assign(record, { answer: (await answer).message!.content });
  }

  /** What a bot would order, but now and then `end`, since a whole turn can take dozens of orders. */
  function chooseOrder(game, at, seed: number) {
    const ending = legalOrder(game, at, { verb: END, words: [] });
    if (ending.ok && seededSource(seed)(4, 'pick') === 1) return ending.value;
    return orDecline(legalOrder(game, at, draftOrders(game, at, 'normal', seed)[0]!));
  }

  function giveOrder({ table, game, state }, channel: Channel) {
    const awaited = table.waits.map(({ seat }) => seatById(table, seat));
    // A bot that plays at the same time could make the order illegal on its way.
    if (awaited.some(({ bot }) => bot)) return () => sleep(25);
    const [{ seat, players }] = awaited;
    const user = [ada, bea].find(({ id }) => players.includes(id))!;
    const at = positionOf(game, state, seat);
    const chosen = chooseOrder(game, at, table.counts.entries);
    const order = orderText(chosen);
    const type = () => user.slash('do', { orders: order }, { channel });
    if (previewOf(game, at, chosen).ask !== 'always') return () => send(table, order, type());
    return async () => {
      const warning = (await type()).message!;
      const button = controlsOf(warning).find(({ style }) => style === ButtonStyle.Danger)!;
      toConfirm.set(channel.id, () => send(table, order, user.click(warning, button.custom_id)));
    };
  }

  async function nextStep(channel: Channel) {
    const press = toConfirm.get(channel.id);
    if (press) return () => (toConfirm.delete(channel.id), press());
    const row = await db.gameTable.findUnique({ where: { openChannelId: channel.id } });
    if (!row) return () => ada.slash('game new', { game: gameIn.get(channel)! }, { channel });
    const open = openTable(row);
    if (row.phase !== 'lobby') return giveOrder(open, channel);
    const { seats } = open.table;
    const free = seats.find(isEmpty)?.seat;
    if (!seatOf(open.table, bea.id)) return () => bea.slash('game join', { seat: free }, { channel });
    if (free && !seats.some(({ bot }) => bot)) return () => ada.slash('game bot', { seat: free }, { channel });
    return () => ada.slash('game start', {}, { channel });
  }

  async function expectOrdersKept(row) {
    const { table, game, state } = openTable(row);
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
    const { table } = openTable(row);
    const posts = discord.messagesIn(row.channelId);
    const turns = posts.flatMap(controlsOf).flatMap(({ custom_id = '' }) => {
      const [name, id, first, last] = custom_id.split(' ');
      return name === 'why' && id === row.id ? range(+last! - +first! + 1).map((step) => +first! + step) : [];
    });
    expect(turns).toEqual(range(table.turn).map((index) => index + 1));
  }

  /** For each game, the orders that were confirmed and the turns that have ended. */
  async function progress() {
    const tables = (await db.gameTable.findMany({ where: { phase: { not: 'lobby' } } })).map(
      (row) => openTable(row).table,
    );
    return [...new Set(gameIn.values())].map((game) => ({
      game,
      confirmed: sent.filter(({ gameId, answer }) => gameId === game && answer !== undefined).length,
      turns: tables.reduce((sum, { gameId, turn }) => sum + (gameId === game ? turn - 1 : 0), 0),
    }));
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
    progress,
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
        confirmed: sent.filter(({ answer }) => answer !== undefined).length,
      };
    },
  };
}
