import type { Happening, Seat } from '../../engine/events.js';
import { type Gist, sentence } from '../../engine/gists.js';
import type { Played } from '../../engine/play.js';
import { positionOf } from '../../engine/position.js';
import { capitalised } from '../../util/words.js';
import type { OpenTable } from '../table.js';
import type { Told } from './story.js';

function tell({ table, game }: OpenTable, happenings: readonly Happening[], orderedBy: Seat | undefined): Told[] {
  let doer = orderedBy;
  return happenings.map(({ event, ...audience }) => {
    const { under, ...narration } = game.narrate(event);
    // A game's opening is nobody's order, and has no headings.
    doer &&= under ?? doer;
    const by = table.seats.find(({ seat }) => seat === doer)?.label ?? (doer && capitalised(doer));
    return { ...narration, ...audience, gists: narration.gists ?? [sentence(narration.text, narration.weight)], by };
  });
}

/** The seats that had a piece before a death, and have none after it. */
function seatsOut({ table, game, state: before }: OpenTable, after: unknown, told: readonly Told[]): Told[] {
  const hasPieces = (state: unknown, seat: Seat): boolean =>
    game.threats.ownSquares(positionOf(game, state, seat)).length > 0;
  return table.seats.flatMap(({ seat, label }) => {
    const death = told.findLast((each) => each.death && each.affects?.includes(seat));
    if (!death || hasPieces(after, seat) || !hasPieces(before, seat)) return [];
    const gists: Gist[] = [{ who: label, did: 'has no piece left', weight: 'major', seats: [seat] }];
    return [{ text: `${label} has no piece left.`, rule: death.rule, by: death.by, gists, out: seat }];
  });
}

/** What was played on the table's state, as its story keeps it: one for each happening, then any seats that are out. */
export function toldOf(open: OpenTable, { state, happenings }: Played, orderedBy: Seat | undefined): Told[] {
  const told = tell(open, happenings, orderedBy);
  return [...told, ...(open.game.status(state).outcome ? [] : seatsOut(open, state, told))];
}
