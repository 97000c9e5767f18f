import type { Id } from '@roundkeeper/protocol';
import { controls } from '@roundkeeper/rules';
import type { Table } from '../table/table.svelte.ts';
import type { Listener } from './addressee.ts';

/** How a plain message goes out. */
export type Voice = { type: 'chat.say'; as?: Id } | { type: 'chat.whisper'; to?: Id };

export interface VoiceChoice {
  key: string;
  label: string;
  voice: Voice;
  /** It is a person's, who is in the scene. */
  onStage?: true;
}

export const ALOUD: VoiceChoice = {
  key: '',
  label: 'Say to everybody',
  voice: { type: 'chat.say' },
};

/** Whom this seat can whisper to: the other players, and the GM. Nobody, where there is no GM. */
export function listenersAt({ view, viewer, seats }: Table): Listener[] {
  if (!viewer.tableHasGm) return [];

  const others = Object.values(seats).filter(({ id }) => id !== viewer.seat);
  const characters = Object.values(view.characters);
  const players = others
    .filter(({ gm }) => !gm)
    .map(({ id, name }) => ({
      seat: id,
      name,
      aliases: [],
      characters: characters.filter(({ owner }) => owner === id).map(({ name }) => name),
    }));
  if (viewer.gm) return players;

  const aliases = ['GM', ...others.filter(({ gm }) => gm).map(({ name }) => name)];
  return [{ name: 'the GM', aliases, characters: [] }, ...players];
}

export function whisperTo({ seat, name }: Listener, fromGm: boolean): VoiceChoice {
  const overheard = seat !== undefined && !fromGm ? ' (the GM reads it too)' : '';
  return {
    key: `to ${seat ?? 'gm'}`,
    label: `Whisper to ${name}${overheard}`,
    voice: { type: 'chat.whisper', ...(seat && { to: seat }) },
  };
}

/** Every way in which this seat can speak: as itself, in a whisper, or in character. */
export function voicesAt(table: Table): VoiceChoice[] {
  const { view, viewer } = table;
  const voices = [ALOUD, ...listenersAt(table).map((listener) => whisperTo(listener, viewer.gm))];

  for (const character of Object.values(view.characters)) {
    // A hidden character who spoke would give itself away.
    if (character.hidden || !controls(viewer, character)) continue;
    voices.push(voiceOf(character));
  }

  // A person who has come to fight speaks as that character.
  const taken = new Set(voices.map(({ label }) => label));
  const onStage = new Set(view.scene?.people.map(({ id }) => id));
  const people = Object.values(table.settings.people ?? {}).map((person): VoiceChoice =>
    onStage.has(person.id) ? { ...voiceOf(person), onStage: true } : voiceOf(person),
  );
  return [...voices, ...people.filter(({ label }) => !taken.has(label))];
}

/** The voice that an empty chat box goes on in: one's own again, once the speaker has left. */
export function voiceAfter(chosen: VoiceChoice, open: VoiceChoice[]): VoiceChoice {
  if (chosen.voice.type === 'chat.whisper') return chosen;

  const now = open.find(({ key }) => key === chosen.key);
  if (!now) return open.find(({ label }) => label === chosen.label) ?? ALOUD;
  if (now.onStage === chosen.onStage) return chosen;
  return now.onStage ? now : ALOUD;
}

function voiceOf({ id, name }: { id: Id; name: string }): VoiceChoice {
  return { key: `as ${id}`, label: `Speak as ${name}`, voice: { type: 'chat.say', as: id } };
}

const chatBoxes = new WeakMap<object, (voice: VoiceChoice) => void>();

/** Lets other screens of this table hand the chat box a voice. */
export function onVoice(table: object, take: (voice: VoiceChoice) => void): void {
  chatBoxes.set(table, take);
}

/** Puts the cursor in the chat box, to speak as one of the table's people. */
export function speakAs(table: Pick<Table, 'settings'>, person: Id): void {
  const speaker = table.settings.people?.[person];
  if (speaker) chatBoxes.get(table)?.(voiceOf(speaker));
}
