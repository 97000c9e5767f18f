import type { Cue } from './cues.ts';

/** As long as the stage takes to get from the dice to the damage. */
const GAP_SECONDS: Record<Cue, number> = { dice: 0.6, hit: 0.25, fall: 0 };
/** A die's bounces come closer together as it settles. */
const BOUNCES_SECONDS = [0, 0.11, 0.2, 0.27, 0.32, 0.35];

const SOUNDS: Record<Cue, (audio: AudioContext, at: number) => void> = {
  dice(audio, at) {
    for (const [index, after] of BOUNCES_SECONDS.entries()) {
      noise(
        audio,
        at + after,
        { hz: 2_200 + Math.random() * 1_600, seconds: 0.04 },
        0.5 / (index + 1),
      );
    }
  },
  hit(audio, at) {
    noise(audio, at, { hz: 900, seconds: 0.12 }, 0.5);
    drop(audio, at, { hz: 220, seconds: 0.2 }, 0.35);
  },
  fall(audio, at) {
    drop(audio, at, { hz: 330, seconds: 0.9 }, 0.3);
    noise(audio, at + 0.3, { hz: 250, seconds: 0.5 }, 0.6);
  },
};

interface Tone {
  hz: number;
  seconds: number;
}

export function play(audio: AudioContext, cues: Cue[]): void {
  let at = audio.currentTime;
  for (const cue of cues) {
    SOUNDS[cue](audio, at);
    at += GAP_SECONDS[cue];
  }
}

function noise(audio: AudioContext, at: number, { hz, seconds }: Tone, volume: number): void {
  const { sampleRate } = audio;
  const samples = Float32Array.from({ length: sampleRate * seconds }, () => Math.random() * 2 - 1);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);

  const source = new AudioBufferSourceNode(audio, { buffer });
  const band = new BiquadFilterNode(audio, { type: 'bandpass', frequency: hz });
  source.connect(band).connect(fading(audio, at, seconds, volume));
  source.start(at);
}

/** A note that slides down two octaves. */
function drop(audio: AudioContext, at: number, { hz, seconds }: Tone, volume: number): void {
  const note = new OscillatorNode(audio, { type: 'triangle' });
  note.frequency.setValueAtTime(hz, at).exponentialRampToValueAtTime(hz / 4, at + seconds);
  note.connect(fading(audio, at, seconds, volume));
  note.start(at);
  note.stop(at + seconds);
}

function fading(audio: AudioContext, at: number, seconds: number, volume: number): GainNode {
  const node = new GainNode(audio);
  node.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + seconds);
  node.connect(audio.destination);
  return node;
}
