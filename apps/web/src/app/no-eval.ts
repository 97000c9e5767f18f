import * as z from 'zod';

// Left alone, zod tries `new Function` as its first schema is built, which the page's policy forbids.
z.config({ jitless: true });
