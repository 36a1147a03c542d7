import { leastBy, sum } from '../engine/lists.js';
import { must } from '../engine/result.js';
import { type Box, distance, grown, keptWithin, moved, overlap, spanning } from './geometry.js';

const STEPS = [0, -1, 1, -2, 2, -3, 3, -4, 4];

/** Keeps account of what is on the board, so that labels can go where they hide least. */
export class Space {
  private readonly taken: { box: Box; weight: number }[] = [];

  constructor(private readonly bounds: Box) {}

  /** `weight` is how much it matters that the box stays in sight. */
  take(box: Box, weight = 1): void {
    this.taken.push({ box, weight });
  }

  /** Takes the clearest spot within `reach` of the wanted one, and the nearest of equals. */
  find(wanted: Box, reach: { readonly x: number; readonly y: number }, within = this.bounds): Box {
    const spots = STEPS.flatMap((down) =>
      STEPS.map((right) =>
        keptWithin(keptWithin(moved(wanted, (right * reach.x) / 4, (down * reach.y) / 4), within), this.bounds),
      ),
    );
    const area = spanning(spots);
    const near = this.taken.filter(({ box }) => overlap(box, area) > 0);
    const hidden = (spot: Box): number => sum(near.map(({ box, weight }) => overlap(box, spot) * weight));
    const best = must(leastBy(spots, (spot) => hidden(spot) + distance(spot, wanted) * 2));
    this.take(grown(best, 2), 6);
    return best;
  }
}
