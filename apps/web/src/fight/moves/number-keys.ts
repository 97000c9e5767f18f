import { shortcut, type Shortcut } from '../../ui/shortcuts.svelte.ts';

/** Binds 1 to 9 to a list of choices, in the order in which they are shown. */
export function numberKeys(choices: () => Pick<Shortcut, 'label' | 'run'>[]): void {
  for (let place = 0; place < 9; place++) {
    shortcut({
      key: String(place + 1),
      get label() {
        return choices()[place]?.label ?? '';
      },
      run: () => choices()[place]?.run(),
      when: () => place < choices().length,
    });
  }
}
