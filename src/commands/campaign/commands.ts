import {
  campaignFor,
  decline,
  LONGEST_NAME,
  libraryOf,
  type Playable,
  phrase,
  playableEntry,
  shippedCampaigns,
  withTitle,
} from '../../tables/index.js';
import { must } from '../../util/result.js';
import { type Command, matching, type Options, type Request } from '../command.js';
import { friendOptions, friendsIn, openLobbyHere } from '../game/new.js';
import { paceIn, paceOptions } from '../game/pace.js';
import { readPlayable } from '../uploads.js';
import { goOn, nextMissionControl } from './next.js';
import { campaignScreen, campaignScreenControls } from './show.js';

/** Ours, and then the library's. */
async function campaignsOnOffer({ services, venue }: Request): Promise<(Playable | { id: string; title: string })[]> {
  const library = venue.guildId ? await libraryOf(services, venue) : [];
  return [...shippedCampaigns(), ...library.filter(({ kind }) => kind === 'campaign')];
}

async function campaignIn(request: Request, options: Options): Promise<Playable> {
  const [title, file] = [options.text('campaign'), options.file('file')];
  if (title && file) decline('Give either a campaign or a file.');
  if (file) {
    const read = await readPlayable(request, file);
    return read.upload.kind === 'campaign'
      ? read
      : decline(phrase`That file is a single mission. /game new takes it as its scenario.`);
  }
  if (!title) return must(shippedCampaigns()[0]);
  const found = withTitle(await campaignsOnOffer(request), title);
  return 'id' in found ? playableEntry(request.services, request.venue, found.id) : found;
}

const newCampaign: Command = {
  name: 'campaign new',
  description: 'Open the lobby for a campaign’s first mission',
  options: [
    {
      name: 'campaign',
      description: 'Ours, which is the default, or one from this server’s library',
      type: 'text',
      suggest: async (request, typed) =>
        matching(
          typed,
          (await campaignsOnOffer(request)).map(({ title }) => ({ value: title })),
        ),
    },
    { name: 'name', description: `What your run is called, in up to ${LONGEST_NAME} characters`, type: 'text' },
    ...friendOptions,
    ...paceOptions,
    { name: 'file', description: 'A campaign file of your own, in YAML', type: 'file' },
    { name: 'thread', description: 'Play in a new thread', type: 'flag' },
  ],
  async run(request, options) {
    const playable = await campaignIn(request, options);
    const wanted = { game: playable.gameId, playable, name: options.text('name'), friends: friendsIn(options) };
    return openLobbyHere(request, { ...wanted, ...paceIn(options) }, options.flag('thread'));
  },
};

function withCampaign(act: typeof goOn): Command['run'] {
  return async (request) => act(request, await campaignFor(request.services, request.venue, request.actor.userId));
}

export const campaignCommands: readonly Command[] = [
  newCampaign,
  { name: 'campaign next', description: 'Invite the same people to the next mission', run: withCampaign(goOn) },
  {
    name: 'campaign show',
    description: 'The story so far, who lives and who fell where',
    anywhere: true,
    run: withCampaign(campaignScreen),
  },
];

export const campaignControls = [nextMissionControl, ...campaignScreenControls] as const;
