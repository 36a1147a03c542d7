// A mission's own weapons, zombies and events.

import type { Problem } from '../../../../engine/scenarios/mistakes.js';
import { type Check, checkEach } from '../../../../engine/scenarios/sense.js';
import { isFreeName, lastRoundOf, piecesOf, type Scenario } from '../../scenario.js';
import { isBetween } from '../map.js';
import { checkZone } from './map-checks.js';

function checkNames(file: Scenario, problem: Problem): void {
  const taken = new Set<string>();
  for (const key of ['weapons', 'zombies'] as const) {
    checkEach<{ name: string }>(
      () => file[key],
      ({ name }, index) => {
        if (taken.has(name) || !isFreeName(name)) problem(`${name} already means something`, key, index, 'name');
        taken.add(name);
      },
    );
  }
}

function checkRanges(file: Scenario, problem: Problem): void {
  checkEach(
    () => file.weapons,
    ({ range }, index) => {
      if (range && range[0] > range[1]) problem('expected the least range first', 'weapons', index, 'range');
    },
  );
}

type EventCheck = (event: Scenario['events'][number], problem: Problem, file: Scenario) => void;

const checkCause: EventCheck = ({ round, every, objective }, problem) => {
  if (!round === !objective) problem('expected either a round or an objective, to set it off');
  else if (every && !round) problem('only the event of a round can repeat', 'every');
};

const checkRound: EventCheck = ({ round }, problem, { mission }) => {
  if (round && mission && round > lastRoundOf(mission)) {
    problem(`expected at most ${lastRoundOf(mission)}, the last round`, 'round');
  }
};

const checkObjective: EventCheck = ({ objective }, problem, file) => {
  if (objective && !piecesOf(file, 'objective').some(({ at }) => at === objective)) {
    problem(`there is no objective on ${objective}`, 'objective');
  }
};

const checkPlace: EventCheck = (event, problem, file) => {
  checkZone(file, event.at, problem, 'at');
  const needsZone = !!(event.zombies ?? event.noise ?? event.spawns);
  if (needsZone && !event.at) problem('expected "at", the zone where it happens');
  if (!needsZone && event.at) problem('nothing happens there: expected zombies, noise or spawns too', 'at');
};

const checkDoor: EventCheck = ({ opens }, problem, { map }) => {
  if (opens && !map.doors.some(({ between }) => isBetween(between, ...opens))) {
    problem(`no door lies between ${opens[0]} and ${opens[1]}`, 'opens');
  }
};

function checkEvents(file: Scenario, problem: Problem): void {
  for (const check of [checkCause, checkRound, checkObjective, checkPlace, checkDoor]) {
    checkEach(
      () => file.events,
      (event, index) => check(event, (message, ...path) => problem(message, 'events', index, ...path), file),
    );
  }
}

export const CONTENT_CHECKS: readonly Check<Scenario>[] = [checkNames, checkRanges, checkEvents];
