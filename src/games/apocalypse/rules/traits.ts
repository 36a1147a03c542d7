import type { Trait } from '../army/army.js';
import { withTenacity } from '../army/equip.js';
import { grant, has, isMachine, type ModelRule, revoke } from '../army/profile.js';
import type { Kind, Model, State, Unit } from '../state.js';
import { areBrothers, isSurvivor, isUnder, kindOf, playerOf, warlordOf } from './board/units.js';

const BEST_SAVE = 2;
const WARD = 4;
const SURGE = { invulnerable: 3, rules: ['smash', 'armourbane', 'shred'] } as const;

/** What a trait gives to every model of its army. `warlord` is there while it lives. */
const FOR_THE_ARMY: Partial<Record<Trait, (kind: Kind, printed: Kind, warlord?: Model) => void>> = {
  'master-of-defence'(kind, _, warlord) {
    if (warlord) grant(kind, 'counter-attack', 'repairer');
  },
  'unrelenting-force'(kind) {
    if (!has(kind, 'furious-charge')) return grant(kind, 'furious-charge');
    revoke(kind, 'furious-charge');
    grant(kind, 'rage');
    kind.s = Math.min(10, kind.s + 1);
  },
  'inspiring-presence'(kind, printed, warlord) {
    if (warlord) kind.ld = Math.max(kind.ld, printed.ld);
    if (has(printed, 'fearless')) grant(kind, 'fearless');
  },
};

/** Tenacity is set first, and the steps that were bought for a model climb from there. */
function tenacityOf({ feelNoPain, outfit }: Kind): number {
  const steps = outfit?.upgrades.filter((name) => name === 'feel-no-pain-step').length ?? 0;
  return Math.max(BEST_SAVE, withTenacity(feelNoPain + steps) - steps);
}

/** What a trait gives to the warlord and the models in its unit. Target Priority belongs to shooting. */
const FOR_THE_UNIT: Partial<Record<Trait, (kind: Kind) => void>> = {
  tenacity(kind) {
    if (!isMachine(kind)) kind.feelNoPain = kind.tenacity ?? tenacityOf(kind);
  },
  'immovable-object': (kind) => grant(kind, 'it-will-not-die', 'fearless'),
};

/** The warlords in a unit that have a trait. */
export function leadersOf(state: State, unit: Unit): { trait: Trait; kind: Kind }[] {
  const warlords = unit.models.map((model) => kindOf(state, model)).filter(({ warlord }) => warlord);
  return warlords.flatMap((kind) => {
    const trait = playerOf(state, kind.seat)?.trait;
    return trait ? [{ trait, kind }] : [];
  });
}

function inPlay(state: State, unit: Unit, model: Model): Kind {
  const warded = isUnder(state, unit, 'warded');
  if (!warded && !isSurvivor(unit)) return kindOf(state, model);
  const kind = { ...kindOf(state, model) };
  if (kind.nature === 'survivor') {
    const trait = playerOf(state, kind.seat)?.trait;
    const printed = state.kinds.find(({ warlord, seat }) => warlord && seat === kind.seat);
    if (trait && printed) FOR_THE_ARMY[trait]?.(kind, printed, warlordOf(state, kind.seat)?.model);
    const leaders = leadersOf(state, unit).filter((leader) => areBrothers(state, leader.kind.seat, kind.seat));
    for (const each of new Set(leaders.map((leader) => leader.trait))) FOR_THE_UNIT[each]?.(kind);
  }
  if (warded) kind.invulnerable = Math.min(kind.invulnerable, WARD);
  return kind;
}

function surging(kind: Kind): Kind {
  const surged = { ...kind, invulnerable: Math.min(kind.invulnerable, SURGE.invulnerable) };
  grant(surged, ...SURGE.rules);
  return surged;
}

/** Gives the profile of each model of a unit as it stands now, with warlord traits and psychic powers. */
export function profilesIn(state: State, unit: Unit): (model: Model) => Kind {
  const known: Kind[] = [];
  return (model) => {
    const kind = known[model.kind] ?? inPlay(state, unit, model);
    known[model.kind] = kind;
    return (model.surgesUntil ?? -1) >= state.turn ? surging(kind) : kind;
  };
}

export function anyHas(state: State, unit: Unit, rule: ModelRule): boolean {
  const profile = profilesIn(state, unit);
  return unit.models.some((model) => has(profile(model), rule));
}

export function allHave(state: State, unit: Unit, rule: ModelRule): boolean {
  const profile = profilesIn(state, unit);
  return unit.models.every((model) => has(profile(model), rule));
}
