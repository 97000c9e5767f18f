import { install } from './steps.js';

await install();
