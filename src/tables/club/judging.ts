// Which games are real contests, and how their players placed.

import type { Game } from '../../engine/game.js';
import { viewOf } from '../../engine/position.js';
import { leastBy, sum } from '../../util/lists.js';
import type { OpenTable, Table, TableSeat } from '../table.js';
import type { ContestResult, Placing } from './result.js';

/** The share of a seat's turns that others may play, with a win still counting for its entrant. */
const MOST_HELP = 1 / 3;
const PLACE = { won: 0, stayed: 1, lastToGiveUp: 2 };

type Entered = TableSeat & { readonly entrant: NonNullable<TableSeat['entrant']> };

function hasTypedLoadout({ extras: { loadout } }: Game, { kit }: TableSeat): boolean {
  return !!kit && !!loadout?.review(loadout.schema.parse(kit)).unverified;
}

/** What makes a table no real contest, worded to follow "It has". */
export function whyFriendly({ table, game }: Pick<OpenTable, 'table' | 'game'>): string | undefined {
  const { settings, seats } = table;
  if (table.lesson) return 'a lesson’s script';
  if (table.campaign) return 'a place in a campaign';
  if (settings.library) return 'a mission from the library';
  if (settings.scenario !== undefined) return 'a scenario';
  if (Object.keys(settings.options).some((name) => name !== 'mission')) return 'house options';
  if (seats.some((seat) => hasTypedLoadout(game, seat))) return `a typed ${game.extras.loadout?.name}`;
  // Only before the start, or changing a bot's level would be a way out of a loss.
  return table.phase === 'lobby' && seats.some(({ bot }) => bot === 'random') ? 'a random bot' : undefined;
}

/** How often bots win from each seat, at the measured table that is most like this one. */
function strengthsAt({ table: { settings, seats }, game }: OpenTable): (seat: string) => number | undefined {
  const played = { ...(game.options.parse({}) as object), ...settings.options } as Readonly<Record<string, unknown>>;
  const alike = game.balance.results.filter(
    ({ preset, options = {} }) =>
      preset === settings.preset && Object.entries(options).every(([name, value]) => played[name] === value),
  );
  const nearest = leastBy(alike, ({ medianTurns }) => {
    const measured = Object.keys(medianTurns);
    const missing = seats.filter(({ seat }) => !measured.includes(seat)).length;
    return missing * game.players.most + Math.abs(measured.length - seats.length);
  });
  if (!nearest) return () => undefined;
  const { wins, games, medianTurns } = nearest;
  // One win and one loss are added, so that no side counts as hopeless or as certain.
  const shareOf = (seat: string): number => ((wins[seat] ?? 0) + 1) / (games + 2);
  const shares = Object.keys(medianTurns).map(shareOf);
  return (seat) => (seat in medianTurns ? shareOf(seat) : sum(shares) / shares.length);
}

function wasHelped({ entrant }: Entered): boolean {
  return entrant.turnsByOthers > entrant.turns * MOST_HELP;
}

/** Once all opponents have given up, the last player has won, and need not play it out against their bots. */
function thoseWhoGaveUp(entered: readonly Entered[], isCooperative: boolean): Entered[] {
  const whenOf = ({ entrant }: Entered): number => entrant.gaveUp ?? Number.POSITIVE_INFINITY;
  const outlasted = (seat: Entered): boolean =>
    entered.every((other) => other === seat || whenOf(other) < whenOf(seat));
  const hasOpponents = !isCooperative && entered.length > 1;
  return entered.filter((seat) => seat.entrant.gaveUp !== undefined && !(hasOpponents && outlasted(seat)));
}

function isRecord({ seats, rewound }: Table, winners: readonly string[], fair: readonly Entered[]): boolean {
  const isFair = winners.every((winner) => fair.some(({ seat }) => seat === winner));
  return winners.length > 0 && isFair && !rewound && seats.every(({ bot }) => bot !== 'random');
}

/** For a table that is over. There is none if it was no real contest, or if nobody won or lost it. */
export function resultOf(open: OpenTable): ContestResult | undefined {
  const { table, game } = open;
  const entered = table.seats.filter((seat): seat is Entered => seat.entrant !== undefined);
  if (entered.length === 0 || whyFriendly(open)) return undefined;
  const { outcome, round } = game.status(open.state);
  const mission = game.mission?.(viewOf(game, open.state, null));
  // A person in the seat that the bot would have taken is the others' opponent.
  const isCooperative = !!mission?.cooperative && entered.every(({ ifEmpty }) => ifEmpty !== 'bot');

  const gaveUp = thoseWhoGaveUp(entered, isCooperative);
  const stayed = entered.filter((seat) => !gaveUp.includes(seat));
  const onBoard = stayed.filter(({ seat }) => outcome?.winners.includes(seat));
  const isWalkover = !isCooperative && gaveUp.length > 0 && stayed.length === 1;
  const winners = isWalkover ? stayed : onBoard.filter((seat) => !wasHelped(seat));
  const isDecided = winners.length > 0 || (outcome !== null && onBoard.length === 0);
  if (!isDecided && gaveUp.length === 0) return undefined;

  const strengthOf = strengthsAt(open);
  const standingOf = (seat: Entered): Pick<Placing, 'place' | 'won' | 'gaveUp'> | undefined => {
    if (winners.includes(seat)) return { place: PLACE.won, won: true };
    if (onBoard.includes(seat)) return undefined;
    if (stayed.includes(seat)) return { place: PLACE.stayed, won: isDecided ? false : null };
    const later = gaveUp.filter(({ entrant }) => (entrant.gaveUp ?? 0) > (seat.entrant.gaveUp ?? 0));
    const how = seat.players.length > 0 && seat.timeoutsInARow > 0 ? 'absent' : 'resigned';
    return { place: PLACE.lastToGiveUp + later.length, won: false, gaveUp: how };
  };
  const placings = entered.flatMap((each): Placing | [] => {
    const { seat, label, entrant, luck } = each;
    const standing = standingOf(each);
    return standing ? { seat, label, user: entrant.user, ...standing, strength: strengthOf(seat), ...luck } : [];
  });
  if (!mission || !isCooperative) return { placings };
  const rounds = isRecord(table, outcome?.winners ?? [], winners) ? round : undefined;
  return { placings, mission: { title: mission.title, preset: table.settings.preset, rounds } };
}
