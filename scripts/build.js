import { requireSupportedNode } from './node-version.js';

requireSupportedNode();

const { build } = await import('./steps.js');

// pnpm runs `prepare` in the middle of the very install that a build starts with.
const insideInstall =
  process.env.npm_lifecycle_event === 'prepare' && /pnpm/.test(process.env.npm_config_user_agent);

if (!insideInstall) await build();
