import type { Roll } from '../../engine/chance/committed-dice.js';
import type { Game, SetUp } from '../../engine/game.js';
import { optionsWith } from '../../engine/options.js';
import { startGame } from '../../engine/play.js';
import { parseWritten } from '../../engine/scenarios/mistakes.js';
import { type Memo, newMemo, oncePer } from '../../util/memo.js';
import { ok, type Result, refused } from '../../util/result.js';
import { listOf } from '../../util/words.js';
import { dealParty } from '../campaign/set-up.js';
import { excuseResting } from '../clocks/waits.js';
import { enterPlayers } from '../club/entrants.js';
import { whyFriendly } from '../club/judging.js';
import { postBoard } from '../outbox/boards.js';
import { phrase } from '../phrase.js';
import { playInputsOf, recordPlay } from '../play/play-order.js';
import { openTurn } from '../play/turns.js';
import { lapseProposals } from '../proposals/pending.js';
import { decline, orDecline } from '../refusal.js';
import { isEmpty, seatOf } from '../seats/queries.js';
import { requireHost } from '../seats/rights.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import type { TableRef } from '../storage/loading.js';
import type { OpenTable, Settings, Table, TableSeat } from '../table.js';
import { requirePhase } from '../table.js';
import { requireFairLoadouts } from './brought.js';
import { withdrawLobbyNews } from './seating.js';

/** A large scenario is slow to check, and one lobby post asks for it several times. */
const readingsOf = oncePer<Settings, Memo>(newMemo);

/** A table may hold a file that an earlier release accepted and this one refuses. */
export function readRules(game: Game, settings: Settings, players: number): Result<Omit<SetUp, 'seats'>> {
  const chosen = optionsWith(game, settings.options, settings.preset, players);
  if (!chosen.ok) return chosen;
  const options = chosen.value;
  if (settings.scenario === undefined) return ok({ options });
  const scenario = readingsOf(settings)(JSON.stringify([options, settings.scenario]), () =>
    parseWritten(game.scenario.schema(options), settings.scenario),
  );
  if (scenario.success) return ok({ options, scenario: scenario.data });
  const [{ path = [], message = '' } = {}] = scenario.error.issues;
  return refused(`The scenario cannot be played with these options, as it is written. ${path.join('.')}: ${message}.`);
}

export function rulesOf(game: Game, settings: Settings, players: number): Omit<SetUp, 'seats'> {
  return orDecline(readRules(game, settings, players));
}

function seatsInPlay({ seats }: Table): TableSeat[] {
  return seats.filter((seat) => !isEmpty(seat) || seat.ifEmpty !== 'left-out');
}

/** As in a game's `players`: a seat that a bot takes unasked does not count. */
export function playerCount(table: Table): number {
  return seatsInPlay(table).filter((seat) => seat.ifEmpty !== 'bot' || seat.players.length > 0).length;
}

/** The game as it would be set up if it started now. */
export function setUpOf({ table, game }: Pick<OpenTable, 'table' | 'game'>): SetUp {
  const seats = seatsInPlay(table);
  return {
    ...rulesOf(game, table.settings, playerCount(table)),
    seats: seats.map(({ seat }) => seat),
    loadouts: Object.fromEntries(
      seats.flatMap(({ seat, kit: loadout }) => (loadout ? [[seat, game.extras.loadout?.schema.parse(loadout)]] : [])),
    ),
  };
}

export function startDraft(draft: Draft): void {
  const { table, game } = draft;
  const missing = table.seats.filter((seat) => isEmpty(seat) && seat.ifEmpty === 'wait').map(({ label }) => label);
  if (missing.length > 0) decline(`Nobody plays ${listOf(missing)} yet. Wait for someone to join, or add a bot.`);
  const setUp = setUpOf(draft);
  requireFairLoadouts(draft, setUp);

  lapseProposals(draft, ({ change }) => change.kind === 'join');
  withdrawLobbyNews(table);
  table.seats = seatsInPlay(table);
  for (const seat of table.seats) if (isEmpty(seat)) seat.bot = 'normal';
  if (!whyFriendly(draft)) enterPlayers(table);
  table.phase = 'running';
  excuseResting(draft);
  const rolls: Roll[] = [];
  recordPlay(draft, startGame(game, setUp, playInputsOf(draft, rolls)), rolls, { kind: 'start' });
  openTurn(draft, {});
  postBoard(draft, phrase`The game begins.`);
}

export function startTable(services: Services, ref: TableRef, actor: Actor): Promise<void> {
  return changeTable(services, ref, actor, async (draft) => {
    const { table } = draft;
    requirePhase(table, 'lobby');
    // A full table need not wait for a host who is asleep.
    if (table.seats.some(isEmpty) || !seatOf(table, actor.userId))
      requireHost(table, actor, 'start with seats still free');
    table.host ??= actor.userId;
    draft.send({ kind: 'lobby' });
    await dealParty(draft);
    startDraft(draft);
  });
}
