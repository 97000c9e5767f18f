export const canNotify =
  isSecureContext && 'Notification' in window && 'serviceWorker' in navigator;

export async function allowNotifications(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error(
      'This browser blocks notifications from this site. Allow them in its settings.',
    );
  }
  await navigator.serviceWorker.register('/notifications.js');
}

/** Each table keeps one notification, which the next replaces. */
export async function notify(title: string, table: string): Promise<void> {
  if (!canNotify || Notification.permission !== 'granted') return;

  const worker = await navigator.serviceWorker.ready;
  const tag = location.pathname;
  for (const earlier of await worker.getNotifications({ tag })) earlier.close();
  await worker.showNotification(title, {
    body: table,
    tag,
    icon: '/icon-192.png',
    data: location.href,
  });
}

const NOTES_HZ = [659, 988];

let audio: AudioContext | undefined;

/** Two soft rising notes. A browser keeps a page silent until it has been touched. */
export function chime(): void {
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  void audio.resume();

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
