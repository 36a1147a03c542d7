import { has } from '../army/profile.js';
import type { Play } from '../events.js';
import { rollerOf, type Unit } from '../state.js';
import { figureOf } from './board/units.js';
import { profilesIn } from './traits.js';

const RECOVERIES = [
  { rule: 'regenerate', needs: 4 },
  { rule: 'it-will-not-die', needs: 5 },
] as const;

/** At the end of its side's turn. Healed wounds are counted, since they still add to the roll for the Plague. */
export function recover(play: Play, unit: Unit): void {
  const { state, dice } = play;
  const profile = profilesIn(state, unit);
  const rolled: number[] = [];
  let wounds = 0;
  for (const model of unit.models) {
    for (const { rule, needs } of RECOVERIES) {
      if (!model.lost || !has(profile(model), rule)) continue;
      const roll = dice.d6(rollerOf(state, unit.seat));
      rolled.push(roll);
      if (roll < needs) continue;
      model.lost--;
      model.healed = (model.healed ?? 0) + 1;
      wounds++;
    }
  }
  if (wounds > 0) play.emit({ type: 'healed', unit: figureOf(state, unit), dice: rolled, wounds });
}
