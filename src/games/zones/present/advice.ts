import type { Briefing } from '../../../engine/game.js';
import { capitalised, counted, listOf } from '../../../util/words.js';
import { ACTION_KINDS } from '../content/skills.js';
import { describeZombie, mobOfAll, zombieOf } from '../content/zombies.js';
import type { Position } from '../events.js';
import { actionsLeft, freeActionOf, hasBegun } from '../rules/actions.js';
import { survivorsOf } from '../rules/board.js';
import { skillsOnOffer } from '../rules/experience.js';
import { whatRemains } from '../rules/goal.js';
import { eventsOfRound } from '../rules/mission-events.js';
import { seatsOwedNewcomer } from '../rules/newcomers.js';
import { choiceFor } from '../rules/turns.js';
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

/** "Mara 3 (+ free melee)" */
function budgetOf(survivor: Survivor): string {
  const free = ACTION_KINDS.filter((kind) => freeActionOf(survivor, kind));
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

/** What the rulebook cannot say: the mission's own zombies that are on the board, and what is about to happen. */
function missionNotes(view: State, seat: string): string[] {
  const { mission, round } = view;
  const onBoard = mobOfAll(Object.values(view.zombies));
  return [
    ...mission.zombies
      .filter(({ name }) => onBoard[name])
      .map(({ name }) => `${capitalised(name)}: ${describeZombie(zombieOf(mission, name))}.`),
    ...(round < mission.rounds && eventsOfRound(view, round + 1).length > 0
      ? ['Something happens as the next round begins.']
      : []),
    ...(seatsOwedNewcomer(view).includes(seat) ? ['You get a new survivor as the next round begins.'] : []),
  ];
}

export function notes({ view, seat }: Position): string[] {
  if (view.ending || choiceFor(view, seat)) return [];
  const own = survivorsOf(view, seat).filter(({ done }) => !done);
  return [
    `Goal: ${whatRemains(view)}`,
    ...(own.length > 0 ? [`Actions: ${own.map(budgetOf).join(', ')}.`] : []),
    ...own.flatMap((survivor) => survivorNotes(view, survivor)),
    ...missionNotes(view, seat),
    ...forecastLines(forecastOf(view)),
  ];
}

export function mainVerbs({ view, seat }: Position): string[] {
  return choiceFor(view, seat) ? ['choose'] : ['move', 'melee', 'shoot', 'search', 'open', 'take'];
}
