import type { Preview } from '../../../engine/verb.js';
import { counted, listOf } from '../../../util/words.js';
import { namesOf, zombiesAt } from '../rules/board.js';
import { couldDieIn } from '../rules/harm.js';
import { canShamble, preyAround } from '../rules/shambling.js';
import { ZOMBIES } from '../rules/sides.js';
import { yetToFinish } from '../rules/turns.js';
import type { Hero, State } from '../state.js';
import { deathWarnings, zombieOdds } from './odds.js';

function fightsAhead(state: State, hero: Hero): string[] {
  const zombies = zombiesAt(state, hero.at);
  return zombies[0]
    ? [
        `${hero.name} fights ${counted(zombies.length, 'zombie')}.`,
        zombieOdds(state, hero, zombies[0]),
        ...deathWarnings(hero, zombies.length),
      ]
    : [];
}

/** Whether the hero could die in fights that it still has the steps to avoid. */
function risksNeedlessDeath(state: State, hero: Hero): boolean {
  const couldLeave = state.go?.hero !== hero.name || state.go.steps > 0;
  return couldLeave && couldDieIn(zombiesAt(state, hero.at).length, hero);
}

/** The fights that follow when these heroes' goes end, after a warning of what is left `undone`. */
export function previewEnding(state: State, heroes: readonly Hero[], undone?: string): Preview | undefined {
  const lines = [...(undone ? [undone] : []), ...heroes.flatMap((hero) => fightsAhead(state, hero))];
  const ask = heroes.some((hero) => risksNeedlessDeath(state, hero)) ? 'always' : undone ? 'panel' : undefined;
  return lines.length > 0 ? { text: lines.join(' '), ask } : undefined;
}

export function leftUndone(state: State): string | undefined {
  if (state.turn === ZOMBIES) {
    const idle = state.zombies.filter(
      (zombie) => canShamble(state, zombie) && preyAround(state, zombie.at).length === 0,
    );
    const fate = state.options.relentless ? 'will go for the nearest hero, unless you choose' : 'could still move';
    return idle.length * 2 > state.zombies.length ? `${counted(idle.length, 'zombie')} ${fate}.` : undefined;
  }
  const waiting = namesOf(yetToFinish(state)).filter((name) => name !== state.go?.hero);
  return waiting.length > 0 ? `${listOf(waiting)} ${waiting.length > 1 ? 'have' : 'has'} not had a go.` : undefined;
}
