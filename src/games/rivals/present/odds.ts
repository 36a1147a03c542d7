import { kingSteps } from '../../../engine/board/grid.js';
import { chanceOfFace, percent } from '../../../engine/chance/odds.js';
import { leastBy, sortedBy } from '../../../util/lists.js';
import { capitalised } from '../../../util/words.js';
import type { Position } from '../events.js';
import { heroesOf, zombieName } from '../rules/board.js';
import { fightChances } from '../rules/fight-chances.js';
import { againstRival, againstZombie } from '../rules/fighters.js';
import { couldDieIn, oneWoundKills, woundsToKill } from '../rules/harm.js';
import { rivalsOf } from '../rules/rivalry.js';
import { type Shot, shotsOf } from '../rules/shots.js';
import { ZOMBIES } from '../rules/sides.js';
import { type Hero, type State, type Zombie } from '../state.js';

const RIVALS_SHOWN = 2;
const SHOTS_SHOWN = 2;
/** Stands in for the nearest zombie when the board has none. */
const ANY_ZOMBIE: Zombie = { id: 0, at: 'a1', steps: 0, health: 1, wounds: 0 };

/** What a wound would do to a hero, to follow "to". */
function harmedIn(hero: Hero): string {
  if (hero.items.includes('coat')) return 'lose the coat';
  return oneWoundKills(hero) ? 'be killed' : 'be wounded';
}

/** Warns when several fights could kill a hero, which the odds of one fight do not show. */
export function deathWarnings(hero: Hero, fights: number): string[] {
  const fatal = couldDieIn(fights, hero) && !oneWoundKills(hero);
  return fatal ? [`${woundsToKill(hero)} lost fights would kill ${hero.name}!`] : [];
}

export function zombieOdds(view: State, hero: Hero, zombie: Zombie): string {
  const { win, deadlyWin, loss } = fightChances(againstZombie(view, hero, zombie));
  const hit = `${percent(deadlyWin)} to ${zombie.wounds + 1 < zombie.health ? 'wound' : 'kill'} it`;
  const rest = `${percent(win - deadlyWin)} to fend it off, ${percent(loss)} to ${harmedIn(hero)}`;
  return `${hero.name} against ${zombieName(zombie)}: ${hit}, ${rest}.`;
}

export function rivalOdds(view: State, hero: Hero, rival: Hero): string {
  const { win, deadlyWin, draw, loss, deadlyLoss } = fightChances(againstRival(view, hero, rival));
  const harm = rival.items.includes('coat') ? 'tear the coat' : oneWoundKills(rival) ? 'kill' : 'wound';
  const wins = `${percent(win)} to win (${percent(deadlyWin)} to ${harm})`;
  const loses = `${percent(loss)} to lose (${percent(deadlyLoss)} to ${harmedIn(hero)})`;
  return `${hero.name} against ${rival.name}: ${wins}, ${percent(draw)} to draw, ${loses}.`;
}

export function shotOdds({ item, target, needed, dice }: Shot): string {
  const each = dice > 1 ? ` each of ${dice}` : '';
  const chance = percent(chanceOfFace(needed));
  return `${capitalised(item)} at ${target.hero?.name ?? target.at}: ${chance} to hit${each}, on ${needed}+.`;
}

function heroOdds(view: State, hero: Hero): string[] {
  const rivals = sortedBy(rivalsOf(view, hero.seat), ({ at }) => kingSteps(at, hero.at)).slice(0, RIVALS_SHOWN);
  return [
    ...rivals.map((rival) => rivalOdds(view, hero, rival)),
    ...shotsOf(view, hero)
      .slice(0, SHOTS_SHOWN)
      .map((shot) => `${hero.name}: ${shotOdds(shot)}`),
  ];
}

export function odds({ view, seat }: Position): string[] {
  const lines = (seat === ZOMBIES ? view.heroes : heroesOf(view, seat)).flatMap((hero) => {
    const nearest = leastBy(view.zombies, ({ at }) => kingSteps(at, hero.at)) ?? ANY_ZOMBIE;
    return [zombieOdds(view, hero, nearest), ...(seat === ZOMBIES ? [] : heroOdds(view, hero))];
  });
  return view.mission ? [...lines, 'These count your armed cards, and nobody else’s.'] : lines;
}
