import type { CampaignRules } from '../../../engine/campaigns/rules.js';
import { scenarioSchema } from '../rules/mission-checks/checks.js';
import { carrySchema } from '../scenario.js';
import type { State } from '../state.js';
import { choices, choose, FIRST_PARTY, type Party, partyAfter, partySchema, roll, writtenParty } from './party.js';
import { scene } from './scene.js';

export const campaigns: CampaignRules<State, Party> = {
  shipped: [],
  sharedKeys: ['carry'],
  missionKeys: ['mission', 'map', 'pieces', 'searchDeck', 'spawnDeck'],
  missionSchema: scenarioSchema,
  party: { schema: partySchema, migrations: [] },
  firstParty: FIRST_PARTY,
  scenarioFor: (mission, party, players) => ({ ...mission, party: writtenParty(party, players) }),
  partyAfter: ({ carry }, party, state, players) => partyAfter(party, state, carrySchema.parse(carry), players),
  choices,
  choose,
  roll,
  scene,
};
