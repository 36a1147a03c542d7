import getaway from './getaway.json' with { type: 'json' };
import key from './key.json' with { type: 'json' };
import nests from './nests.json' with { type: 'json' };
import supplies from './supplies.json' with { type: 'json' };
import tutorial from './tutorial.json' with { type: 'json' };

/** The built-in missions, which are mission files like any that a host uploads. */
export const MISSIONS = { tutorial, supplies, key, getaway, nests };
