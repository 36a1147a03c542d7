// What everybody can see of the loadouts at a table.

import { acceptLoadout, type Brought, gameNamed, loadoutsAt, loadTable, type Table } from '../../tables/index.js';
import { clipped, listOf } from '../../util/words.js';
import type { Request } from '../command.js';
import { control, optional, word } from '../control.js';
import { bold, lines, mention, plain } from '../format/markup.js';
import { type Button, inRows, type Reply } from '../reply.js';
import { reviewReply } from './review.js';

const LOBBY_PROBLEM = 140;

function standing(table: Table, { review, awaited }: Brought): string | undefined {
  if (!review.unverified) return undefined;
  const has = `⚠️ Has ${plain(review.unverified)}`;
  const isAlone = table.seats.filter(({ players }) => players.length > 0).length < 2;
  if (table.phase !== 'lobby' || (isAlone && awaited.length === 0)) return `${has}.`;
  return awaited.length > 0
    ? `${has}: waits for ${listOf(awaited.map(mention))} to accept it.`
    : `${has}: accepted by every other player here.`;
}

/** For each seat that brings a loadout, the markup that follows its line in the lobby. */
export function lobbyNotes(table: Table): Map<string, string> {
  const noteOf = (brought: Brought): string => {
    const [problem, ...others] = brought.review.problems;
    const more = others.length > 0 ? ` (And ${others.length} more.)` : '';
    const notes = [
      standing(table, brought),
      problem &&
        table.phase === 'lobby' &&
        `Cannot play yet: ${plain(clipped(problem.replace(/\s+/g, ' '), LOBBY_PROBLEM))}${more}`,
    ];
    return lines(`, with ${plain(brought.review.summary)}`, ...notes.map((note) => note && `  - ${note}`));
  };
  return new Map(loadoutsAt(table).map((brought) => [brought.seat.seat, noteOf(brought)]));
}

export function lobbyButtons(table: Table): Button[] {
  const rules = gameNamed(table.gameId).extras.loadout;
  const brought = loadoutsAt(table);
  const choose: Button = { label: `Choose ${rules?.name}`, action: { control: 'kit', tableId: table.id } };
  const see: Button = { label: 'See lists', action: { control: 'lists', tableId: table.id } };
  const mayChoose =
    rules && table.phase === 'lobby' && !brought.some(({ fixed, seat }) => fixed && rules.broughtBy(seat.seat));
  return [...(mayChoose ? [choose] : []), ...(brought.length > 0 ? [see] : [])];
}

/** For someone who sits down, in a lobby or later: markup on the loadouts that the game cannot vouch for. */
export function warningFor(table: Table, user: string): string | undefined {
  const noun = gameNamed(table.gameId).extras.loadout?.name;
  return lines(
    ...loadoutsAt(table).map(({ seat, review, awaited }) => {
      const then = awaited.includes(user) ? 'The game starts only once you accept it, with' : 'See it with';
      return review.unverified && plain(`The list of ${seat.label} has ${review.unverified}. ${then} /${noun} lists.`);
    }),
  );
}

/** One loadout at a time: the one asked for, or the first that waits for this person. */
export function listsReply({ actor }: Request, table: Table, seatId?: string, notice?: string): Reply {
  const all = loadoutsAt(table);
  const isAsked = ({ awaited }: Brought): boolean => awaited.includes(actor.userId);
  const shown = all.find(({ seat }) => seat.seat === seatId) ?? all.find(isAsked) ?? all[0];
  if (!shown)
    return { text: lines(notice, 'No list has been brought to this game. A seat without one has a ready-made one.') };
  const { seat, review, fingerprint } = shown;
  const { id: tableId } = table;
  const accept: Button = {
    label: 'Accept this list',
    action: { control: 'list-accept', tableId, seat: seat.seat, fingerprint },
    style: 'success',
  };
  const others = all
    .filter((each) => each !== shown)
    .map(
      ({ seat: other }): Button => ({ label: other.label, action: { control: 'lists', tableId, seat: other.seat } }),
    );
  return {
    ...reviewReply(lines(notice, bold(seat.label), standing(table, shown)), review),
    rows: [isAsked(shown) ? [accept] : [], ...inRows(others)],
  };
}

const listsControl = control('lists', { tableId: word, seat: optional(word) }, { anywhere: true }).runs(
  async (request, { tableId, seat }) => listsReply(request, (await loadTable(request.services, tableId)).table, seat),
);

const acceptControl = control('list-accept', { tableId: word, seat: word, fingerprint: word }).runs(
  async (request, { tableId, seat, fingerprint }) => {
    const { services, actor } = request;
    const accepted = await acceptLoadout(services, tableId, actor, seat, fingerprint);
    const { table } = await loadTable(services, tableId);
    if (!accepted)
      return listsReply(request, table, seat, 'That list has changed since you looked. Nothing is accepted.');
    const next = loadoutsAt(table).find(({ awaited }) => awaited.includes(actor.userId));
    return listsReply(request, table, next?.seat.seat ?? seat, next ? 'Accepted. Here is the next.' : 'Accepted.');
  },
);

export const listControls = [listsControl, acceptControl] as const;
