import { discard, load, save } from '../../ui/stored.svelte.ts';

/** Release 1.0.0 kept all of a browser's drafts in one list, each at "SESSION SEAT FIELD". */
interface OldDraft {
  place: string;
  text: string;
}

/** Moves what release 1.0.0 left unsent in this browser to where `table.draft` looks for it. */
export function carryOldDraftsOver(): void {
  const old = load<OldDraft[]>('drafts');
  if (!Array.isArray(old)) return;
  discard('drafts');

  for (const { place, text } of old) {
    const [session, seat, ...field] = place.split(' ');
    const textOf = (other: string) =>
      old.find((draft) => draft.place === `${session} ${seat} ${other}`)?.text ?? '';

    const [name, value] = converted(field.join(' '), text, textOf);
    const key = `draft.${session}.${seat}.${name}`;
    if (load(key) === undefined) save(key, value);
  }
}

function converted(
  field: string,
  text: string,
  textOf: (field: string) => string,
): [name: string, value: unknown] {
  switch (field) {
    case 'hero':
      return ['hero', JSON.parse(text)];
    case 'last words':
      return ['ending', text];
    case 'move':
    case 'moment':
      return ['move', { text: textOf('move'), moment: textOf('moment') }];
    case 'title':
    case 'setting':
    case 'opening':
    case 'first goal': {
      const [title, setting, opening, goal] = ['title', 'setting', 'opening', 'first goal'].map(
        textOf,
      );
      return ['story', { title, setting, opening, goal }];
    }
    default:
      // An epitaph's field is "epitaph GRAVE". The rest have kept their names.
      return [field.replace(' ', '.'), text];
  }
}
