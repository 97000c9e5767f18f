import { Option, type Command } from 'commander';
import { settingsSchema, type Settings } from '../settings.ts';
import { Fault } from './fault.ts';

function flagOf(setting: string): string {
  return `--${setting.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
}

function variableOf(setting: string): string {
  return setting.replace(/[A-Z]/g, '_$&').toUpperCase();
}

export function addSettingFlags(program: Command): void {
  for (const [setting, schema] of Object.entries(settingsSchema.shape)) {
    const option = new Option(`${flagOf(setting)} <value>`, schema.description);
    program.addOption(option.env(variableOf(setting)));
  }
}

export function readSettings(program: Command): Settings {
  // A compose file or a unit leaves a variable empty to mean that it is not set.
  const given = Object.entries(program.opts())
    .map(([setting, value]) => [setting, String(value).trim()])
    .filter(([, value]) => value !== '');

  const parsed = settingsSchema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;

  // The value itself is not repeated, because it may hold a password.
  const problems = parsed.error.issues.map(({ path, message }) => {
    const setting = String(path[0]);
    const fromEnvironment = program.getOptionValueSource(setting) === 'env';
    return `${fromEnvironment ? variableOf(setting) : flagOf(setting)} ${message}`;
  });
  throw new Fault(`${problems.join('; ')}.`);
}
