import type { CampaignRules } from '../../../engine/campaigns/rules.js';
import { CAMPAIGNS } from '../content/campaigns/index.js';
import { campaignMissionSchema } from '../rules/mission-checks/checks.js';
import { carrySchema } from '../scenario.js';
import type { State } from '../state.js';
import { choices, choose, FIRST_PARTY, type Party, partyAfter, partySchema, roll, writtenParty } from './party.js';
import { scene } from './scene.js';

export const campaigns: CampaignRules<State, Party> = {
  shipped: CAMPAIGNS,
  sharedKeys: ['carry', 'weapons', 'zombies'],
  missionKeys: ['mission', 'map', 'pieces', 'events', 'searchDeck', 'spawnDeck'],
  missionSchema: campaignMissionSchema,
  party: { schema: partySchema, migrations: [] },
  firstParty: FIRST_PARTY,
  scenarioFor: ({ carry, ...mission }, party, players) => ({ ...mission, party: writtenParty(party, players) }),
  partyAfter: ({ carry }, party, state, players) => partyAfter(party, state, carrySchema.parse(carry), players),
  choices,
  choose,
  roll,
  scene,
};
