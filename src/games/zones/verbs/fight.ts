import { type Square, straightSteps } from '../../../engine/board/grid.js';
import type { Argument } from '../../../engine/old-verbs.js';
import type { Choice, Preview } from '../../../engine/verb.js';
import { sortedBy, without } from '../../../util/lists.js';
import { CARDS, type Card, isWeapon } from '../content/cards.js';
import { describeMob, type Kind, ZOMBIES } from '../content/zombies.js';
import { figureOf, type Play } from '../events.js';
import { chancesInBrief, describeAttack, describeBlaze } from '../present/odds.js';
import { makeRacket, pay, whyCannotPay } from '../rules/actions.js';
import { mobAt, survivorNamed, survivorsAt, zombiesAt } from '../rules/board.js';
import { attackOf, exact, MOST_DANGEROUS, picksTargets, rangeOf, tollOf, zonesInRange } from '../rules/combat.js';
import { carried, copiesOf, toDiscards } from '../rules/inventory.js';
import { inSightOf, whyNoZone } from '../rules/map.js';
import { kill } from '../rules/wounds.js';
import type { State, Survivor } from '../state.js';
import { actor, cardChoices, verb } from './arguments.js';

/** A melee attack names no zone. */
type Args = { name: string; weapon: Card; zone?: Square; kinds: readonly Kind[] };

function weaponFor(ranged: boolean): Argument<State, Pick<Args, 'name' | 'weapon'>> {
  return {
    form: 'name',
    option: 'with',
    prompt: 'With what?',
    candidates({ view }, { name }) {
      const survivor = survivorNamed(view, name);
      return cardChoices(carried(survivor)).map((choice) => {
        const card = choice.value as Card;
        if (ranged || !isWeapon(card) || CARDS[card].weapon?.range) return choice;
        return {
          ...choice,
          detail: `${chancesInBrief(attackOf(view, survivor, card, survivor.at))}; ${choice.detail}`,
        };
      });
    },
    refuse({ view }, { name, weapon: card }) {
      const { weapon } = CARDS[card];
      if (!weapon) return `The ${card} is no weapon.`;
      if (!survivorNamed(view, name).hands.includes(card)) return `The ${card} is in reserve: equip it first.`;
      return ranged === !!weapon.range ? undefined : `With the ${card} you ${ranged ? 'melee' : 'shoot'}.`;
    },
  };
}

const aim: Argument<State, Args> = {
  form: 'name',
  option: 'target',
  prompt: 'Who takes the next hit? Leave it for the most dangerous',
  optional: true,
  list: true,
  candidates({ view }, { name, zone = survivorNamed(view, name).at }): Choice[] {
    const mob = mobAt(view, zone);
    return MOST_DANGEROUS.filter((kind) => mob[kind]).map((value) => ({
      value,
      nickname: `${value}s`,
      detail: `needs damage ${ZOMBIES[value].toughness}`,
    }));
  },
  refuse({ view }, { name, weapon, zone = survivorNamed(view, name).at, kinds }) {
    if (!picksTargets(survivorNamed(view, name), weapon)) return `The ${weapon} cannot pick its targets.`;
    const mob = mobAt(view, zone);
    return kinds.some((kind) => copiesOf(kinds, kind) > (mob[kind] ?? 0))
      ? `${zone} holds only ${describeMob(mob)}.`
      : undefined;
  },
};

function preview(view: State, { name, weapon, zone, kinds }: Args): Preview {
  const survivor = survivorNamed(view, name);
  const to = zone ?? survivor.at;
  const marks = [{ kind: 'attack', from: survivor.at, to } as const];
  if (weapon === 'molotov') {
    return { text: describeBlaze(view, to), marks, ask: survivorsAt(view, to).length > 0 ? 'always' : 'panel' };
  }
  const attack = attackOf(view, survivor, weapon, to, kinds);
  return { text: describeAttack(attack), marks, ask: attack.friends.length > 0 ? 'always' : 'panel' };
}

