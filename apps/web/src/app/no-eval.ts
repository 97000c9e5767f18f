// Left alone, zod tries `new Function` as its first schema is built, which the page's policy forbids.
// This is its way to be set up before it loads, which for most players it never does.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
