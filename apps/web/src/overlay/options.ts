export const LAYOUTS = [
  { value: 'full', label: 'Full', help: 'The whole stage, with what is said under it.' },
  { value: 'lower-third', label: 'Lower third', help: 'The last result, and speech in character.' },
  { value: 'party', label: 'Party bars', help: 'How each of the party is doing, down one side.' },
  { value: 'turns', label: 'Turn order', help: 'The round and whose turn it is, along the top.' },
] as const;
export type Layout = (typeof LAYOUTS)[number]['value'];

export interface OverlayOptions {
  layout: Layout;
  sounds: boolean;
}

/** A link that names no layout, or one that is not known, gets the whole stage. */
export function readOptions(search: string): OverlayOptions {
  const query = new URLSearchParams(search);
  const named = LAYOUTS.find(({ value }) => value === query.get('layout'));
  return { layout: named?.value ?? 'full', sounds: query.get('sounds') === 'on' };
}

export function withOptions(link: string, { layout, sounds }: OverlayOptions): string {
  const url = new URL(link);
  if (layout !== 'full') url.searchParams.set('layout', layout);
  if (sounds) url.searchParams.set('sounds', 'on');
  return url.href;
}
