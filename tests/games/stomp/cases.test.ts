import { stomp } from '../../../src/games/stomp/game.js';
import { testCases } from '../../support/rules.js';

testCases(stomp, new URL('cases.yaml', import.meta.url));
