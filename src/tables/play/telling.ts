import type { Roll } from '../../engine/chance/committed-dice.js';
import { maySee, type Seat } from '../../engine/events.js';
import { type Gist, sentence } from '../../engine/gists.js';
import type { Played } from '../../engine/play.js';
import { positionOf } from '../../engine/position.js';
import { without } from '../../util/lists.js';
import { capitalised } from '../../util/words.js';
import type { OpenTable } from '../table.js';
import type { Told } from './story.js';

/** Some dice belong to no event, such as a weapon's test for wear that it passed. */
function otherDice(told: readonly Told[], shown: readonly number[], rolls: readonly Roll[]): Told[] {
  const faces = rolls.flatMap(({ chance, value }) => (chance === 'roll' ? value : []));
  const others = without(faces, shown);
  const last = told.findLast((each) => maySee(null, each));
  if (!last || others.length === 0) return [];
  const text = `Other dice that were rolled along the way: ${others.join(' ')}.`;
  return [{ text, rule: last.rule, by: last.by, weight: 'filler', gists: [] }];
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

/** What was played on the table's state, as its story keeps it. It begins with one for each happening. */
export function toldOf(
  open: OpenTable,
  { state, happenings }: Played,
  rolls: readonly Roll[],
  orderedBy?: Seat,
): Told[] {
  const { table, game } = open;
  const narrations = happenings.map(({ event, ...audience }) => ({ ...game.narrate(event), ...audience }));
  let doer = orderedBy;
  const told = narrations.map(({ under, faces, ...narration }): Told => {
    // A game's opening is nobody's order, and has no headings.
    doer &&= under ?? doer;
    const by = table.seats.find(({ seat }) => seat === doer)?.label ?? (doer && capitalised(doer));
    return { ...narration, gists: narration.gists ?? [sentence(narration.text, narration.weight)], by };
  });
  const shown = narrations.flatMap(({ faces = [] }) => faces);
  return [
    ...told,
    ...(narrations.some(({ faces }) => faces) ? otherDice(told, shown, rolls) : []),
    ...(game.status(state).outcome ? [] : seatsOut(open, state, told)),
  ];
}
