import type { Preview } from '../../../engine/verb.js';
import { counted, listOf } from '../../../util/words.js';
import { actorOf, zombiesAt } from '../board.js';
import { verb } from '../events.js';
import { couldDieIn } from '../harm.js';
import { namesOf } from '../names.js';
import { canShamble, preyAround } from '../shambling.js';
import { type Hero, type State, ZOMBIES } from '../state.js';
import { deathWarnings, zombieOdds } from '../telling/odds.js';
import { endTurn, finishGo, yetToFinish } from '../turns.js';
import { actingHero, whyMidFight, whyNotTeamsTurn } from './actors.js';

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

/** It may die in a fight that it could still walk away from. */
function courtsDeath(state: State, hero: Hero): boolean {
  const couldLeave = state.go?.hero !== hero.name || state.go.steps > 0;
  return couldLeave && couldDieIn(zombiesAt(state, hero.at).length, hero);
}

function previewOf(state: State, heroes: readonly Hero[], undone?: string): Preview | undefined {
  const lines = [...(undone ? [undone] : []), ...heroes.flatMap((hero) => fightsAhead(state, hero))];
  const ask = heroes.some((hero) => courtsDeath(state, hero)) ? 'always' : undone ? 'panel' : undefined;
  return lines.length > 0 ? { text: lines.join(' '), ask } : undefined;
}

function leftUndone(state: State): string | undefined {
  if (state.turn === ZOMBIES) {
    const idle = state.zombies.filter(
      (zombie) => canShamble(state, zombie) && preyAround(state, zombie.at).length === 0,
    );
    return idle.length * 2 > state.zombies.length ? `${counted(idle.length, 'zombie')} could still move.` : undefined;
  }
  const waiting = namesOf(yetToFinish(state)).filter((name) => name !== state.go?.hero);
  return waiting.length > 0 ? `${listOf(waiting)} ${waiting.length > 1 ? 'have' : 'has'} not had a go.` : undefined;
}

export const done = verb<{ hero: string }>({
  name: 'done',
  summary: 'End a hero’s go: it fights each zombie in its space',
  rule: 'A team’s turn',
  refuse: whyNotTeamsTurn,
  args: { hero: actingHero('Whose go ends?') },
  preview: ({ view }) => previewOf(view, [actorOf(view)]),
  effect: (play) => finishGo(play, actorOf(play.state)),
});

export const end = verb({
  name: 'end',
  summary: 'End your turn, with the steps and fights that it forces',
  rule: 'Turns',
  refuse: whyMidFight,
  args: {},
  preview: ({ view }) => previewOf(view, yetToFinish(view), leftUndone(view)),
  effect: endTurn,
});
