import { probe as aym } from '../games/aym/testing.ts';
import { probe as ld50 } from '../games/ld50/testing.ts';
import { probe as overlord } from '../games/overlord/testing.ts';
import type { Probe } from './probe.ts';

export const PROBES: Record<string, Probe> = { overlord, aym, ld50 };
