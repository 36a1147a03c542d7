import type { Square } from '../../../engine/board/grid.js';
import { type Figure, figureOf, type Play } from '../events.js';
import { type Hero, type State, type Zombie } from '../state.js';
import { addZombie, remove, teamOf, zombieName, zombiesAt } from './board.js';
import { drop, goodsOf, has, lose } from './carrying.js';
import { checkGoal } from './goals.js';
import { ZOMBIES } from './sides.js';

export function zombieFigure(zombie: Zombie): Figure {
  return { name: zombieName(zombie), seat: ZOMBIES, at: zombie.at };
}

export function isAlive(state: State, hero: Hero): boolean {
  return state.heroes.includes(hero);
}

/** Each coat is lost in place of a wound, so it adds one. */
export function woundsToKill({ wounds, health, items }: Hero): number {
  return health - wounds + items.filter((item) => item === 'coat').length;
}

export function oneWoundKills(hero: Hero): boolean {
  return woundsToKill(hero) <= 1;
}

/** A lost fight costs one wound at most. */
export function couldDieIn(fights: number, hero: Hero): boolean {
  return woundsToKill(hero) <= fights;
}

function die(play: Play, hero: Hero): void {
  const { state } = play;
  play.emit({ type: 'died', hero: figureOf(hero) }, { affects: [hero.seat] });
  drop(play, hero, hero.items);
  remove(state.heroes, hero);
  addZombie(state, hero.at, { name: hero.name, health: hero.health, wounds: 0 });
  teamOf(state, hero.seat).owed++;
  state.deaths++;
  if (state.go?.hero === hero.name) state.go = null;
  checkGoal(state);
}

export function wound(play: Play, hero: Hero): void {
  if (hero.items.includes('coat')) return lose(play, hero, { item: 'coat', cause: 'torn' });
  const { health } = hero;
  if (++hero.wounds >= health) return die(play, hero);
  play.emit({ type: 'wounded', who: figureOf(hero), wounds: hero.wounds, health }, { affects: [hero.seat] });
  drop(play, hero, goodsOf(hero).slice(-1));
}

export function heal(play: Play, hero: Hero): void {
  hero.wounds--;
  play.emit({ type: 'healed', hero: figureOf(hero) });
}

/** Kills a zombie, or wounds a dead hero. */
export function hit(play: Play, zombie: Zombie): void {
  const { state } = play;
  const { health } = zombie;
  if (++zombie.wounds < health) {
    return play.emit({ type: 'wounded', who: zombieFigure(zombie), wounds: zombie.wounds, health });
  }
  if (zombie.name) play.emit({ type: 'slain', zombie: zombieFigure(zombie) });
  remove(state.zombies, zombie);
  state.kills++;
  checkGoal(state);
}

export function relocate(hero: Hero, to: Square): void {
  hero.at = to;
  hero.downAmong = [];
}

/** Moves a hero against its will, and says whether that leaves it down. */
export function throwTo(state: State, hero: Hero, to: Square): boolean {
  relocate(hero, to);
  if (!has(hero, 'neverDown')) hero.downAmong = zombiesAt(state, to).map(({ id }) => id);
  return hero.downAmong.length > 0;
}
