import type { Square } from '../../../engine/board/grid.js';
import { stepsTo } from '../../../engine/board/ways.js';
import type { Briefing, Shortcut } from '../../../engine/game.js';
import { groupedBy } from '../../../util/lists.js';
import { counted, listOf } from '../../../util/words.js';
import { destinationOf, nextFor } from '../bots/normal.js';
import type { Position } from '../events.js';
import { actionsLeft, hasBegun, isReady, skillsOnOffer } from '../rules/actions.js';
import { infestedZones, mobAt, survivorsOf, zombiesAt } from '../rules/board.js';
import { whatRemains } from '../rules/goal.js';
import { waysOn } from '../rules/map.js';
import type { State, Survivor } from '../state.js';
import { forecastLines, forecastOf } from './forecast.js';

export function briefing({ view }: Position): Briefing {
  const { story, rounds, losses } = view.mission;
  const deaths = losses === undefined ? '' : `, and ${losses === 0 ? 'nobody' : `at most ${losses} of you`} may die`;
  return {
    goal: `${story} ${whatRemains(view)} You have ${counted(rounds, 'round')}${deaths}.`.trim(),
    rules: [
      'Each survivor has 3 actions: move a zone, attack, open a door, search a room or take an objective.',
      'When all have ended their turns, zombies in your zone wound you, and a second wound kills. Others step closer.',
      'Shots hit friends in the target zone first. Zombies go for whom they see, or else for the most noise.',
    ],
  };
}

const FREE_ACTIONS = [
  ['brawler', 'melee'],
  ['gunner', 'shot'],
  ['scout', 'move'],
  ['scavenger', 'search'],
] as const;

/** "Mara 3 (+ free melee)" */
function budgetOf(survivor: Survivor): string {
  const free = FREE_ACTIONS.flatMap(([skill, deed]) => (isReady(survivor, skill) ? deed : []));
  return `${survivor.name} ${actionsLeft(survivor)}${free.length > 0 ? ` (+ free ${listOf(free)})` : ''}`;
}

function survivorNotes(view: State, survivor: Survivor): string[] {
  const { name, at, loose, done } = survivor;
  const skills = skillsOnOffer(survivor);
  const strict = view.options.order === 'strict' && hasBegun(survivor) && actionsLeft(survivor) > 0;
  return [
    ...(loose.length > 0 ? [`${name} has no room for the ${listOf(loose)}: discard a card to keep it.`] : []),
    ...(skills.length > 0 ? [`${name} can learn ${listOf(skills, 'or')}.`] : []),
    ...(strict && !done ? [`${name}, on ${at}, loses any actions left once another survivor acts.`] : []),
  ];
}

export function notes({ view, seat }: Position): string[] {
  if (view.ending || view.question) return [];
  const own = survivorsOf(view, seat).filter(({ done }) => !done);
  return [
    `Goal: ${whatRemains(view)}`,
    ...(own.length > 0 ? [`Actions: ${own.map(budgetOf).join(', ')}.`] : []),
    ...own.flatMap((survivor) => survivorNotes(view, survivor)),
    ...forecastLines(forecastOf(view)),
  ];
}

/** Each survivor's likely next order. Those bound for one zone go together. */
export function shortcuts({ view, seat }: Position): Shortcut[] {
  if (view.question) return [];
  const nextForEach = (survivors: Survivor[]): Shortcut[] => survivors.flatMap((each) => nextFor(view, each) ?? []);
  const likely = nextForEach(survivorsOf(view, seat));
  if (view.options.order === 'strict') {
    // Another survivor's order would cost the one who has begun their actions.
    const ongoing = nextForEach(survivorsOf(view, seat).filter(hasBegun));
    return ongoing.length > 0 ? ongoing : likely;
  }
  return [...groupedBy(likely, (next) => destinationOf(next) ?? next.label)].flatMap(([zone, group]) => {
    const orders = group.flatMap((next) => next.orders);
    const who =
      group.length === survivorsOf(view, seat).length ? 'All' : orders.map(({ words }) => words[0]).join(', ');
    return group.length > 1 ? { label: `${who} → ${zone}`, orders, sure: true } : group;
  });
}

export function enemies({ view }: Position): Square[] {
  return infestedZones(view).flatMap((zone) => Array<Square>(zombiesAt(view, zone)).fill(zone));
}

export function ownSquares({ view, seat }: Position): Square[] {
  return survivorsOf(view, seat).map(({ at }) => at);
}

/** Those zombies could be there after their next phase: a zone away by open ways, or two for a runner. */
export function isClose({ view }: Position, enemy: Square, used: Square): boolean {
  return stepsTo(waysOn(view.map, enemy), used) <= (mobAt(view, enemy).runner ? 2 : 1);
}
