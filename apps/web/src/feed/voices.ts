import { controls } from '@roundkeeper/rules';
import type { Table } from '../table/table.svelte.ts';
import type { Voice } from './compose.ts';

export interface VoiceChoice {
  key: string;
  label: string;
  voice: Voice;
}

export const ALOUD: VoiceChoice = {
  key: '',
  label: 'Say to everybody',
  voice: { type: 'chat.say' },
};

/** Every way in which this seat can speak: as itself, in character, or in a whisper. */
export function voicesAt({ view, viewer, seats }: Table): VoiceChoice[] {
  const voices = [ALOUD];

  if (viewer.gm) {
    for (const { id, name } of Object.values(seats).filter(({ gm }) => !gm)) {
      voices.push({
        key: `to ${id}`,
        label: `Whisper to ${name}`,
        voice: { type: 'chat.whisper', to: id },
      });
    }
  } else if (viewer.tableHasGm) {
    voices.push({ key: 'to gm', label: 'Whisper to the GM', voice: { type: 'chat.whisper' } });
  }

  for (const character of Object.values(view.characters)) {
    // A hidden character who spoke would give itself away.
    if (character.hidden || !controls(viewer, character)) continue;
    const { id, name } = character;
    voices.push({
      key: `as ${id}`,
      label: `Speak as ${name}`,
      voice: { type: 'chat.say', as: id },
    });
  }
  return voices;
}
