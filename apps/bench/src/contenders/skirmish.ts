import { Api, type SessionApi } from '@roundkeeper/client';
import type { Id } from '@roundkeeper/protocol';
import { declarationOf, kit, type Command, type View } from '@roundkeeper/rules/games/overlord';
import { stamp, type Sent, type SessionView } from '@roundkeeper/rules/table';

export type Board = SessionView<View>;

export interface Party<View = unknown> {
  gm: SessionApi<View>;
  /** The GM's seat first. */
  seats: { seat: Id | null; token: string }[];
  invites: { player: string; spectator: string };
}

export type Skirmish = Party<Board>;

/** A new session, with a GM and so many players. */
export async function gather<View>(
  url: string,
  game: string,
  players: number,
): Promise<Party<View>> {
  const api = new Api(url);
  const { id, token, invites } = await api.create({ game });
  const seats: Party['seats'] = [{ seat: null, token }];

  for (let number = 1; number <= players; number++) {
    seats.push(await api.join(id, { invite: invites.player, name: `Player ${number}` }));
  }
  return { gm: api.session<View>(id, token), seats, invites };
}

export function foesOf(count: number): object[] {
  return Array.from({ length: count }, (_, index) => ({
    sheet: kit.foe(100, kit.archetypes[index % kit.archetypes.length]?.id ?? ''),
  }));
}

/** A real Overlord fight under the default rules: ready-made characters against as many foes. */
export async function openSkirmish(url: string, players: number, size = 12): Promise<Skirmish> {
  const { gm, seats, invites } = await gather<Board>(url, 'overlord', players);
  const hero = (index: number): unknown => kit.readyMade[index % kit.readyMade.length]?.sheet;

  for (const [index, { token }] of seats.slice(1).entries()) {
    await gm.server.session(gm.id, token).send({ type: 'combatant.join', sheet: hero(index) });
  }

  const allies = Array.from({ length: size / 2 - players }, (_, index) => ({
    sheet: hero(players + index),
    side: 'Party',
    banded: false,
  }));
  await gm.send({ type: 'foes.add', foes: [...allies, ...foesOf(size / 2)] });

  // Nobody asks to be saved, so that nearly every action is an attack and none is a cheap answer.
  for (const { id, owner } of Object.values((await gm.view()).view.game.characters)) {
    if (owner !== null) await gm.send({ type: 'order.stand', character: id, order: 'never' });
  }
  await gm.send({ type: 'fight.start' });
  return { gm, seats, invites };
}

/** The next command and the seat that sends it: a plain attack, or else what starts a new fight. */
export function nextMove(board: Board): { seat: Id | null; command: Sent<Command> } {
  const { fight, characters } = board.game;
  const everybody = Object.values(characters);
  const byGm = (command: Command): ReturnType<typeof nextMove> => ({ seat: null, command });

  if (!fight) return byGm({ type: 'fight.start' });

  const active = characters[fight.active ?? ''];
  if (fight.outcome || !active) {
    if (!everybody.some(({ down }) => down)) return byGm({ type: 'fight.end' });
    return byGm({ type: 'health.heal', characters: Object.keys(characters), amount: 1_000 });
  }

  const enemies = everybody.filter(({ side, down }) => side !== active.side && !down);
  const target = enemies[Math.floor(Math.random() * enemies.length)]?.id ?? '';
  const stat = declarationOf(active) === 'physical' ? 'physAtk' : 'magAtk';
  const attack: Command = { type: 'attack.make', by: active.id, stat, targets: [target] };
  return { seat: active.owner, command: stamp(board, attack) };
}
