import type { Die } from '../../../../engine/chance/odds.js';
import { groupedBy, leastBy } from '../../../../util/lists.js';
import { must } from '../../../../util/result.js';
import { has, NONE, type Weapon, weaponSchema } from '../../army/profile.js';
import type { Hazard, Play, Tally } from '../../events.js';
import { type Kind, type Model, rollerOf, type State, type Unit } from '../../state.js';
import { gap } from '../board/cells.js';
import { NO_ONE } from '../board/kinds.js';
import { boxOf, figureOf, isHorde, isSurvivor, kindOf, leadKind, woundsLeft } from '../board/units.js';
import { profilesIn } from '../traits.js';
import { termsOf } from './mission-rules.js';
import { type Hit, rollToHit, rollToSave, rollToWound, type Wound } from './sequence.js';
import type { Attack, Defence, Terms } from './terms.js';
import { loseWounds, rollDamage } from './vehicle-damage.js';

const LOOK_OUT_RANGE = 6;

/** An attack whose target is not yet chosen. */
export type Blow = Omit<Attack, 'target' | 'unit' | 'options' | 'cover'>;

/** Written out key by key, since spreading a blow costs more than all the special rules together. */
export function attackOf(blow: Blow, target: Kind, unit: Defence, options?: Attack['options'], cover?: number): Attack {
  const { mode, by, weapon, snap, overwatch, halfRange, declinesRerolls, furious, facing } = blow;
  return {
    mode,
    by,
    weapon,
    snap,
    overwatch,
    halfRange,
    declinesRerolls,
    furious,
    facing,
    cover,
    target,
    unit,
    options,
  };
}

/** The commonest value, or the higher of two. */
function majority(values: readonly number[]): number {
  return must(
    leastBy(
      groupedBy(values, (value) => value),
      ([value, same]) => -same.length * 100 - value,
    ),
  )[0];
}

export function defenceOf(state: State, unit: Unit, afraid = false): Defence {
  const first = must(unit.models[0]);
  const alike = unit.models.every(({ kind }) => kind === first.kind);
  const kinds = (alike ? [first] : unit.models).map((model) => kindOf(state, model));
  const vehicle = kinds[0]?.type === 'vehicle';
  const ws = vehicle ? Number(!first.immobilised) : majority(kinds.map((kind) => kind.ws));
  return {
    ws: afraid ? 1 : ws,
    toughness: majority(kinds.map(({ t }) => t)),
    hasGrunts: kinds.some(({ nature }) => nature === 'grunt'),
  };
}

/** An automatic hit with no attacker, as from an explosion. */
export function hazard(strength: number, ap = NONE): Blow {
  return {
    mode: 'automatic',
    by: NO_ONE,
    weapon: weaponSchema.parse({ name: 'hazard', type: 'assault', strength, ap }),
  };
}

export const BARE_HANDS: Weapon = weaponSchema.parse({ name: 'bare-hands', type: 'melee', wielder: 1 });

/** Attacks on one unit, rolled one by one and summed up. The dead stay in it until `clearUp`. */
export class Barrage {
  readonly tally: Tally = {
    attacks: 0,
    hits: 0,
    lethal: 0,
    wounds: 0,
    slain: 0,
    dice: { hit: '', wound: '', save: '' },
  };
  /** For the result of a fight: wounds, or 1 for a glance and 2 for a penetration. */
  score = 0;
  readonly #profile: (model: Model) => Kind;
  readonly #defence: Defence;
  #last?: { blow: Blow; target: Kind; cover?: number; terms: Terms };

  constructor(
    private readonly play: Play,
    readonly target: Unit,
    afraid = false,
  ) {
    this.#profile = profilesIn(play.state, target);
    this.#defence = defenceOf(play.state, target, afraid);
    if (leadKind(play.state, target).armour) this.tally.hull = true;
  }

  /** The same blow often falls on the same kind of model hundreds of times running. */
  #termsOf(blow: Blow, victim: Model, cover?: number): Terms {
    const target = this.#profile(victim);
    if (this.#last?.blow !== blow || this.#last.target !== target || this.#last.cover !== cover) {
      const terms = termsOf(attackOf(blow, target, this.#defence, this.play.state.options, cover));
      this.#last = { blow, target, cover, terms };
    }
    return this.#last.terms;
  }

  attack(blow: Blow, victim: Model, cover?: number): { hit: Hit; rerolled: boolean } {
    const { tally } = this;
    const terms = this.#termsOf(blow, victim, cover);
    const diceBefore = tally.dice.hit.length;
    const hit = rollToHit(terms, this.#die('hit', blow.by));
    const wound = rollToWound(terms, hit, this.#die('wound', blow.by));
    tally.attacks++;
    if (hit === 'hit' || hit === 'lethal') tally.hits++;
    if (wound === 'lethal') tally.lethal++;
    if (wound !== 'none') this.wound(blow, this.#lookOut(victim) ?? victim, wound, cover);
    return { hit, rerolled: tally.dice.hit.length > diceBefore + 1 };
  }

  /** A wound that needs no roll, though it may be saved. */
  wound(blow: Blow, victim: Model, wound: Wound = 'wound', cover?: number): void {
    const { state } = this.play;
    const target = this.#profile(victim);
    const terms = this.#termsOf(blow, victim, cover);
    const injury = rollToSave(terms, wound, this.#die('save', target));
    if (injury === 'none') return;
    const before = woundsLeft(state, victim);
    const deadly = target.nature === 'barricade' ? 2 : before;
    const lost = loseWounds(state, victim, injury === 'death' ? deadly : 1);
    if (wound === 'penetration') rollDamage(this.play, this.target, victim, terms.ap);
    this.score += wound === 'penetration' ? 2 : lost;
    this.tally.wounds += before - woundsLeft(state, victim);
    if (before > 0 && woundsLeft(state, victim) === 0) this.tally.slain++;
  }

  /** Emits the event for wounds from a hazard, if there were any. */
  report(by: Hazard): void {
    const { wounds, slain } = this.tally;
    const { state } = this.play;
    const affects = isSurvivor(this.target) ? [this.target.seat] : [];
    if (wounds > 0)
      this.play.emit({ type: 'harmed', unit: figureOf(state, this.target), by, wounds, slain }, { affects });
  }

  #die(step: keyof Tally['dice'], { seat }: Kind): Die {
    return () => {
      const face = this.play.dice.d6(rollerOf(this.play.state, seat));
      this.tally.dice[step] += face;
      return face;
    };
  }

  /** The squad-mate who takes a wound for a character. */
  #lookOut(victim: Model): Model | undefined {
    const { state } = this.play;
    const kind = kindOf(state, victim);
    const independent = has(kind, 'independent-character');
    if (!independent && !has(kind, 'character')) return undefined;
    const wanted = isHorde(this.target) ? 'always' : this.play.standing(kind.seat, 'look-out');
    if (wanted === 'never' || (wanted === 'warlord' && !kind.warlord)) return undefined;
    const away = (model: Model): number => gap(boxOf(state, model), boxOf(state, victim));
    const mates = this.target.models.filter((model) => {
      const { warlord, nature } = kindOf(state, model);
      return model !== victim && !warlord && nature !== 'first-zombie' && woundsLeft(state, model) > 0;
    });
    const mate = leastBy(mates, away);
    if (!mate || (!this.target.aboard && away(mate) > LOOK_OUT_RANGE)) return undefined;
    return kind.nature === 'first-zombie' || this.#die('save', kind)() >= (independent ? 2 : 4) ? mate : undefined;
  }
}
