import './app/no-eval.ts';
import { mount } from 'svelte';
import { unlockChimeOnGestures } from './alerts/chime.ts';
import App from './app/App.svelte';
import './ui/fields.ts';
import './ui/styles/index.css';

unlockChimeOnGestures();
mount(App, { target: document.body });
