import type { Point } from '../../engine/board/grid.js';
import { leastBy, range } from '../../util/lists.js';
import { must } from '../../util/result.js';
import {
  along,
  angleOf,
  type Box,
  boxAround,
  distance,
  grown,
  intersection,
  keptWithin,
  overlap,
} from '../drawing/geometry.js';

const FINEST_STEP = 5;
const MOST_STEPS = 16;
/** How far a label's outline reaches beyond its box. */
const BORDER = 3;
const LABEL_WEIGHT = 6;
/** A square that a button names matters more than one of many that are legal. */
const CHOICE_WEIGHTS = { named: 30, legal: 1.5 };
/** The cost of moving a label one pixel from where it is wanted, counted in square pixels hidden. */
const DISTANCE_COST = 1.5;

interface Taken {
  readonly box: Box;
  /** How much it matters that the box stays in sight. */
  readonly weight: number;
}

interface Search {
  /** How far a label may move from where it is wanted. */
  readonly reach: Point;
  readonly within?: Box;
  readonly avoid?: readonly Taken[];
  /** No spot that covers a choice will do. */
  readonly clear?: boolean;
}

function stepsOver(start: number, length: number): number[] {
  const count = Math.min(MOST_STEPS, Math.ceil(length / FINEST_STEP));
  return count > 0 ? range(count + 1).map((step) => start + (step * length) / count) : [start + length / 2];
}

/** It stops counting at `enough`. */
function hiddenBy(spot: Box, taken: readonly Taken[], enough = Infinity): number {
  let hidden = 0;
  for (const { box, weight } of taken) {
    hidden += overlap(box, spot) * weight;
    if (hidden >= enough) return Infinity;
  }
  return hidden;
}

function coversAny(spot: Box, choices: readonly Box[]): boolean {
  const bordered = grown(spot, BORDER);
  return choices.some((choice) => overlap(choice, bordered) > 0);
}

/** Records which parts of the picture are taken, so that labels can go where they hide least. */
export class LabelSpace {
  private readonly taken: Taken[] = [];
  private readonly choices: Box[] = [];

  constructor(private readonly bounds: Box) {}

  take(box: Box, weight = 1): void {
    this.taken.push({ box, weight });
  }

  /** Takes something that the player can pick. */
  reserve(box: Box, kind: keyof typeof CHOICE_WEIGHTS): void {
    this.choices.push(box);
    this.take(box, CHOICE_WEIGHTS[kind]);
  }

  takeLine(points: readonly Point[], width: number): void {
    for (const [index, to] of points.slice(1).entries()) {
      const from = must(points[index]);
      const steps = Math.ceil(distance(from, to) / width);
      for (const step of range(steps)) this.take(boxAround(along(from, angleOf(from, to), step * width), width), 0.7);
    }
  }

  /** The spot that hides least, and the nearest of equals. If none will do, it hides infinitely much. */
  clearest(wanted: Box, { reach, within = this.bounds, avoid = [], clear }: Search): { box: Box; hidden: number } {
    const { x, y, width, height } = keptWithin(wanted, within);
    const reached = { x: x - reach.x, y: y - reach.y, width: width + 2 * reach.x, height: height + 2 * reach.y };
    const area = intersection(reached, within);
    const near = [...this.taken, ...avoid].filter(({ box }) => overlap(box, reached) > 0 && overlap(box, within) > 0);
    const choices = clear ? this.choices.filter((box) => overlap(box, grown(reached, BORDER)) > 0) : [];
    let [best, leastCost] = [{ box: wanted, hidden: Infinity }, Infinity];
    const tryAt = (left: number, top: number): void => {
      const distanceCost = distance({ x: left, y: top }, wanted) * DISTANCE_COST;
      if (distanceCost >= leastCost) return;
      const box = keptWithin({ x: left, y: top, width, height }, this.bounds);
      const hidden = hiddenBy(box, near, leastCost - distanceCost);
      if (hidden + distanceCost >= leastCost || coversAny(box, choices)) return;
      [best, leastCost] = [{ box, hidden }, hidden + distanceCost];
    };
    if (width <= area.width) tryAt(x, y);
    const lefts = stepsOver(area.x, area.width - width);
    for (const top of stepsOver(area.y, area.height - height)) for (const left of lefts) tryAt(left, top);
    return best;
  }

  /** Takes the clearest spot for a choice's own label, which cannot be left out. */
  claim(wanted: Box, search: Search): Box {
    const { box } = this.clearest(wanted, search);
    this.reserve(box, 'named');
    return box;
  }

  /** The same, from among some spots: the first of those that hide least. */
  claimBest(spots: readonly Box[]): Box {
    const box = must(leastBy(spots, (spot) => Math.round(hiddenBy(spot, this.taken))));
    this.reserve(box, 'named');
    return box;
  }

  /** Takes the clearest spot that covers no choice, if there is one that hides little enough. */
  claimClear(wanted: Box, search: Search, mostHidden = Infinity): Box | undefined {
    const { box, hidden } = this.clearest(wanted, { ...search, clear: true });
    if (hidden >= mostHidden) return undefined;
    this.take(grown(box, 2), LABEL_WEIGHT);
    return box;
  }
}
