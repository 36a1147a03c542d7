import { sortedBy, unique } from '../../../util/lists.js';
import type { Play } from '../events.js';
import type { Hero, State, Zombie } from '../state.js';
import { heroesAt, heroSquares, isDown, zombiesAt } from './board.js';
import { againstZombie } from './fighters.js';
import { rollFight, wearWeapons } from './fights.js';
import { hit, isAlive, wound } from './harm.js';

function fightZombie(play: Play, hero: Hero, zombie: Zombie): void {
  const { winner, deadly, throwers } = rollFight(play, againstZombie(play.state, hero, zombie));
  const result = winner !== 0 ? 'beaten' : deadly ? 'hit' : 'fended';
  const down = hero.downAmong.includes(zombie.id);
  play.emit({ type: 'zombie-fight', hero: throwers[0], zombie: throwers[1], down, result }, { affects: [hero.seat] });
  if (result === 'beaten') return wound(play, hero);
  if (result === 'hit') hit(play, zombie);
  wearWeapons(play, hero);
}

/** The hero fights them one after another, for as long as it lives. Afterwards it is no longer down. */
export function fightZombies(play: Play, hero: Hero, zombies = zombiesAt(play.state, hero.at)): void {
  for (const zombie of zombies) if (isAlive(play.state, hero) && !play.state.outcome) fightZombie(play, hero, zombie);
  hero.downAmong = [];
}

/** Each space's zombies are dealt round its heroes. Those who are down come first, as do the zombies they fell among. */
export function sharesOf(state: State): { hero: Hero; zombies: Zombie[] }[] {
  return unique(heroSquares(state)).flatMap((square) => {
    const heroes = sortedBy(heroesAt(state, square), (hero) => (isDown(state, hero) ? 0 : 1));
    const underfoot = heroes.flatMap(({ downAmong }) => downAmong);
    const zombies = sortedBy(zombiesAt(state, square), ({ id }) => (underfoot.includes(id) ? 0 : 1));
    return heroes.map((hero, place) => ({
      hero,
      zombies: zombies.filter((_, index) => index % heroes.length === place),
    }));
  });
}
