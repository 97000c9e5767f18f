import * as z from 'zod';
import { Stored } from '../ui/stored.svelte.ts';

const MOST_KEPT = 50;

/** The last entry seen from each place at a table, the most recent place first. */
const markers = new Stored('read', z.array(z.object({ place: z.string(), entry: z.string() })), []);

export function lastRead(place: string): string | undefined {
  return markers.value.find((marker) => marker.place === place)?.entry;
}

export function markRead(place: string, entry: string): void {
  const others = markers.value.filter((marker) => marker.place !== place);
  markers.value = [{ place, entry }, ...others].slice(0, MOST_KEPT);
}
