import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path in this environment variable, or else the first of these commands on PATH. */
export function findProgram(variable: string, commands: string[]) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (found) return found;
  throw new Error(`${commands[0]} is not on PATH. Install it, or set ${variable} to its path.`);
}
