export const STANCES = ['defend', 'dodge'] as const;