function burn(play: Play, thrower: Survivor, zone: Square): void {
  const { state } = play;
  thrower.hands = without(thrower.hands, ['molotov']);
  toDiscards(state, ['molotov']);
  const toll = { killed: mobAt(state, zone), friendly: 0 };
  play.emit({ type: 'fought', who: figureOf(thrower), weapon: 'molotov', target: zone, faces: [], hits: 0, ...toll });
  exact(play, thrower, zone, { friends: [], damage: 0 }, toll);
  for (const survivor of survivorsAt(state, zone)) kill(play, survivor);
  if (!state.mission.goal?.spawns || !state.spawns.includes(zone)) return;
  state.spawns = state.spawns.filter((spawn) => spawn !== zone);
  play.emit({ type: 'spawn-destroyed', at: zone });
}

function fight(play: Play, { name, weapon, zone, kinds }: Args): void {
  const { state } = play;
  const survivor = survivorNamed(state, name);
  const target = zone ?? survivor.at;
  pay(play, survivor, 1, zone ? 'gunner' : 'brawler');
  if (weapon === 'molotov') {
    burn(play, survivor, target);
    return;
  }
  const attack = attackOf(state, survivor, weapon, target, kinds);
  const faces = play.dice.d6s(attack.dice);
  const hits = faces.filter((face) => face >= attack.precision).length;
  const toll = tollOf(attack, hits);
  if (CARDS[weapon].weapon?.noisy) makeRacket(state, survivor, `the ${weapon}`);
  play.emit({ type: 'fought', who: figureOf(survivor), weapon, target, faces, hits, ...toll });
  exact(play, survivor, target, attack, toll);
}

export const melee = verb<Omit<Args, 'zone'>>({
  name: 'melee',
  summary: 'Attack the zombies in your zone, and say where the hits go',
  rule: 'Fighting',
  args: {
    name: actor('Who attacks?', (survivor, view) =>
      zombiesAt(view, survivor.at) > 0
        ? whyCannotPay(survivor, 1, 'brawler')
        : `There is no zombie with ${survivor.name} on ${survivor.at}.`,
    ),
    weapon: weaponFor(false),
    kinds: aim,
  },
  preview: ({ view }, args) => preview(view, args),
  effect: fight,
});

export const shoot = verb<Required<Args>>({
  name: 'shoot',
  summary: 'Fire at a zone in sight and in range; friends there are hit first',
  rule: 'Shooting',
  args: {
    name: actor('Who shoots?', (survivor) => whyCannotPay(survivor, 1, 'gunner')),
    weapon: weaponFor(true),
    zone: {
      form: 'square',
      option: 'target',
      prompt: 'At which zone?',
      candidates({ view }, { name, weapon }) {
        const burns = weapon === 'molotov' && view.mission.goal?.spawns ? view.spawns : [];
        const survivor = survivorNamed(view, name);
        const targets = inSightOf(view.map, survivor.at).filter((zone) => view.zombies[zone] ?? burns.includes(zone));
        return sortedBy(targets, (zone) => survivorsAt(view, zone).length).map((value) => ({
          value,
          detail:
            weapon === 'molotov'
              ? describeBlaze(view, value)
              : `${describeMob(mobAt(view, value))}; ${weapon}: ${chancesInBrief(attackOf(view, survivor, weapon, value))}`,
        }));
      },
      refuse({ view }, { name, weapon, zone }) {
        const survivor = survivorNamed(view, name);
        if (zonesInRange(view, survivor, weapon).includes(zone)) return undefined;
        if (!inSightOf(view.map, survivor.at).includes(zone)) {
          return whyNoZone(view.map, zone) ?? `${name} cannot see ${zone} from ${survivor.at}.`;
        }
        const range = rangeOf(survivor, weapon).join(' to ');
        return `${zone} is at range ${straightSteps(survivor.at, zone)}, and the ${weapon} reaches ${range}.`;
      },
    },
    kinds: aim,
  },
  preview: ({ view }, args) => preview(view, args),
  effect: fight,
});
