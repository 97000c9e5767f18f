import { checkInput, name, refuse } from '@roundkeeper/protocol';
import * as z from 'zod';
import { loadAdventure } from './adventure.ts';
import { board, command, event, news } from './define.ts';
import { TABLE_NAMES } from './names.ts';
import { seatJoined } from './seats.ts';
import { commitToSeed, seedCommitment, unsalted } from './seeds.ts';
import { nextSeatId } from './state.ts';

const tokenHash = z.string();
const seedCommitments = z.object({ open: seedCommitment, secret: seedCommitment });

export const sessionBegun = event(
  'session.begun',
  { name, timed: z.boolean(), trial: z.boolean(), seeds: seedCommitments, state: board },
  {
    fits: ({ state }, game) => !checkInput(game.schemas.state, state).refusal,
    table(table, { name, timed, trial, seeds }) {
      Object.assign(table.settings, { name, timed });
      table.trial = trial;
      table.seeds = { open: unsalted(seeds.open), secret: unsalted(seeds.secret) };
    },
    replace: ({ table }, { state }) => ({ table, game: state }),
  },
);

const sessionImported = event(
  'session.imported',
  { seeds: seedCommitments, tokenHash },
  {
    table(table, { seeds, tokenHash }) {
      for (const seat of Object.values(table.seats)) seat.tokenHash = seat.host ? tokenHash : '';
      table.returns = {};
      table.trial = false;
      if (table.restore) table.restore.settled = true;
      table.seeds = { open: unsalted(seeds.open), secret: unsalted(seeds.secret) };
    },
    narrate: () => news('The session was imported, under new keys and with new dice.'),
  },
);

/** How a session comes to be on a server: begun there, or imported. */
export const openingEvents = [sessionBegun, sessionImported];

export const openingCommands = [
  command(
    'session.begin',
    {
      tokenHash,
      name: name.optional(),
      hostName: name.optional(),
      gm: z.boolean().default(true),
      timed: z.boolean().default(true),
      houseRules: z.unknown().default({}),
      opening: z.enum(['demo', 'trial']).optional(),
      adventure: z.unknown().optional(),
    },
    {
      access: 'keys',
      internal: true,
      decide(play, { tokenHash, opening, ...setup }) {
        const rules = checkInput(play.game.schemas.rules, setup.houseRules);
        if (rules.refusal) return rules.refusal;

        play.emit(
          sessionBegun.of({
            name: setup.name ?? play.game.name,
            timed: setup.timed && opening !== 'demo',
            trial: opening === 'trial' && !play.game.keepsTrials,
            seeds: { open: commitToSeed(play, false, 0), secret: commitToSeed(play, true, 0) },
            state: play.game.initial(rules.data),
          }),
        );

        const seat = nextSeatId(play.table);
        const gm = opening === undefined ? setup.gm : opening === 'demo';
        const name = setup.hostName ?? (gm ? TABLE_NAMES.gm : TABLE_NAMES.host);
        play.emit(seatJoined.of({ seat, name, gm, host: true, tokenHash }));

        if (opening) play.openGame(opening, { seat, gm, tableHasGm: gm });
        if (setup.adventure === undefined) return;
        if (!gm) return refuse('table_has_no_gm', 'The sample adventure needs a GM.');
        return loadAdventure(play, setup.adventure);
      },
    },
  ),
  command(
    'session.import',
    { tokenHash },
    {
      access: 'keys',
      internal: true,
      decide(play, { tokenHash }) {
        // The hash of the next seed is out already, and only the old server could honour it.
        const { open, secret } = play.table.seeds;
        const seeds = {
          open: commitToSeed(play, false, open.index + 2),
          secret: commitToSeed(play, true, secret.index + 2),
        };
        play.emit(sessionImported.of({ seeds, tokenHash }));
      },
    },
  ),
];
