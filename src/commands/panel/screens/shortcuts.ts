import type { Spot } from '../../../engine/aim.js';
import type { Shortcut } from '../../../engine/game.js';
import { digestOf, foresee } from '../../../engine/orders/foresight.js';
import { verbOf } from '../../../engine/orders/legality.js';
import { lineOf } from '../../../engine/verb.js';
import { planForNow, tipFor } from '../../../tables/index.js';
import type { Action } from '../../control.js';
import { type Button, componentsIn, fitsPhone, inRows } from '../../reply.js';
import { foreseenPlan } from '../ahead.js';
import type { PanelContext } from '../context.js';
import { gap } from '../picker/picker.js';
import { spotsIn } from '../pieces.js';
import { within } from '../screen.js';
import { type Place, placesOf, shortcutsOf } from './shortcut-places.js';

/** The rows below have gaps of their own, with lower numbers. */
const FIRST_GAP = 2;

/** One that is `sure` skips the preview, if it is harmless and can be undone. */
function actionOf({ game, position, stamp }: PanelContext, { orders, sure }: Shortcut): Action {
  const foreseen = sure ? foresee(game, position, orders) : [];
  const line = lineOf(orders);
  return sure && foreseen.every(({ preview, final }) => !final && preview.ask !== 'always')
    ? { control: 'accept', ...stamp, digests: foreseen.map(digestOf), line }
    : { control: 'give', ...stamp, line };
}

/** A plan that cannot be undone is shown first, unless one of its orders will stop it with a warning anyway. */
function planAction(context: PanelContext): Action {
  const foreseen = foreseenPlan(context);
  const asks = foreseen.some(({ final }) => final) && foreseen.every(({ preview }) => preview.ask !== 'always');
  return { control: asks ? 'ask-plan' : 'plan', ...context.stamp };
}

/** Orders that are ready to be played, or to be put right. */
function readyButtons(context: PanelContext, unplayed?: string): Button[] {
  const { table, seat, stamp } = context;
  const [plan, tip] = [planForNow(table, seat), tipFor(table, seat)];
  const buttons: (Button | '' | undefined)[] = [
    unplayed && { label: 'Correct my orders', action: { control: 'type', ...stamp, line: unplayed, copy: 0 } },
    plan && { label: 'Play my plan', action: planAction(context) },
    tip && { label: 'Play the proposal', action: { control: 'give', ...stamp, line: tip.line, copy: 0 } },
  ];
  return buttons.filter((button) => !!button);
}

/** Where two lists of rows meet they share one, if a phone has the width, since it is short of height. */
function joined(upper: readonly Button[][], lower: readonly Button[][]): Button[][] {
  const shared = [...(lower[0] ?? []), ...(upper.at(-1) ?? [])];
  return shared.length > 0 && fitsPhone(shared)
    ? [...upper.slice(0, -1), shared, ...lower.slice(1)]
    : [...upper, ...lower];
}

/**
 * The top of the home screen, with the best in blue, and what its buttons name on the board. `room` is what the rows of
 * `reach` leave. One of their buttons that has a shortcut's label takes that shortcut's place.
 */
export function shortcutsOn(
  context: PanelContext,
  reach: readonly Button[][],
  room: number,
  unplayed?: string,
): { rows: Button[][]; pieces: Spot[]; targets: Spot[] } {
  const { game, position } = context;
  const ready = within(room, inRows(readyButtons(context, unplayed)));
  const [first] = ready.flat();
  const [best] = first ? [] : shortcutsOf(context);
  const buttonOn = ({ label, shortcut }: Place, copy: number): Button =>
    reach.flat().find((button) => button.label === label) ??
    (shortcut
      ? { label, action: actionOf(context, shortcut), style: shortcut === best ? 'primary' : undefined }
      : gap(label, copy));
  const places = placesOf(context);
  const shown = within(
    room - componentsIn(ready),
    places.map((row) => row.map((place) => buttonOn(place, FIRST_GAP + places.flat().indexOf(place)))),
  );
  const named = places
    .slice(0, shown.length)
    .flat()
    .flatMap(({ shortcut }) => {
      const [order] = shortcut?.orders ?? [];
      return order ? spotsIn(position, verbOf(game, order), order.words) : [];
    });
  const beside = reach.map((row) => row.filter((button) => !shown.flat().includes(button)));
  return {
    rows: [
      ...ready.map((row) =>
        row.map((button) => (button === first ? { ...button, style: 'primary' as const } : button)),
      ),
      ...joined(
        beside.filter(({ length }) => length > 0),
        shown.toReversed(),
      ),
    ],
    pieces: named.flatMap(({ piece }) => piece),
    targets: named.flatMap(({ targets }) => targets),
  };
}
