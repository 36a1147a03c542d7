// The private screens of a campaign: how it stands, and what the party keeps.

import type { PartyChoice } from '../../engine/campaigns/rules.js';
import {
  campaignOf,
  choicesFor,
  isOver,
  type LoadedTable,
  makeChoice,
  type Situation,
  standingOf,
} from '../../tables/index.js';
import type { Request } from '../command.js';
import { control, integer, remainingWords, word } from '../control.js';
import { bold, lines, paragraphs, plain, small } from '../format/markup.js';
import { campaignPictures, headingOf, nextButtons, outlookOf, partyButtons } from '../posts/campaign.js';
import { inRows, MENU_SIZE, type Menu, type Reply } from '../reply.js';

function rollOf({ roll }: Situation): string {
  return lines(...roll.map((line) => `- ${plain(line)}`));
}

function whereLine({ venue }: Request, { table }: LoadedTable, situation: Situation): string {
  const place = `<#${table.channelId}>`;
  if (isOver(table)) {
    const isElsewhere = !situation.ending && table.channelId !== venue.channelId;
    const note = isElsewhere && small(`It was last played in ${place}. If you go on from here, it moves here.`);
    return lines(outlookOf(situation), note);
  }
  const title = situation.next.find(({ id }) => id === table.campaign?.mission)?.title ?? '';
  return `${bold(title)} ${table.phase === 'lobby' ? 'has its lobby open' : 'is being played'} in ${place}.`;
}

export async function campaignScreen(request: Request, latest: LoadedTable): Promise<Reply> {
  const { table } = latest;
  const { situation, scene } = await standingOf(request.services, latest);
  const route = situation.played.map(({ title, won }) => `${plain(title)} (${won ? 'won' : 'lost'})`).join(' → ');
  return {
    text: paragraphs(
      lines(headingOf(situation), plain(situation.story)),
      whereLine(request, latest, situation),
      rollOf(situation),
      route && small(route),
    ),
    files: campaignPictures(scene),
    rows: inRows(isOver(table) ? nextButtons(table, situation) : partyButtons(table)),
  };
}

/** A menu with something ticked no longer shows its prompt, so each item says whose it is. */
function choiceMenu(tableId: string, { key, prompt, most, items }: PartyChoice): Menu {
  return {
    prompt,
    action: { control: 'party-choice', tableId, key, items: [] },
    items: items
      .slice(0, MENU_SIZE)
      .map(({ label, detail, chosen }, index) => ({ label: `${key}: ${label}`, value: String(index), detail, chosen })),
    picks: { least: 1, most },
  };
}

async function partyScreen(request: Request, tableId: string): Promise<Reply> {
  const { services, venue, actor } = request;
  const latest = await campaignOf(services, venue, tableId);
  const { id, campaign, phase } = latest.table;
  if (!campaign || phase !== 'lobby') return campaignScreen(request, latest);
  const choices = await choicesFor(services, latest, actor.userId);
  return {
    text: lines(headingOf(campaign.situation), rollOf(campaign.situation)),
    prompt:
      choices.length > 0
        ? 'What is ticked is kept. You can change it until the mission starts.'
        : 'You have nothing to choose.',
    rows: choices.map((choice) => choiceMenu(id, choice)),
  };
}

export const campaignScreenControls = [
  control('campaign', { tableId: word }, { anywhere: true }).runs(async (request, { tableId }) =>
    campaignScreen(request, await campaignOf(request.services, request.venue, tableId)),
  ),
  control('party', { tableId: word }).runs((request, { tableId }) => partyScreen(request, tableId)),
  control('party-choice', { tableId: word, key: word, items: remainingWords }).runs(
    async (request, { tableId, key, items }) => {
      const picked = items.map((item) => integer.read([item]));
      await makeChoice(request.services, tableId, request.actor, key, picked);
      return partyScreen(request, tableId);
    },
  ),
] as const;
