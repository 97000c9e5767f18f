export * from './arriving-log.ts';
export * from './check-dice.ts';
export * from './check-part.ts';
export * from './export-file.ts';
export { checkEvent } from './faults.ts';
export * from './markdown.ts';
export * from './read-export.ts';
export * from './replay.ts';
export * from './summary.ts';
