import type { Trick } from '../../../engine/game.js';
import { type Order, order } from '../../../engine/verb.js';
import { weaponOf } from '../content/cards.js';
import type { Position } from '../events.js';
import { whyCannotPay } from '../rules/actions.js';
import { survivorsOf } from '../rules/board.js';
import { picksTargets, zonesInRange } from '../rules/combat.js';
import type { State } from '../state.js';
import { normalBot } from './normal.js';

function shotAtStraggler({ view, seat }: Position): Order | undefined {
  const exit = view.mission.goal?.exit;
  const stragglers = view.survivors.filter(({ at }) => at !== exit);
  const shooters = survivorsOf(view, seat).filter((each) => each.at === exit && !whyCannotPay(each, 1, 'shot'));
  return shooters.flatMap((shooter) =>
    shooter.hands
      .filter((card) => weaponOf(view.mission, card)?.range && !picksTargets(view, shooter, card))
      .flatMap((card) =>
        stragglers
          .filter(({ at }) => zonesInRange(view, shooter, card).includes(at))
          .map(({ at }) => order('shoot', shooter.name, card, at)),
      ),
  )[0];
}

export const tricks: Readonly<Record<string, Trick<State>>> = {
  'shoot-stragglers': {
    summary: 'Once at the exit, shoots the friends who are not',
    suits: () => true,
    think(position) {
      const shot = !position.view.question && shotAtStraggler(position);
      return shot ? [shot] : normalBot(position);
    },
  },
};
