import { effects, sound } from '../app/preferences.ts';

const NOTES_HZ = [659, 988];
/**
 * The first start opens the sound device, and blocks the page while it does. The tap's own work goes
 * before that. Safari still counts a timer of under a second as part of the gesture.
 */
const FIRST_START_AFTER_MS = 50;

let audio: AudioContext | undefined;

/**
 * Safari starts sound only during a gesture, and a turn never arrives during one. It stops it again
 * for a call or a locked screen, so every gesture checks.
 */
function unlock(): void {
  if (!sound.value && !effects.value) return;
  if (audio) startAudio();
  else setTimeout(startAudio, FIRST_START_AFTER_MS);
}

export function startAudio(): void {
  audio ??= new AudioContext();
  // It fails on a machine with nothing to play sound on.
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

/** From the first screen on, since the tap that joins may be the last before a player's turn. */
export function unlockChimeOnGestures(): void {
  for (const gesture of ['click', 'touchend', 'keydown']) addEventListener(gesture, unlock, true);
}

/** Nothing may be queued while sound is locked, or it would play at some later tap. */
export function runningAudio(): AudioContext | undefined {
  return audio?.state === 'running' ? audio : undefined;
}

/** Two soft rising notes. */
export function chime(): void {
  const audio = runningAudio();
  if (!audio) return;

  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * 0.13;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);

    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.6);
  }
}
