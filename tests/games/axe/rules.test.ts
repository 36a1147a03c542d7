import { describe } from 'vitest';
import { axe } from '../../../src/games/axe/game.js';
import { testCases } from '../../support/rules.js';

describe('named cases', () => testCases(axe, new URL('cases.yaml', import.meta.url)));
