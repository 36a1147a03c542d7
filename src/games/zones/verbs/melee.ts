import { previewAttack } from '../present/odds.js';
import { whyCannotPay } from '../rules/actions.js';
import { zombiesAt } from '../rules/board.js';
import { fight } from '../rules/combat.js';
import { aimedKind, ownSurvivor, verb, weaponFor } from './arguments.js';

export const melee = verb({
  name: 'melee',
  summary: 'Attack the zombies in your zone, and say where the hits go',
  rule: 'Fighting',
})
  .arg(
    'name',
    ownSurvivor('Who attacks?', ({ view }, survivor) =>
      zombiesAt(view, survivor.at) > 0
        ? whyCannotPay(survivor, 1, 'melee')
        : `There is no zombie with ${survivor.name} on ${survivor.at}.`,
    ),
  )
  .arg('weapon', weaponFor('melee'))
  .list('kinds', aimedKind, { optional: true })
  .does({
    preview: ({ view }, { name: survivor, weapon, kinds }) => previewAttack(view, survivor, weapon, survivor.at, kinds),
    effect: (play, { name: survivor, weapon, kinds }) => fight(play, survivor, weapon, survivor.at, kinds),
  });
