import type { CampaignNotice, Situation, Table } from '../../tables/index.js';
import { clipped } from '../../util/words.js';
import { bold, lines, paragraphs, plain, small } from '../format/markup.js';
import { pictureOf } from '../format/pictures.js';
import { type Button, inRows, type Picture, type Reply } from '../reply.js';

/** So that three missions fit one message with the story. Each lobby has its mission's whole story. */
const TEASER = 140;

type Offer = Situation['next'][number];

export function difficultyOf({ percentWon }: Offer): string | undefined {
  return percentWon === undefined ? undefined : `Bots win it in ${percentWon}% of games.`;
}

function offerLine(offer: Offer): string {
  const parts = [bold(offer.title), plain(clipped(offer.story, TEASER)), difficultyOf(offer)];
  return `- ${parts.filter(Boolean).join(' · ')}`;
}

export function headingOf({ title, ending }: Situation): string {
  return `### ${plain(ending ? `${title}: ${ending.title}` : title)}`;
}

/** What comes next, or how it ended. */
export function outlookOf({ next, ending, played }: Situation): string {
  const wins = played.filter(({ won }) => won).length;
  if (ending) return `**The campaign is ${ending.won ? 'won' : 'lost'}.** Missions won: ${wins} of ${played.length}.`;
  const [only, another] = next;
  return only && !another ? `Next: ${bold(only.title)}` : lines('**Which way?**', ...next.map(offerLine));
}

/** A button for each mission that can follow this table. */
export function nextButtons({ id: tableId }: Table, { next }: Situation): Button[] {
  return next.map(({ id: mission, title }) => ({
    label: next.length > 1 ? title : 'Next mission',
    action: { control: 'next-mission', tableId, mission },
    style: 'primary',
  }));
}

/** For a lobby to which a party comes from an earlier mission. */
export function partyButtons({ id: tableId, campaign, phase }: Table): Button[] {
  const hasParty = phase === 'lobby' && campaign?.situation.roll.length;
  return hasParty ? [{ label: 'What we keep', action: { control: 'party', tableId } }] : [];
}

function campaignButton({ id: tableId }: Table): Button {
  return { label: 'Campaign', action: { control: 'campaign', tableId } };
}

export function campaignPictures(scene: CampaignNotice['scene']): Picture[] {
  return scene ? [{ ...pictureOf(scene, 'whole'), name: 'campaign.jpg' }] : [];
}

/** It follows each of a campaign's tables. */
export function campaignPost(table: Table, { situation, counted }: CampaignNotice): Reply {
  const { story, ending } = situation;
  const opening = counted
    ? lines(table.phase === 'abandoned' && 'The mission was abandoned, and counts as lost.', plain(story))
    : 'That mission does not count, so the campaign stands where it stood.';
  return {
    text: paragraphs(
      lines(headingOf(situation), opening),
      lines(outlookOf(situation), !ending && small('One tap opens the lobby, and invites the same people.')),
    ),
    rows: inRows([...nextButtons(table, situation), campaignButton(table)]),
  };
}

/** For a mission's lobby. The post before it has told the story, unless this is the first. */
export function campaignLines({ campaign }: Table): string | undefined {
  if (!campaign) return undefined;
  const { title, story, played, next } = campaign.situation;
  const offer = next.find(({ id }) => id === campaign.mission);
  const difficulty = offer && difficultyOf(offer);
  return lines(
    `${bold(`Campaign: ${title}`)}, mission ${played.length + 1}`,
    played.length === 0 && plain(story),
    difficulty && small(difficulty),
  );
}
