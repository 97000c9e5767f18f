import type { Component } from 'svelte';

type Loader = () => Promise<{ default: Component<{ onclose: () => void }> }>;

/** The table's dialogs. Nobody needs one to make a move, so each loads when it is first opened. */
export const PANELS = {
  invite: () => import('../seats/Invite.svelte'),
  seats: () => import('../seats/Seats.svelte'),
  viewAs: () => import('../seats/ViewAs.svelte'),
  rules: () => import('../house-rules/HouseRules.svelte'),
  handouts: () => import('../handouts/Handouts.svelte'),
  notes: () => import('../handouts/Notes.svelte'),
  replay: () => import('../replay/Replay.svelte'),
  checkDice: () => import('../record/CheckDice.svelte'),
  export: () => import('../record/Export.svelte'),
  settings: () => import('./Settings.svelte'),
  shortcuts: () => import('./ShortcutSheet.svelte'),
} satisfies Record<string, Loader>;

export type PanelName = keyof typeof PANELS;
