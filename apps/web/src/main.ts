import './app/no-eval.ts';
import { mount } from 'svelte';
import { unlockChimeOnGestures } from './alerts/chime.ts';
import App from './app/App.svelte';
import { serviceWorker } from './app/service-worker.ts';
import './ui/fields.ts';
import './ui/styles/index.css';

unlockChimeOnGestures();
mount(App, { target: document.body });

// Without one, the page only cannot open offline.
addEventListener('load', () => void serviceWorker().catch(() => {}));
