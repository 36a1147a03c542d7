import { unique } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import { verb } from '../events.js';
import { deathsText } from '../present/odds.js';
import { unitsOf } from '../rules/board/units.js';
import { fireAtWill } from '../rules/shooting/fire.js';
import { risksOfFire, volleyTrade } from '../rules/shooting/forecast.js';
import { bestTarget } from '../rules/shooting/targets.js';
import { onlySurvivors } from './arguments.js';
import { lineOfFire, noiseText } from './previews.js';

export const volley = verb({
  name: 'volley',
  summary: 'Fire every unit that still can, each at its best target',
  rule: 'Shooting',
  refuse: (position) =>
    onlySurvivors(position) ??
    (unitsOf(position.view, position.seat).some((unit) => bestTarget(position, unit))
      ? undefined
      : 'None of your units has anything to shoot.'),
}).does({
  preview(position) {
    const { units, kills, noise } = volleyTrade(position);
    const text = `${counted(units, 'unit')} will fire, killing about ${deathsText(kills)}, and cannot move afterwards.`;
    const shots = unitsOf(position.view, position.seat).flatMap((unit) => {
      const target = bestTarget(position, unit);
      return target ? { unit, target } : [];
    });
    const risks = shots.flatMap(({ unit, target }) => risksOfFire(position, unit, target));
    return {
      text: [text, ...unique(risks), noiseText(position.view, noise)].join(' '),
      marks: shots.map(({ unit, target }) => lineOfFire(position.view, unit, target)),
      ask: 'panel',
    };
  },
  effect: (play, _, seat) => fireAtWill(play, seat, bestTarget),
});
