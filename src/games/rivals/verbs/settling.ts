import { DIRECTIONS, type Direction, type Square } from '../../../engine/board/grid.js';
import type { Choice } from '../../../engine/verb.js';
import { sortedBy, unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { capitalised, counted, listOf } from '../../../util/words.js';
import { actorOf, heroNamed, rivalsAt, stepTowards, zombiesAt } from '../board.js';
import { carryOutPush, closeClash, defendersOf, enter, fightDefenders } from '../clash.js';
import { figureOf, type Position, verb } from '../events.js';
import { clashOf, openPushes, pushTowards } from '../pushes.js';
import type { Clash, State } from '../state.js';
import { rivalOdds } from '../telling/odds.js';
import { choiceOf, whyMidFight } from './actors.js';

function whyNotAwaited(awaits: Clash['awaits'], otherwise: string): (position: Position) => string | undefined {
  return (position) => (position.view.clash?.awaits === awaits ? undefined : (whyMidFight(position) ?? otherwise));
}

function landing(state: State, to: Square): string {
  const zombies = zombiesAt(state, to).length;
  return zombies > 0 ? `onto ${counted(zombies, 'zombie')} on ${to}` : `to ${to}`;
}

function directionChoice(state: State, direction: Direction, to: Square): Choice {
  return { value: direction, label: capitalised(direction), at: to, detail: landing(state, to) };
}

export const defend = verb<{ heroes: readonly string[] }>({
  name: 'defend',
  summary: 'Choose which of your heroes in the space fight the attacker',
  rule: 'Two defenders',
  refuse: whyNotAwaited('defend', 'Nobody is attacking two of your heroes.'),
  args: {
    heroes: {
      form: 'name',
      option: 'target',
      prompt: 'Who fights?',
      list: true,
      candidates: ({ view }) => defendersOf(view).map((hero) => choiceOf(view, hero)),
      refuse: (_, { heroes }) => (unique(heroes).length < heroes.length ? 'Each hero fights only once.' : undefined),
    },
  },
  preview: ({ view }, { heroes }) => ({
    text: heroes.map((name) => rivalOdds(view, must(heroNamed(view, name)), actorOf(view))).join(' '),
  }),
  effect(play, { heroes }, seat) {
    play.emit({ type: 'defended', seat, defenders: [...heroes], standing: false });
    fightDefenders(
      play,
      heroes.map((name) => must(heroNamed(play.state, name))),
    );
  },
});

export const push = verb<{ direction: Direction; spaces?: string }>({
  name: 'push',
  summary: 'Send the loser of a fight away in a straight line',
  rule: 'Pushes',
  refuse: whyNotAwaited('push', 'You can push only a rival whom you have just beaten.'),
  args: {
    direction: {
      form: 'direction',
      option: 'target',
      prompt: 'Push which way?',
      candidates: ({ view }) =>
        sortedBy(openPushes(view), ({ to, way }) => -zombiesAt(view, to).length * 100 - way.length).map(
          ({ direction, to }) => directionChoice(view, direction, to),
        ),
      refuse({ view }, { direction }) {
        if (pushTowards(view, direction)) return undefined;
        const open = openPushes(view).map((other) => other.direction);
        return `A wall, a hero or the edge blocks the way ${direction}. Try ${listOf(open, 'or')}.`;
      },
    },
    spaces: {
      form: 'number',
      option: 'with',
      prompt: 'How far?',
      optional: true,
      candidates: ({ view }, { direction }) =>
        must(pushTowards(view, direction))
          .way.map((to, spaces) => ({ value: String(spaces), at: to, detail: landing(view, to) }))
          .slice(1)
          .reverse(),
      refuse({ view }, { spaces }) {
        const { distance } = clashOf(view);
        const allowed = Number(spaces) >= 1 && Number(spaces) <= distance;
        return allowed ? undefined : `This push is of ${distance > 1 ? `1 to ${distance} spaces` : '1 space'}.`;
      },
    },
  },
  preview({ view }, { direction, spaces }) {
    const { way, to } = must(pushTowards(view, direction, spaces ? Number(spaces) : undefined));
    return {
      text: `Pushes ${listOf(clashOf(view).losers)} ${landing(view, to)}.`,
      marks: [{ kind: 'way', squares: way, style: 'planned' }],
    };
  },
  effect: (play, { direction, spaces }) =>
    carryOutPush(play, must(pushTowards(play.state, direction, spaces ? Number(spaces) : undefined)), false),
});

/** Where an attacker can step after a draw. The space that it came from is always among them. */
export function stepsAside(state: State): { direction: Direction; to: Square }[] {
  const { at, seat } = actorOf(state);
  return DIRECTIONS.flatMap((direction) => {
    const to = stepTowards(state, at, direction);
    return to && rivalsAt(state, seat, to).length === 0 ? [{ direction, to }] : [];
  });
}

export const step = verb<{ direction: Direction }>({
  name: 'step',
  summary: 'After a drawn fight, step out of the rival’s space at no cost',
  rule: 'Hero against hero',
  refuse: whyNotAwaited('step', 'A free step follows only a drawn fight. Use move.'),
  args: {
    direction: {
      form: 'direction',
      option: 'target',
      prompt: 'Step which way?',
      candidates: ({ view }) => stepsAside(view).map(({ direction, to }) => directionChoice(view, direction, to)),
      refuse({ view }, { direction }) {
        const open = stepsAside(view).map((other) => other.direction);
        return open.includes(direction)
          ? undefined
          : `A wall, a rival or the edge blocks the way ${direction}. Try ${listOf(open, 'or')}.`;
      },
    },
  },
  effect(play, { direction }) {
    const { state } = play;
    const hero = actorOf(state);
    const to = must(stepTowards(state, hero.at, direction));
    play.emit({ type: 'stepped', hero: figureOf(hero), to });
    enter(state, hero, to);
    closeClash(play);
  },
});
