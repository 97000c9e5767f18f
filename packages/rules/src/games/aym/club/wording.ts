import type { Format } from './state.ts';

export const FORMAT_NAMES: Record<Format, string> = {
  knockout: 'Knockout',
  'round-robin': 'Round robin',
};

export function roundName(round: number, of = Infinity): string {
  return ['Final', 'Semi-final', 'Quarter-final'][of - round] ?? `Round ${round}`;
}
