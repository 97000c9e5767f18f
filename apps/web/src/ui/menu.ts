import type { Component } from 'svelte';

export interface MenuItem {
  label: string;
  icon?: Component;
  onselect: () => void;
  danger?: boolean;
  disabled?: boolean;
  /** Draws a line above this item. */
  divided?: boolean;
}

/** Items may be written `condition && item`. */
export type MenuItems = (MenuItem | false | undefined)[];
