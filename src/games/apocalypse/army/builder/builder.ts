import { AFTER_IMPORT, BUILDER_START, type BuilderScreen, type LoadoutTable } from '../../../../engine/loadout.js';
import { clipped } from '../../../../util/words.js';
import type { Army } from '../army.js';
import { exactly, muster } from '../muster.js';
import { caveatsOf, likelyOptions, limitFor, review, UNCONFIRMED } from '../review.js';
import { talliesOf } from '../table-limits.js';
import { COMMAND, commandScreen, REMARKS, remarksScreen, startScreen, TICKING, tickingScreen } from './army-screens.js';
import type { Building } from './parts.js';
import { UNIT, unitScreen } from './unit-screen.js';

const SHOWN_PROBLEMS = 4;
const PROBLEM_LENGTH = 150;

function screenAt(building: Building): BuilderScreen | undefined {
  const { place } = building;
  if (place === COMMAND) return commandScreen(building);
  if (place === REMARKS) return remarksScreen(building);
  if (place === TICKING || place === AFTER_IMPORT) return tickingScreen(building, place === AFTER_IMPORT);
  return place.startsWith(UNIT) ? unitScreen(building) : undefined;
}

function legalityLines({ army, muster }: Building, table?: LoadoutTable): string[] {
  const unconfirmed = !table && army.notUnderstood.length > 0 ? [UNCONFIRMED] : [];
  const problems = [...review(army, table).problems, ...unconfirmed];
  const caveats = caveatsOf(muster, table);
  if (problems.length === 0)
    return caveats.length > 0 ? ['It is legal under the original rules only.', ...caveats] : ['It is legal.'];
  const more = problems.length - SHOWN_PROBLEMS;
  return [
    'It cannot play yet:',
    ...problems.slice(0, SHOWN_PROBLEMS).map((problem) => `• ${clipped(problem, PROBLEM_LENGTH)}`),
    ...(more > 0 ? [`• and ${more} more`] : []),
  ];
}

/** A place can end in `@` and a page of its long menus. Every screen has the total and what is still illegal. */
export function screen(army: Army, placeAndPage: string, table?: LoadoutTable): BuilderScreen {
  const [place = '', page] = placeAndPage.split('@');
  const options = likelyOptions(table);
  const building: Building = {
    army,
    options,
    muster: muster(army, options.ladders),
    limit: limitFor(army, table),
    atTable: table !== undefined,
    place,
    page: Number(page) || 0,
  };
  const { points } = building.muster;
  const left = exactly(building.limit - points);
  const total = `${points} of ${building.limit} points, ${Math.abs(left)} ${left < 0 ? 'over' : 'left'}`;
  const { lines, ...controls } = screenAt(building) ?? startScreen({ ...building, place: BUILDER_START });
  return {
    ...controls,
    lines: [
      [total, ...talliesOf(building.muster, options)].join(' · '),
      ...legalityLines(building, table),
      ...(lines.length > 0 ? ['', ...lines] : []),
    ],
  };
}
