import { counted, listOf } from '../../../util/words.js';
import { forecastLines, forecastOf } from '../present/forecast.js';
import { actionsLeft, finishSeat, hasBegun } from '../rules/actions.js';
import { namesOf, survivorsOf, zombiesAt } from '../rules/board.js';
import { verb } from './arguments.js';

export const end = verb({
  name: 'end',
  summary: 'End your turn; the zombies act once every seat has',
  rule: 'Rounds',
}).does({
  preview({ view, seat }) {
    const own = survivorsOf(view, seat);
    const idle = namesOf(own.filter((survivor) => !hasBegun(survivor)));
    const loose = own.flatMap((survivor) => survivor.loose);
    const forecast = forecastOf(view);
    const ableToFight = own.filter((each) => hasBegun(each) && actionsLeft(each) > 0 && zombiesAt(view, each.at) > 0);
    const warnings = [
      ...ableToFight.map((each) => `${each.name} is among zombies, with ${counted(actionsLeft(each), 'action')} left.`),
      ...(idle.length > 0 ? [`${listOf(idle)} ${idle.length > 1 ? 'have' : 'has'} not acted.`] : []),
      ...(loose.length > 0 ? [`The ${listOf(loose)} will be dropped.`] : []),
    ];
    return {
      text: [...warnings, ...forecastLines(forecast)].join(' ') || 'No zombie that you know of would move.',
      marks: forecast.marks,
      ask: warnings.length + forecast.attacks.length > 0 ? 'panel' : undefined,
    };
  },
  effect: (play, _, seat) => finishSeat(play, seat),
});
