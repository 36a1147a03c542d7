import { commitmentTo } from '../../engine/chance/committed-dice.js';
import { maySee } from '../../engine/events.js';
import { viewOf } from '../../engine/position.js';
import type { Scene } from '../../engine/scene.js';
import type { Phrase } from '../phrase.js';
import type { Chapter } from '../play/story.js';
import { automaticPlayer, peopleOf, seatWithHolder } from '../seats/queries.js';
import type { Draft } from '../storage/draft.js';
import type { OpenTable } from '../table.js';
import { awaitedSeat, takeTurnCalls } from './calls.js';
import { tellEnding } from './endings.js';
import type { GameResult } from './notices.js';

/** Bots' turns share a post, but never more than this many. */
const MOST_TURNS_A_POST = 6;

export function publicScene({ game, state }: OpenTable): Scene {
  return game.scene(viewOf(game, state, null), null);
}

export function chapterFor(seat: string | null, chapter: Chapter): Chapter {
  return { ...chapter, told: chapter.told.filter((told) => maySee(seat, told)) };
}

function resultOf({ table, game, state }: OpenTable): GameResult | undefined {
  const { outcome } = game.status(state);
  if (!outcome || table.lesson) return undefined;
  const seats = (won: boolean): Phrase[] =>
    table.seats.filter(({ seat }) => outcome.winners.includes(seat) === won).map(seatWithHolder);
  return {
    summary: outcome.summary,
    winners: seats(true),
    others: seats(false),
    turningPoints: table.turningPoints.map(({ text }) => text),
    secret: table.secret,
  };
}

/** Posts the board with the turns that have not been shown, and pings whoever is next and awake. */
export function postBoard(draft: Draft, preface?: Phrase): void {
  const { table } = draft;
  const result = resultOf(draft);
  draft.send({
    kind: 'board',
    turns: { first: table.turn - Math.max(0, table.unposted.length - 1), last: table.turn },
    chapters: table.unposted,
    scene: draft.turns.find(({ number }) => number === table.turn)?.scene ?? publicScene(draft),
    awaited: table.waits.map((wait) => awaitedSeat(table, wait)),
    pings: result
      ? tellEnding(
          draft,
          table.seats.flatMap((seat) => (seat.bot ? [] : peopleOf(seat))),
          result.summary,
        )
      : table.waits.flatMap((wait) => takeTurnCalls(draft, wait)),
    preface,
    commitment: table.unposted.some(({ label }) => !label) ? commitmentTo(table.secret) : undefined,
    result,
  });
  table.unposted = [];
}

/** Posts the turns that have not been shown, unless a bot has just played and another is next: those share a post. */
export function postBoardIfReady(draft: Draft): void {
  const { table } = draft;
  const last = table.unposted.at(-1);
  if (!last) return;
  const botIsNext = table.phase === 'running' && table.waits.some((wait) => automaticPlayer(table, wait) === 'bot');
  if (last.hand !== 'bot' || !botIsNext || table.unposted.length >= MOST_TURNS_A_POST) postBoard(draft);
}
