import { has } from '../../army/profile.js';
import type { Kind, Model } from '../../state.js';
import type { Blow } from '../attack/barrage.js';
import type { Box } from '../board/cells.js';
import type { Aim } from './areas.js';

/** One weapon that will fire. */
export interface Gun {
  readonly model: Model;
  readonly index: number;
  readonly from: Box;
  readonly range: number;
  readonly blow: Blow;
  readonly shots: number;
  /** Without those that Heavy Support adds, which are silent. */
  readonly ownShots: number;
  /** Its re-rolls come from Heavy Support alone, so they are silent. */
  readonly silentRerolls: boolean;
  /** For a blast or a template. */
  readonly aim?: Aim;
  readonly cover: number;
  /** Its worth in kills, were there no end to the target. */
  readonly kills: number;
}

export function isRelentless(kind: Kind): boolean {
  return has(kind, 'relentless') || has(kind, 'slow-and-purposeful');
}

export function allowsCharge({ by, weapon }: Blow): boolean {
  return weapon.type === 'pistol' || weapon.type === 'assault' || isRelentless(by);
}
