import type { Play } from '../events.js';
import type { Hero, Zombie } from '../state.js';
import { zombiesAt } from './board.js';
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
  const { state } = play;
  for (const zombie of zombies) {
    // Heroes who fell among the same zombies each fight them all, so the first may have killed some.
    if (isAlive(state, hero) && state.zombies.includes(zombie) && !state.outcome) fightZombie(play, hero, zombie);
  }
  hero.downAmong = [];
}
