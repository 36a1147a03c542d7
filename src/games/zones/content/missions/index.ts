import type { Options } from '../../options.js';
import { scenarioSchema } from '../../rules/mission-checks/checks.js';
import type { Scenario } from '../../scenario.js';
import getaway from './getaway.json' with { type: 'json' };
import key from './key.json' with { type: 'json' };
import nests from './nests.json' with { type: 'json' };
import supplies from './supplies.json' with { type: 'json' };
import tutorial from './tutorial.json' with { type: 'json' };

const FILES = { tutorial, supplies, key, getaway, nests };

export function builtIn(mission: Options['mission']): Scenario {
  const { game, ...position } = FILES[mission];
  return scenarioSchema.parse(position);
}
