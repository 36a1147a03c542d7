import type { Game } from '../../engine/game.js';
import { BUILDER_START, type Loadout } from '../../engine/loadout.js';
import {
  bringLoadout,
  decline,
  keyOfLoadout,
  LONGEST_LOADOUT_NAME,
  loadoutByKey,
  loadoutsOf,
  loadTable,
  type NamedLoadout,
  ownLoadout,
  type TableRef,
} from '../../tables/index.js';
import { must } from '../../util/result.js';
import { listOf, quoted } from '../../util/words.js';
import type { Request } from '../command.js';
import { control, oneOf, optional, remainingText, word } from '../control.js';
import { bold, lines, mention, plain } from '../format/markup.js';
import { type Button, MENU_SIZE, type Reply, type Row } from '../reply.js';
import { reviewReply } from './review.js';

export function readyMadeLoadout(rules: Loadout, id: string): NamedLoadout {
  const { label, loadout } =
    rules.readyMade.find((each) => each.id === id) ??
    decline(`${quoted(id)} is no ready-made ${rules.name}. Pick one from the list.`);
  return { name: label.slice(0, LONGEST_LOADOUT_NAME), loadout };
}

export async function bring(
  { services, actor }: Request,
  ref: TableRef,
  game: Game,
  named: NamedLoadout,
  source: 'own' | 'ready',
): Promise<Reply> {
  const { review, awaited } = await bringLoadout(services, ref, actor, game, named, source);
  const judges = awaited.length > 0 ? listOf(awaited.map(mention)) : 'each other player';
  const build: Button = {
    label: 'Build',
    action: { control: 'builder', gameId: game.id, place: BUILDER_START, key: keyOfLoadout(named.name) },
  };
  const heading = lines(
    `You bring ${bold(named.name)}, and the whole table can see it.`,
    review.unverified && `It has ${plain(review.unverified)}, so it plays only once accepted by ${judges}.`,
  );
  return { ...reviewReply(heading, review), rows: [source === 'own' ? [build] : []] };
}

async function choosing({ services, actor }: Request, tableId: string, game: Game, rules: Loadout): Promise<Reply> {
  const own = (await loadoutsOf(services, actor.userId, game)).map(({ name }) => ({
    label: name,
    value: keyOfLoadout(name),
  }));
  const readyMade = rules.readyMade
    .filter(({ loadout }) => rules.review(loadout).problems.length === 0)
    .slice(0, MENU_SIZE)
    .map(({ id, label }) => ({ label, value: id }));
  const ownRows: Row[] = [
    { prompt: 'Bring one of yours', action: { control: 'kit', tableId, source: 'key' }, items: own },
    {
      prompt: 'Change one of yours',
      action: { control: 'builder', gameId: game.id, place: BUILDER_START },
      items: own,
    },
  ];
  return {
    text: plain(`Which ${rules.name} do you bring? If you choose none, you get a ready-made one.`),
    rows: [
      { prompt: 'Bring a ready-made one', action: { control: 'kit', tableId, source: 'ready' }, items: readyMade },
      ...(own.length > 0 ? ownRows : []),
      [{ label: 'Build a new one', action: { control: 'builder-new', gameId: game.id }, style: 'primary' }],
    ],
  };
}

/** The lobby's button, and what it offers. One's own loadout is given by its name (`own`) or by its `key`. */
export const bringControl = control('kit', {
  tableId: word,
  source: optional(oneOf('own', 'key', 'ready')),
  name: optional(remainingText),
}).runs(async (request, { tableId, source, name = '' }) => {
  const { services, actor } = request;
  const loaded = await loadTable(services, tableId);
  const { game } = loaded;
  const rules = must(game.extras.loadout);
  if (!source) return choosing(request, tableId, game, rules);
  if (source === 'ready') return bring(request, loaded, game, readyMadeLoadout(rules, name), 'ready');
  const own = await (source === 'key' ? loadoutByKey : ownLoadout)(services, actor.userId, game, name);
  return bring(request, loaded, game, own, 'own');
});
