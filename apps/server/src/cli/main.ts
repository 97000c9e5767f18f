#!/usr/bin/env node
import { Command, Option } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { StoreUnavailable } from '../store/index.ts';
import { backup, restore } from './backup.ts';
import { causeOf, Fault } from './fault.ts';
import { addSettingFlags, readSettings } from './flags.ts';
import { printable } from './output.ts';

// Each is loaded when it is used, since Fastify and the games' schemas take longer than most commands.
const serving = () => import('./serve.ts');
const hosting = () => import('./host-link.ts');
const managing = () => import('./sessions.ts');
const verifying = () => import('./verify.ts');

const program = new Command('roundkeeper')
  .description('A realtime table for the Overlord sheet RPG, AYM and LD50.')
  .version(manifest.version)
  .addOption(new Option('--share', 'listen on the network, and print a link for phones'))
  .addOption(new Option('--online', 'start a tunnel, and print a link for friends anywhere'));

addSettingFlags(program);

program
  .command('serve', { isDefault: true })
  .description('serve the pages and the API (the default)')
  .allowExcessArguments()
  .action(async (_, { args: [word] }: Command) => {
    if (word) throw new Fault(`There is no command "${word}". See roundkeeper --help.`);

    return (await serving()).serve(readSettings(program), program.opts());
  });

program
  .command('host')
  .description("print the link to the host's page")
  .option('--renew', 'make a new link, in place of the old one')
  .action(async ({ renew = false }: { renew?: boolean }) =>
    (await hosting()).printHostLink(readSettings(program), renew),
  );

const sessions = program
  .command('sessions')
  .description(
    'list the sessions; "link <id>" issues a new GM link, "renew <id>" replaces every link, and "delete <id>" deletes one',
  )
  .action(async () => (await managing()).listSessions(readSettings(program)));

sessions
  .command('delete <id>')
  .description('delete a session and all its data, even a damaged one')
  .action(async (id: string) => (await managing()).deleteSession(readSettings(program), id));

sessions
  .command('link <id>')
  .description('print a new GM link, in place of the old one')
  .action(async (id: string) => (await managing()).printGmLink(readSettings(program), id));

sessions
  .command('renew [id]')
  .description("end every invite and seat's link, as after a restore, and print the host's new one")
  .option('--all', 'renew every session')
  .action(async (id: string | undefined, { all = false }: { all?: boolean }) => {
    if (all === (id !== undefined)) throw new Fault('Name one session, or else say --all.');
    return (await managing()).renewSessions(readSettings(program), id);
  });

program
  .command('backup <file>')
  .description('copy every session into one file, even while a server runs')
  .action((file: string) => backup(readSettings(program), file));

program
  .command('restore <file>')
  .description("add a backup's sessions, with their links, to the store")
  .action((file: string) => restore(readSettings(program), file));

program
  .command('verify <file>')
  .description("check an export's dice")
  .action(async (file: string) => (await verifying()).verify(file));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Fault) console.error(printable(error.message));
  else if (error instanceof StoreUnavailable)
    console.error(`The database failed: ${causeOf(error)}.`);
  else throw error;
  process.exitCode = 1;
}

// A server that failed to start may have left timers behind. Let a pipe take the output first.
process.stdout.write('', () => process.exit());
