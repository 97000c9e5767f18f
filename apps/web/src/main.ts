import './app/no-eval.ts';
import { mount } from 'svelte';
import App from './app/App.svelte';
import './ui/fields.ts';
import './ui/styles/index.css';

mount(App, { target: document.body });
