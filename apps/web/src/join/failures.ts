import type { Problem } from '@roundkeeper/protocol';

export interface Failure {
  title: string;
  text: string;
}

export const NO_KEY: Failure = {
  title: 'You need an invite',
  text: 'This browser has no seat at that table. Ask for the invite link, and copy all of it, with the part after the #.',
};

export const TURNED_DOWN: Failure = {
  title: 'You were not let in',
  text: 'The request was turned down, or the invite was replaced. Ask the GM or host for a link.',
};

export function explain(problem: Problem): Failure {
  switch (problem.code) {
    case 'not_found':
      return { title: 'No such table', text: 'It has been deleted, or the link is not complete.' };
    case 'unauthorized':
      return {
        title: 'This link no longer works',
        text: 'The invite was replaced, or the seat was removed or moved to another device. Ask the GM or host for a new link.',
      };
    default:
      return { title: 'This table cannot be opened', text: problem.message };
  }
}
