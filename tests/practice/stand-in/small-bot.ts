import { once } from 'node:events';
import { Client, GatewayIntentBits, Routes } from 'discord.js';
import { onTestFinished } from 'vitest';
import { StandIn } from '../../../src/practice/stand-in/stand-in.js';
import { checkOpenApi } from '../../support/openapi.js';

const option = (type, name, more = {}) => ({ type, name, description: `The ${name}`, ...more });

export const COMMANDS = [
  { name: 'help', description: 'How to play' },
  { name: 'say', description: 'Say something', options: [option(3, 'text', { required: true })] },
  {
    name: 'game',
    description: 'Run a game',
    contexts: [0],
    options: [
      option(1, 'new', {
        description: 'Open a lobby',
        options: [
          option(3, 'game', { choices: ['Stomp', 'Axe'].map((name) => ({ name, value: name.toLowerCase() })) }),
          option(3, 'seat', { autocomplete: true }),
          option(4, 'rounds', { min_value: 1, max_value: 9 }),
          option(5, 'thread'),
          option(6, 'friend'),
          option(11, 'scenario'),
        ],
      }),
      option(1, 'leave', { description: 'Give up your seat' }),
    ],
  },
];

export const row = (...components) => ({ type: 1, components });
export const button = (label, more = {}) => ({ type: 2, style: 1, label, custom_id: label.toLowerCase(), ...more });
export const menu = (...labels) => ({
  type: 3,
  custom_id: 'menu',
  placeholder: 'Pick one',
  options: labels.map((label) => ({ label, value: label.toLowerCase() })),
});
export const MODAL = {
  custom_id: 'form',
  title: 'Type orders',
  components: [{ type: 18, label: 'Orders', component: { type: 4, custom_id: 'orders', style: 1 } }],
};

/** The real discord.js, logged in to a stand-in for the length of one test. */
export async function connect({ apiUrl, token }, handle, options = {}) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl }, ...options });
  onTestFinished(() => client.destroy());
  client.on('interactionCreate', (interaction) => void handle(interaction));
  await Promise.all([once(client, 'clientReady'), client.login(token)]);
  await client.rest.put(Routes.applicationCommands(client.application.id), { body: COMMANDS });
  return client;
}

export async function startStandIn(options = {}) {
  const discord = await StandIn.start({ onRequest: checkOpenApi, ...options });
  onTestFinished(() => discord.close());
  return discord;
}

/** A stand-in on a clock that the test turns, two users, and a bot that answers with `handle`. */
export async function setUp(handle = (_interaction): unknown => undefined, options = {}) {
  const clock = { now: Date.UTC(2027, 0, 5) };
  const discord = await startStandIn({ now: () => clock.now, ...options });
  const client = await connect(discord, handle);
  const post = (body, { channel = discord.channel, files = [] } = {}) =>
    client.rest.post(Routes.channelMessages(channel.id), { body, files });
  return {
    discord,
    client,
    clock,
    post,
    ann: discord.addUser('Ann'),
    bob: discord.addUser('Bob', { manageThreads: true }),
  };
}

/** The JSON error code that a request ends in. */
export const codeOf = (request) =>
  request.then(
    () => 'accepted',
    (error) => error.code,
  );
