import { axe } from '../../../src/games/axe/game.js';
import { testCases } from '../../support/rules.js';

testCases(axe, new URL('cases.yaml', import.meta.url));
