import { rivals } from '../../../src/games/rivals/game.js';
import { testCases } from '../../support/rules.js';

testCases(rivals, new URL('cases.yaml', import.meta.url));
