import type { Attachment } from 'svelte/attachments';
import type { GameCard } from '../games/contract.ts';
import { oneOf } from '../ui/shape.ts';
import { Stored } from '../ui/stored.svelte.ts';

export const theme = new Stored('theme', oneOf('system', 'dark', 'light'), 'system');

/** Gives an element a game's accent and heading font. */
export function applyGameTheme(card: GameCard | undefined): Attachment<HTMLElement> {
  return ({ style, classList }) => {
    if (!card) return undefined;

    classList.add('themed');
    style.setProperty('--accent', `light-dark(${card.accent.light}, ${card.accent.dark})`);
    style.setProperty('--font-heading', card.font);

    return () => {
      style.removeProperty('--accent');
      style.removeProperty('--font-heading');
    };
  };
}
