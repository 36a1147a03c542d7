import { kingSteps, type Square } from '../../../engine/board/grid.js';
import { chanceOfFace } from '../../../engine/chance/odds.js';
import { sortedBy, unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { counted } from '../../../util/words.js';
import { type Gun, ITEMS, type ItemId } from '../content/items.js';
import { figureOf, type Play } from '../events.js';
import { type Hero, type State } from '../state.js';
import { isCursed, zombiesAt } from './board.js';
import { bonusOf, gunsOf, has, lose } from './carrying.js';
import { hit, wound, zombieFigure } from './harm.js';
import { layoutOf } from './layout.js';
import { rivalsOf, whySpared } from './rivalry.js';
import { ZOMBIES } from './sides.js';
import { isInSight } from './sight.js';

const PENALTY_AT_HEROES = 1;

/** A rival, or the zombies in a space. */
export interface Target {
  readonly at: Square;
  readonly hero?: Hero;
}

export interface Shot {
  readonly target: Target;
  readonly item: ItemId;
  /** The natural roll that hits. */
  readonly needed: number;
  readonly dice: number;
}

function gunOf(item: ItemId): Gun {
  return must(ITEMS[item].gun);
}

export function rangeOf(hero: Hero, gun: ItemId): number {
  return gunOf(gun).range + bonusOf(hero, 'range');
}

export function targetsOf(state: State, { seat }: Hero): Target[] {
  const hordes = unique(state.zombies.map(({ at }) => at)).map((at) => ({ at }));
  return [...hordes, ...rivalsOf(state, seat).map((hero) => ({ at: hero.at, hero }))];
}

export function whyOutOfReach(state: State, hero: Hero, at: Square, range: number): string | undefined {
  const distance = kingSteps(hero.at, at);
  if (distance > range) return `${at} is ${distance} away from ${hero.name}, and the range is ${range}.`;
  if (!isInSight(layoutOf(state), hero.at, at)) return `A wall hides ${at} from ${hero.name}.`;
  const unlit = distance > 0 && isCursed(state, at, 'dark') && !has(hero, 'seesInDark');
  return unlit ? `${at} is in the dark, and ${hero.name} has no torch.` : undefined;
}

export function whyNoShot(state: State, hero: Hero, { at, hero: rival }: Target, item: ItemId): string | undefined {
  return (rival && whySpared(state, rival)) ?? whyOutOfReach(state, hero, at, rangeOf(hero, item));
}

export function shotOf(state: State, hero: Hero, target: Target, item: ItemId): Shot {
  const { hitsOn, scatters } = gunOf(item);
  return {
    target,
    item,
    needed: hitsOn - bonusOf(hero, 'aim') + (target.hero ? PENALTY_AT_HEROES : 0),
    dice: scatters && !target.hero ? zombiesAt(state, target.at).length : 1,
  };
}

export function expectedHits({ needed, dice }: Shot): number {
  return dice * chanceOfFace(needed);
}

/** The shots that a hero has from where it stands, most hits first. */
export function shotsOf(state: State, hero: Hero, targets = targetsOf(state, hero)): Shot[] {
  const shots = gunsOf(hero).flatMap((item) =>
    targets.flatMap((target) => (whyNoShot(state, hero, target, item) ? [] : [shotOf(state, hero, target, item)])),
  );
  return sortedBy(shots, (shot) => kingSteps(hero.at, shot.target.at) / 100 - expectedHits(shot));
}

/** A die for each of the first `dice` zombies in a space. Those with least health left come first. */
export function blast(
  play: Play,
  hero: Hero,
  at: Square,
  how: Pick<Shot, 'needed' | 'dice'>,
  weapon: string,
): number[] {
  const { needed, dice } = how;
  const zombies = sortedBy(zombiesAt(play.state, at), ({ health, wounds }) => health - wounds).slice(0, dice);
  const faces = play.dice.d6s(dice);
  const struck = zombies.filter((_, index) => must(faces[index]) >= needed);
  const target = dice > 1 ? { name: counted(dice, 'zombie'), seat: ZOMBIES, at } : zombieFigure(must(zombies[0]));
  play.emit({ type: 'shot', by: figureOf(hero), with: weapon, target, faces, needed, hits: struck.length });
  for (const zombie of struck) hit(play, zombie);
  return faces;
}

/** One die, whose hit is one wound. */
export function shootRival(play: Play, hero: Hero, rival: Hero, needed: number, weapon: string): number[] {
  const faces = play.dice.d6s(1);
  const hits = faces.filter((face) => face >= needed).length;
  play.emit(
    { type: 'shot', by: figureOf(hero), with: weapon, target: figureOf(rival), faces, needed, hits },
    { affects: [rival.seat] },
  );
  if (hits > 0) wound(play, rival);
  return faces;
}

export function fire(play: Play, hero: Hero, shot: Shot): void {
  const { target, item } = shot;
  const faces = target.hero
    ? shootRival(play, hero, target.hero, shot.needed, item)
    : blast(play, hero, target.at, shot, item);
  const { scatters, lostOn } = gunOf(item);
  const roll = scatters ? play.dice.d6() : must(faces[0]);
  if (roll > lostOn) return;
  if (hero.items.includes('ammo')) lose(play, hero, { item: 'ammo', cause: 'reloaded', roll });
  else lose(play, hero, { item, cause: 'empty', roll });
}
