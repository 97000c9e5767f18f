/** Where the form for a check starts. */
export const USUAL_TERMS = { target: 12 };
