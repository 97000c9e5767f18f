export * from './arriving-log.ts';
export * from './check-dice.ts';
export * from './evidence.ts';
export * from './export-file.ts';
export * from './findings.ts';
export * from './markdown.ts';
export * from './read-export.ts';
