import { sum } from '../../../../util/lists.js';
import type { Play } from '../../events.js';
import { CAMPS, type Model, POWER_NAMES, type Unit } from '../../state.js';
import { Barrage, hazard } from '../attack/barrage.js';
import { loseWounds } from '../attack/vehicle-damage.js';
import { figureOf, woundsLeft } from '../board/units.js';
import { d3 } from '../dice.js';
import { profilesIn } from '../traits.js';

const BACKLASH = hazard(6, 1);

/** For a casting with two or more 6s. Its wounds allow Feel No Pain, but no save. */
export function sufferPerils(play: Play, unit: Unit, psyker: Model): void {
  const { state, dice } = play;
  const kind = profilesIn(state, unit)(psyker);
  const roll = dice.d6();
  play.emit({ type: 'perils', unit: figureOf(state, unit), roll });
  const barrage = new Barrage(play, unit);
  const isSteady = (): boolean => sum(dice.d6s(2)) <= kind.ld;
  const suffer = (wounds: number): void => {
    barrage.tally.wounds += loseWounds(state, psyker, wounds);
    barrage.tally.slain += Number(woundsLeft(state, psyker) === 0);
  };
  const wound = (): void => suffer(kind.feelNoPain <= 6 && dice.d6() >= kind.feelNoPain ? 0 : 1);

  if (roll === 1 && !isSteady()) {
    suffer(kind.w);
    for (let hits = dice.d6(); hits > 0; hits--) {
      const victim = unit.models.find((model) => woundsLeft(state, model) > 0);
      if (victim) barrage.attack(BACKLASH, victim);
    }
  } else if (roll <= 4 || !isSteady()) wound();
  else if (roll === 6) psyker.surgesUntil = state.turn + 1;

  const known = POWER_NAMES.filter((name) => !psyker.forgotten?.includes(name));
  if (roll === 2) psyker.forgotten = [...(psyker.forgotten ?? []), dice.pick(known)];
  if (roll === 3) {
    const drained = d3(() => dice.d6());
    for (const camp of CAMPS) state.warpDice[camp] = Math.max(0, state.warpDice[camp] - drained);
  }
  barrage.report('the perils');
}
