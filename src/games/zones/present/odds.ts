import type { Square } from '../../../engine/board/grid.js';
import { percent } from '../../../engine/chance/odds.js';
import type { Preview } from '../../../engine/verb.js';
import { unique } from '../../../util/lists.js';
import { counted, listOf } from '../../../util/words.js';
import { type Card, isWeapon } from '../content/cards.js';
import { describeMob, type Kind } from '../content/zombies.js';
import type { Position } from '../events.js';
import { mobAt, namesOf, survivorsAt, survivorsOf } from '../rules/board.js';
import { type Attack, attackOf, oddsOf, targetsOf } from '../rules/combat.js';
import { carried } from '../rules/inventory.js';
import { hitsToKill, nextWoundTo } from '../rules/wounds.js';
import type { State, Survivor } from '../state.js';

function diceOf({ dice, precision, damage }: Attack): string {
  return `${counted(dice, 'die', 'dice')} at ${precision}+, damage ${damage}`;
}

/** The friends whom an attack could kill. */
export function mortalIn({ friends, dice, damage }: Attack): Survivor[] {
  return friends.filter((friend) => hitsToKill([friend], damage) <= dice);
}

/** For an order that could kill a friend. */
export function deathWarning({ mission }: State): string {
  return mission.goal ? 'Killing a survivor loses the mission.' : '';
}

/** "75% to hit Bob, 25% to kill Bob". Among several friends, a standing order or a choice settles who dies. */
function friendlyFireOf(attack: Attack): string {
  const { friends } = attack;
  if (friends.length === 0) return '';
  const { friendlyFire, friendsDie } = oddsOf(attack);
  const hit = `${percent(friendlyFire)} to hit ${listOf(namesOf(friends), 'or')}`;
  const mortal = listOf(namesOf(mortalIn(attack)), 'or');
  if (!mortal) return hit;
  if (friends.length > 1) return `${hit}, and it may kill ${mortal}`;
  const kill = `${percent(friendsDie)} to kill ${mortal}`;
  return friendsDie === friendlyFire ? kill : `${hit}, ${kill}`;
}

/** Warns, if it is so, that an attack on these survivors could cost one of them a card. */
export function cardWarning(friends: readonly Survivor[]): string {
  const atRisk = friends.some((friend) => nextWoundTo(friend) === 'wounds' && carried(friend).length > 0);
  return atRisk ? 'A wound destroys a card.' : '';
}

export function describeAttack(attack: Attack): string {
  const { kill, meanKills } = oddsOf(attack);
  const mean = attack.dice > 1 ? `, ${meanKills.toFixed(1)} on average` : '';
  const kills = kill > 0 ? `${percent(kill)} to kill a zombie${mean}` : 'it cannot kill anything there';
  const friends = friendlyFireOf(attack);
  return `${diceOf(attack)}: ${kills}.${friends && ` ${friends}! ${cardWarning(attack.friends)}`}`.trim();
}

/** Short enough for a menu: "75% to kill, 75% to hit Bob". */
export function chancesInBrief(attack: Attack): string {
  const friends = friendlyFireOf(attack);
  return `${percent(oddsOf(attack).kill)} to kill${friends && `, ${friends}`}`;
}

export function describeBlaze(view: State, zone: Square): string {
  const dead = [...namesOf(survivorsAt(view, zone)), describeMob(mobAt(view, zone))].filter(Boolean);
  const burns = view.mission.goal?.spawns && view.spawns.includes(zone) ? ', and destroys the spawn zone' : '';
  return `No roll: it kills ${listOf(dead) || 'nothing'}${burns}.`;
}

/** An attack that could hit a friend always asks first. */
export function previewAttack(
  view: State,
  survivor: Survivor,
  weapon: Card,
  to: Square,
  aim: readonly Kind[],
): Preview {
  const marks = [{ kind: 'attack', from: survivor.at, to } as const];
  if (weapon === 'molotov') {
    const burnsFriend = survivorsAt(view, to).length > 0;
    const text = `${describeBlaze(view, to)} ${burnsFriend ? deathWarning(view) : ''}`.trim();
    return { text, marks, ask: burnsFriend ? 'always' : 'panel' };
  }
  const attack = attackOf(view, survivor, weapon, to, aim);
  const text = `${describeAttack(attack)} ${mortalIn(attack).length > 0 ? deathWarning(view) : ''}`.trim();
  return { text, marks, ask: attack.friends.length > 0 ? 'always' : 'panel' };
}

export function odds({ view, seat }: Position): string[] {
  return survivorsOf(view, seat).flatMap((survivor) => {
    const { name, at, hands } = survivor;
    const lines = targetsOf(view, survivor).map(({ card, zone }) => {
      const text =
        card === 'molotov' ? describeBlaze(view, zone) : describeAttack(attackOf(view, survivor, card, zone));
      return `${name}, ${card} at ${zone}. ${text}`;
    });
    if (lines.length > 0) return lines;
    return unique(hands.filter((card) => isWeapon(card) && card !== 'molotov')).map((card) => {
      const attack = { ...attackOf(view, survivor, card, at), mob: { walker: 1 }, friends: [] };
      return `${name}, ${card}. ${diceOf(attack)}: ${percent(oddsOf(attack).kill)} to kill a lone walker.`;
    });
  });
}
