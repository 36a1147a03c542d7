import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { GatewayCloseCodes, type GatewaySendPayload, GatewayOpcodes as Op } from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Faults } from './faults.js';
import { isSameOrigin } from './http.js';
import { shardOf } from './ids.js';
import { BOT, guildJson } from './places.js';
import type { World } from './world.js';

const EVENTS_KEPT_FOR_RESUME = 500;

interface Session {
  shard: [id: number, count: number];
  sequence: number;
  recent: string[];
  socket?: WebSocket;
}

export class Gateway {
  readonly url: string;
  private readonly sessions = new Map<string, Session>();
  private readonly server: WebSocketServer;

  constructor(
    private readonly world: World,
    server: Server,
    faults: Faults,
  ) {
    this.url = world.origin.replace('http', 'ws');
    this.server = new WebSocketServer({
      server,
      verifyClient: ({ req }, answer) => (faults.refuseGateway() ? answer(false, 503) : answer(isSameOrigin(req))),
    });
    this.server.on('connection', (socket) => this.greet(socket));
    world.on('dispatch', (type, data, guildId) => {
      for (const session of this.sessions.values()) {
        if (shardOf(guildId, session.shard[1]) !== session.shard[0]) continue;
        this.dispatch(session, type, data);
        if (faults.repeatEvent(type)) this.dispatch(session, type, data);
      }
    });
  }

  get connectedShards(): number[] {
    return [...this.sessions.values()].filter((it) => it.socket).map((it) => it.shard[0]);
  }

  /** Closes every connection. Without a code it is cut off, as by a network failure, and the bot may resume. */
  drop(closeCode?: number): void {
    for (const session of this.sessions.values()) session.socket = undefined;
    for (const socket of this.server.clients) {
      if (closeCode) socket.close(closeCode);
      else socket.terminate();
    }
  }

  private greet(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data: Buffer) => {
      try {
        this.receive(socket, JSON.parse(String(data)) as GatewaySendPayload);
      } catch {
        socket.close(GatewayCloseCodes.DecodeError);
      }
    });
    socket.on('close', (code) => {
      for (const [id, session] of this.sessions) {
        if (session.socket !== socket) continue;
        session.socket = undefined;
        if (code === 1000 || code === 1001) this.sessions.delete(id);
      }
      this.world.emit('change');
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  private receive(socket: WebSocket, { op, d }: GatewaySendPayload): void {
    if (op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    if (op !== Op.Identify && op !== Op.Resume) return;
    if (d.token.replace(/^Bot /, '') !== this.world.token) socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (op === Op.Identify) this.identify(socket, d.shard ?? [0, 1]);
    else this.resume(socket, d.session_id, d.seq);
    this.world.emit('change');
  }

  private identify(socket: WebSocket, shard: Session['shard']): void {
    for (const [id, old] of this.sessions) if (!old.socket && old.shard[0] === shard[0]) this.sessions.delete(id);
    const id = randomUUID();
    const session = { shard, sequence: 0, recent: [], socket };
    this.sessions.set(id, session);
    const guilds = this.world.botGuilds.filter((guild) => shardOf(guild.id, shard[1]) === shard[0]);
    this.dispatch(session, 'READY', {
      v: 10,
      user: BOT,
      guilds: guilds.map((guild) => ({ id: guild.id, unavailable: true })),
      session_id: id,
      resume_gateway_url: this.url,
      shard,
      application: { id: BOT.id, flags: 0 },
    });
    for (const guild of guilds) this.dispatch(session, 'GUILD_CREATE', guildJson(guild, this.world.channels.values()));
  }

  private resume(socket: WebSocket, sessionId: string, seen: number): void {
    const session = this.sessions.get(sessionId);
    if (!session || session.sequence - seen > session.recent.length) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    session.socket = socket;
    for (const event of session.recent.slice(session.recent.length - (session.sequence - seen))) socket.send(event);
    this.dispatch(session, 'RESUMED', {});
  }

  private dispatch(session: Session, type: string, data: object): void {
    const event = JSON.stringify({ op: Op.Dispatch, t: type, s: ++session.sequence, d: data });
    if (session.recent.push(event) > EVENTS_KEPT_FOR_RESUME) session.recent.shift();
    session.socket?.send(event);
  }
}
