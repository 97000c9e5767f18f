import { useTable } from './context.ts';

/**
 * Tells a player that the table wants them, in the page's title, by a chime and by a notification:
 * `callToAct(() => (mine ? 'Your turn' : undefined))`. Each change of words calls again.
 */
export function callToAct(words: () => string | undefined): void {
  const { calls } = useTable();

  $effect(() => {
    calls.add(words);
    return () => calls.delete(words);
  });
}
