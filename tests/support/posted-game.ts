import { boardPost } from '../../src/commands/posts/board.js';
import { postOf } from '../../src/commands/posts/post.js';
import { draftOrders, randomOrder } from '../../src/engine/bots/bots.js';
import { seatsFor } from '../../src/engine/bots/seating.js';
import { seededDice } from '../../src/engine/chance/dice.js';
import { maySee } from '../../src/engine/events.js';
import type { Game } from '../../src/engine/game.js';
import { checkOrder } from '../../src/engine/orders/checked.js';
import { positionOf } from '../../src/engine/position.js';
import { recapFor } from '../../src/tables/history/recap.js';
import { draftLobby } from '../../src/tables/lobby/lobby.js';
import { rulesOf, startDraft } from '../../src/tables/lobby/start.js';
import { playOrder } from '../../src/tables/play/play-order.js';
import type { PlayedBy } from '../../src/tables/play/story.js';
import { documents } from '../../src/tables/storage/documents.js';
import type { Draft } from '../../src/tables/storage/draft.js';
import { valueOf } from './rules.js';
import { testServices } from './services.js';

export interface PostedTable {
  seed: number;
  players: number;
  options?: Record<string, unknown>;
  /** The share of people's orders that are random. The rest are the bot's. */
  randomness: number;
  /** How each seat is played, by its place at the table. The rest are played by their people. */
  hands?: PlayedBy[];
}

/** A table that is played in memory. Person N has the Nth seat. */
export async function tableInMemory(game: Game, { seed, players, options = {}, hands = [] }: PostedTable, scenario?) {
  const turnsBetween = (_, first, last) =>
    Promise.resolve(
      draft.turns
        .filter(({ number }) => number >= first && number <= last)
        .map(({ number, record }) => ({ number, document: documents.turn.write(record) })),
    );
  const services = testServices({ seed }).servicesOn({ history: { turnsBetween } } as never);
  const settings = { pace: 'daily', onTimeout: 'bot', preset: 'original', options, scenario } as const;
  const host = { userId: '1', requestId: '', moderates: false };
  const draft: Draft = await draftLobby(services, { guildId: null, channelId: '0' }, host, game, settings);
  for (const [index, id] of seatsFor(game.seats(rulesOf(game, settings, players)), players).entries()) {
    const seat = draft.table.seats.find((each) => each.seat === id)!;
    Object.assign(
      seat,
      hands[index] === 'bot' || index >= players ? { bot: 'normal' } : { players: [String(index + 1)] },
    );
  }
  startDraft(draft);
  return draft;
}

/** A whole game: each public post as it would be sent, each recap as a turn opens, and what each order tells its player. */
export async function* postedGame(game: Game, setting: PostedTable) {
  const draft = await tableInMemory(game, setting);
  const { table, services } = draft;
  const dice = seededDice(-setting.seed);
  const recapped = new Set<string>();
  for (let asked = 0; ; asked++) {
    for (const stored of draft.notices.splice(0)) {
      const { notice } = documents.notice.read(documents.notice.write({ ...stored, at: 0 }));
      const { text } = notice.kind === 'board' ? boardPost(table, notice) : postOf(table, notice, 'pictureless');
      yield { kind: 'post', text, notice, draft } as const;
    }
    if (table.phase !== 'running') return;
    const wait = dice.pick(table.waits);
    const seat = table.seats.find((each) => each.seat === wait.seat)!;
    const hand = seat.bot ? 'bot' : (setting.hands?.[Number(seat.players[0]) - 1] ?? 'player');
    if (!seat.bot && !recapped.has(`${wait.seat} ${wait.turn}`)) {
      recapped.add(`${wait.seat} ${wait.turn}`);
      yield { kind: 'recap', seat, chapters: await recapFor(services, table, seat), draft } as const;
    }
    const position = positionOf(game, draft.state, seat.seat);
    const isRandom = hand === 'player' && dice.d6() <= setting.randomness * 6;
    for (const next of isRandom ? [randomOrder(game, position, dice)] : draftOrders(game, position, 'normal', asked)) {
      const played = playOrder(draft, seat, valueOf(checkOrder(game, draft.state, seat.seat, next)), hand);
      if (hand === 'player') seat.lastOrder = { user: seat.players[0]!, at: 0, line: '' };
      const told = played.told.filter((each) => maySee(seat.seat, each));
      const { rolls = [] } = draft.entries.findLast(({ entry }) => entry.kind === 'order')!.entry;
      if (hand === 'player') yield { kind: 'order', seat, chapters: [{ told }], rolls, draft } as const;
      if (played.handover || played.revealing) break;
    }
  }
}
