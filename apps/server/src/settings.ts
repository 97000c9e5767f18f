import { tunnelProgram } from '@roundkeeper/protocol';
import envPaths from 'env-paths';
import { resolve } from 'node:path';
import * as z from 'zod';

const MEGABYTE = 1024 * 1024;

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number().min(least, error).max(most, error));
}

const port = wholeNumber(0, 65_535);
const onOrOff = z.stringbool({ error: 'must be on or off' });

const origin = z
  .url({ protocol: /^https?$/, error: 'must be an address such as https://table.example.org' })
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/`, 'must have nothing after the host and port')
  .transform((url) => url.origin);

/** Each is a flag (`--public-url`) and an environment variable (`PUBLIC_URL`). */
export const settingsSchema = z.object({
  port: port.default(4747).describe('the port to listen on (default: 4747)'),
  host: z.string().default('127.0.0.1').describe('the address to listen on (default: 127.0.0.1)'),
  publicUrl: origin.optional().describe('the address that invite links start with'),
  tunnel: tunnelProgram
    .default('cloudflared')
    .describe('what going online runs: cloudflared or tailscale (default: cloudflared)'),
  dataDir: z
    .string()
    .transform((folder) => resolve(folder))
    .default(envPaths('roundkeeper', { suffix: '' }).data)
    .describe('the folder of the embedded database (default: your user data folder)'),
  databaseUrl: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional()
    .describe('a Postgres database to use in place of the embedded one'),
  rateLimits: onOrOff.default(true).describe('on, or off for benchmarks (default: on)'),
  trustProxy: z
    .union(
      [wholeNumber(0, 10), onOrOff.transform(Number)],
      'must be a number of proxies, such as 1',
    )
    .default(0)
    .describe('how many proxies stand in front, whose forwarded headers count (default: 0)'),
  createKey: z.string().optional().describe('a key that creating or importing a session needs'),
  storageCapMb: wholeNumber(1, 100_000_000)
    .default(10_240)
    .describe('megabytes past which only ordinary play is stored (default: 10240)'),
  logLevel: z
    .enum(['silent', 'error', 'warn', 'info', 'debug'], {
      error: 'must be silent, error, warn, info or debug',
    })
    .default('warn')
    .describe('silent, error, warn, info or debug (default: warn)'),
  metricsPort: port.optional().describe('a port for Prometheus metrics (default: none)'),
  metricsHost: z
    .string()
    .default('127.0.0.1')
    .describe('the address that metrics listen on (default: 127.0.0.1)'),
});

/** A tunnel changes `publicUrl` while the server runs, so read that at each use. */
export type Settings = z.output<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});

export function storageCapBytes(settings: Settings): number {
  return settings.storageCapMb * MEGABYTE;
}
